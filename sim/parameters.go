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
		dst = appendColumns(dst, &p.layers[l].weights)
		if withBiases {
			dst = append(dst, p.layers[l].biases.Row(0)...)
		}
	}
	return dst
}

// appendColumns appends a matrix's columns, one after another. Going down four at once fetches each row
// a quarter as often, which matters since a run's state is saved many times in an epoch.
func appendColumns(dst []float32, m *kernel.Matrix) []float32 {
	const together = 4
	rows := m.Rows
	start := len(dst)
	dst = slices.Grow(dst, rows*m.Cols)[:start+rows*m.Cols]
	col := 0
	for ; col+together <= m.Cols; col += together {
		columns := dst[start+col*rows:]
		for row := range rows {
			numbers := (*[together]float32)(m.Data[row*m.Stride+col:])
			columns[row] = numbers[0]
			columns[rows+row] = numbers[1]
			columns[2*rows+row] = numbers[2]
			columns[3*rows+row] = numbers[3]
		}
	}
	for ; col < m.Cols; col++ {
		for row := range rows {
			dst[start+col*rows+row] = m.Data[row*m.Stride+col]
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
		weights := &p.layers[l].weights
		for to := range weights.Cols {
			for from, weight := range numbers[:weights.Rows] {
				weights.Data[from*weights.Stride+to] = weight
			}
			numbers = numbers[weights.Rows:]
		}
		if withBiases {
			biases := p.layers[l].biases.Row(0)
			copy(biases, numbers)
			numbers = numbers[len(biases):]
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
