package scene

import "slices"

// The most that a journal holds. Beyond either, its start moves forward.
const (
	MaxEdits = 10_000
	// maxRemade bounds the time that opening takes, as each edit is made again then. See [Edit.countRemade].
	maxRemade = 200_000_000
)

// Excess returns how many of the first edits must go, for the others to be within the limits.
func (j Journal) Excess() int {
	remade := 0
	for i, edit := range slices.Backward(j.Edits) {
		remade += edit.remade
		if remade > maxRemade || len(j.Edits)-i > MaxEdits {
			return i + 1
		}
	}
	return 0
}

// countRemade notes how many numbers the edit makes anew: at most all the weights, and the points if it changes any.
// With setsPoints, its settings have made new points, or divided them anew.
func (e *Edit) countRemade(before, after *Scene, setsPoints bool) {
	const drawingCost = 20 // A number that is drawn at random takes as long as so many that are copied.
	weights := 0
	for _, layer := range after.Network {
		weights += len(layer.Weights)
	}
	if e.seededStart || !slices.Equal(before.Shape(), after.Shape()) {
		weights *= drawingCost
	}
	points := len(after.Data.Inputs) + len(after.Data.Labels)
	switch {
	case setsPoints && after.Settings.Data != OwnPoints && !after.Data.HasImages():
		e.remade = weights + points*drawingCost
	case setsPoints || e.points != nil:
		e.remade = weights + points
	default:
		e.remade = weights
	}
}
