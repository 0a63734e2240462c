// Package kernel runs the inner loops of a network, as a prepared list of steps on padded matrices.
//
// One call runs a whole list, many times over, because a call into another WebAssembly module costs as
// much as a small layer does. The plain loops in plain.go define each step. The vector kernels put their
// lanes across a row and add each lane's terms in the plain order, so all of them give the same bits.
package kernel

//go:generate go run ./generate ../../..

// Matrix is a table of numbers whose rows are padded to whole vectors. The padding of a row, and the
// rows up to a multiple of four, may be read and written by any step, and mean nothing.
type Matrix struct {
	Data               []float32
	Rows, Cols, Stride int
}

// Padded returns n rounded up to whole vectors.
func Padded(n int) int { return (n + Lanes - 1) / Lanes * Lanes }

// Size returns how many numbers a matrix needs.
func Size(rows, cols int) int { return (rows + 3) / 4 * 4 * Padded(cols) }

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, cols int) Matrix {
	memory := make([]float32, Size(rows, cols))
	return Carve(&memory, rows, cols)
}

// Carve takes a matrix off the front of memory.
func Carve(memory *[]float32, rows, cols int) Matrix {
	size := Size(rows, cols)
	m := Matrix{(*memory)[:size:size], rows, cols, Padded(cols)}
	*memory = (*memory)[size:]
	return m
}

// Flat returns numbers, of which there are whole vectors, as one row.
func Flat(numbers []float32) Matrix { return Matrix{numbers, 1, len(numbers), len(numbers)} }

// Row returns a row without its padding.
func (m Matrix) Row(row int) []float32 { return m.Data[row*m.Stride:][:m.Cols] }

// Top returns the first rows.
func (m Matrix) Top(rows int) Matrix {
	m.Rows = rows
	return m
}

// Factor is the left factor of a product. It is read one number at a time, so it may lie any way round.
type Factor struct {
	data             []float32
	rowStep, colStep int
}

// Upright returns the matrix as a factor.
func (m Matrix) Upright() Factor { return Factor{m.Data, m.Stride, 1} }

// Transposed returns the matrix's transpose as a factor.
func (m Matrix) Transposed() Factor { return Factor{m.Data, 1, m.Stride} }

// Ones is a factor of any size that holds only ones. Its product with a matrix sums the columns.
var Ones = Factor{data: []float32{1}}

// Repeated returns the first row as every row.
func (m Matrix) Repeated() Matrix {
	m.Stride = 0
	return m
}
