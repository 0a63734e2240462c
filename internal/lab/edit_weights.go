package lab

import (
	"slices"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// SetWeight gives a connection a weight, and mends it if it was cut. Before any training, that
// becomes its starting weight too.
type SetWeight struct {
	Layer, From, To int
	Value           float32
}

func (c SetWeight) apply(l *Lab) error {
	s := l.present()
	w := run.Weight{Layer: c.Layer, From: c.From, To: c.To}
	if err := w.Check(s); err != nil {
		return err
	}
	if err := checkNumbers(c.Value); err != nil {
		return err
	}
	setWeight(&s.Network[w.Layer], w, c.Value)
	if !s.Progress.Begun() {
		s.Start = slices.Clone(s.Start)
		s.Start[w.Layer] = s.Start[w.Layer].Clone()
		setWeight(&s.Start[w.Layer], w, c.Value)
	}
	l.editWeights(s)
	return nil
}

func setWeight(layer *scene.Layer, w run.Weight, value float32) {
	if w.From == run.BiasInput {
		layer.Bias[w.To] = value
		return
	}
	layer.SetCut(w.Index(*layer), false)
	layer.Weights[w.Index(*layer)] = value
}

// SetBias is [SetWeight] for a neuron's bias.
type SetBias struct {
	Layer, Neuron int
	Value         float32
}

func (c SetBias) apply(l *Lab) error {
	return SetWeight{Layer: c.Layer, From: run.BiasInput, To: c.Neuron, Value: c.Value}.apply(l)
}

// Cut holds a connection at zero, or with Mend lets it learn again: from zero, or before any
// training from its starting weight.
type Cut struct {
	Layer, From, To int
	Mend            bool
}

func (c Cut) apply(l *Lab) error {
	s := l.present()
	w := run.Weight{Layer: c.Layer, From: c.From, To: c.To}
	if w.From == run.BiasInput || w.Check(s) != nil {
		return words.Errorf("lab.no-such-weight")
	}
	layer := &s.Network[w.Layer]
	index := w.Index(*layer)
	cut := !c.Mend
	if layer.IsCut(index) == cut {
		return nil
	}
	layer.SetCut(index, cut)
	if c.Mend && !s.Progress.Begun() {
		layer.Weights[index] = s.Start[w.Layer].Weights[index]
	}
	l.editWeights(s)
	return nil
}

// TakeStep gives the network the weights that a microscope has worked out.
type TakeStep struct{ Microscope *analysis.Microscope }

func (c TakeStep) apply(l *Lab) error {
	s, after := l.present(), c.Microscope.After
	if config := after.Config(); !slices.Equal(config.Sizes, s.Shape()) || config.Bias != s.Settings.Bias {
		return words.Errorf("lab.no-such-weight")
	}
	if c.Microscope.Overflows {
		return words.Errorf("lab.step-too-large")
	}
	for k, layer := range s.Unflatten(after.AppendParameters(nil)) {
		for index, cut := range s.Network[k].Cut {
			if cut {
				layer.SetCut(index, true)
			}
		}
		s.Network[k] = layer
	}
	l.editWeights(s)
	return nil
}

func (l *Lab) editWeights(next *scene.Scene) {
	l.edit(next, runStep)
	if l.gesture != nil {
		l.gesture.movesWeights = true
	}
}
