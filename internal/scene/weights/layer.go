// Package weights holds a network's numbers as a scene keeps them, and reads and writes them in a scene file.
package weights

import (
	"math"
	"slices"
)

// Layer holds the weights into one layer of neurons.
type Layer struct {
	Inputs  int
	Weights []float32 // neuron after neuron: Weights[j*Inputs+i] joins input i to neuron j
	Bias    []float32 // one for each neuron; zeros where biases are off
	Cut     []bool    // like Weights, or nil where nothing is cut; a cut weight is 0
}

// NewLayer returns a layer of zeros.
func NewLayer(inputs, neurons int) Layer {
	return Layer{Inputs: inputs, Weights: make([]float32, inputs*neurons), Bias: make([]float32, neurons)}
}

// Neurons returns the layer's width.
func (l Layer) Neurons() int { return len(l.Bias) }

// Row returns the weights into one neuron.
func (l Layer) Row(neuron int) []float32 { return l.Weights[neuron*l.Inputs : (neuron+1)*l.Inputs] }

// Clone returns a copy that may be written to.
func (l Layer) Clone() Layer {
	return Layer{Inputs: l.Inputs, Weights: slices.Clone(l.Weights), Bias: slices.Clone(l.Bias), Cut: slices.Clone(l.Cut)}
}

// IsCut reports whether the connection at an index of Weights is cut.
func (l Layer) IsCut(index int) bool { return l.Cut != nil && l.Cut[index] }

// SetCut cuts or mends the connection at an index of Weights.
func (l *Layer) SetCut(index int, cut bool) {
	switch {
	case cut:
		if l.Cut == nil {
			l.Cut = make([]bool, len(l.Weights))
		}
		l.Cut[index] = true
		l.Weights[index] = 0
	case l.Cut != nil:
		l.Cut[index] = false
		if !slices.Contains(l.Cut, true) {
			l.Cut = nil
		}
	}
}

// WithCuts returns the layer with these connections cut as well.
func (l Layer) WithCuts(cuts []bool) Layer {
	if cuts == nil {
		return l
	}
	l = l.Clone()
	for index, cut := range cuts {
		if cut {
			l.SetCut(index, true)
		}
	}
	return l
}

// Same reports whether two networks have the same shape and cuts, and the same bits in every number.
func Same(a, b []Layer) bool { return slices.EqualFunc(a, b, sameLayer) }

// Equal reports whether two networks compute the same, because their numbers have the same values.
func Equal(a, b []Layer) bool {
	return slices.EqualFunc(a, b, func(a, b Layer) bool { return slices.Equal(a.Weights, b.Weights) && slices.Equal(a.Bias, b.Bias) })
}

func sameLayer(a, b Layer) bool {
	sameBits := func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) }
	return a.Inputs == b.Inputs &&
		slices.Equal(a.Cut, b.Cut) &&
		slices.EqualFunc(a.Weights, b.Weights, sameBits) &&
		slices.EqualFunc(a.Bias, b.Bias, sameBits)
}

// Shape returns the number of inputs, then the width of each layer.
func Shape(layers []Layer) []int {
	shape := []int{layers[0].Inputs}
	for _, layer := range layers {
		shape = append(shape, layer.Neurons())
	}
	return shape
}

// HasBias reports whether any bias is other than 0.
func HasBias(layers []Layer) bool {
	for _, layer := range layers {
		if slices.ContainsFunc(layer.Bias, func(bias float32) bool { return bias != 0 }) {
			return true
		}
	}
	return false
}

// HasNegative reports whether any weight or bias is below 0.
func HasNegative(layers []Layer) bool {
	return slices.ContainsFunc(layers, func(layer Layer) bool { return slices.Min(layer.Weights) < 0 || slices.Min(layer.Bias) < 0 })
}
