// Package kernel runs the inner loops of a network, as a prepared list of steps on padded matrices.
//
// One call runs a whole list, many times over, because a call into another WebAssembly module costs as
// much as a small layer does. The plain loops in plain.go define each step. The vector kernels put their
// lanes across a row and add each lane's terms in the plain order, so all of them give the same bits.
package kernel

//go:generate go run ./generate ../../..

// Block is the side of the squares in which a matrix is transposed. Every vector has at least so many lanes.
const Block = 4

// Matrix is a table of numbers whose rows are padded to whole vectors. The padding of a row, and the
// rows up to a multiple of Block, may be read and written by any step, and mean nothing.
type Matrix struct {
	Data       []float32
	Rows, Cols int
	Stride     int // how far apart the rows lie
}

func wholeBlocks(n int) int { return (n + Block - 1) / Block * Block }

// Padded returns n rounded up to whole vectors.
func Padded(n int) int { return (n + Lanes - 1) / Lanes * Lanes }

// Size returns how many numbers a matrix needs.
func Size(rows, cols int) int { return wholeBlocks(rows) * Padded(cols) }

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, cols int) Matrix {
	memory := make([]float32, Size(rows, cols))
	return Carve(&memory, rows, cols)
}

// Carve takes a matrix off the front of memory.
func Carve(memory *[]float32, rows, cols int) Matrix {
	size := Size(rows, cols)
	m := Matrix{Data: (*memory)[:size:size], Rows: rows, Cols: cols, Stride: Padded(cols)}
	*memory = (*memory)[size:]
	return m
}

// Flat returns numbers, of which there are whole vectors, as one row.
func Flat(numbers []float32) Matrix {
	return Matrix{Data: numbers, Rows: 1, Cols: len(numbers), Stride: len(numbers)}
}

// Row returns a row without its padding. Appending to it cannot reach the next row.
func (m Matrix) Row(row int) []float32 {
	start := row * m.Stride
	end := start + m.Cols
	return m.Data[start:end:end]
}

// Top returns the first rows.
func (m Matrix) Top(rows int) Matrix {
	m.Rows = rows
	return m
}

// Repeated returns the first row as every row.
func (m Matrix) Repeated() Matrix {
	m.Stride = 0
	return m
}

// Factor is the left factor of a product. It is read one number at a time, so it may lie any way round.
type Factor struct {
	data             []float32
	rowStep, colStep int
}

// Upright returns the matrix as a factor.
func (m Matrix) Upright() Factor { return Factor{data: m.Data, rowStep: m.Stride, colStep: 1} }

// Transposed returns the matrix's transpose as a factor.
func (m Matrix) Transposed() Factor { return Factor{data: m.Data, rowStep: 1, colStep: m.Stride} }

// Ones is a factor of any size that holds only ones. Its product with a matrix sums the columns.
var Ones = Factor{data: []float32{1}}
