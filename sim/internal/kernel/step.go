package kernel

// Op is what a step does. The methods of Program say how.
type Op int

// The operations. Those of an activation function are OpApply or OpSlope plus the Curve.
const (
	OpEnd Op = iota
	OpGather
	OpProduct
	OpTranspose
	OpShare
	OpSoftmax
	OpError
	OpBlend
	OpAdam
	OpShrink
	OpAdamShrink
	OpMask
	OpOverlap
	OpSparse
	OpListBytes
	OpTransposeSparse
	OpApply
	OpSlope = OpApply + Op(Curves)
	Ops     = OpSlope + Op(Curves)
)

// Numbers that the plain loops and the generator share.
const (
	// Tiny is where decaying numbers are set to zero, before they become denormal and slow. Squares go at Tiny².
	Tiny = 1e-15
	// NoSum is how near to zero a sum of weights is too near to divide by.
	NoSum = 1e-6
	// NegativeZero is the bits of -0, the one start of a sum that leaves every first term as it is.
	NegativeZero = 1 << 31

	// Beta1 and Beta2 are how much of its two running means Adam keeps at each step. Epsilon keeps its divisor above 0.
	Beta1   = 0.9
	Beta2   = 0.999
	Epsilon = 1e-8
	// CorrectionGap leaves each of Adam's two corrections a whole vector, of any width.
	CorrectionGap = 8
)

// Step is an operation with its operands. The vector kernels read it as it lies in memory, so
// a change here needs `go generate`. All lengths count numbers, not bytes.
type Step struct {
	Op          Op
	Rows, Width int // of Out; Width is its stride
	Depth       int // the terms of each sum, or the columns that count
	// How far apart the rows of A lie, the numbers within them, and the rows of C.
	RowStep, DepthStep, BaseStep int
	At                           int // the next place in Order

	// The result and the operands. The method of Program that adds the step says which is which.
	Out, A, B, C, D []float32
	Order           []int32    // of the rows to gather
	First           *Step      // of the list that an OpEnd repeats Rows times
	P               [4]float32 // parameters: single numbers, such as a scale or a rate

	// The result and the operands that are not matrices of numbers.
	OutLists, Lists Sparse
	Bytes           []byte
}

// Program is a list of steps, which is prepared once and run often. Its zero value is empty.
type Program struct{ steps []Step }

// Reset empties the program, and makes room for so many steps.
func (p *Program) Reset(room int) {
	if cap(p.steps) <= room {
		p.steps = make([]Step, 0, room+1)
	}
	p.steps = p.steps[:0]
}

func (p *Program) add(op Op, out Matrix, s Step) {
	s.Op = op
	s.Out = out.Data
	s.Rows = out.Rows
	s.Width = out.Stride
	p.steps = append(p.steps, s)
}

// Run runs the steps so many times over. Gathering starts at a place in the order, and goes on from there.
func (p *Program) Run(times, at int) {
	if times < 1 {
		return
	}
	// The closing step is there only for this run, so that more steps can still be added.
	end := len(p.steps)
	p.steps = append(p.steps, Step{Op: OpEnd, Rows: times})
	p.steps[end].First = &p.steps[0]
	for i := 0; p.steps[i].Op == OpGather; i++ {
		p.steps[i].At = at
	}
	run(p.steps)
	p.steps = p.steps[:end]
}

// Gather fills out with the next rows of a table that the order names. The table is not padded, but has
// Lanes spare numbers at its end. Gathering steps come first in a program.
func (p *Program) Gather(out Matrix, table []float32, order []int32) {
	p.add(OpGather, out, Step{A: table, Order: order, RowStep: out.Cols})
}

// Product sets out = a·b·scale + base.
func (p *Program) Product(out Matrix, a Factor, b Matrix, scale float32, base Matrix) {
	p.add(OpProduct, out, Step{
		A: a.data, RowStep: a.rowStep, DepthStep: a.colStep,
		B: b.Data, Depth: b.Rows,
		C: base.Data, BaseStep: base.Stride,
		P: [4]float32{scale},
	})
}

// Transpose sets out = aᵀ.
func (p *Program) Transpose(out, a Matrix) {
	p.add(OpTranspose, out, Step{A: a.Data, RowStep: a.Stride, Depth: a.Rows})
}

// Share divides each weight by its column's sum, or where that is next to zero shares equally.
func (p *Program) Share(out, weights, sums Matrix) {
	p.add(OpShare, out, Step{A: weights.Data, B: sums.Data, P: [4]float32{1 / float32(weights.Rows)}})
}

// Softmax turns each row of sums into probabilities.
func (p *Program) Softmax(out, sums Matrix) {
	p.add(OpSoftmax, out, Step{A: sums.Data, Depth: out.Cols})
}

// Target says what an output should be for a label: On in the label's column and Off in the others,
// plus Gain times the label.
type Target struct{ On, Off, Gain float32 }

// For returns the target in a column.
func (t Target) For(label, column float32) float32 {
	if column == label {
		return t.On + float32(t.Gain*label)
	}
	return t.Off + float32(t.Gain*label)
}

// Error sets out = target - outputs, and its padding to zero. Labels has one column, and columns counts 0, 1, 2…
func (p *Program) Error(out, outputs, labels, columns Matrix, t Target) {
	p.add(OpError, out, Step{
		A: outputs.Data,
		B: columns.Data,
		C: labels.Data, BaseStep: labels.Stride,
		P: [4]float32{t.On, t.Off, t.Gain, float32(out.Cols)},
	})
}

// Apply sets out = f(sums).
func (p *Program) Apply(f Curve, out, sums Matrix) { p.add(OpApply+Op(f), out, Step{A: sums.Data}) }

// Slope sets out = errors·f′, for a curve that made outputs of sums.
func (p *Program) Slope(f Curve, out, errors, sums, outputs Matrix) {
	p.add(OpSlope+Op(f), out, Step{A: sums.Data, B: outputs.Data, C: errors.Data})
}

// Blend sets out = out·keep + a·gain.
func (p *Program) Blend(out Matrix, keep float32, a Matrix, gain float32) {
	p.add(OpBlend, out, Step{A: a.Data, P: [4]float32{keep, gain}})
}

// Adam takes a step of the optimizer of that name, and clears the gradients.
// Corrections holds 1-β₁ᵗ first, and 1-β₂ᵗ at CorrectionGap.
func (p *Program) Adam(weights, gradients, means, squares Matrix, corrections []float32, rate float32) {
	p.add(OpAdam, weights, Step{A: gradients.Data, B: means.Data, C: squares.Data, D: corrections, P: [4]float32{rate}})
}

// Shrink moves each number toward zero, stopping there.
func (p *Program) Shrink(out Matrix, by float32) { p.add(OpShrink, out, Step{P: [4]float32{by}}) }

// AdamShrink is Shrink by a different amount for each weight: step, divided as Adam divides that weight's gradient.
func (p *Program) AdamShrink(weights, squares Matrix, corrections []float32, step float32) {
	p.add(OpAdamShrink, weights, Step{C: squares.Data, D: corrections, P: [4]float32{step}})
}

// Mask sets to zero each number whose place in cuts is above zero.
func (p *Program) Mask(out, cuts Matrix) { p.add(OpMask, out, Step{A: cuts.Data}) }
