package main

import "glassnet/sim/internal/kernel"

// overlapRows is how many rows of weights are gone along at once. Each but the first saves a load and a store of the sums.
const overlapRows = 4

// overlap is the registers of a step that updates weights and feeds the next point through them.
type overlap struct {
	*builder
	weights, inputs, nextInputs reg // at the present row
	rows                        reg // still to do
	width                       reg // in bytes
	scale                       vec
}

func (b *builder) overlap() {
	b.scope(func() {
		sums := b.field("D")
		zero := b.keep(b.bits(kernel.NegativeZero))
		b.across(func() { b.put(sums, 0, zero) }, sums)
	})
	o := overlap{
		builder:    b,
		weights:    b.field("Out"),
		inputs:     b.field("A"),
		nextInputs: b.field("C"),
		rows:       b.field("Rows"),
		width:      b.bytes("Width"),
		scale:      b.parameter(0),
	}
	b.repeat(o.rows, func() {
		b.branch(o.rows, overlapRows, func() { o.band(overlapRows) }, func() { o.band(1) })
	})
}

// band does so many rows, and moves on to those below.
func (o overlap) band(rows int) {
	o.scope(func() { o.updateAndFeed(rows) })
	// Going across has moved the weights on by one row already.
	for range rows - 1 {
		o.addInt(o.weights, o.weights, o.width)
	}
	o.advance(numberBytes*rows, o.inputs, o.nextInputs)
	o.advance(-rows, o.rows)
}

func (o overlap) updateAndFeed(rows int) {
	scaledInputs := make([]vec, rows)
	nextInputs := make([]vec, rows)
	for row := range rows {
		scaledInputs[row] = o.keep(o.op(mul, o.scalar(o.inputs, numberBytes*row), o.scale))
		nextInputs[row] = o.keep(o.scalar(o.nextInputs, numberBytes*row))
	}
	deltas := o.field("B")
	sums := o.field("D")
	nextBand := o.copyOf(o.weights)
	for range rows {
		o.addInt(nextBand, nextBand, o.width)
	}
	o.across(func() {
		delta := o.keep(o.vector(deltas, 0))
		sum := o.keep(o.vector(sums, 0))
		// The rows are too short for the processor to see by itself what comes next.
		for offset := 0; offset < rows*o.vectorBytes(); offset += cacheLine {
			o.prefetch(nextBand, offset)
		}
		o.advance(rows*o.vectorBytes(), nextBand)
		at := o.weights
		for row := range rows {
			if row > 0 {
				below := o.integer()
				o.addInt(below, at, o.width)
				at = below
			}
			change := o.op(mul, scaledInputs[row], delta)
			weight := o.opLoaded(add, change, at, 0)
			o.put(at, 0, weight.borrowed())
			o.update(sum, add, o.op(mul, nextInputs[row], weight))
		}
		o.put(sums, 0, sum)
	}, o.weights, deltas, sums)
}
