package scene

import "glassnet/sim"

func (s *Scene) blankNetwork() *sim.Network {
	net, err := sim.New(sim.Config{
		Sizes: s.Shape(), Bias: s.Settings.Bias,
		Activation: s.Settings.Activation, Output: s.Settings.Output,
	})
	if err != nil {
		panic(err) // A scene's parts always fit one another.
	}
	return net
}

// drawn returns the starting weights that follow from the seed and the number of redraws.
func (s *Scene) drawn(init sim.Init) []Layer {
	net := s.blankNetwork()
	net.Initialize(init, uint64(s.Settings.Seed)+uint64(s.Draw)*0x9e3779b97f4a7c15)
	return s.Unflatten(net.AppendParameters(nil))
}

// NewNetwork returns a network with the scene's present weights and cuts.
func (s *Scene) NewNetwork() *sim.Network {
	net := s.blankNetwork()
	net.SetParameters(s.Flatten(s.Network))
	for l, layer := range s.Network {
		for index, cut := range layer.Cut {
			net.SetCut(l, index%layer.Inputs, index/layer.Inputs, cut)
		}
	}
	return net
}

// TrainerOptions returns the settings of learning as sim takes them.
func (s *Settings) TrainerOptions() sim.Options {
	return sim.Options{
		Rule: s.Rule, Optimizer: s.Optimizer, Rate: s.Rate, DecayEpochs: s.DecayEpochs,
		Batch: s.Batch, Shuffle: s.Shuffle, Seed: uint64(s.Seed), Penalty: s.Penalty, PenaltyRate: s.PenaltyRate,
	}
}

// Flatten returns layers' numbers in the order of [sim.Network.AppendParameters].
func (s *Scene) Flatten(layers []Layer) (numbers []float32) {
	for _, layer := range layers {
		if numbers = append(numbers, layer.Weights...); s.Settings.Bias {
			numbers = append(numbers, layer.Bias...)
		}
	}
	return numbers
}

// Unflatten is the inverse of Flatten, for the scene's shape.
func (s *Scene) Unflatten(numbers []float32) (layers []Layer) {
	shape := s.Shape()
	for l := 1; l < len(shape) && len(numbers) > 0; l++ {
		layer := NewLayer(shape[l-1], shape[l])
		if numbers = numbers[copy(layer.Weights, numbers):]; s.Settings.Bias {
			numbers = numbers[copy(layer.Bias, numbers):]
		}
		layers = append(layers, layer)
	}
	return layers
}
