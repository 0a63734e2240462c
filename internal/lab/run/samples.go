package run

import (
	"math"
	"slices"
	"sync"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// samples are a scene's points as the network sees them.
// Those of a large table are encoded only when they are needed, as a run that a scout trains never needs most of them.
type samples struct {
	points   *data.Set
	settings scene.Settings
	encoder  *scene.Encoder

	training   []int        // the indices of the training points
	train      *sim.Dataset // those points; read it through trainSet
	aside      []bool       // for each point, whether it is set aside to judge by; may be nil
	validating []int        // the indices of those points
	validation *sim.Dataset

	// Between them these have every point, in order. Only images that are not held out are in the first.
	first, rest *sim.Dataset
	baseline    func() float64 // worked out when first asked for, as a scout never does

	inputs []float32 // room for one point
}

func newSamples(s *scene.Scene) *samples {
	encoder := s.Encoder()
	made := &samples{
		points:     s.Data,
		settings:   s.Settings,
		encoder:    encoder,
		train:      sim.NewDataset(len(encoder.Names)),
		aside:      s.ValidationPoints(),
		validation: sim.NewDataset(len(encoder.Names)),
		first:      sim.NewDataset(len(encoder.Names)),
		rest:       sim.NewDataset(len(encoder.Names)),
	}
	if s.Data.HasImages() {
		made.takeImages()
	} else {
		made.listPoints()
	}
	shape := s.Shape()
	made.baseline = sync.OnceValue(func() float64 { return made.lossOfMeanAnswer(shape[len(shape)-1]) })
	return made
}

// suit reports whether another scene's network sees the same samples.
func (s *samples) suit(other *scene.Scene) bool {
	return s.points == other.Data &&
		s.settings.Output == other.Settings.Output &&
		s.settings.Scale == other.Settings.Scale &&
		s.settings.Validation == other.Settings.Validation &&
		(s.aside == nil || s.settings.Seed == other.Settings.Seed) &&
		slices.Equal(s.settings.Features, other.Settings.Features)
}

func (s *samples) validates(i int) bool { return s.aside != nil && s.aside[i] }

func (s *samples) listPoints() {
	for i, heldOut := range s.points.HeldOut {
		if s.validates(i) {
			s.validating = append(s.validating, i)
		} else if !heldOut {
			s.training = append(s.training, i)
		}
	}
	s.inputs = make([]float32, len(s.encoder.Names))
	if s.points.Len()*len(s.inputs) <= encodedAtOnce {
		s.encodeFrom(0)
		s.trainSet()
		s.validationSet()
	}
}

// encodedAtOnce is how many inputs take a few milliseconds to encode.
const encodedAtOnce = 200_000

// encode returns point i, which is no image, until the next call.
func (s *samples) encode(i int) (inputs []float32, label float32) {
	s.encoder.Encode(s.inputs, s.points.Point(i))
	return s.inputs, s.label(i)
}

// encodeFrom makes rest reach some way beyond point i.
func (s *samples) encodeFrom(i int) {
	s.rest.Grow(s.points.Len() - s.rest.Len())
	end := min(i+1+encodedAtOnce/len(s.inputs), s.points.Len())
	for s.rest.Len() < end {
		s.rest.Add(s.encode(s.rest.Len()))
	}
}

// trainSet returns the training points.
func (s *samples) trainSet() *sim.Dataset { return s.filled(s.train, s.training) }

// validationSet returns the points that are set aside.
func (s *samples) validationSet() *sim.Dataset { return s.filled(s.validation, s.validating) }

func (s *samples) filled(set *sim.Dataset, indices []int) *sim.Dataset {
	for s.fillSome(set, indices) {
		continue
	}
	return set
}

// fillSome adds the next of these points to a set, and reports whether any were lacking.
func (s *samples) fillSome(set *sim.Dataset, indices []int) bool {
	lacking := indices[set.Len():]
	if len(lacking) == 0 {
		return false
	}
	set.Grow(len(lacking))
	for _, i := range lacking[:min(len(lacking), 1+encodedAtOnce/len(s.inputs))] {
		set.Add(s.point(i))
	}
	return true
}

// EncodeSome does a little of the encoding that a run's first step would else do all at once.
// It reports whether any was left.
func EncodeSome(r *Run) bool {
	s := r.samples
	return s.fillSome(s.train, s.training) || s.fillSome(s.validation, s.validating)
}

// takeImages relies on the training images coming first.
func (s *samples) takeImages() {
	images := s.points.Images
	count := len(images.Train) / data.ImagePixels
	s.training = make([]int, 0, count)
	for i := range count {
		if s.validates(i) {
			s.validating = append(s.validating, i)
		} else {
			s.training = append(s.training, i)
		}
	}
	if count > 0 {
		s.first = sim.NewByteDataset(images.Train, s.points.Labels[:count], s.encoder.Levels())
	}
	s.train = s.first
	if len(s.validating) > 0 {
		s.train = s.copyImages(s.training)
		s.validation = s.copyImages(s.validating)
	}
	if count < s.points.Len() {
		s.rest = sim.NewByteDataset(images.Test, s.points.Labels[count:], s.encoder.Levels())
	}
}

// copyImages needs one image or more, none of which is held out.
func (s *samples) copyImages(indices []int) *sim.Dataset {
	pixels := make([]byte, 0, len(indices)*data.ImagePixels)
	labels := make([]float32, 0, len(indices))
	for _, i := range indices {
		pixels = append(pixels, s.points.Images.Train[i*data.ImagePixels:][:data.ImagePixels]...)
		labels = append(labels, s.points.Labels[i])
	}
	return sim.NewByteDataset(pixels, labels, s.encoder.Levels())
}

// point returns the inputs of the data's i-th point, which hold until the next call, and its label.
func (s *samples) point(i int) (inputs []float32, label float32) {
	if i >= s.first.Len()+s.rest.Len() {
		return s.encode(i)
	}
	set, place := s.find(i)
	return set.Point(place)
}

// find returns a set that has the data's i-th point, and its place there.
func (s *samples) find(i int) (set *sim.Dataset, place int) {
	if i < s.first.Len() {
		return s.first, i
	}
	if i >= s.first.Len()+s.rest.Len() {
		s.encodeFrom(i)
	}
	return s.rest, i - s.first.Len()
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
