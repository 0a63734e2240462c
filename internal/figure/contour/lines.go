package contour

import (
	"slices"

	"glassnet/internal/paint"
)

// Lines joins the segments along which a square grid of values crosses zero. A closed line ends where it began.
func Lines(values []float32, side int) [][]paint.Point {
	var starts []paint.Point
	next := map[paint.Point]paint.Point{}
	isEnd := map[paint.Point]bool{}
	Trace(values, side, 0, func(from, to paint.Point) {
		starts = append(starts, from)
		next[from] = to
		isEnd[to] = true
	})
	// The lines that come in at the grid's edge go first, so that none is entered in its middle.
	atEdge := slices.DeleteFunc(slices.Clone(starts), func(at paint.Point) bool { return isEnd[at] })
	var lines [][]paint.Point
	for _, at := range append(atEdge, starts...) {
		line := []paint.Point{at}
		for {
			to, unused := next[at]
			if !unused {
				break
			}
			delete(next, at)
			line = append(line, to)
			at = to
		}
		if len(line) > 1 {
			lines = append(lines, line)
		}
	}
	return lines
}

// Simplified returns a line without the places that bend it by less than a tolerance.
func Simplified(line []paint.Point, tolerance float32) []paint.Point {
	kept := []paint.Point{line[0]}
	last := 0
	for i := 1; i < len(line); i++ {
		if i+1 == len(line) || bends(line[last:i+2], tolerance) {
			kept = append(kept, line[i])
			last = i
		}
	}
	return kept
}

func bends(line []paint.Point, tolerance float32) bool {
	first, last := line[0], line[len(line)-1]
	return slices.ContainsFunc(line, func(at paint.Point) bool { return at.DistanceToSegment(first, last) > tolerance })
}
