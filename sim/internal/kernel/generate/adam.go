package main

import (
	"math"

	"glassnet/sim/internal/kernel"
)

// adamConstants are all that its loops need.
var adamConstants = []float32{
	math.Float32frombits(kernel.NegativeZero), kernel.Tiny, kernel.Tiny * kernel.Tiny,
	kernel.Beta1, 1 - kernel.Beta1, kernel.Beta2, 1 - kernel.Beta2, kernel.Epsilon,
}

// From a gradient to its weight, each of some fifteen operations waits for the one before, and the processor can look
// ahead only a few vectors. So a run of vectors first gets its means, and then its weights are moved.
// A loop does adamTurn vectors at each turn.
const (
	adamRun  = 32
	adamTurn = 4
)

// adam is the registers of a step of that optimizer.
type adam struct {
	operations
	weights, gradients, means, squares reg // at the present vector
	left                               reg // how many numbers remain
	rate, correction                   vec
}

func (b operations) adam() {
	corrections := b.field("D")
	a := adam{
		operations: b,
		weights:    b.field("Out"),
		gradients:  b.field("A"),
		means:      b.field("B"),
		squares:    b.field("C"),
		left:       b.field("Width"),
		rate:       b.keep(b.op(div, b.scalar(step, offsetOf("P")), b.scalar(corrections, 0))),
		correction: b.squareCorrection(corrections),
	}
	b.mulInt(a.left, b.field("Rows"))
	b.holding(adamConstants, func() {
		b.repeat(a.left, func() { b.branch(a.left, adamRun*b.lanes(), a.run, a.oneVector) })
	})
}

func (a adam) run() {
	a.along(a.updateMeans, a.gradients, a.means, a.squares)
	a.advance(-adamRun*a.vectorBytes(), a.means, a.squares)
	a.along(a.moveWeights, a.weights, a.means, a.squares)
	a.advance(-adamRun*a.lanes(), a.left)
}

// along calls body with the offset of each vector of a run, and moves the addresses on to its end.
func (a adam) along(body func(offset int), addresses ...reg) {
	a.scope(func() {
		vectors := a.integer()
		a.setInt(vectors, adamRun)
		a.countDown(vectors, adamTurn, func() {
			for v := range adamTurn {
				a.scope(func() { body(v * a.vectorBytes()) })
			}
			a.advance(adamTurn*a.vectorBytes(), addresses...)
		})
	})
}

func (a adam) oneVector() {
	a.scope(func() { a.updateMeans(0) })
	a.moveWeights(0)
	a.advance(a.vectorBytes(), a.weights, a.gradients, a.means, a.squares)
	a.advance(-a.lanes(), a.left)
}

func (a adam) updateMeans(offset int) {
	gradient := a.keep(a.flush(a.vector(a.gradients, offset), kernel.Tiny))
	a.put(a.gradients, offset, a.number(0))
	mean := a.runningMean(a.means, offset, kernel.Beta1, gradient, 1-kernel.Beta1)
	a.put(a.means, offset, a.flush(mean, kernel.Tiny))
	square := a.runningMean(a.squares, offset, kernel.Beta2, a.op(mul, gradient, gradient), 1-kernel.Beta2)
	a.put(a.squares, offset, a.flush(square, kernel.Tiny*kernel.Tiny))
}

// runningMean returns the vector at an address times keep, plus x·gain.
func (a adam) runningMean(address reg, offset int, keep float32, x vec, gain float32) vec {
	kept := a.opLoaded(mul, a.number(keep), address, offset)
	return a.op(add, kept, a.with(mul, x, gain))
}

func (a adam) moveWeights(offset int) {
	divisor := a.adamDivisor(a.squares, offset, a.correction)
	move := a.op(div, a.opLoaded(mul, a.rate, a.means, offset), divisor)
	a.put(a.weights, offset, a.op(sub, a.vector(a.weights, offset), move))
}

// squareCorrection is 1/(1-β₂ᵗ).
func (b operations) squareCorrection(corrections reg) vec {
	return b.keep(b.op(div, b.number(1), b.scalar(corrections, numberBytes*kernel.CorrectionGap)))
}

// adamDivisor is √v̂ + ε, for the mean squares at an address.
func (b operations) adamDivisor(squares reg, offset int, correction vec) vec {
	return b.with(add, b.squareRoot(b.opLoaded(mul, correction, squares, offset)), kernel.Epsilon)
}
