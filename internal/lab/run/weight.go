package run

import (
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/sim"
)

// Neuron names a neuron. Layer 0 is the first after the inputs; the outputs are the last.
type Neuron struct{ Layer, Index int }

// Weight names the connection into neuron To of a layer, from input or neuron From before it.
// With From set to [BiasInput] it names the neuron's bias.
type Weight struct{ Layer, From, To int }

// BiasInput stands for the constant input that a bias multiplies.
const BiasInput = -1

// Check refuses a weight that the scene's network does not have.
func (w Weight) Check(s *scene.Scene) error {
	if w.Layer < 0 || w.Layer >= len(s.Network) {
		return words.Errorf("lab.no-such-weight")
	}
	layer := s.Network[w.Layer]
	if w.To < 0 || w.To >= layer.Neurons() || w.From < BiasInput || w.From >= layer.Inputs {
		return words.Errorf("lab.no-such-weight")
	}
	if w.From == BiasInput && !s.Settings.Bias {
		return words.Errorf("lab.no-biases")
	}
	return nil
}

// Index returns a connection's place in its layer's Weights.
func (w Weight) Index(layer scene.Layer) int { return w.To*layer.Inputs + w.From }

// In returns the weight's value in a network.
func (w Weight) In(net *sim.Network) float32 {
	if w.From == BiasInput {
		return net.Bias(w.Layer, w.To)
	}
	return net.Weight(w.Layer, w.From, w.To)
}

// Input returns what the weight multiplies in a trace.
func (w Weight) Input(trace *sim.Trace) float32 {
	switch {
	case w.From == BiasInput:
		return 1
	case w.Layer == 0:
		return trace.Inputs[w.From]
	}
	return trace.Layers[w.Layer-1].Outputs[w.From]
}
