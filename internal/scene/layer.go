package scene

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

// Clone returns a copy that may be written to.
func (l Layer) Clone() Layer {
	return Layer{l.Inputs, slices.Clone(l.Weights), slices.Clone(l.Bias), slices.Clone(l.Cut)}
}

// SetCut cuts or mends the connection at an index of Weights.
func (l *Layer) SetCut(index int, cut bool) {
	if cut {
		if l.Cut == nil {
			l.Cut = make([]bool, len(l.Weights))
		}
		l.Cut[index], l.Weights[index] = true, 0
	} else if l.Cut != nil {
		if l.Cut[index] = false; !slices.Contains(l.Cut, true) {
			l.Cut = nil
		}
	}
}

// IsCut reports whether the connection at an index of Weights is cut.
func (l Layer) IsCut(index int) bool { return l.Cut != nil && l.Cut[index] }

func (l Layer) withCuts(cuts []bool) Layer {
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

func sameLayers(a, b []Layer) bool {
	sameBits := func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) }
	return slices.EqualFunc(a, b, func(a, b Layer) bool {
		return a.Inputs == b.Inputs && slices.Equal(a.Cut, b.Cut) &&
			slices.EqualFunc(a.Weights, b.Weights, sameBits) && slices.EqualFunc(a.Bias, b.Bias, sameBits)
	})
}

func shapeOf(layers []Layer) []int {
	shape := []int{layers[0].Inputs}
	for _, layer := range layers {
		shape = append(shape, layer.Neurons())
	}
	return shape
}

func hasBias(layers []Layer) bool {
	return slices.ContainsFunc(layers, func(l Layer) bool {
		return slices.ContainsFunc(l.Bias, func(b float32) bool { return b != 0 })
	})
}
