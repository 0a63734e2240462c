package lab

import (
	"slices"

	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Neuron names a neuron. Layer 0 is the first after the inputs; the outputs are the last.
type Neuron struct{ Layer, Index int }

// Weight names the connection into neuron To of a layer, from input or neuron From before it.
// With From set to [BiasInput] it names the neuron's bias.
type Weight struct{ Layer, From, To int }

// BiasInput stands for the constant input that a bias multiplies.
const BiasInput = -1

// of returns the weight's place among the layers, or nil where there is no such weight.
func (w Weight) of(layers []scene.Layer) *float32 {
	if w.Layer < 0 || w.Layer >= len(layers) {
		return nil
	}
	switch layer := layers[w.Layer]; {
	case w.To < 0 || w.To >= layer.Neurons() || w.From < BiasInput || w.From >= layer.Inputs:
		return nil
	case w.From == BiasInput:
		return &layer.Bias[w.To]
	default:
		return &layer.Weights[w.index(layer)]
	}
}

func (w Weight) index(layer scene.Layer) int { return w.To*layer.Inputs + w.From }

func (w Weight) check(s *scene.Scene) error {
	if w.of(s.Network) == nil {
		return words.Errorf("lab.no-such-weight")
	}
	if w.From == BiasInput && !s.Settings.Bias {
		return words.Errorf("lab.no-biases")
	}
	return nil
}

// SetWeight gives a connection a weight, and mends it if it was cut. Before any training, that
// becomes its starting weight too.
type SetWeight struct {
	Layer, From, To int
	Value           float32
}

func (c SetWeight) apply(l *Lab) error {
	s, w := l.Scene(), Weight{c.Layer, c.From, c.To}
	if err := w.check(s); err != nil {
		return err
	}
	if err := checkPlace(c.Value); err != nil {
		return err
	}
	if layer := &s.Network[w.Layer]; w.From != BiasInput {
		layer.SetCut(w.index(*layer), false)
	}
	*w.of(s.Network) = c.Value
	if !s.Progress.Begun() {
		s.Start = slices.Clone(s.Start)
		s.Start[w.Layer] = s.Start[w.Layer].Clone()
		*w.of(s.Start) = c.Value
	}
	l.edit(s, everything)
	return nil
}

// SetBias is [SetWeight] for a neuron's bias.
type SetBias struct {
	Layer, Neuron int
	Value         float32
}

func (c SetBias) apply(l *Lab) error {
	return SetWeight{c.Layer, BiasInput, c.Neuron, c.Value}.apply(l)
}

// Cut holds a connection at zero, or with Mend lets it learn again: from zero, or before any
// training from its starting weight.
type Cut struct {
	Layer, From, To int
	Mend            bool
}

func (c Cut) apply(l *Lab) error {
	s, w := l.Scene(), Weight{c.Layer, c.From, c.To}
	if w.From == BiasInput || w.of(s.Network) == nil {
		return words.Errorf("lab.no-such-weight")
	}
	layer := &s.Network[w.Layer]
	if layer.IsCut(w.index(*layer)) != c.Mend {
		return nil
	}
	layer.SetCut(w.index(*layer), !c.Mend)
	if c.Mend && !s.Progress.Begun() {
		*w.of(s.Network) = *w.of(s.Start)
	}
	l.edit(s, everything)
	return nil
}
