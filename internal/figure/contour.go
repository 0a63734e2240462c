package figure

import "glassnet/internal/paint"

// Contour finds where a square grid of values crosses a level, by marching squares. It passes on each
// segment, in grid units, so directed that the end of one is exactly the start of the next.
func Contour(values []float32, side int, level float32, segment func(from, to paint.Point)) {
	corners := [4][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	for y := range side - 1 {
		for x := range side - 1 {
			var above [4]bool
			for i, c := range corners {
				above[i] = values[(y+c[1])*side+x+c[0]] > level
			}
			// crossing works from the lower corner, so that both squares of an edge get the same bits.
			crossing := func(edge int) paint.Point {
				low, high := corners[edge%4], corners[(edge+1)%4]
				if above[edge%4] {
					low, high = high, low
				}
				a, b := values[(y+low[1])*side+x+low[0]], values[(y+high[1])*side+x+high[0]]
				from, to := paint.Point{X: float32(x + low[0]), Y: float32(y + low[1])}, paint.Point{X: float32(x + high[0]), Y: float32(y + high[1])}
				return from.Toward(to, paint.Clamp((level-a)/(b-a), 0.001, 0.999))
			}
			for edge := range 4 {
				if above[edge] || !above[(edge+1)%4] {
					continue
				}
				leaving := edge + 1
				for above[(leaving+1)%4] {
					leaving++
				}
				segment(crossing(edge), crossing(leaving))
			}
		}
	}
}
