package inputs

import (
	"math"
	"math/rand/v2"
	"testing"

	"glassnet/internal/data"
)

func TestZeroOneMakesTheLowestValueExactlyZero(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		low := float32(100 * r.NormFloat64())
		bounds := data.Range{Min: low, Max: low + 1 + 300*r.Float32()}
		set := &data.Set{Dims: 3, Columns: []string{"a", "b", "c"}, Bounds: []data.Range{bounds, bounds, bounds}}
		got := make([]float32, 3)
		NewEncoder(set, Onto(set, 0, 1), nil).EncodeXY(got, bounds.Min, bounds.Max)
		if got[0] != 0 || math.Abs(float64(got[1])-1) > 1e-6 || math.Abs(float64(got[2])-0.5) > 1e-4 {
			t.Fatalf("the ends and the middle of %v become %v", bounds, got)
		}
	}
}
