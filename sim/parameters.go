package sim

import (
	"math"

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
	weights, biases := 0, 0
	for i, width := range sizes[1:] {
		weights, biases = weights+kernel.Size(sizes[i], width), biases+kernel.Padded(width)
	}
	p := parameters{all: make([]float32, weights+biases)}
	p.allWeights = p.all[:weights]
	forWeights, forBiases := p.allWeights, p.all[weights:]
	for i, width := range sizes[1:] {
		stride := kernel.Padded(width)
		p.layers = append(p.layers, layer{
			weights: kernel.Carve(&forWeights, sizes[i], width),
			biases:  kernel.Matrix{Data: forBiases[:stride], Rows: 1, Cols: width, Stride: stride},
		})
		forBiases = forBiases[stride:]
	}
	return p
}

func (p *parameters) weight(layer, from, to int) *float32 {
	return &p.layers[layer].weights.Row(from)[to]
}

func (p *parameters) appendTo(dst []float32, bias bool) []float32 {
	for i := range p.layers {
		l := &p.layers[i]
		for to := range l.weights.Cols {
			for from := range l.weights.Rows {
				dst = append(dst, l.weights.Data[from*l.weights.Stride+to])
			}
		}
		if bias {
			dst = append(dst, l.biases.Row(0)...)
		}
	}
	return dst
}

// setFrom also clears the padding, which a diverged run leaves NaN.
func (p *parameters) setFrom(numbers []float32, bias bool) {
	clear(p.all)
	for i := range p.layers {
		l := &p.layers[i]
		for to := range l.weights.Cols {
			for from, weight := range numbers[:l.weights.Rows] {
				l.weights.Data[from*l.weights.Stride+to] = weight
			}
			numbers = numbers[l.weights.Rows:]
		}
		if bias {
			numbers = numbers[copy(l.biases.Row(0), numbers[:l.biases.Cols]):]
		}
	}
}

// finite passes over the padding, whose width differs between platforms.
func (p *parameters) finite() bool {
	const exponent = 0xff << 23
	for i := range p.layers {
		for _, m := range [...]*kernel.Matrix{&p.layers[i].weights, &p.layers[i].biases} {
			for row := range m.Rows {
				for _, v := range m.Row(row) {
					if math.Float32bits(v)&exponent == exponent {
						return false
					}
				}
			}
		}
	}
	return true
}
