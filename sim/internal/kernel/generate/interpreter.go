package main

import (
	"reflect"
	"strings"

	"glassnet/sim/internal/kernel"
)

// step holds the address of the present kernel.Step, whose layout is the same on all three targets.
const step reg = 0

var stepType = reflect.TypeFor[kernel.Step]()

// offsetOf takes the name of a field of the step, or of a field within one, such as "Lists.Terms".
func offsetOf(path string) (offset int) {
	within := stepType
	for name := range strings.SplitSeq(path, ".") {
		field, found := within.FieldByName(name)
		if !found {
			panic("kernel.Step has no field " + path)
		}
		offset += int(field.Offset)
		within = field.Type
	}
	return offset
}

// field loads a number of the step, or the address of one of its slices.
func (b *builder) field(name string) reg {
	r := b.integer()
	b.loadWord(r, step, offsetOf(name))
	return r
}

// fieldToCompare loads a number for a branch that follows at once, and leaves its register free for the branch's bodies.
func (b *builder) fieldToCompare(name string) reg {
	var r reg
	b.scope(func() { r = b.field(name) })
	return r
}

// bytes loads a length of the step, in bytes.
func (b *builder) bytes(name string) reg {
	r := b.field(name)
	b.times(r, numberBytes)
	return r
}

// parameter loads one of the step's P into every lane.
func (b *builder) parameter(i int) vec { return b.keep(b.scalar(step, offsetOf("P")+numberBytes*i)) }

// interpreter runs steps until an OpEnd has used up its count.
func (b *builder) interpreter() {
	b.integers = 1 // The first holds the step's address.
	b.repeat(step, func() { b.dispatch(0, kernel.Ops) })
}

// dispatch searches for the step's operation by halves, the commonest first.
func (b *builder) dispatch(from, to kernel.Op) {
	if to-from == 1 {
		b.scope(func() { operations{formulas{b}}.operation(from) })
		return
	}
	middle := (from + to) / 2
	if from <= kernel.OpProduct && to > kernel.OpProduct+1 {
		middle = kernel.OpProduct + 1
	}
	upperPart := func() { b.dispatch(middle, to) }
	lowerPart := func() { b.dispatch(from, middle) }
	b.branch(b.fieldToCompare("Op"), int(middle), upperPart, lowerPart)
}

// operation does one step, and moves on to the next.
func (b operations) operation(op kernel.Op) {
	switch op {
	case kernel.OpEnd:
		b.end()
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
	case kernel.OpBlend:
		b.blend()
	case kernel.OpAdam:
		b.adam()
	case kernel.OpShrink:
		b.shrink()
	case kernel.OpAdamShrink:
		b.adamShrink()
	case kernel.OpMask:
		b.mask()
	case kernel.OpOverlap:
		b.overlap()
	case kernel.OpSparse:
		b.addSparse()
	case kernel.OpListBytes:
		b.listBytes()
	case kernel.OpTransposeSparse:
		b.transposeSparse()
	default:
		if op < kernel.OpSlope {
			b.apply(kernel.Curve(op - kernel.OpApply))
		} else {
			b.slope(kernel.Curve(op - kernel.OpSlope))
		}
	}
	b.advance(int(stepType.Size()), step)
}

// end goes back to the first step. After the last time it clears the step's address, which ends the interpreter's loop.
func (b *builder) end() {
	times := b.field("Rows")
	b.advance(-1, times)
	b.storeWord(times, step, offsetOf("Rows"))
	again := func() { b.loadWord(step, step, offsetOf("First")) }
	stop := func() { b.setInt(step, 0) }
	b.branch(times, 1, again, stop)
}

// eachRow runs body for each row of the step's matrix.
func (b *builder) eachRow(body func()) { b.countDown(b.field("Rows"), 1, body) }

// across runs body on each vector of a row, moving the addresses on to the row's end.
func (b *builder) across(body func(), addresses ...reg) {
	b.scope(func() {
		b.countDown(b.field("Width"), b.lanes(), func() {
			body()
			b.advance(b.vectorBytes(), addresses...)
		})
	})
}

// everywhere runs body on each vector of the step's matrix, moving the addresses on.
func (b *builder) everywhere(body func(), addresses ...reg) {
	numbers := b.field("Width")
	b.mulInt(numbers, b.field("Rows"))
	b.countDown(numbers, b.lanes(), func() {
		body()
		b.advance(b.vectorBytes(), addresses...)
	})
}
