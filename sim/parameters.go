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
		transpose(byNeuron(dst[start:], weights), weights)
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
		transpose(weights, byNeuron(numbers, weights))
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

// transpose sets out = mᵀ, and touches no padding. A run's state passes through here many times in an epoch,
// so it goes in bands of rows that stay in the cache.
func transpose(out, m kernel.Matrix) {
	const bandRows = 8
	row := 0
	for ; row+bandRows <= m.Rows; row += bandRows {
		band := m.Data[row*m.Stride:]
		for col := range m.Cols {
			column := (*[bandRows]float32)(out.Data[col*out.Stride+row:])
			column[0] = band[col]
			column[1] = band[m.Stride+col]
			column[2] = band[2*m.Stride+col]
			column[3] = band[3*m.Stride+col]
			column[4] = band[4*m.Stride+col]
			column[5] = band[5*m.Stride+col]
			column[6] = band[6*m.Stride+col]
			column[7] = band[7*m.Stride+col]
		}
	}
	for ; row < m.Rows; row++ {
		for col, number := range m.Row(row) {
			out.Data[col*out.Stride+row] = number
		}
	}
}

func (p *parameters) finite() bool {
	for l := range p.layers {
		if !allFinite(&p.layers[l].weights) || !allFinite(&p.layers[l].biases) {
			return false
		}
	}
	return true
}

// allFinite passes over the padding, whose width differs between platforms.
func allFinite(m *kernel.Matrix) bool {
	for row := range m.Rows {
		for _, v := range m.Row(row) {
			if !isFinite(v) {
				return false
			}
		}
	}
	return true
}
