package inputs

import (
	"slices"

	"glassnet/internal/data"
)

// maxInput bounds what reaches the network, so that a point far outside narrow bounds stays finite.
const maxInput = 1e15

// Scaling maps v to (v-From)·Gain + To.
type Scaling struct{ From, Gain, To float32 }

var unscaled = Scaling{Gain: 1}

func (s Scaling) apply(v float32) float32 {
	// The conversion rounds the product, so that no compiler fuses it with the sum.
	scaled := float32((v-s.From)*s.Gain) + s.To
	return min(max(scaled, -maxInput), maxInput)
}

func scalingOnto(source data.Range, low, high float32) Scaling {
	if low == 0 {
		// Measured from the middle, the lowest value would miss zero by a rounding error, and could not be skipped.
		return Scaling{From: source.Min, Gain: high / (source.Max - source.Min)}
	}
	return Scaling{
		From: float32((source.Min + source.Max) / 2),
		Gain: (high - low) / (source.Max - source.Min),
		To:   (low + high) / 2,
	}
}

// Unscaled returns scalings that leave each column as it is.
func Unscaled(set *data.Set) []Scaling { return slices.Repeat([]Scaling{unscaled}, set.Dims) }

// Onto returns scalings that take each column's bounds onto a range.
func Onto(set *data.Set, low, high float32) []Scaling {
	scalings := make([]Scaling, set.Dims)
	for column, bounds := range set.Bounds {
		scalings[column] = scalingOnto(bounds, low, high)
	}
	return scalings
}

// Standard returns scalings that give each column mean 0 and deviation 1 over the training points. One that never
// varies is only shifted. A scene holds no images, so all pixels go by the mean and deviation of MNIST's.
func Standard(set *data.Set) []Scaling {
	const pixelMean, pixelDeviation = 33.32, 78.57
	if set.HasImages() {
		return slices.Repeat([]Scaling{{From: pixelMean, Gain: 1 / pixelDeviation}}, set.Dims)
	}
	scalings := make([]Scaling, set.Dims)
	for column, fit := range set.Fits() {
		scalings[column] = Scaling{From: fit.Mean, Gain: 1}
		if fit.Deviation >= 1/data.MaxMagnitude {
			scalings[column].Gain = 1 / fit.Deviation
		}
	}
	return scalings
}
