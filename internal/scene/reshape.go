package scene

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/sim"
)

// newcomerShare shrinks what a new neuron or input sends on, so that it barely disturbs what was learnt.
const newcomerShare = 0.1

// WithPoints returns the scene with points of the user's own, in the same classes as before.
func (s *Scene) WithPoints(points *data.Set) *Scene {
	next := *s
	next.Settings.Data, next.Data = OwnPoints, points
	return &next
}

// WithClasses is WithPoints for a set whose class k was class origins[k] before, or is new
// where that is -1. The weights that remain are kept.
func (s *Scene) WithClasses(points *data.Set, origins []int) *Scene {
	next := s.WithPoints(points)
	_ = next.settle(nil) // Only a setting that was given can be refused.
	next.reshapeFrom(s, origins)
	return next
}

// reshapeFrom fits the weights of old to the shape of s, which nobody else holds yet.
func (s *Scene) reshapeFrom(old *Scene, classOrigins []int) {
	origins := s.origins(old, classOrigins)
	if !old.Progress.Begun() {
		s.Start = s.carried(old.Start, origins, s.Settings.Init, 1)
		s.Network = s.carried(old.Network, origins, s.Settings.Init, 1)
		return
	}
	s.Progress = old.Progress.Forgotten()
	s.Network = s.carried(old.Network, origins, sim.Bounded, newcomerShare)
	if old.startIsDrawn() {
		s.Start = s.drawn(s.Settings.Init)
	} else {
		s.Start = s.carried(old.Start, origins, s.Settings.Init, 1)
	}
}

// origins gives, for each input and then each layer's neurons, its index in old, or -1.
func (s *Scene) origins(old *Scene, classOrigins []int) [][]int {
	shape, oldShape := s.Shape(), old.Shape()
	last := len(shape) - 1
	origins := make([][]int, len(shape))
	for level, width := range shape {
		for j := range width {
			origin := -1
			switch {
			case level == 0 && s.Data.Dims > 2:
				origin = j
			case level == 0:
				origin = slices.Index(old.inputNames(), s.inputNames()[j])
			case level < last:
				if level < len(oldShape)-1 && j < oldShape[level] {
					origin = j
				}
			default:
				origin = s.outputOrigin(old, j, classOrigins)
			}
			origins[level] = append(origins[level], origin)
		}
	}
	return origins
}

func (s *Scene) outputOrigin(old *Scene, neuron int, classOrigins []int) int {
	wasTanh, isTanh := old.Settings.Output == sim.TanhOutput, s.Settings.Output == sim.TanhOutput
	switch {
	case s.Data.Regression() != old.Data.Regression():
		return -1
	case wasTanh && isTanh, wasTanh && neuron == 1: // The tanh neuron speaks for the second class.
		return 0
	case wasTanh || isTanh:
		return -1
	case classOrigins != nil:
		return classOrigins[neuron]
	}
	return neuron
}

// carried draws layers in the shape of s, and copies into them what remains of old.
func (s *Scene) carried(old []Layer, origins [][]int, init sim.Init, share float32) []Layer {
	layers := s.drawn(init)
	for l := range layers {
		oldIndex := l
		if l == len(layers)-1 {
			oldIndex = len(old) - 1
		} else if l >= len(old)-1 {
			continue
		}
		// Where a hidden layer came or went, the outputs listen to other neurons than before.
		sameSenders := oldIndex == l
		layer, from := &layers[l], old[oldIndex]
		for j, oldJ := range origins[l+1] {
			if oldJ < 0 {
				continue
			}
			if s.Settings.Bias {
				layer.Bias[j] = from.Bias[oldJ]
			}
			if sameSenders {
				layer.carryRow(j, from, oldJ, origins[l], share)
			}
		}
	}
	return layers
}

func (l *Layer) carryRow(j int, from Layer, oldJ int, senders []int, share float32) {
	for i, oldI := range senders {
		index, oldIndex := j*l.Inputs+i, oldJ*from.Inputs+oldI
		switch {
		case oldI < 0:
			l.Weights[index] *= share
		case from.IsCut(oldIndex):
			l.SetCut(index, true)
		default:
			l.Weights[index] = from.Weights[oldIndex]
		}
	}
}
