package projection

import (
	"math/rand/v2"
	"testing"

	"glassnet/internal/paint"
)

// The cloud is a flat picture, mirrored and tilted into four dimensions, so flattening must give the picture back.
func TestAFlatCloudComesBackAsItsPicture(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	across, up := []float32{0.5, -0.5, 0.5, -0.5}, []float32{-0.5, -0.5, 0.5, 0.5}
	cloud := Cloud{Stride: 4, Width: 4}
	var picture []paint.Point
	for range 50 {
		at := paint.Point{X: 3 * random.Float32(), Y: random.Float32() - 0.5}
		picture = append(picture, at, at.Mul(-1))
	}
	for _, at := range picture {
		for j := range cloud.Width {
			cloud.Numbers = append(cloud.Numbers, 7+at.X*across[j]+at.Y*up[j])
		}
		cloud.Rows++
	}
	var plane Plane
	plane.Resize(cloud.Width)
	plane.Fit(cloud, 0)
	plane.TurnToward(cloud, picture)
	for i, wanted := range picture {
		if got := plane.Of(cloud.Row(i)); got.Sub(wanted).Len() > 0.001 {
			t.Fatalf("%v comes back as %v", wanted, got)
		}
	}
}

func TestACloudOfOnePlaceStillGetsDirections(t *testing.T) {
	var plane Plane
	plane.Resize(3)
	plane.Fit(Cloud{Numbers: make([]float32, 6), Stride: 3, Width: 3, Rows: 2}, 0)
	x, y := plane.Directions[0], plane.Directions[1]
	lengths := paint.Point{X: Dot(x, x), Y: Dot(y, y)}
	if sound := lengths.Sub(paint.Point{X: 1, Y: 1}).Len() < 0.001 && paint.Abs(Dot(x, y)) < 0.001; !sound {
		t.Errorf("they are %v and %v", x, y)
	}
}
