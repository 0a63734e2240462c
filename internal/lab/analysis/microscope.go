// Package analysis looks inside a run: the microscope, the landscape and the diagnosis.
// Each is a function of the run, or a job on a copy of it, and none changes it.
package analysis

import (
	"glassnet/internal/data"
	"glassnet/internal/lab/run"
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
	// After equals Before where the step Overflows.
	Before, After *sim.Network
	Overflows     bool
	FixedBiases   bool
}

// NewMicroscope works out a step. It refuses typed numbers that do not fit the network.
func NewMicroscope(r *run.Run, probe Probe) (*Microscope, error) {
	ownInputs, ownTargets := probe.pointOf(r)
	inputs, err := typedOr(probe.Inputs, ownInputs)
	if err != nil {
		return nil, err
	}
	targets, err := typedOr(probe.Targets, ownTargets)
	if err != nil {
		return nil, err
	}
	m := &Microscope{Rule: r.Settings().Rule, Rate: r.Rate(), Before: r.Network().Clone(), After: r.Network().Clone()}
	m.FixedBiases = !r.Settings().LearnBias
	for rule := range m.ByRule {
		m.ByRule[rule] = r.Trainer().Trace(inputs, targets, sim.Rule(rule), probe.placeIn(r))
	}
	m.Trace = m.ByRule[m.Rule]
	m.After.Descend(m.Trace, m.Rate)
	m.Overflows = !m.After.Finite()
	if m.Overflows {
		m.After.CopyFrom(m.Before)
	}
	return m, nil
}

func (p Probe) pointOf(r *run.Run) (inputs, targets []float32) {
	if p.Point >= 0 && p.Point < r.Data().Len() {
		inputs, label := r.Sample(p.Point)
		return inputs, r.Targets(label)
	}
	inputs = make([]float32, len(r.Encoder().Names))
	r.Encoder().EncodeXY(inputs, 0, 0)
	return inputs, r.Targets(0)
}

// placeIn returns the point's place in the present epoch, which decides the neurons that dropout leaves out.
// A point that is not trained on takes the first.
func (p Probe) placeIn(r *run.Run) int {
	if r.Settings().Dropout == 0 {
		return 0
	}
	return max(r.PlaceOf(p.Point), 0)
}

func typedOr(typed, own []float32) ([]float32, error) {
	if typed == nil {
		return own, nil
	}
	if len(typed) != len(own) || !data.InRange(typed...) {
		return nil, words.Errorf("lab.bad-probe")
	}
	return typed, nil
}

// Drops reports whether dropout leaves a neuron out of the step.
func (m *Microscope) Drops(n run.Neuron) bool {
	factors := m.Layers[n.Layer].Dropout
	return factors != nil && factors[n.Index] == 0
}

// Blame returns what a neuron sends back: its delta under the gradient rule, and else its error.
func (m *Microscope) Blame(n run.Neuron) float32 {
	if m.Rule == sim.Gradient {
		return m.Layers[n.Layer].Deltas[n.Index]
	}
	return m.Layers[n.Layer].Errors[n.Index]
}

// Carrier returns what multiplies the blame on its way back along a connection: the weight, or under the
// proportional rule its share.
func (m *Microscope) Carrier(w run.Weight) float32 { return m.Layers[w.Layer].Back[w.To][w.From] }

// Change returns what the step adds to a weight.
func (m *Microscope) Change(w run.Weight) float32 {
	if w.From != run.BiasInput && m.Before.IsCut(w.Layer, w.From, w.To) {
		return 0
	}
	if w.From == run.BiasInput && m.FixedBiases {
		return 0
	}
	return m.Rate * m.Layers[w.Layer].Deltas[w.To] * w.Input(m.Trace)
}

// Signal returns what travels along a connection in a stage: weight × input on the way forward, a share of
// the blame on the way back, and in the update the weight's change.
func (m *Microscope) Signal(stage Stage, w run.Weight) float32 {
	switch stage {
	case StageForward:
		return w.In(m.Before) * w.Input(m.Trace)
	case StageBack:
		return m.Carrier(w) * m.Blame(run.Neuron{Layer: w.Layer, Index: w.To})
	}
	return m.Change(w)
}

// HardestPoint returns the index of the training point with the greatest loss, or -1 if there is none.
func HardestPoint(r *run.Run) int {
	hardest := run.Verdict{Point: -1, Loss: -1}
	r.Score(run.Span{To: r.Data().Len(), Stride: 1}, func(verdict run.Verdict) {
		if verdict.Loss > hardest.Loss && r.Trains(verdict.Point) {
			hardest = verdict
		}
	})
	return hardest.Point
}
