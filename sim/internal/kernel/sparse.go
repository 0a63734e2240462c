package kernel

// Term is a number of a sparse matrix that is not zero.
type Term struct {
	Column int32
	Value  float32
}

// Sparse is a matrix that is mostly zeros. Each row is a list of the other numbers, from left to right.
type Sparse struct {
	Terms  []Term
	Counts []int32 // of each row's terms
	Stride int     // how far apart the rows' lists lie
}

// NewSparse returns a matrix of zeros, with room for all of its numbers.
func NewSparse(rows, cols int) Sparse {
	// Lists that lie a power of two apart would all compete for the same few places in the cache.
	stride := cols | 1
	return Sparse{Terms: make([]Term, rows*stride), Counts: make([]int32, rows), Stride: stride}
}

// SetTransposed sets m to the transpose of another matrix's first rows.
func (m Sparse) SetTransposed(other Sparse, rows int) {
	terms := m.Terms
	counts := m.Counts
	stride := m.Stride
	clear(counts)
	for row, count := range other.Counts[:rows] {
		for _, term := range other.Terms[row*other.Stride:][:count] {
			column := int(term.Column)
			place := counts[column]
			terms[column*stride+int(place)] = Term{Column: int32(row), Value: term.Value}
			counts[column] = place + 1
		}
	}
}

// AddSparse adds a·b·scale to out, and passes over the zeros of a.
//
// While b is finite, a term that is left out is a zero of either sign, and can change only the sign of a sum that is zero.
// Adding that sum to out hides its sign unless out is -0. So wherever out is not -0, the bits are those of Product.
func (p *Program) AddSparse(out Matrix, a Sparse, b Matrix, scale float32) {
	p.add(OpSparse, out, Step{
		Terms: a.Terms, Order: a.Counts, RowStep: a.Stride,
		B: b.Data, Depth: b.Rows,
		P: [4]float32{scale},
	})
}

// addSparse works on four columns at once, as product does.
func (s *Step) addSparse() {
	type fourColumns = *[4]float32
	termScale := float32(1)
	sumScale := s.P[0]
	if s.Depth == 1 {
		// A product scales a single term before it is multiplied.
		termScale, sumScale = sumScale, termScale
	}
	for row, count := range s.Order[:s.Rows] {
		if count == 0 {
			continue
		}
		terms := s.Terms[row*s.RowStep:][:count]
		for col := 0; col < s.Width; col += 4 {
			var sum0, sum1, sum2, sum3 float32
			for _, term := range terms {
				x := term.Value * termScale
				w := fourColumns(s.B[int(term.Column)*s.Width+col:])
				sum0 += float32(x * w[0])
				sum1 += float32(x * w[1])
				sum2 += float32(x * w[2])
				sum3 += float32(x * w[3])
			}
			out := fourColumns(s.Out[row*s.Width+col:])
			out[0] += float32(sum0 * sumScale)
			out[1] += float32(sum1 * sumScale)
			out[2] += float32(sum2 * sumScale)
			out[3] += float32(sum3 * sumScale)
		}
	}
}
