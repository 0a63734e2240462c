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
// ahead only a few vectors. So the means are updated adamLead vectors ahead of the weights that they move.
// The loop does adamTurn vectors at each turn.
const (
	adamLead = 4
	adamTurn = 2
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
		b.repeat(a.left, func() { b.branch(a.left, (adamLead+adamTurn)*b.lanes(), a.run, a.oneVector) })
	})
}

// run does all but the last few vectors.
func (a adam) run() {
	for v := range adamLead {
		a.updateMeans(v)
	}
	// The loop stops while the lead is still to be moved, and less than a turn beyond it.
	heldBack := (adamLead + adamTurn - 1) * a.lanes()
	a.advance(-heldBack, a.left)
	a.repeat(a.left, func() {
		for v := range adamTurn {
			a.moveWeights(v)
			a.updateMeans(adamLead + v)
		}
		a.moveOn(adamTurn)
	})
	a.advance(heldBack, a.left)
	for v := range adamLead {
		a.moveWeights(v)
	}
	a.moveOn(adamLead)
}

func (a adam) oneVector() {
	a.updateMeans(0)
	a.moveWeights(0)
	a.moveOn(1)
}

func (a adam) moveOn(vectors int) {
	a.advance(vectors*a.vectorBytes(), a.weights, a.gradients, a.means, a.squares)
	a.advance(-vectors*a.lanes(), a.left)
}

// updateMeans takes the gradients so many vectors ahead into their means.
func (a adam) updateMeans(ahead int) {
	offset := ahead * a.vectorBytes()
	gradient := a.flush(a.vector(a.gradients, offset), kernel.Tiny)
	mean := a.runningMean(a.means, offset, kernel.Beta1, gradient.borrowed(), 1-kernel.Beta1)
	squared := a.op(mul, gradient.borrowed(), gradient)
	square := a.runningMean(a.squares, offset, kernel.Beta2, squared, 1-kernel.Beta2)
	a.put(a.gradients, offset, a.number(0))
	a.put(a.means, offset, a.flush(mean, kernel.Tiny))
	a.put(a.squares, offset, a.flush(square, kernel.Tiny*kernel.Tiny))
}

// runningMean returns the vector at an address times keep, plus x·gain.
func (a adam) runningMean(address reg, offset int, keep float32, x vec, gain float32) vec {
	kept := a.opLoaded(mul, a.number(keep), address, offset)
	return a.op(add, kept, a.with(mul, x, gain))
}

func (a adam) moveWeights(ahead int) {
	offset := ahead * a.vectorBytes()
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
