package lab

import (
	"math"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// samples are a scene's points as the network sees them.
type samples struct {
	setup   *scene.Scene
	encoder *scene.Encoder
	// all has every point, and train those that training lists.
	all, train *sim.Dataset
	training   []int
	constant   float64 // see baseline; below 0 until it is asked for
}

// newSamples reuses what it can of the former ones, which may be nil.
func newSamples(s *scene.Scene, former *samples) *samples {
	if former != nil && former.setup.Data == s.Data && former.setup.Settings.Output == s.Settings.Output &&
		former.setup.Settings.Scale == s.Settings.Scale && former.setup.Settings.Text("features") == s.Settings.Text("features") {
		return former
	}
	encoder := s.Encoder()
	inputs := make([]float32, len(encoder.Names))
	made := &samples{setup: s, encoder: encoder, all: sim.NewDataset(len(inputs)), train: sim.NewDataset(len(inputs)), constant: -1}
	for i, label := range s.Data.Labels {
		if encoder.Encode(inputs, s.Data.Point(i)); s.Data.Regression() {
			label = encoder.Target(label)
		}
		if made.all.Add(inputs, label); !s.Data.HeldOut[i] {
			made.train.Add(inputs, label)
			made.training = append(made.training, i)
		}
	}
	return made
}

// baseline returns the training loss of the best answer that ignores the inputs.
func (s *samples) baseline() float64 {
	if s.constant >= 0 {
		return s.constant
	}
	output, _ := sim.Parse[sim.Output](s.setup.Settings.Output) // The table has checked it.
	shape, points := s.setup.Shape(), float64(s.train.Len())
	s.constant = 0
	for neuron := range shape[len(shape)-1] {
		var sum, squares float64
		for i := range s.train.Len() {
			_, label := s.train.Point(i)
			target := float64(output.Target(label, neuron))
			sum, squares = sum+target, squares+target*target
		}
		if mean := sum / points; output != sim.Softmax {
			s.constant += (squares/points - mean*mean) / 2
		} else if mean > 0 {
			s.constant -= mean * math.Log(mean)
		}
	}
	if !(s.constant > 1e-9) {
		s.constant = 0
	}
	return s.constant
}
