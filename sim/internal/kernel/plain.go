package kernel

import "glassnet/internal/exact"

// This file is the definition of every step. Products are wrapped in float32() so that none is fused with a sum.

func runPlain(steps []Step) {
	end := len(steps) - 1
	times := steps[end].Rows
	for range times {
		for i := range end {
			steps[i].run()
		}
	}
}

func (s *Step) run() {
	switch s.Op {
	case OpGather:
		s.gather()
	case OpProduct:
		s.product()
	case OpTranspose:
		s.transpose()
	case OpShare:
		s.share()
	case OpSoftmax:
		s.softmax()
	case OpError:
		s.errors()
	case OpBlend:
		s.blend()
	case OpAdam:
		s.adam()
	case OpShrink:
		s.shrink()
	case OpAdamShrink:
		s.adamShrink()
	case OpMask:
		s.mask()
	case OpOverlap:
		s.overlap()
	case OpSparse:
		s.addSparse()
	case OpListBytes:
		s.listBytes()
	case OpTransposeSparse:
		s.transposeSparse()
	default:
		if s.Op < OpSlope {
			s.apply(Curve(s.Op - OpApply))
		} else {
			s.slope(Curve(s.Op - OpSlope))
		}
	}
}

// row returns one row, with its padding, of an operand that is laid out as Out is.
func (s *Step) row(numbers []float32, row int) []float32 { return numbers[row*s.Width:][:s.Width] }

// all returns every row, with its padding, of an operand that is laid out as Out is.
func (s *Step) all(numbers []float32) []float32 { return numbers[:s.Rows*s.Width] }

func (s *Step) gather() {
	for row := range s.Rows {
		point := int(s.Order[s.At])
		copy(s.row(s.Out, row), s.A[point*s.RowStep:])
		s.At++
	}
}

// product works on four columns at once, which keeps their sums in registers.
func (s *Step) product() {
	type fourColumns = *[4]float32
	left := s.A
	right := s.B[:s.Depth*s.Width]
	width := s.Width
	depthStep := s.DepthStep
	for row := range s.Rows {
		for col := 0; col < width; col += 4 {
			at := row * s.RowStep
			x := left[at]
			scale := s.P[0]
			if s.Depth == 1 {
				// A single term is scaled before it is multiplied, which is quicker.
				x *= scale
				scale = 1
			}
			w := fourColumns(right[col:])
			sum0 := float32(x * w[0])
			sum1 := float32(x * w[1])
			sum2 := float32(x * w[2])
			sum3 := float32(x * w[3])
			for below := col + width; below < len(right); below += width {
				at += depthStep
				x = left[at]
				w = fourColumns(right[below:])
				sum0 += float32(x * w[0])
				sum1 += float32(x * w[1])
				sum2 += float32(x * w[2])
				sum3 += float32(x * w[3])
			}
			out := fourColumns(s.Out[row*width+col:])
			base := fourColumns(s.C[row*s.BaseStep+col:])
			out[0] = float32(sum0*scale) + base[0]
			out[1] = float32(sum1*scale) + base[1]
			out[2] = float32(sum2*scale) + base[2]
			out[3] = float32(sum3*scale) + base[3]
		}
	}
}

// transpose covers whole blocks, as the vector kernels do.
func (s *Step) transpose() {
	for row := range wholeBlocks(s.Rows) {
		for col := range wholeBlocks(s.Depth) {
			s.Out[row*s.Width+col] = s.A[col*s.RowStep+row]
		}
	}
}

func (s *Step) share() {
	equalShare := s.P[0]
	for row := range s.Rows {
		out := s.row(s.Out, row)
		for i, weight := range s.row(s.A, row) {
			if sum := s.B[i]; sum > NoSum || sum < -NoSum {
				out[i] = weight / sum
			} else {
				out[i] = equalShare
			}
		}
	}
}

func (s *Step) softmax() {
	for row := range s.Rows {
		out := s.row(s.Out, row)
		sums := s.row(s.A, row)
		largest := sums[0]
		for _, sum := range sums[:s.Depth] {
			if sum > largest {
				largest = sum
			}
		}
		for i, sum := range sums {
			out[i] = exact.Exp(sum - largest)
		}
		var total float32
		for _, power := range out[:s.Depth] {
			total += power
		}
		for i := range out {
			out[i] /= total
		}
	}
}

func (s *Step) errors() {
	target := Target{On: s.P[0], Off: s.P[1], Gain: s.P[2]}
	neurons := s.P[3]
	for row := range s.Rows {
		out := s.row(s.Out, row)
		label := s.C[row*s.BaseStep]
		for i, output := range s.row(s.A, row) {
			if column := s.B[i]; column < neurons {
				out[i] = target.For(label, column) - output
			} else {
				out[i] = 0
			}
		}
	}
}

func (s *Step) blend() {
	keep := s.P[0]
	gain := s.P[1]
	out := s.all(s.Out)
	for i, added := range s.all(s.A) {
		out[i] = flush(float32(out[i]*keep)+float32(added*gain), Tiny)
	}
}

func (s *Step) adam() {
	rate := s.P[0] / s.D[0]
	correction := 1 / s.D[CorrectionGap]
	for i := range s.Rows * s.Width {
		gradient := flush(s.A[i], Tiny)
		mean := flush(float32(s.B[i]*Beta1)+float32(gradient*(1-Beta1)), Tiny)
		square := flush(float32(s.C[i]*Beta2)+float32(float32(gradient*gradient)*(1-Beta2)), Tiny*Tiny)
		s.A[i] = 0
		s.B[i] = mean
		s.C[i] = square
		s.Out[i] -= float32(mean*rate) / adamDivisor(square, correction)
	}
}

// adamDivisor is √v̂ + ε.
func adamDivisor(square, correction float32) float32 {
	return exact.Sqrt(float32(square*correction)) + Epsilon
}

func (s *Step) shrink() {
	by := s.P[0]
	weights := s.all(s.Out)
	for i, weight := range weights {
		weights[i] = weight - exact.Clamp(weight, by)
	}
}

func (s *Step) adamShrink() {
	correction := 1 / s.D[CorrectionGap]
	weights := s.all(s.Out)
	for i, square := range s.all(s.C) {
		by := s.P[0] / adamDivisor(square, correction)
		weights[i] -= exact.Clamp(weights[i], by)
	}
}

func (s *Step) mask() {
	out := s.all(s.Out)
	for i, cut := range s.all(s.A) {
		if cut > 0 {
			out[i] = 0
		}
	}
}

func (s *Step) apply(f Curve) {
	out := s.all(s.Out)
	for i, sum := range s.all(s.A) {
		out[i] = f.Apply(sum)
	}
}

func (s *Step) slope(f Curve) {
	out := s.all(s.Out)
	outputs := s.all(s.B)
	errors := s.all(s.C)
	for i, sum := range s.all(s.A) {
		out[i] = flush(float32(errors[i]*f.Slope(sum, outputs[i])), Tiny)
	}
}

// flush turns a number that is nearer to zero than tiny into zero.
func flush(v, tiny float32) float32 {
	if v < tiny && v > -tiny {
		return 0
	}
	return v
}
