package run

import (
	"slices"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// State is a run at one moment. Saving into a State that was used before allocates nothing.
type State struct {
	setup *scene.Scene
	at    Position
	steps int

	weights  []float32
	velocity []float32 // empty where the optimizer has none,
	squares  []float32 // and likewise
	best     bestEpoch
	// shared numbers may be held by other states and scenes too, and are never written to again.
	shared bool
}

// Save writes the run's present into a state.
func (r *Run) Save(s *State) {
	if g := &r.guard; g.unchecked == 0 && g.lastFinite.shared {
		*s = g.lastFinite
		return
	}
	s.copyFrom(r)
}

func (s *State) copyFrom(r *Run) {
	if s.shared {
		*s = State{}
	}
	count := r.net.ParameterCount()
	s.weights = r.net.AppendParameters(slices.Grow(s.weights[:0], count))
	if r.Settings().Optimizer != sim.SGD {
		s.velocity = slices.Grow(s.velocity[:0], count)
	}
	if r.Settings().Optimizer == sim.Adam {
		s.squares = slices.Grow(s.squares[:0], count)
	}
	trainer := sim.State{Velocity: s.velocity, Squares: s.squares}
	r.trainer.State(&trainer)
	s.velocity = trainer.Velocity
	s.squares = trainer.Squares
	s.setup = r.setup
	s.at = Position{Epoch: trainer.Epoch, Place: trainer.Place}
	s.steps = trainer.Steps
	s.best.copyFrom(&r.best)
}

// Restore returns to a saved state. The given scores stand until new ones are measured.
func (r *Run) Restore(s *State, metrics Metrics) {
	if s.setup != r.setup {
		r.build(s.setup)
	}
	r.load(s)
	r.measurement.metrics = metrics
	r.startOver()
}

// load needs a state of the run's present setup.
func (r *Run) load(s *State) {
	r.lacksMemory = false
	r.net.SetParameters(s.weights)
	r.best.copyFrom(&s.best)
	r.trainer.SetState(&sim.State{Epoch: s.at.Epoch, Place: s.at.Place, Steps: s.steps, Velocity: s.velocity, Squares: s.squares})
}

// Position returns how far training had come.
func (s *State) Position() Position { return s.at }

// Setup is [Run.Setup] as it was.
func (s *State) Setup() *scene.Scene { return s.setup }

// Bytes returns the memory that the state's own numbers take.
func (s *State) Bytes() int {
	const float32Bytes = 4
	return float32Bytes * (cap(s.weights) + cap(s.velocity) + cap(s.squares) + cap(s.best.weights))
}

// Scene returns the state as a document, whose Network is the caller's to change. It allocates.
func (s *State) Scene() *scene.Scene {
	document := *s.setup
	document.Network = document.Unflatten(s.weights)
	for l := range document.Network {
		document.Network[l].Cut = slices.Clone(s.setup.Network[l].Cut)
	}
	document.Progress = scene.Progress{Epoch: s.at.Epoch, Place: s.at.Place, Steps: s.steps, Best: s.best.record(&document)}
	// An optimizer that has not begun has no memory to save.
	if s.steps > 0 || slices.ContainsFunc(s.velocity, func(v float32) bool { return v != 0 }) {
		document.Progress.Velocity = s.layersOf(s.velocity)
		document.Progress.Squares = s.layersOf(s.squares)
	}
	return &document
}

// layersOf is [scene.Scene.Unflatten], which need not copy the weights of a shared state.
func (s *State) layersOf(numbers []float32) []scene.Layer {
	if !s.shared || len(numbers) == 0 {
		return s.setup.Unflatten(numbers)
	}
	var layers []scene.Layer
	for _, shape := range s.setup.Network {
		layer := scene.Layer{Inputs: shape.Inputs, Bias: make([]float32, len(shape.Bias))}
		layer.Weights = slices.Clip(numbers[:len(shape.Weights)])
		numbers = numbers[len(layer.Weights):]
		if s.setup.Settings.Bias {
			numbers = numbers[copy(layer.Bias, numbers):]
		}
		layers = append(layers, layer)
	}
	return layers
}

// Weight returns the value that a weight had, which must be one that the state has.
func (s *State) Weight(w Weight) float32 {
	numbers := s.weights
	for _, layer := range s.setup.Network[:w.Layer] {
		numbers = numbers[len(layer.Weights):]
		if s.setup.Settings.Bias {
			numbers = numbers[len(layer.Bias):]
		}
	}
	layer := s.setup.Network[w.Layer]
	if w.From == BiasInput {
		return numbers[len(layer.Weights)+w.To]
	}
	return numbers[w.Index(layer)]
}
