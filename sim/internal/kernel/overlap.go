package kernel

import (
	"math"
	"slices"
)

// Overlap rewrites a program that learns from one point, so that it goes through the first layer's weights once
// instead of twice: as each is updated, it is used for the next point, whose inputs are to be in next.
// The bits stay the same.
//
// The program must begin with that layer's product, and only one step, a product of one term, may change its weights.
// The first step moves to opening, which must run once before the program does.
func (p *Program) Overlap(opening *Program, next Matrix) {
	forward := p.steps[0]
	inputs := Flat(forward.A[:next.Stride])
	weights := forward.B
	biases := Flat(forward.C)
	sums := Flat(forward.Out[:forward.Width])

	opening.steps = append(opening.steps[:0], forward)
	p.steps = slices.Delete(p.steps, 0, 1)

	// The update of those weights moves to the end, and works out the next point's sums as it goes.
	at := slices.IndexFunc(p.steps, func(s Step) bool { return &s.Out[0] == &weights[0] })
	update := p.steps[at]
	update.Op = OpOverlap
	update.C = next.Data
	update.D = forward.Out
	p.steps = slices.Delete(p.steps, at, at+1)
	p.steps = append(p.steps, update)

	p.Product(sums, Ones, sums, 1, biases)
	p.Apply(Linear, inputs, next)
}

// overlap adds A·B·P to the weights in Out, and sets D to the product of C with the new weights.
func (s *Step) overlap() {
	deltas := s.B[:s.Width]
	sums := s.D[:s.Width]
	for i := range sums {
		sums[i] = math.Float32frombits(NegativeZero)
	}
	for row := range s.Rows {
		scaledInput := s.A[row] * s.P[0]
		nextInput := s.C[row]
		weights := s.row(s.Out, row)
		for i, delta := range deltas {
			weight := float32(scaledInput*delta) + weights[i]
			weights[i] = weight
			sums[i] += float32(nextInput * weight)
		}
	}
}
