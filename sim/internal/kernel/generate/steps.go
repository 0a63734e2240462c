package main

import (
	"math"

	"glassnet/sim/internal/kernel"
)

// These follow kernel's plain.go, operation for operation.

// operations writes the steps that go through their matrices in order.
type operations struct{ formulas }

func (b operations) gather() {
	out := b.field("Out")
	table := b.field("A")
	rowBytes := b.bytes("RowStep")
	at := b.field("At")
	order := b.bytes("At")
	rows := b.field("Rows")
	b.addInt(order, order, b.field("Order"))
	b.addInt(at, at, rows)
	b.storeWord(at, step, offsetOf("At"))
	b.countDown(rows, 1, func() {
		source := b.integer()
		b.loadInt32(source, order, 0)
		b.mulInt(source, rowBytes)
		b.addInt(source, source, table)
		b.across(func() { b.put(out, 0, b.vector(source, 0)) }, out, source)
		b.advance(numberBytes, order)
	})
}

// transpose goes down a band of the source's columns, and along a band of the result's rows, block by block.
func (b operations) transpose() {
	const blockBytes = kernel.Block * numberBytes
	outBand := b.field("Out")
	sourceBand := b.field("A")
	outRowBytes := b.bytes("Width")
	sourceRowBytes := b.bytes("RowStep")
	b.countDown(b.field("Rows"), kernel.Block, func() {
		source := b.copyOf(sourceBand)
		outBlock := b.copyOf(outBand)
		b.countDown(b.field("Depth"), kernel.Block, func() {
			var block [kernel.Block]vec
			for row := range block {
				block[row] = b.keep(b.result())
				b.load(block[row].register, source, 0, fourLanes)
				b.addInt(source, source, sourceRowBytes)
			}
			block = b.interleave(b.interleave(block))
			out := b.copyOf(outBlock)
			for _, row := range block {
				b.store(row.register, out, 0, fourLanes)
				b.addInt(out, out, outRowBytes)
			}
			b.advance(blockBytes, outBlock)
		})
		b.advance(blockBytes, sourceBand)
		for range kernel.Block {
			b.addInt(outBand, outBand, outRowBytes)
		}
	})
}

// interleave zips a block's upper half with its lower half. Doing so twice transposes it.
func (b operations) interleave(block [kernel.Block]vec) [kernel.Block]vec {
	return [kernel.Block]vec{
		b.keep(b.op(zipLow, block[0], block[2])),
		b.keep(b.op(zipHigh, block[0], block[2])),
		b.keep(b.op(zipLow, block[1], block[3])),
		b.keep(b.op(zipHigh, block[1], block[3])),
	}
}

func (b operations) share() {
	out := b.field("Out")
	weights := b.field("A")
	equalShare := b.parameter(0)
	b.eachRow(func() {
		sums := b.field("B")
		b.across(func() {
			sum := b.keep(b.vector(sums, 0))
			canDivide := b.with(greater, b.abs(sum), kernel.NoSum)
			share := b.op(div, b.vector(weights, 0), sum)
			b.put(out, 0, b.choose(canDivide, share, equalShare))
		}, out, weights, sums)
	})
}

// softmax makes two passes over the rows, so that the processor can overlap their long chains.
func (b operations) softmax() {
	out := b.field("Out")
	sums := b.field("A")
	b.eachRow(func() {
		largest := b.fold(sums, maximum, b.scalar(sums, 0))
		b.across(func() {
			below := b.op(sub, b.vector(sums, 0), largest)
			b.put(out, 0, b.exp(below))
		}, out, sums)
	})
	powers := b.field("Out")
	b.eachRow(func() {
		total := b.fold(powers, add, b.number(0))
		b.across(func() {
			b.put(powers, 0, b.op(div, b.vector(powers, 0), total))
		}, powers)
	})
}

// fold combines a row's numbers in order, in every lane.
func (b operations) fold(row reg, op vectorOp, start vec) vec {
	total := b.keep(start)
	at := b.copyOf(row)
	b.countDown(b.field("Depth"), 1, func() {
		b.update(total, op, b.scalar(at, 0))
		b.advance(numberBytes, at)
	})
	return total
}

func (b operations) errors() {
	out := b.field("Out")
	outputs := b.field("A")
	labels := b.field("C")
	labelBytes := b.bytes("BaseStep")
	on := b.parameter(0)
	off := b.parameter(1)
	gain := b.parameter(2)
	neurons := b.parameter(3)
	b.eachRow(func() {
		label := b.keep(b.scalar(labels, 0))
		columns := b.field("B")
		b.across(func() {
			column := b.keep(b.vector(columns, 0))
			onOrOff := b.choose(b.op(equal, column, label), on, off)
			target := b.op(add, onOrOff, b.op(mul, gain, label))
			difference := b.op(sub, target, b.vector(outputs, 0))
			isNeuron := b.op(greater, neurons, column)
			b.put(out, 0, b.op(and, difference, isNeuron))
		}, out, outputs, columns)
		b.addInt(labels, labels, labelBytes)
	})
}

var flushConstants = []float32{math.Float32frombits(kernel.NegativeZero), kernel.Tiny}

func (b operations) blend() {
	out := b.field("Out")
	added := b.field("A")
	keep := b.parameter(0)
	gain := b.parameter(1)
	oneVector := func() {
		kept := b.opLoaded(mul, keep, out, 0)
		gained := b.opLoaded(mul, gain, added, 0)
		b.put(out, 0, b.flush(b.op(add, kept, gained), kernel.Tiny))
	}
	b.holding(flushConstants, func() { b.everywhere(oneVector, added, out) })
}

func (b operations) shrink() {
	weights := b.field("Out")
	by := b.parameter(0)
	minusBy := b.negated(by)
	b.everywhere(func() { b.moveTowardZero(weights, by, minusBy) }, weights)
}

func (b operations) adamShrink() {
	weights := b.field("Out")
	squares := b.field("C")
	undivided := b.parameter(0)
	correction := b.squareCorrection(b.field("D"))
	b.everywhere(func() {
		divisor := b.adamDivisor(squares, 0, correction)
		by := b.keep(b.op(div, undivided, divisor))
		b.moveTowardZero(weights, by, b.negated(by))
	}, weights, squares)
}

func (b operations) negated(x vec) vec { return b.keep(b.op(xor, x, b.bits(kernel.NegativeZero))) }

// moveTowardZero moves the vector at an address toward zero, stopping there. Both by and minusBy must be kept vectors.
func (b operations) moveTowardZero(address reg, by, minusBy vec) {
	weight := b.keep(b.vector(address, 0))
	isAbove := b.op(greater, weight, by)
	isBelow := b.op(greater, minusBy, weight)
	move := b.choose(isAbove, by, b.choose(isBelow, minusBy, weight))
	b.put(address, 0, b.op(sub, weight, move))
}

func (b operations) mask() {
	out := b.field("Out")
	cuts := b.field("A")
	b.everywhere(func() {
		b.put(out, 0, b.op(andNot, b.vector(out, 0), b.isPositive(b.vector(cuts, 0))))
	}, cuts, out)
}

func (b operations) apply(f kernel.Curve) {
	out := b.field("Out")
	sums := b.field("A")
	oneVector := func() { b.put(out, 0, b.curveHeight(f, b.vector(sums, 0))) }
	b.holding(heightConstants[f], func() { b.everywhere(oneVector, sums, out) })
}

// slopeConstants are those of flush, and the 1 that most slopes need.
var slopeConstants = []float32{math.Float32frombits(kernel.NegativeZero), kernel.Tiny, 1}

func (b operations) slope(f kernel.Curve) {
	out := b.field("Out")
	sums := b.field("A")
	outputs := b.field("B")
	errors := b.field("C")
	oneVector := func() {
		delta := b.op(mul, b.vector(errors, 0), b.curveSlope(f, sums, outputs))
		b.put(out, 0, b.flush(delta, kernel.Tiny))
	}
	b.holding(slopeConstants, func() { b.everywhere(oneVector, sums, outputs, errors, out) })
}
