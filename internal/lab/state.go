package lab

import (
	"math"
	"slices"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// state is an engine at one moment, in memory that is used again.
type state struct {
	setup *scene.Scene
	at    Position
	steps int
	// numbers are the weights, and after them as many again for each thing that the optimizer remembers.
	numbers []float32
}

func (e *engine) save(s *state) {
	optimizer := e.setup.Settings.Optimizer
	memories := count(optimizer != sim.SGD) + count(optimizer == sim.Adam)
	count := e.net.ParameterCount()
	s.numbers = e.net.AppendParameters(slices.Grow(s.numbers[:0], (1+memories)*count))[:(1+memories)*count]
	t := sim.State{Velocity: s.numbers[count:], Squares: s.numbers[min(2*count, len(s.numbers)):]}
	e.trainer.State(&t)
	s.setup, s.at, s.steps = e.setup, Position{t.Epoch, t.Place}, t.Steps
}

// restore needs a state of the engine's own setup.
func (e *engine) restore(s *state) {
	count := e.net.ParameterCount()
	e.net.SetParameters(s.numbers[:count])
	second := min(2*count, len(s.numbers))
	e.trainer.SetState(&sim.State{Epoch: s.at.Epoch, Place: s.at.Place, Steps: s.steps, Velocity: s.numbers[count:second], Squares: s.numbers[second:]})
}

func (s *state) finite() bool {
	for _, v := range s.numbers {
		if v-v != 0 {
			return false
		}
	}
	return true
}

// is reports whether the state is the engine's present one. Only training changes an engine's weights.
func (s *state) is(e *engine) bool { return s.setup == e.setup && s.at == e.Position() }

// equal reports whether training would go on alike from both.
func (s *state) equal(other *state) bool {
	sameBits := func(a, b float32) bool { return math.Float32bits(a) == math.Float32bits(b) }
	sameCuts := func(a, b scene.Layer) bool { return slices.Equal(a.Cut, b.Cut) }
	return s.at == other.at && s.steps == other.steps && slices.EqualFunc(s.numbers, other.numbers, sameBits) &&
		s.setup.Data == other.setup.Data && len(learningDifferences(s.setup, other.setup)) == 0 &&
		slices.EqualFunc(s.setup.Network, other.setup.Network, sameCuts)
}

// weightIn returns a weight of a state that has the engine's shape.
func (e *engine) weightIn(s *state, w Weight) float32 {
	numbers := s.numbers
	for _, layer := range e.setup.Network[:w.Layer] {
		numbers = numbers[len(layer.Weights)+len(layer.Bias)*count(e.setup.Settings.Bias):]
	}
	layer := e.setup.Network[w.Layer]
	if w.From == BiasInput {
		return numbers[len(layer.Weights)+w.To]
	}
	return numbers[w.index(layer)]
}
