package sim

import (
	"slices"

	"glassnet/sim/internal/kernel"
)

// parameters is a number for each weight and bias: all the weights, then all the biases.
type parameters struct {
	all, allWeights []float32
	layers          []layer
}

// layer's weights have a row for each input, so that a vector holds the weights of several neurons.
type layer struct{ weights, biases kernel.Matrix }

func newParameters(sizes []int) parameters {
	var weightRoom, biasRoom int
	for l, width := range sizes[1:] {
		weightRoom += kernel.Size(sizes[l], width)
		biasRoom += kernel.Padded(width)
	}
	all := make([]float32, weightRoom+biasRoom)
	p := parameters{all: all, allWeights: all[:weightRoom]}

	freeWeights := all[:weightRoom]
	freeBiases := all[weightRoom:]
	for l, width := range sizes[1:] {
		stride := kernel.Padded(width)
		p.layers = append(p.layers, layer{
			weights: kernel.Carve(&freeWeights, sizes[l], width),
			biases:  kernel.Matrix{Data: freeBiases[:stride], Rows: 1, Cols: width, Stride: stride},
		})
		freeBiases = freeBiases[stride:]
	}
	return p
}

func (p *parameters) weight(layer, from, to int) *float32 {
	weights := &p.layers[layer].weights
	return &weights.Data[from*weights.Stride+to]
}

// appendTo appends, layer by layer, each neuron's weights, and then perhaps the layer's biases.
func (p *parameters) appendTo(dst []float32, withBiases bool) []float32 {
	for l := range p.layers {
		weights := p.layers[l].weights
		count := weights.Rows * weights.Cols
		start := len(dst)
		dst = slices.Grow(dst, count)[:start+count]
		kernel.Transpose(byNeuron(dst[start:], weights), weights)
		if withBiases {
			dst = append(dst, p.layers[l].biases.Row(0)...)
		}
	}
	return dst
}

// setFrom takes what appendTo gives, or nothing for all zeros. It also clears the padding, which a diverged run leaves NaN.
func (p *parameters) setFrom(numbers []float32, withBiases bool) {
	clear(p.all)
	if len(numbers) == 0 {
		return
	}
	for l := range p.layers {
		weights := p.layers[l].weights
		kernel.Transpose(weights, byNeuron(numbers, weights))
		numbers = numbers[weights.Rows*weights.Cols:]
		if withBiases {
			biases := p.layers[l].biases.Row(0)
			copy(biases, numbers)
			numbers = numbers[len(biases):]
		}
	}
}

// byNeuron returns the first numbers as the transpose of a layer's weights, without padding.
func byNeuron(numbers []float32, weights kernel.Matrix) kernel.Matrix {
	return kernel.Matrix{Data: numbers, Rows: weights.Cols, Cols: weights.Rows, Stride: weights.Rows}
}

// finite passes over the padding, whose width differs between platforms.
func (p *parameters) finite() bool {
	if kernel.Finite(p.all) {
		return true
	}
	for l := range p.layers {
		if !rowsFinite(&p.layers[l].weights) || !rowsFinite(&p.layers[l].biases) {
			return false
		}
	}
	return true
}

func rowsFinite(m *kernel.Matrix) bool {
	for row := range m.Rows {
		if !kernel.Finite(m.Row(row)) {
			return false
		}
	}
	return true
}
