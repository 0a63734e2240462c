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
	*dst = State{Epoch: t.epoch, Place: t.place, Steps: t.steps, Velocity: dst.Velocity[:0], Squares: dst.Squares[:0]}
	if t.options.Optimizer != SGD {
		dst.Velocity = t.velocity.appendTo(dst.Velocity, t.net.config.Bias)
	}
	if t.options.Optimizer == Adam {
		dst.Squares = t.squares.appendTo(dst.Squares, t.net.config.Bias)
	}
}

// SetState restores a state. It panics on a negative count, and unless Velocity and Squares are each
// empty or have a number for every parameter.
func (t *Trainer) SetState(state *State) {
	if state.Epoch < 0 || state.Place < 0 || state.Steps < 0 {
		fail("SetState got Epoch %d, Place %d and Steps %d, and needs 0 or more of each", state.Epoch, state.Place, state.Steps)
	}
	if len(state.Velocity) > 0 {
		checkLength("SetState", "numbers in Velocity", len(state.Velocity), t.net.ParameterCount())
	}
	if len(state.Squares) > 0 {
		checkLength("SetState", "numbers in Squares", len(state.Squares), t.net.ParameterCount())
	}
	t.epoch = state.Epoch
	t.place = state.Place
	t.steps = state.Steps
	t.forgetGathered()
	t.velocity.setFrom(state.Velocity, t.net.config.Bias)
	t.squares.setFrom(state.Squares, t.net.config.Bias)
	t.corrections.seek(state.Steps)
}

// Finite reports whether the network's weights and the optimizer's memory are all finite.
func (t *Trainer) Finite() bool {
	switch t.options.Optimizer {
	case Momentum:
		return t.net.finite() && t.velocity.finite()
	case Adam:
		return t.net.finite() && t.velocity.finite() && t.squares.finite()
	default:
		return t.net.finite()
	}
}

// corrections are Adam's 1-β₁ᵗ and 1-β₂ᵗ, each filling a vector. They are the running means of a
// constant 1, so a program can keep them up as it does the other means.
type corrections [2 * kernel.CorrectionGap]float32

var ones = [kernel.CorrectionGap]float32{1, 1, 1, 1, 1, 1, 1, 1}

// runningMeans has, for each of Adam's two, how much of it a step keeps, and how much of the new number it adds.
var runningMeans = [...]struct{ keep, gain float32 }{
	{keep: kernel.Beta1, gain: 1 - kernel.Beta1},
	{keep: kernel.Beta2, gain: 1 - kernel.Beta2},
}

func (c *corrections) vector(i int) []float32 {
	return c[i*kernel.CorrectionGap:][:kernel.CorrectionGap]
}

func (c *corrections) advance(p *kernel.Program) {
	for i, mean := range runningMeans {
		p.Blend(kernel.Flat(c.vector(i)), mean.keep, kernel.Flat(ones[:]), mean.gain)
	}
}

// seek gives the bits that so many steps of advance do. They stop changing after some ten thousand.
func (c *corrections) seek(steps int) {
	for i, mean := range runningMeans {
		var correction float32
		for range steps {
			next := float32(correction*mean.keep) + mean.gain
			if next == correction {
				break
			}
			correction = next
		}
		vector := c.vector(i)
		for lane := range vector {
			vector[lane] = correction
		}
	}
}
