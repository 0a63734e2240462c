package lab

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// samples are a scene's points as the network sees them.
type samples struct {
	setup   *scene.Scene
	encoder *scene.Encoder
	// train has the points that training lists. Rest has every point, or where they are images those held out.
	rest, train *sim.Dataset
	training    []int
	constant    float64 // see baseline; below 0 until it is asked for
}

// newSamples reuses what it can of the former ones, which may be nil.
func newSamples(s *scene.Scene, former *samples) *samples {
	if former != nil && former.setup.Data == s.Data && former.setup.Settings.Output == s.Settings.Output &&
		former.setup.Settings.Scale == s.Settings.Scale && former.setup.Settings.Text("features") == s.Settings.Text("features") {
		return former
	}
	encoder := s.Encoder()
	inputs := make([]float32, len(encoder.Names))
	made := &samples{setup: s, encoder: encoder, rest: sim.NewDataset(len(inputs)), train: sim.NewDataset(len(inputs)), constant: -1}
	if s.Data.Images != nil {
		made.takeImages(s.Data)
		return made
	}
	for i := range s.Data.Len() {
		encoder.Encode(inputs, s.Data.Point(i))
		label := made.label(i)
		if made.rest.Add(inputs, label); !s.Data.HeldOut[i] {
			made.train.Add(inputs, label)
			made.training = append(made.training, i)
		}
	}
	return made
}

func (s *samples) takeImages(set *data.Set) {
	s.training = indices(len(set.Images.Train) / data.ImagePixels)
	if len(s.training) > 0 {
		s.train = sim.NewByteDataset(set.Images.Train, set.Labels[:len(s.training)], s.encoder.Levels())
	}
	if len(s.training) < set.Len() {
		s.rest = sim.NewByteDataset(set.Images.Test, set.Labels[len(s.training):], s.encoder.Levels())
	}
}

// point returns the inputs of the data's i-th point, which hold until the next call, and its label.
func (s *samples) point(i int) (inputs []float32, label float32) {
	switch {
	case s.setup.Data.Images == nil:
		return s.rest.Point(i)
	case i < len(s.training):
		return s.train.Point(i)
	}
	return s.rest.Point(i - len(s.training))
}

func (s *samples) label(i int) float32 {
	if s.setup.Data.Regression() {
		return s.encoder.Target(s.setup.Data.Labels[i])
	}
	return s.setup.Data.Labels[i]
}

// baseline returns the training loss of the best answer that ignores the inputs.
func (s *samples) baseline() float64 {
	if s.constant >= 0 {
		return s.constant
	}
	output := s.setup.Settings.Output
	shape, points := s.setup.Shape(), float64(s.train.Len())
	s.constant = 0
	for neuron := range shape[len(shape)-1] {
		var sum, squares float64
		for _, i := range s.training {
			target := float64(output.Target(s.label(i), neuron))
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
