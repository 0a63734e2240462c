package kernel

import (
	"math"
	"slices"
)

// Overlap rewrites a program that learns from one point, so that it goes through the first layer's weights once
// instead of twice: as each is updated, it is used for the next point, whose inputs are to be in next. The bits stay the same.
//
// The program must begin with that layer's product, and only one step, a product of one term, may change its weights.
// The first step moves to opening, which must run once before the program does.
func (p *Program) Overlap(opening *Program, next Matrix) {
	forward := p.steps[0]
	opening.steps = append(opening.steps[:0], forward)
	at := slices.IndexFunc(p.steps, func(s Step) bool { return &s.Out[0] == &forward.B[0] })
	update := p.steps[at]
	p.steps = slices.Delete(slices.Delete(p.steps, at, at+1), 0, 1)

	update.Op, update.C, update.D = OpOverlap, next.Data, forward.Out
	p.steps = append(p.steps, update)
	sums := Flat(forward.Out[:forward.Width])
	p.Product(sums, Ones, sums, 1, Flat(forward.C))
	p.Apply(Linear, Flat(forward.A[:next.Stride]), next)
}

// overlap adds A·B·P to the weights in Out, and sets D to the product of C with the new weights.
func (s *Step) overlap() {
	sums, deltas := s.D[:s.Width], s.B[:s.Width]
	for i := range sums {
		sums[i] = math.Float32frombits(NegativeZero)
	}
	for row := range s.Rows {
		x, next, weights := s.A[row]*s.P[0], s.C[row], s.row(s.Out, row)
		for i, delta := range deltas {
			weight := float32(x*delta) + weights[i]
			weights[i], sums[i] = weight, sums[i]+float32(next*weight)
		}
	}
}
