package scene

import (
	"slices"

	"glassnet/internal/data"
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
	origins := s.origins(old, classOrigins)
	s.Progress = old.Progress.Forgotten()
	if !old.Progress.Begun() {
		s.Start = s.keepingWeights(old.Start, origins, s.Settings.Init, 1)
		s.Network = s.keepingWeights(old.Network, origins, s.Settings.Init, 1)
		return
	}
	s.Network = s.keepingWeights(old.Network, origins, sim.Bounded, newWeightScale)
	if old.startIsSeeded() {
		s.Start = s.seededWeights(s.Settings.Init)
	} else {
		s.Start = s.keepingWeights(old.Start, origins, s.Settings.Init, 1)
	}
}

// origins gives, for each input and then each layer's neurons, its index in old, or noOrigin.
func (s *Scene) origins(old *Scene, classOrigins []int) [][]int {
	shape := s.Shape()
	origins := make([][]int, len(shape))
	for level, width := range shape {
		origins[level] = make([]int, width)
		for neuron := range width {
			switch level {
			case 0:
				origins[level][neuron] = s.inputOrigin(old, neuron)
			case len(shape) - 1:
				origins[level][neuron] = s.outputOrigin(old, neuron, classOrigins)
			default:
				origins[level][neuron] = hiddenOrigin(old, level-1, neuron)
			}
		}
	}
	return origins
}

func (s *Scene) inputOrigin(old *Scene, input int) int {
	if !s.UsesFeatures() {
		return input
	}
	return slices.Index(old.inputNames(), s.inputNames()[input])
}

func hiddenOrigin(old *Scene, layer, neuron int) int {
	if widths := old.Settings.Layers; layer < len(widths) && neuron < widths[layer] {
		return neuron
	}
	return noOrigin
}

func (s *Scene) outputOrigin(old *Scene, neuron int, classOrigins []int) int {
	wasTanh := old.Settings.Output == sim.TanhOutput
	isTanh := s.Settings.Output == sim.TanhOutput
	switch {
	case s.Data.Regression() != old.Data.Regression():
		return noOrigin
	case wasTanh && isTanh, wasTanh && neuron == 1: // The tanh neuron speaks for the second class.
		return 0
	case wasTanh || isTanh:
		return noOrigin
	case classOrigins != nil:
		return classOrigins[neuron]
	}
	return neuron
}

// keepingWeights initializes layers in the shape of s, and copies into them what remains of old.
// A new weight into a neuron that remains is multiplied by newScale.
func (s *Scene) keepingWeights(old []Layer, origins [][]int, init sim.Init, newScale float32) []Layer {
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
