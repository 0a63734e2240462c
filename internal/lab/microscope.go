package lab

import (
	"slices"

	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/sim"
)

// Probe says what the microscope follows: a point of the scene, with any numbers typed in place of its own.
type Probe struct {
	// Point is an index into the data. Where the data has no such point, the plane's middle stands in.
	Point int
	// Inputs are the network's, after scaling and features. They and Targets may be nil.
	Inputs, Targets []float32
}

// Microscope is one step of plain descent on one point, worked out by sim on copies of the network.
type Microscope struct {
	// Trace follows the run's own Rule, and ByRule each of the three.
	*sim.Trace
	ByRule [3]*sim.Trace
	Rule   sim.Rule
	Rate   float32
	// After equals Before where the step would not be finite.
	Before, After *sim.Network

	finite bool
}

// Microscope works out a step without changing the run. It allocates.
func (l *Lab) Microscope(probe Probe) (*Microscope, error) {
	inputs, label := make([]float32, len(l.Encoder().Names)), float32(0)
	if probe.Point >= 0 && probe.Point < l.Data().Len() {
		inputs, label = l.samples.point(probe.Point)
	} else {
		l.Encoder().EncodeXY(inputs, 0, 0)
	}
	targets := l.targets(label)
	for _, typed := range []struct {
		numbers []float32
		own     *[]float32
	}{{probe.Inputs, &inputs}, {probe.Targets, &targets}} {
		if typed.numbers == nil {
			continue
		}
		if len(typed.numbers) != len(*typed.own) || !scene.InRange(typed.numbers...) {
			return nil, words.Errorf("lab.bad-probe")
		}
		*typed.own = typed.numbers
	}

	m := &Microscope{Rule: l.settings.TrainerOptions().Rule, Rate: l.rate(), Before: l.net.Clone(), After: l.net.Clone()}
	for rule := range m.ByRule {
		m.ByRule[rule] = m.Before.Trace(inputs, targets, sim.Rule(rule))
	}
	m.Trace = m.ByRule[m.Rule]
	m.After.Descend(m.Trace, m.Rate)
	if m.finite = m.After.Finite(); !m.finite {
		m.After.CopyFrom(m.Before)
	}
	return m, nil
}

// Blame returns what a neuron sends back: its delta under the gradient rule, and else its error.
func (m *Microscope) Blame(n Neuron) float32 {
	if m.Rule == sim.Gradient {
		return m.Layers[n.Layer].Deltas[n.Index]
	}
	return m.Layers[n.Layer].Errors[n.Index]
}

// Carrier returns what multiplies the blame on its way back along a connection: the weight, or under the
// proportional rule its share.
func (m *Microscope) Carrier(w Weight) float32 { return m.Layers[w.Layer].Back[w.To][w.From] }

// Change returns what the step adds to a weight.
func (m *Microscope) Change(w Weight) float32 {
	if w.From != BiasInput && m.Before.IsCut(w.Layer, w.From, w.To) {
		return 0
	}
	return m.Rate * m.Layers[w.Layer].Deltas[w.To] * w.Input(m.Trace)
}

// Update returns the command that takes the step.
func (m *Microscope) Update() Command { return update{m} }

type update struct{ *Microscope }

func (c update) apply(l *Lab) error {
	s := l.Scene()
	switch config := c.After.Config(); {
	case !slices.Equal(config.Sizes, s.Shape()) || config.Bias != s.Settings.Bias:
		return words.Errorf("lab.no-such-weight")
	case !c.finite:
		return words.Errorf("lab.step-too-large")
	}
	for k, layer := range s.Unflatten(c.After.AppendParameters(nil)) {
		for index, cut := range s.Network[k].Cut {
			if cut {
				layer.SetCut(index, true)
			}
		}
		s.Network[k] = layer
	}
	l.edit(s, everything)
	return nil
}

// Signal returns what travels along a connection in a stage: weight × input on the way forward, a share of
// the blame on the way back, and in the update the weight's change.
func (m *Microscope) Signal(stage Stage, w Weight) float32 {
	switch stage {
	case StageForward:
		return w.In(m.Before) * w.Input(m.Trace)
	case StageBack:
		return m.Carrier(w) * m.Blame(Neuron{w.Layer, w.To})
	}
	return m.Change(w)
}

// HardestPoint returns the index of the training point with the greatest loss, or -1 if there is none.
func (l *Lab) HardestPoint() int {
	hardest, greatest := -1, float32(-1)
	l.score(0, l.Data().Len(), 1, func(i int, loss float32, _ int) {
		if loss > greatest && !l.Data().HeldOut[i] {
			hardest, greatest = i, loss
		}
	})
	return hardest
}
