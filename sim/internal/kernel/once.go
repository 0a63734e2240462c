package kernel

import "math"

// These run a single step at once. A run's state is checked and copied many times in an epoch, and in WebAssembly
// Go's own loops would take several times as long over it.

func runOnce(s Step) {
	steps := [...]Step{s, {Op: OpEnd, Rows: 1}}
	run(steps[:])
}

// Transpose sets out = aᵀ. It touches no padding, so neither matrix needs any.
func Transpose(out, a Matrix) {
	rows := out.Rows - out.Rows%Block
	cols := out.Cols - out.Cols%Block
	const bandRows = 16 * Block // of a, which stay in the cache
	for first := 0; first < cols && rows > 0; first += bandRows {
		runOnce(Step{
			Op:  OpTranspose,
			Out: out.Data[first:], Rows: rows, Width: out.Stride,
			A: a.Data[first*a.Stride:], RowStep: a.Stride, Depth: min(bandRows, cols-first),
		})
	}
	// The whole blocks have left some columns at the right, and some rows at the bottom.
	for row := range out.Rows {
		first := cols
		if row >= rows {
			first = 0
		}
		for col := first; col < out.Cols; col++ {
			out.Data[row*out.Stride+col] = a.Data[col*a.Stride+row]
		}
	}
}

// Finite reports whether no number is infinite or NaN.
func Finite(numbers []float32) bool {
	// Zero times a finite number is zero, and times any other NaN, which no sum loses.
	const width = 8 * Lanes
	var zero [1]float32
	var sums [width]float32
	rows := len(numbers) / width
	if rows > 0 {
		runOnce(Step{Op: OpProduct, Out: sums[:], Rows: 1, Width: width, A: zero[:], B: numbers, Depth: rows, C: sums[:]})
	}
	return eachFinite(sums[:]) && eachFinite(numbers[rows*width:])
}

func eachFinite(numbers []float32) bool {
	const exponentBits = 0x7f800000 // They are all set in an infinity and in a NaN.
	for _, v := range numbers {
		if math.Float32bits(v)&exponentBits == exponentBits {
			return false
		}
	}
	return true
}
