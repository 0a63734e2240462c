package scene

import (
	"glassnet/internal/scene/weights"
	"glassnet/sim"
)

// Layer holds the weights into one layer of neurons.
type Layer = weights.Layer

func (s *Scene) blankNetwork() *sim.Network {
	net, err := sim.New(sim.Config{
		Sizes:      s.Shape(),
		Bias:       s.Settings.Bias,
		Activation: s.Settings.Activation,
		Output:     s.Settings.Output,
	})
	if err != nil {
		panic(err) // A scene's parts always fit one another.
	}
	return net
}

// NewNetwork returns a network with the scene's present weights and cuts.
func (s *Scene) NewNetwork() *sim.Network {
	net := s.blankNetwork()
	net.SetParameters(s.Flatten(s.Network))
	for l, layer := range s.Network {
		for index, cut := range layer.Cut {
			sender := index % layer.Inputs
			neuron := index / layer.Inputs
			net.SetCut(l, sender, neuron, cut)
		}
	}
	return net
}

// Flatten returns layers' numbers in the order of [sim.Network.AppendParameters].
func (s *Scene) Flatten(layers []Layer) []float32 {
	var numbers []float32
	for _, layer := range layers {
		numbers = append(numbers, layer.Weights...)
		if s.Settings.Bias {
			numbers = append(numbers, layer.Bias...)
		}
	}
	return numbers
}

// Unflatten is the inverse of Flatten, for the scene's shape. No numbers give no layers.
func (s *Scene) Unflatten(numbers []float32) []Layer {
	var layers []Layer
	shape := s.Shape()
	for l := 1; l < len(shape) && len(numbers) > 0; l++ {
		layer := weights.NewLayer(shape[l-1], shape[l])
		taken := copy(layer.Weights, numbers)
		if s.Settings.Bias {
			taken += copy(layer.Bias, numbers[taken:])
		}
		numbers = numbers[taken:]
		layers = append(layers, layer)
	}
	return layers
}
