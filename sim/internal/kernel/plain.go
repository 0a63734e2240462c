package kernel

import "glassnet/internal/exact"

// runPlain is the definition of every step. Products are wrapped in float32() so that none is fused.
func runPlain(steps []Step) {
	last := len(steps) - 1
	for range steps[last].Rows {
		for i := range last {
			switch s := &steps[i]; s.Op {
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
			case OpAdam:
				s.adam()
			case OpOverlap:
				s.overlap()
			default:
				s.eachNumber()
			}
		}
	}
}

func (s *Step) row(numbers []float32, row int) []float32 { return numbers[row*s.Width:][:s.Width] }

func (s *Step) gather() {
	for row := range s.Rows {
		copy(s.row(s.Out, row), s.A[int(s.Order[s.At])*s.RowStep:])
		s.At++
	}
}

// product works on four columns at once, which keeps their sums in registers.
func (s *Step) product() {
	a, b, scale, width, depthStep := s.A, s.B[:s.Depth*s.Width], s.P[0], s.Width, s.DepthStep
	for row := range s.Rows {
		for col := 0; col < width; col += 4 {
			x, w := a[row*s.RowStep], (*[4]float32)(b[col:])
			if s.Depth == 1 {
				x, scale = x*s.P[0], 1 // A single term is scaled before it is multiplied, which is quicker.
			}
			s0, s1, s2, s3 := float32(x*w[0]), float32(x*w[1]), float32(x*w[2]), float32(x*w[3])
			for i, k := row*s.RowStep+depthStep, col+width; k < len(b); i, k = i+depthStep, k+width {
				x, w := a[i], (*[4]float32)(b[k:])
				s0, s1, s2, s3 = s0+float32(x*w[0]), s1+float32(x*w[1]), s2+float32(x*w[2]), s3+float32(x*w[3])
			}
			out, base := (*[4]float32)(s.Out[row*width+col:]), (*[4]float32)(s.C[row*s.BaseStep+col:])
			out[0], out[1] = float32(s0*scale)+base[0], float32(s1*scale)+base[1]
			out[2], out[3] = float32(s2*scale)+base[2], float32(s3*scale)+base[3]
		}
	}
}

// transpose covers whole blocks of four by four, as the vector kernels do.
func (s *Step) transpose() {
	for row := range (s.Rows + 3) &^ 3 {
		for col := range (s.Depth + 3) &^ 3 {
			s.Out[row*s.Width+col] = s.A[col*s.RowStep+row]
		}
	}
}

func (s *Step) share() {
	for row := range s.Rows {
		out := s.row(s.Out, row)
		for i, weight := range s.row(s.A, row) {
			if sum := s.B[i]; sum > NoSum || sum < -NoSum {
				out[i] = weight / sum
			} else {
				out[i] = s.P[0]
			}
		}
	}
}

func (s *Step) softmax() {
	for row := range s.Rows {
		out, sums := s.row(s.Out, row), s.row(s.A, row)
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
	target := Target{s.P[0], s.P[1], s.P[2]}
	for row := range s.Rows {
		out := s.row(s.Out, row)
		for i, output := range s.row(s.A, row) {
			if out[i] = 0; s.B[i] < s.P[3] {
				out[i] = target.For(s.C[row*s.BaseStep], s.B[i]) - output
			}
		}
	}
}

func (s *Step) adam() {
	rate, correction := s.P[0]/s.D[0], 1/s.D[CorrectionGap]
	for i := range s.Rows * s.Width {
		g := flush(s.A[i], Tiny)
		mean := flush(float32(s.B[i]*Beta1)+float32(g*(1-Beta1)), Tiny)
		square := flush(float32(s.C[i]*Beta2)+float32(float32(g*g)*(1-Beta2)), Tiny*Tiny)
		s.B[i], s.C[i] = mean, square
		s.Out[i] -= float32(mean*rate) / (exact.Sqrt(float32(square*correction)) + Epsilon)
	}
}

func (s *Step) eachNumber() {
	out := s.Out[:s.Rows*s.Width]
	switch {
	case s.Op == OpBlend:
		for i, v := range out {
			out[i] = flush(float32(v*s.P[0])+float32(s.A[i]*s.P[1]), Tiny)
		}
	case s.Op == OpShrink:
		for i, v := range out {
			out[i] = v - exact.Clamp(v, s.P[0])
		}
	case s.Op == OpMask:
		for i := range out {
			if s.A[i] > 0 {
				out[i] = 0
			}
		}
	case s.Op < OpSlope:
		for i := range out {
			out[i] = Curve(s.Op - OpApply).Apply(s.A[i])
		}
	default:
		for i := range out {
			out[i] = flush(float32(s.C[i]*Curve(s.Op-OpSlope).Slope(s.A[i], s.B[i])), Tiny)
		}
	}
}

func flush(v, tiny float32) float32 {
	if v < tiny && v > -tiny {
		return 0
	}
	return v
}

// Apply returns the curve's height at z.
func (f Curve) Apply(z float32) float32 {
	switch {
	case f == Tanh:
		return exact.Tanh(z)
	case f == Sigmoid:
		return exact.Sigmoid(z)
	case f == Sine:
		return exact.Sin(z)
	case f == Threshold && z > 0:
		return 1
	case f == Linear || z > 0:
		return z
	case f == LeakyReLU:
		return float32(z * Leak)
	}
	return 0
}

// Slope returns the curve's slope at z, where its height is o.
func (f Curve) Slope(z, o float32) float32 {
	switch {
	case f == Tanh:
		return 1 - float32(o*o)
	case f == Sigmoid:
		return float32(o * (1 - o))
	case f == Sine:
		return exact.Cos(z)
	case f == Threshold:
		return 0
	case f == Linear || z > 0:
		return 1
	case f == LeakyReLU:
		return Leak
	}
	return 0
}
