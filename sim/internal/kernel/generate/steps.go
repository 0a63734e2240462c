package main

import (
	"reflect"

	"glassnet/sim/internal/kernel"
)

// step holds the address of the present kernel.Step, whose layout is the same on all three targets.
const step reg = 0

var stepType = reflect.TypeFor[kernel.Step]()

func offsetOf(name string) int {
	field, _ := stepType.FieldByName(name)
	return int(field.Offset)
}

// field loads a number of the step, or the address of one of its slices.
func (b *builder) field(name string) reg {
	r := b.integer()
	b.loadWord(r, step, offsetOf(name))
	return r
}

// bytes loads a length of the step, in bytes.
func (b *builder) bytes(name string) reg {
	r := b.field(name)
	b.timesFour(r)
	return r
}

func (b *builder) parameter(i int) vec { return b.keep(b.scalar(step, offsetOf("P")+4*i)) }

// interpreter runs steps until an OpEnd has used up its count.
func (b *builder) interpreter() {
	b.integers = 1
	// An OpEnd that is done clears the step's address, which ends the loop.
	b.repeat(step, func() { b.dispatch(0, kernel.Ops) })
}

// dispatch searches for the step's operation by halves, the commonest first.
func (b *builder) dispatch(from, to kernel.Op) {
	if to-from == 1 {
		b.scope(func() { b.operation(from) })
		return
	}
	middle := (from + to) / 2
	if from <= kernel.OpProduct && to > kernel.OpProduct+1 {
		middle = kernel.OpProduct + 1
	}
	var op reg
	b.scope(func() { op = b.field("Op") })
	b.branch(op, int(middle), func() { b.dispatch(middle, to) }, func() { b.dispatch(from, middle) })
}

func (b *builder) operation(op kernel.Op) {
	switch op {
	case kernel.OpEnd:
		times := b.field("Rows")
		b.offsetInt(times, times, -1)
		b.storeWord(times, step, offsetOf("Rows"))
		b.branch(times, 1, func() { b.loadWord(step, step, offsetOf("First")) }, func() { b.setInt(step, 0) })
		return
	case kernel.OpGather:
		b.gather()
	case kernel.OpProduct:
		b.product()
	case kernel.OpTranspose:
		b.transpose()
	case kernel.OpShare:
		b.share()
	case kernel.OpSoftmax:
		b.softmax()
	case kernel.OpError:
		b.errors()
	case kernel.OpAdam:
		b.adam()
	case kernel.OpOverlap:
		b.overlap()
	default:
		b.eachNumber(op)
	}
	b.advance(int(stepType.Size()), step)
}

// across runs body on each vector of a row, moving the addresses on to the row's end.
func (b *builder) across(body func(), addresses ...reg) {
	b.scope(func() {
		b.count(b.field("Width"), b.lanes(), func() {
			body()
			b.advance(b.vectorBytes(), addresses...)
		})
	})
}

// everywhere runs body on each vector of the step's matrix.
func (b *builder) everywhere(body func(), addresses ...reg) {
	left := b.field("Width")
	b.mulInt(left, b.field("Rows"))
	b.count(left, b.lanes(), func() {
		body()
		b.advance(b.vectorBytes(), addresses...)
	})
}

func (b *builder) gather() {
	out, table, rowBytes, at, order := b.field("Out"), b.field("A"), b.bytes("RowStep"), b.field("At"), b.bytes("At")
	rows := b.field("Rows")
	b.addInt(order, order, b.field("Order"))
	b.addInt(at, at, rows)
	b.storeWord(at, step, offsetOf("At"))
	b.count(rows, 1, func() {
		source := b.integer()
		b.loadInt32(source, order)
		b.mulInt(source, rowBytes)
		b.addInt(source, source, table)
		b.across(func() { b.put(out, 0, b.vector(source, 0)) }, out, source)
		b.advance(4, order)
	})
}

func (b *builder) transpose() {
	outBand, aBand, outBytes, aBytes := b.field("Out"), b.field("A"), b.bytes("Width"), b.bytes("RowStep")
	b.count(b.field("Rows"), 4, func() {
		a, outBlock := b.copyOf(aBand), b.copyOf(outBand)
		b.count(b.field("Depth"), 4, func() {
			var rows [4]vec
			for i := range rows {
				rows[i] = b.keep(b.result())
				b.load(rows[i].register, a, 0, true)
				b.addInt(a, a, aBytes)
			}
			for range 2 {
				zip := func(op vectorOp, i int) vec { return b.keep(b.op(op, rows[i], rows[i+2])) }
				rows = [4]vec{zip(zipLow, 0), zip(zipHigh, 0), zip(zipLow, 1), zip(zipHigh, 1)}
			}
			out := b.copyOf(outBlock)
			for _, row := range rows {
				b.store(row.register, out, 0, true)
				b.addInt(out, out, outBytes)
			}
			b.advance(16, outBlock)
		})
		b.advance(16, aBand)
		for range 4 {
			b.addInt(outBand, outBand, outBytes)
		}
	})
}

func (b *builder) share() {
	out, weights, even := b.field("Out"), b.field("A"), b.parameter(0)
	b.count(b.field("Rows"), 1, func() {
		sums := b.field("B")
		b.across(func() {
			sum := b.keep(b.vector(sums, 0))
			b.put(out, 0, b.choose(b.with(greater, b.size(sum), kernel.NoSum), b.op(div, b.vector(weights, 0), sum), even))
		}, out, weights, sums)
	})
}

// softmax makes two passes over the rows, so that the processor can overlap their long chains.
func (b *builder) softmax() {
	// fold combines a row's numbers in order, in every lane.
	fold := func(row reg, op vectorOp, start vec) vec {
		total, at := b.keep(start), b.copyOf(row)
		b.count(b.field("Depth"), 1, func() {
			b.update(total, op, b.scalar(at, 0))
			b.advance(4, at)
		})
		return total
	}
	out, sums := b.field("Out"), b.field("A")
	b.count(b.field("Rows"), 1, func() {
		largest := fold(sums, most, b.scalar(sums, 0))
		b.across(func() { b.put(out, 0, b.exp(b.op(sub, b.vector(sums, 0), largest))) }, out, sums)
	})
	out = b.field("Out")
	b.count(b.field("Rows"), 1, func() {
		total := fold(out, add, b.number(0))
		b.across(func() { b.put(out, 0, b.op(div, b.vector(out, 0), total)) }, out)
	})
}

func (b *builder) errors() {
	out, outputs, labels, labelBytes := b.field("Out"), b.field("A"), b.field("C"), b.bytes("BaseStep")
	on, off, gain, width := b.parameter(0), b.parameter(1), b.parameter(2), b.parameter(3)
	b.count(b.field("Rows"), 1, func() {
		label, columns := b.keep(b.scalar(labels, 0)), b.field("B")
		b.across(func() {
			column := b.keep(b.vector(columns, 0))
			target := b.op(add, b.choose(b.op(equal, column, label), on, off), b.op(mul, gain, label))
			b.put(out, 0, b.op(and, b.op(sub, target, b.vector(outputs, 0)), b.op(greater, width, column)))
		}, out, outputs, columns)
		b.addInt(labels, labels, labelBytes)
	})
}

func (b *builder) adam() {
	weights, gradients, means, squares, corrections := b.field("Out"), b.field("A"), b.field("B"), b.field("C"), b.field("D")
	rate := b.keep(b.op(div, b.parameter(0), b.scalar(corrections, 0)))
	correction := b.keep(b.op(div, b.number(1), b.scalar(corrections, 4*kernel.CorrectionGap)))
	b.everywhere(func() {
		running := func(address reg, beta, rest float32, x vec, tiny float32) vec {
			v := b.keep(b.flush(b.op(add, b.with(mul, b.vector(address, 0), beta), b.with(mul, x, rest)), tiny))
			b.put(address, 0, v)
			return v
		}
		g := b.keep(b.flush(b.vector(gradients, 0), kernel.Tiny))
		mean := running(means, kernel.Beta1, 1-kernel.Beta1, g, kernel.Tiny)
		square := running(squares, kernel.Beta2, 1-kernel.Beta2, b.op(mul, g, g), kernel.Tiny*kernel.Tiny)
		move := b.op(div, b.op(mul, mean, rate), b.with(add, b.root(b.op(mul, square, correction)), kernel.Epsilon))
		b.put(weights, 0, b.op(sub, b.vector(weights, 0), move))
	}, weights, gradients, means, squares)
}

func (b *builder) eachNumber(op kernel.Op) {
	out, a := b.field("Out"), b.field("A")
	each := func(result func() vec, addresses ...reg) {
		b.everywhere(func() { b.put(out, 0, result()) }, append(addresses, out)...)
	}
	switch {
	case op == kernel.OpBlend:
		keep, gain := b.parameter(0), b.parameter(1)
		each(func() vec {
			return b.flush(b.op(add, b.op(mul, b.vector(out, 0), keep), b.op(mul, b.vector(a, 0), gain)), kernel.Tiny)
		}, a)
	case op == kernel.OpShrink:
		by := b.parameter(0)
		negative := b.keep(b.op(xor, by, b.bits(kernel.NegativeZero)))
		each(func() vec {
			v := b.keep(b.vector(out, 0))
			return b.op(sub, v, b.choose(b.op(greater, v, by), by, b.choose(b.op(greater, negative, v), negative, v)))
		})
	case op == kernel.OpMask:
		each(func() vec { return b.op(unless, b.vector(out, 0), b.with(greater, b.vector(a, 0), 0)) }, a)
	case op < kernel.OpSlope:
		each(func() vec { return b.apply(kernel.Curve(op-kernel.OpApply), b.vector(a, 0)) }, a)
	default:
		outputs, errors := b.field("B"), b.field("C")
		each(func() vec {
			return b.flush(b.op(mul, b.vector(errors, 0), b.slope(kernel.Curve(op-kernel.OpSlope), a, outputs)), kernel.Tiny)
		}, a, outputs, errors)
	}
}
