package gradients

import (
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
)

// Bins is how many bars a histogram has. It is odd, so that zero lies in the middle of one.
const Bins = 25

// Histogram counts numbers in even parts of a range. Those beyond it count in the outermost.
type Histogram [Bins]int

// Layer is all that is known of one layer at present.
type Layer struct {
	Size
	Weights, Outputs Histogram
	// Dead and Saturated count neurons, as the diagnosis does.
	Neurons, Dead, Saturated int
}

// Survey is the layers of a run at one moment. Their histograms have the same ranges, so that they can be compared.
type Survey struct {
	Layers                   []Layer
	WeightRange, OutputRange data.Range
}

// surveyor makes surveys, in memory that it keeps.
type surveyor struct{ weights, outputs [][]float32 }

// survey needs a size for each layer.
func (s *surveyor) survey(r *run.Run, sizes []Size) *Survey {
	s.collect(r)
	survey := &Survey{WeightRange: rangeOf(s.weights), OutputRange: rangeOf(s.outputs)}
	for l, size := range sizes {
		survey.Layers = append(survey.Layers, Layer{
			Size:    size,
			Weights: histogramOf(s.weights[l], survey.WeightRange),
			Outputs: histogramOf(s.outputs[l], survey.OutputRange),
			Neurons: r.Setup().Network[l].Neurons(),
		})
	}
	dead, saturated := analysis.StuckNeurons(r)
	for _, neuron := range dead {
		survey.Layers[neuron.Layer].Dead++
	}
	for _, neuron := range saturated {
		survey.Layers[neuron.Layer].Saturated++
	}
	return survey
}

func (s *surveyor) collect(r *run.Run) {
	net := r.Network()
	s.weights = slices.Grow(s.weights[:0], net.Layers())[:net.Layers()]
	s.outputs = slices.Grow(s.outputs[:0], net.Layers())[:net.Layers()]
	for l, senders := range net.Config().Sizes[:net.Layers()] {
		s.weights[l] = s.weights[l][:0]
		s.outputs[l] = s.outputs[l][:0]
		for from := range senders {
			s.weights[l] = append(s.weights[l], net.WeightsFrom(l, from)...)
		}
	}
	analysis.VisitExamined(r, func(l int, outputs []float32) { s.outputs[l] = append(s.outputs[l], outputs...) })
}

// rangeOf returns a range with round ends that holds all but the outliers of every layer. It begins at zero unless
// some number is negative.
func rangeOf(layers [][]float32) data.Range {
	const outlier = 5 // times its layer's root mean square
	var reach float64
	negative := false
	for _, numbers := range layers {
		var largest, squares float64
		for _, number := range numbers {
			size := math.Abs(float64(number))
			if size > largest {
				largest = size
			}
			squares += size * size
			negative = negative || number < 0
		}
		if usual := rootOfMean(squares, len(numbers)); !math.IsNaN(usual) {
			reach = max(reach, min(largest, outlier*usual))
		}
	}
	end := float32(roundUp(min(reach, data.MaxMagnitude)))
	if negative {
		return data.Range{Min: -end, Max: end}
	}
	return data.Range{Max: end}
}

// roundUp returns the next of 1, 2, 3 and 5 times a power of ten, and 1 for next to nothing.
func roundUp(v float64) float64 {
	const nothing = 1e-20
	if v < nothing {
		return 1
	}
	power := math.Pow10(int(math.Floor(math.Log10(v))))
	for _, factor := range [...]float64{1, 2, 3, 5} {
		if factor*power >= v {
			return factor * power
		}
	}
	return 10 * power
}

func histogramOf(numbers []float32, over data.Range) (h Histogram) {
	binsPerUnit := Bins / (over.Max - over.Min)
	for _, number := range numbers {
		switch place := (number - over.Min) * binsPerUnit; {
		case place >= Bins:
			h[Bins-1]++
		case place >= 0:
			h[int(place)]++
		case place < 0: // NaN is none of these.
			h[0]++
		}
	}
	return h
}

// Flow says how the gradient gets from the last layer to the first.
type Flow int

// The flows.
const (
	Even        Flow = iota
	OneLayer         // there is no way to go
	Overflowed       // some size is not finite
	Still            // not even the last layer has a gradient
	Blocked          // none reaches the first
	Starved          // little does,
	Compensated      // but the optimizer takes full steps there all the same
	Swelling         // it grows on the way
)

// DeadLayer returns the last hidden layer that has no living neuron, if there is one.
func (s *Survey) DeadLayer() (layer int, found bool) {
	for layer := len(s.Layers) - 2; layer >= 0; layer-- {
		if s.Layers[layer].Dead == s.Layers[layer].Neurons {
			return layer, true
		}
	}
	return 0, false
}

// Flow also returns the first layer's gradient as a share of the last one's.
func (s *Survey) Flow() (flow Flow, share float64) {
	first, last := s.Layers[0], s.Layers[len(s.Layers)-1]
	share = first.Gradient / last.Gradient
	switch {
	case math.IsNaN(first.Gradient + last.Gradient):
		return Overflowed, share
	case len(s.Layers) == 1:
		return OneLayer, share
	case last.Gradient == 0:
		return Still, share
	case first.Gradient == 0:
		return Blocked, share
	case share < analysis.VanishedShare && first.Step > analysis.VanishedShare*last.Step:
		return Compensated, share
	case share < analysis.VanishedShare:
		return Starved, share
	case share > 1/analysis.VanishedShare:
		return Swelling, share
	}
	return Even, share
}
