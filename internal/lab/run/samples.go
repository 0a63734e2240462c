package run

import (
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// samples are a scene's points as the network sees them.
type samples struct {
	points   *data.Set
	settings scene.Settings
	encoder  *scene.Encoder

	training []int        // the indices of the training points
	train    *sim.Dataset // those points
	rest     *sim.Dataset // every point, or where they are images those held out
	baseline float64
}

func newSamples(s *scene.Scene) *samples {
	encoder := s.Encoder()
	made := &samples{
		points:   s.Data,
		settings: s.Settings,
		encoder:  encoder,
		train:    sim.NewDataset(len(encoder.Names)),
		rest:     sim.NewDataset(len(encoder.Names)),
	}
	if s.Data.HasImages() {
		made.takeImages()
	} else {
		made.encodePoints()
	}
	shape := s.Shape()
	made.baseline = made.lossOfMeanAnswer(shape[len(shape)-1])
	return made
}

// suit reports whether another scene's network sees the same samples.
func (s *samples) suit(other *scene.Scene) bool {
	return s.points == other.Data &&
		s.settings.Output == other.Settings.Output &&
		s.settings.Scale == other.Settings.Scale &&
		slices.Equal(s.settings.Features, other.Settings.Features)
}

func (s *samples) encodePoints() {
	inputs := make([]float32, len(s.encoder.Names))
	for i := range s.points.Len() {
		s.encoder.Encode(inputs, s.points.Point(i))
		s.rest.Add(inputs, s.label(i))
		if !s.points.HeldOut[i] {
			s.train.Add(inputs, s.label(i))
			s.training = append(s.training, i)
		}
	}
}

// takeImages relies on the training images coming first.
func (s *samples) takeImages() {
	images := s.points.Images
	count := len(images.Train) / data.ImagePixels
	s.training = make([]int, count)
	for i := range s.training {
		s.training[i] = i
	}
	if count > 0 {
		s.train = sim.NewByteDataset(images.Train, s.points.Labels[:count], s.encoder.Levels())
	}
	if count < s.points.Len() {
		s.rest = sim.NewByteDataset(images.Test, s.points.Labels[count:], s.encoder.Levels())
	}
}

// point returns the inputs of the data's i-th point, which hold until the next call, and its label.
func (s *samples) point(i int) (inputs []float32, label float32) {
	set, place := s.find(i)
	return set.Point(place)
}

// find returns a set that has the data's i-th point, and its place there.
func (s *samples) find(i int) (set *sim.Dataset, place int) {
	switch {
	case !s.points.HasImages():
		return s.rest, i
	case i < len(s.training):
		return s.train, i
	}
	return s.rest, i - len(s.training)
}

func (s *samples) label(i int) float32 {
	if s.points.Regression() {
		return s.encoder.Target(s.points.Labels[i])
	}
	return s.points.Labels[i]
}

// lossOfMeanAnswer returns the training loss of giving each output's mean target, whatever the inputs.
func (s *samples) lossOfMeanAnswer(outputs int) float64 {
	const negligible = 1e-9
	if len(s.training) == 0 {
		return 0
	}
	count := float64(len(s.training))
	var loss float64
	for neuron := range outputs {
		var sum, squares float64
		for _, i := range s.training {
			target := float64(s.settings.Output.Target(s.label(i), neuron))
			sum += target
			squares += target * target
		}
		mean := sum / count
		if s.settings.Output != sim.Softmax {
			loss += (squares/count - mean*mean) / 2
		} else if mean > 0 {
			loss -= mean * math.Log(mean)
		}
	}
	if loss < negligible {
		return 0
	}
	return loss
}
