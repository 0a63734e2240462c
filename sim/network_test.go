package sim

import (
	"math"
	"testing"
)

func TestStartingWeightsHaveTheirSpread(t *testing.T) {
	const inputs = 100
	for way, want := range map[Init]struct{ mean, deviation, largest float64 }{
		Normal:   {deviation: 0.1, largest: 1},
		Bounded:  {deviation: 0.054, largest: 0.1},
		He:       {deviation: 0.1414, largest: 1},
		Uniform:  {deviation: 0.2887, largest: 0.5},
		Constant: {mean: 0.5, largest: 0.5},
		Zero:     {},
		Large:    {deviation: 10, largest: 100},
	} {
		net := must(New(Config{Sizes: []int{inputs, 200}}))
		net.Initialize(way, 1)
		var sum, squares, largest float64
		weights := net.AppendParameters(nil)
		for _, w := range weights {
			sum += float64(w)
			squares += float64(w * w)
			largest = max(largest, math.Abs(float64(w)))
		}
		mean := sum / float64(len(weights))
		deviation := math.Sqrt(squares/float64(len(weights)) - mean*mean)
		tolerance := 0.03 * want.deviation
		if math.Abs(mean-want.mean) > tolerance || math.Abs(deviation-want.deviation) > tolerance || largest > want.largest+1e-7 {
			t.Errorf("%v: mean %v, deviation %v, largest %v; want %+v", way, mean, deviation, largest, want)
		}
	}
}

func TestWhatCannotWorkIsRefused(t *testing.T) {
	for _, config := range []Config{
		{}, {Sizes: []int{2}}, {Sizes: []int{2, 0, 1}}, {Sizes: []int{2, 2}, Output: TanhOutput},
		{Sizes: []int{2, 2}, Activation: 7},
	} {
		if _, err := New(config); err == nil {
			t.Errorf("%+v was accepted", config)
		}
	}
	net := must(New(Config{Sizes: []int{2, 2}}))
	for _, options := range []Options{
		{Batch: 1}, {Rate: 1}, {Rate: float32(math.NaN()), Batch: 1}, {Rate: float32(math.Inf(1)), Batch: 1},
		{Rate: 1, Batch: 1, Rule: -1}, {Rate: 1, Batch: 1, PenaltyRate: -1},
	} {
		if _, err := NewTrainer(net, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}
