package main

import "glassnet/sim/internal/kernel"

// overlap goes along four rows at once, which saves three loads and stores of each sum.
func (b *builder) overlap() {
	b.scope(func() {
		sums, zero := b.field("D"), b.keep(b.bits(kernel.NegativeZero))
		b.across(func() { b.put(sums, 0, zero) }, sums)
	})
	weights, inputs, next, rows, width, scale := b.field("Out"), b.field("A"), b.field("C"), b.field("Rows"), b.bytes("Width"), b.parameter(0)
	band := func(height int) func() {
		return func() {
			b.scope(func() {
				xs, nexts := make([]vec, height), make([]vec, height)
				for row := range height {
					xs[row], nexts[row] = b.keep(b.op(mul, b.scalar(inputs, 4*row), scale)), b.keep(b.scalar(next, 4*row))
				}
				deltas, sums := b.field("B"), b.field("D")
				b.across(func() {
					delta, sum, at := b.keep(b.vector(deltas, 0)), b.keep(b.vector(sums, 0)), weights
					for row := range height {
						if row > 0 {
							below := b.integer()
							b.addInt(below, at, width)
							at = below
						}
						weight := b.op(add, b.op(mul, xs[row], delta), b.vector(at, 0))
						b.put(at, 0, vec{register: weight.register})
						b.update(sum, add, b.op(mul, nexts[row], weight))
					}
					b.put(sums, 0, sum)
				}, weights, deltas, sums)
			})
			for range height - 1 {
				b.addInt(weights, weights, width)
			}
			b.advance(4*height, inputs, next)
			b.advance(-height, rows)
		}
	}
	b.repeat(rows, func() { b.branch(rows, 4, band(4), band(1)) })
}
