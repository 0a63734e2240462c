package sim

import (
	"math"
	"testing"
)

func TestStartingWeightsHaveTheirSpread(t *testing.T) {
	const inputs = 100
	for way, want := range map[Init]struct{ mean, deviation, largest float64 }{
		Normal: {0, 0.1, 1}, Bounded: {0, 0.054, 0.1}, He: {0, 0.1414, 1}, Uniform: {0, 0.2887, 0.5},
		Constant: {0.5, 0, 0.5}, Zero: {}, Large: {0, 10, 100},
	} {
		net := must(New(Config{Sizes: []int{inputs, 200}}))
		net.Initialize(way, 1)
		var sum, squares, largest float64
		weights := net.AppendParameters(nil)
		for _, w := range weights {
			sum, squares, largest = sum+float64(w), squares+float64(w*w), max(largest, math.Abs(float64(w)))
		}
		mean := sum / float64(len(weights))
		deviation := math.Sqrt(squares/float64(len(weights)) - mean*mean)
		if math.Abs(mean-want.mean) > 0.03*want.deviation || math.Abs(deviation-want.deviation) > 0.03*want.deviation || largest > want.largest+1e-7 {
			t.Errorf("%v: mean %v, deviation %v, largest %v; want %+v", way, mean, deviation, largest, want)
		}
	}
}

func TestWhatCannotWorkIsRefused(t *testing.T) {
	for _, config := range []Config{
		{}, {Sizes: []int{2}}, {Sizes: []int{2, 0, 1}}, {Sizes: []int{2, 2}, Output: TanhOutput}, {Sizes: []int{2, 2}, Activation: 7},
	} {
		if _, err := New(config); err == nil {
			t.Errorf("%+v was accepted", config)
		}
	}
	net := must(New(Config{Sizes: []int{2, 2}}))
	for _, options := range []Options{
		{Batch: 1}, {Rate: 1}, {Rate: float32(math.NaN()), Batch: 1}, {Rate: 1, Batch: 1, Rule: -1}, {Rate: 1, Batch: 1, PenaltyRate: -1},
	} {
		if _, err := NewTrainer(net, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}
