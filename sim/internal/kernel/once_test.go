package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTransposeNeedsAndTouchesNoPadding(t *testing.T) {
	defer Use(vectors)
	for seed := range uint64(200) {
		Use(seed%2 == 0)
		a := &arena{Rand: rand.New(rand.NewPCG(seed, 0))}
		rows, cols := 1+a.IntN(20), 1+a.IntN(150)
		source := Matrix{Data: a.numbers(cols * rows), Rows: cols, Cols: rows, Stride: rows}
		stride := cols + a.IntN(3)
		out := Matrix{Data: a.numbers(rows * stride), Rows: rows, Cols: cols, Stride: stride}
		want := slices.Clone(out.Data)
		for row := range rows {
			for col := range cols {
				want[row*stride+col] = source.Row(col)[row]
			}
		}
		Transpose(out, source)
		if !slices.Equal(out.Data, want) || !a.guardsStand() {
			t.Fatalf("seed %d: the transpose of %d×%d is wrong, or has gone beyond its place", seed, cols, rows)
		}
	}
}

func TestFiniteFindsOneBadNumberAnywhere(t *testing.T) {
	defer Use(vectors)
	for _, vector := range []bool{false, true} {
		Use(vector)
		for _, length := range []int{1, 8 * Lanes, 8*Lanes + 3, 40*Lanes + 1} {
			numbers := slices.Repeat([]float32{math.MaxFloat32}, length)
			for i := range numbers {
				for _, bad := range []float64{math.Inf(1), math.Inf(-1), math.NaN()} {
					numbers[i] = float32(bad)
					if Finite(numbers) {
						t.Fatalf("%v was missed at %d of %d", bad, i, length)
					}
				}
				numbers[i] = math.MaxFloat32
			}
			if !Finite(numbers) {
				t.Fatalf("%d large numbers were not taken for finite", length)
			}
		}
	}
}
