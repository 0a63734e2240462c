package lesson

import (
	"glassnet/internal/lab/run"
	"glassnet/sim"
)

// Nudges are those that the reader chooses among.
var Nudges = []float32{1, 0.5, 0.1, 0.01, 0.001}

// Quantity is a link of the chain from a weight to the loss.
type Quantity string

// The quantities after the weight itself.
const (
	Sum    Quantity = "sum"
	Output Quantity = "output"
	Loss   Quantity = "loss"
)

// Effects are a weight and what depends on it: its neuron's sum and output, and the first point's loss.
type Effects struct{ Weight, Sum, Output, Loss float32 }

// Followed returns the weight that the figures nudge and chain are about.
func (p *Player) Followed() run.Weight {
	if len(p.Follows) == 0 {
		return run.Weight{}
	}
	return p.Follows[0]
}

// EffectsAt has sim work out the first point with another value of the followed weight.
func (p *Player) EffectsAt(value float32) Effects {
	m := p.Trace()
	at := p.Followed()
	net := m.Before.Clone()
	net.SetWeight(at.Layer, at.From, at.To, value)
	trace := net.Trace(m.Inputs, m.Targets, sim.Gradient)
	layer := trace.Layers[at.Layer]
	return Effects{Weight: value, Sum: layer.Sums[at.To], Output: layer.Outputs[at.To], Loss: trace.Loss}
}

// Nudged returns the effects before and after the reader's nudge.
func (p *Player) Nudged() (before, after Effects) {
	weight := p.Followed().In(p.Trace().Before)
	return p.EffectsAt(weight), p.EffectsAt(weight + p.Nudge)
}
