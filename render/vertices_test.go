package render

import (
	"math"
	"testing"

	"glassnet/internal/paint"
)

func TestALineKeepsItsWidthThroughEveryBend(t *testing.T) {
	const width, reach, length = 3, 2, 100
	for _, rise := range []float32{0, 20, 100, 200, 5000} {
		r := Renderer{scale: 1}
		points := []paint.Point{{}, {X: length, Y: rise}, {X: 2 * length}}
		r.path(points, &paint.Shape{Width: width})
		const perSegment = 6
		if len(r.batch.indices) != 2*perSegment {
			t.Fatalf("rising by %g, two segments have %d indices", rise, len(r.batch.indices))
		}
		for i, index := range r.batch.indices {
			from, to := points[i/perSegment], points[i/perSegment+1]
			direction := to.Sub(from)
			across := paint.Point{X: -direction.Y, Y: direction.X}.Mul(1 / direction.Len())
			v := r.batch.vertices[index]
			away := paint.Point{X: v.DstX, Y: v.DstY}.Sub(from).Dot(across)
			if math.Abs(math.Abs(float64(away))-reach) > 0.01 {
				t.Errorf("rising by %g, a corner is %g from the middle, want %d", rise, away, reach)
			}
		}
	}
}
