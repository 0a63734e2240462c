package contour

import (
	"math"
	"math/rand/v2"
	"testing"

	"glassnet/internal/paint"
)

func TestTheContourOfAConeIsACircle(t *testing.T) {
	const side, radius = 21, 6.3
	center := paint.Point{X: 9.4, Y: 10.7}
	values := make([]float32, side*side)
	for i := range values {
		values[i] = paint.Point{X: float32(i % side), Y: float32(i / side)}.Sub(center).Len()
	}
	var length float32
	Trace(values, side, radius, func(from, to paint.Point) {
		length += to.Sub(from).Len()
		if distance := from.Sub(center).Len(); paint.Abs(distance-radius) > 0.03 {
			t.Errorf("%v is %v from the centre", from, distance)
		}
	})
	if paint.Abs(length/(2*math.Pi*radius)-1) > 0.01 {
		t.Errorf("its length is %v", length)
	}
}

// Whole numbers put many corners exactly on the level, and make many saddles.
func TestContoursInsideALowBorderAreClosedLoops(t *testing.T) {
	const side = 12
	random := rand.New(rand.NewPCG(5, 6))
	for range 50 {
		values := make([]float32, side*side)
		for y := 1; y < side-1; y++ {
			for x := 1; x < side-1; x++ {
				values[y*side+x] = float32(random.IntN(4))
			}
		}
		starts, ends := map[paint.Point]int{}, map[paint.Point]int{}
		Trace(values, side, 1, func(from, to paint.Point) {
			starts[from]++
			ends[to]++
		})
		if len(starts) == 0 {
			t.Fatal("there is no contour")
		}
		for at, count := range starts {
			if count != 1 || ends[at] != 1 {
				t.Fatalf("%d segments start at %v, and %d end there", count, at, ends[at])
			}
		}
	}
}
