package sim

import "glassnet/sim/internal/kernel"

// State is all that a Trainer remembers. With the weights, it lets training go on bit for bit.
type State struct {
	Epoch, Place int
	// Steps counts Adam's steps.
	Steps int
	// Velocity is Momentum's velocity or Adam's mean gradient, and Squares Adam's mean squared gradient, in
	// the order of [Network.AppendParameters]. They are empty where the optimizer has none; empty means zeros.
	Velocity, Squares []float32
}

// State copies the trainer's state into dst, reusing its slices.
func (t *Trainer) State(dst *State) {
	*dst = State{t.epoch, t.place, t.steps, dst.Velocity[:0], dst.Squares[:0]}
	if t.options.Optimizer != SGD {
		dst.Velocity = t.velocity.appendTo(dst.Velocity, t.net.config.Bias)
	}
	if t.options.Optimizer == Adam {
		dst.Squares = t.squares.appendTo(dst.Squares, t.net.config.Bias)
	}
}

// SetState restores a state.
func (t *Trainer) SetState(state *State) {
	t.epoch, t.place, t.steps = state.Epoch, state.Place, state.Steps
	t.forgetGathered()
	restore := func(p *parameters, numbers []float32) {
		if clear(p.all); len(numbers) > 0 {
			p.setFrom(numbers, t.net.config.Bias)
		}
	}
	restore(&t.velocity, state.Velocity)
	restore(&t.squares, state.Squares)
	t.corrections.seek(state.Steps)
}

// Finite reports whether the network's weights and the optimizer's memory are all finite.
func (t *Trainer) Finite() bool {
	o := t.options.Optimizer
	return t.net.finite() && (o == SGD || t.velocity.finite()) && (o != Adam || t.squares.finite())
}

// corrections are Adam's 1-β₁ᵗ and 1-β₂ᵗ, each filling a vector. They are the running means of a
// constant 1, so a program can keep them up as it does the other means.
type corrections [2 * kernel.CorrectionGap]float32

var (
	ones  = [kernel.CorrectionGap]float32{1, 1, 1, 1, 1, 1, 1, 1}
	betas = [2][2]float32{{kernel.Beta1, 1 - kernel.Beta1}, {kernel.Beta2, 1 - kernel.Beta2}}
)

func (c *corrections) vector(i int) []float32 {
	return c[i*kernel.CorrectionGap:][:kernel.CorrectionGap]
}

func (c *corrections) advance(p *kernel.Program) {
	for i, beta := range betas {
		p.Blend(kernel.Flat(c.vector(i)), beta[0], kernel.Flat(ones[:]), beta[1])
	}
}

// seek gives the bits that so many steps of advance do. They stop changing after some ten thousand.
func (c *corrections) seek(steps int) {
	for i, beta := range betas {
		mean, before := float32(0), float32(-1)
		for step := 0; step < steps && mean != before; step++ {
			mean, before = float32(mean*beta[0])+beta[1], mean
		}
		for lane := range c.vector(i) {
			c.vector(i)[lane] = mean
		}
	}
}
