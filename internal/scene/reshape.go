package scene

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/weights"
	"glassnet/sim"
)

const (
	// newWeightScale shrinks what a new neuron or input sends on, so that it barely disturbs what was learnt.
	newWeightScale = 0.1
	// noOrigin is the origin of a neuron or input that is new.
	noOrigin = -1
)

// WithPoints returns the scene with points of the user's own, in the same classes as before.
func (s *Scene) WithPoints(points *data.Set) *Scene {
	next := *s
	next.Settings.Data = OwnPoints
	next.Data = points
	next.KeptPoints = nil
	draft{&next}.forgetOutdatedBest(s)
	return &next
}

// WithClasses is WithPoints for a set whose class k was class origins[k] before, or is new
// where that is -1. The weights that remain are kept.
func (s *Scene) WithClasses(points *data.Set, origins []int) *Scene {
	next := s.WithPoints(points)
	next.fitSettingsToData()
	next.reshapeFrom(s, origins)
	return next
}

// reshapeFrom fits the weights of old to the shape of s, which nobody else holds yet.
func (s *Scene) reshapeFrom(old *Scene, classOrigins []int) {
	r := reshaping{Scene: s, old: old, classOrigins: classOrigins}
	origins := r.origins()
	s.Progress = old.Progress.Forgotten()
	if !old.Progress.Begun() {
		s.Start = r.keepingWeights(old.Start, origins, s.Settings.Init, 1)
		s.Network = s.Start
		if !weights.Same(old.Network, old.Start) {
			s.Network = r.keepingWeights(old.Network, origins, s.Settings.Init, 1)
		}
		return
	}
	s.Network = r.keepingWeights(old.Network, origins, sim.Bounded, newWeightScale)
	if old.startIsSeeded() {
		s.Start = s.seededWeights(s.Settings.Init)
	} else {
		s.Start = r.keepingWeights(old.Start, origins, s.Settings.Init, 1)
	}
}

// reshaping is a scene that takes over weights from one of another shape.
type reshaping struct {
	*Scene
	old          *Scene
	classOrigins []int // nil where the classes are as before
}

// origins gives, for each input and then each layer's neurons, its index in old, or noOrigin.
func (s reshaping) origins() [][]int {
	shape := s.Shape()
	origins := make([][]int, len(shape))
	for level, width := range shape {
		origins[level] = make([]int, width)
		for neuron := range width {
			switch level {
			case 0:
				origins[level][neuron] = s.inputOrigin(neuron)
			case len(shape) - 1:
				origins[level][neuron] = s.outputOrigin(neuron)
			default:
				origins[level][neuron] = s.hiddenOrigin(level-1, neuron)
			}
		}
	}
	return origins
}

func (s reshaping) inputOrigin(input int) int {
	if !s.UsesFeatures() {
		return input
	}
	return slices.Index(s.old.Settings.Features, s.Settings.Features[input])
}

func (s reshaping) hiddenOrigin(layer, neuron int) int {
	if widths := s.old.Settings.Layers; layer < len(widths) && neuron < widths[layer] {
		return neuron
	}
	return noOrigin
}

func (s reshaping) outputOrigin(neuron int) int {
	wasTanh := s.old.Settings.Output == sim.TanhOutput
	isTanh := s.Settings.Output == sim.TanhOutput
	switch {
	case s.Data.Regression() != s.old.Data.Regression():
		return noOrigin
	case wasTanh && isTanh, wasTanh && neuron == 1: // The tanh neuron speaks for the second class.
		return 0
	case wasTanh || isTanh:
		return noOrigin
	case s.classOrigins != nil:
		return s.classOrigins[neuron]
	}
	return neuron
}

// keepingWeights initializes layers in the shape of s, and copies into them what remains of old.
// A new weight into a neuron that remains is multiplied by newScale.
func (s reshaping) keepingWeights(old []Layer, origins [][]int, init sim.Init, newScale float32) []Layer {
	layers := s.seededWeights(init)
	oldOutputs := len(old) - 1
	for l := range layers {
		oldIndex := l
		if l == len(layers)-1 {
			oldIndex = oldOutputs
		} else if l >= oldOutputs {
			continue // This hidden layer is new.
		}
		layer := &layers[l]
		for neuron, oldNeuron := range origins[l+1] {
			if oldNeuron == noOrigin {
				continue
			}
			if s.Settings.Bias {
				layer.Bias[neuron] = old[oldIndex].Bias[oldNeuron]
			}
			// Where a hidden layer came or went, the outputs listen to other neurons than before.
			if oldIndex == l {
				copyRow(layer, neuron, old[oldIndex], oldNeuron, origins[l], newScale)
			}
		}
	}
	return layers
}

// copyRow gives a neuron the weights and cuts that it had, from the senders that remain.
func copyRow(layer *Layer, neuron int, old Layer, oldNeuron int, senderOrigins []int, newScale float32) {
	for sender, oldSender := range senderOrigins {
		index := neuron*layer.Inputs + sender
		oldIndex := oldNeuron*old.Inputs + oldSender
		switch {
		case oldSender == noOrigin:
			layer.Weights[index] *= newScale
		case old.IsCut(oldIndex):
			layer.SetCut(index, true)
		default:
			layer.Weights[index] = old.Weights[oldIndex]
		}
	}
}
