// Package contour finds the lines along which a grid of values crosses a level.
package contour

import "glassnet/internal/paint"

// corner is a place of a grid, with its value.
type corner struct {
	at    paint.Point
	value float32
}

// Trace finds where a square grid of values crosses a level, by marching squares. It passes on each
// segment, in grid units, so directed that the end of one is exactly the start of the next.
func Trace(values []float32, side int, level float32, segment func(from, to paint.Point)) {
	cornerAt := func(x, y int) corner {
		return corner{at: paint.Point{X: float32(x), Y: float32(y)}, value: values[y*side+x]}
	}
	for y := range side - 1 {
		for x := range side - 1 {
			square := [4]corner{cornerAt(x, y), cornerAt(x+1, y), cornerAt(x+1, y+1), cornerAt(x, y+1)}
			crossSquare(&square, level, segment)
		}
	}
}

// crossSquare walks round a square, and joins each place where it rises above the level to the next where it falls.
func crossSquare(square *[4]corner, level float32, segment func(from, to paint.Point)) {
	above := func(i int) bool { return square[i%4].value > level }
	for before := range square {
		first := before + 1
		if above(before) || !above(first) {
			continue
		}
		last := first
		for above(last + 1) {
			last++
		}
		segment(crossing(square[before], square[first%4], level), crossing(square[(last+1)%4], square[last%4], level))
	}
}

// crossing always works from the lower corner, so that both squares of an edge get the same bits.
// It keeps off the corners, where the crossings of different edges would be one.
func crossing(low, high corner, level float32) paint.Point {
	const margin = 0.001
	share := (level - low.value) / (high.value - low.value)
	return low.at.Toward(high.at, paint.Clamp(share, margin, 1-margin))
}
