package analysis

import (
	"glassnet/internal/data"
	"glassnet/internal/lab/run"
)

// Axis is one weight of a [Landscape].
type Axis struct {
	Weight run.Weight
	Range  data.Range
	Value  float32
	Slope  float32 // of the loss, at Value
	Step   float32 // what plain descent over all the points would add, at the present rate and rule
}

// Place returns the weight at one of the landscape's places on the axis.
func (a Axis) Place(index, side int) float32 {
	return a.Range.Min + (a.Range.Max-a.Range.Min)*float32(index)/float32(side-1)
}

// frame keeps the axis's range while the weight and the end of its step are well inside it, and it is not far
// wider than need be. A new range takes in the whole path.
func (a *Axis) frame(path [][2]float32, index int) {
	const (
		leastMargin = 2.5
		farthest    = 1e30 // leaves room for the margins in a float32
		edgeShare   = 1.0 / 8
		longestStep = 20 // times the weight
		tooWide     = 3  // times the width that a new range would have
	)
	// A step that has blown up would shrink all else to a dot.
	longest := longestStep * max(leastMargin, a.Value, -a.Value)
	landing := a.Value + min(max(a.Step, -longest), longest)
	low, high := min(a.Value, landing), max(a.Value, landing)
	for _, place := range path {
		low = min(low, place[index])
		high = max(high, place[index])
	}
	low = min(max(low, -farthest), farthest)
	high = min(max(high, -farthest), farthest)
	margin := max(leastMargin, (high-low)/2, max(high, -low)/4)
	wanted := data.Range{Min: low - margin, Max: high + margin}

	width := a.Range.Max - a.Range.Min
	edge := width * edgeShare
	wellInside := min(a.Value, landing) > a.Range.Min+edge && max(a.Value, landing) < a.Range.Max-edge
	if !wellInside || width > tooWide*(wanted.Max-wanted.Min) {
		a.Range = wanted
	}
}
