package kernel

// Term is a number of a sparse matrix that is not zero.
type Term struct {
	Value  float32
	Column int32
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
	// The counts are cleared in whole vectors.
	counts := make([]int32, rows, Padded(rows))
	return Sparse{Terms: make([]Term, rows*stride), Counts: counts, Stride: stride}
}

// row returns a row's terms.
func (m *Sparse) row(row int) []Term { return m.Terms[row*m.Stride:][:m.Counts[row]] }

// From returns the matrix without the rows above one.
func (m Sparse) From(row int) Sparse {
	return Sparse{Terms: m.Terms[row*m.Stride:], Counts: m.Counts[row:], Stride: m.Stride}
}

// ListBytes fills out with the rows of a table that the order names. A byte b of the table stands for levels[b],
// and those that are zero are left out.
func (p *Program) ListBytes(out Sparse, table []byte, cols int, order []int32, levels *[256]float32) {
	p.add(OpListBytes, Matrix{Rows: len(order)}, Step{OutLists: out, Bytes: table, Depth: cols, Order: order, A: levels[:]})
}

func (s *Step) listBytes() {
	out := &s.OutLists
	for row, point := range s.Order {
		terms := out.Terms[row*out.Stride:]
		var count int32
		for col, b := range s.Bytes[int(point)*s.Depth:][:s.Depth] {
			if b != 0 {
				terms[count] = Term{Column: int32(col), Value: s.A[b]}
				count++
			}
		}
		out.Counts[row] = count
	}
}

// TransposeSparse sets out to the transpose of the first rows of a.
func (p *Program) TransposeSparse(out, a Sparse, rows int) {
	p.add(OpTransposeSparse, Matrix{Rows: len(out.Counts)}, Step{OutLists: out, Lists: a, Depth: rows})
}

func (s *Step) transposeSparse() {
	out := &s.OutLists
	clear(out.Counts)
	for row := range s.Depth {
		for _, term := range s.Lists.row(row) {
			place := int(term.Column)*out.Stride + int(out.Counts[term.Column])
			out.Terms[place] = Term{Column: int32(row), Value: term.Value}
			out.Counts[term.Column]++
		}
	}
}

// AddSparse adds a·b·scale to out, and passes over the zeros of a.
//
// While b is finite, a term that is left out is a zero of either sign, and can change only the sign of a sum that is zero.
// Adding that sum to out hides its sign unless out is -0. So wherever out is not -0, the bits are those of Product.
func (p *Program) AddSparse(out Matrix, a Sparse, b Matrix, scale float32) {
	p.add(OpSparse, out, Step{Lists: a, B: b.Data, Depth: b.Rows, P: [4]float32{scale}})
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
	for row := range s.Rows {
		terms := s.Lists.row(row)
		if len(terms) == 0 {
			continue
		}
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
