package sim

import "glassnet/sim/internal/kernel"

// This file is the whole of learning. Each function writes its matrix operations into a program, which the
// kernels then run for batch after batch. Matrices have a row for each point, so W·i is written i·W.

// signals are one layer's numbers for a batch of points.
type signals struct {
	inputs, sums, outputs kernel.Matrix // on the way forward
	errors, deltas        kernel.Matrix // on the way back
	// lists take the place of the inputs in a first layer that skips zeros, and are nil in any other.
	lists *sparseInputs
	// dropout is nil in a layer of which no neuron is left out.
	dropout *dropout

	// Room for sending errors back through the layer's weights.
	shares, weightSums, transposed kernel.Matrix
}

// feedforward computes outputs = f(W·inputs + b), layer by layer. A layer's inputs are the outputs before it.
func (n *Network) feedforward(p *kernel.Program, batch []signals) {
	for l, layer := range n.layers {
		s := &batch[l]
		if s.lists == nil {
			p.Product(s.sums, s.inputs.Upright(), layer.weights, 1, layer.biases.Repeated())
		} else {
			p.Product(s.sums, kernel.Ones, layer.biases, 1, n.zeros) // Each row starts as the biases.
			p.AddSparse(s.sums, s.lists.byPoint, layer.weights, 1)
		}
		if l == n.lastLayer() && n.config.Output == Softmax {
			p.Softmax(s.outputs, s.sums)
		} else {
			p.Apply(n.curve(l), s.outputs, s.sums)
		}
		if s.dropout != nil {
			p.Apply(kernel.Linear, s.dropout.kept, s.outputs) // A copy, since the slopes need the outputs as they are.
			s.dropout.drop(p, s.dropout.kept)
		}
	}
}

// curve returns a layer's activation function f.
func (n *Network) curve(l int) kernel.Curve {
	if l == n.lastLayer() {
		return outputKinds[n.config.Output].curve
	}
	return kernel.Curve(n.config.Activation)
}

// outputErrors computes error = target - output.
func (n *Network) outputErrors(p *kernel.Program, batch []signals, labels kernel.Matrix) {
	s := &batch[n.lastLayer()]
	p.Error(s.errors, s.outputs, labels, n.columns, outputKinds[n.config.Output].target)
}

// deltas computes a layer's delta = error·f′.
func (n *Network) deltas(p *kernel.Program, batch []signals, l int) {
	s := &batch[l]
	p.Slope(n.curve(l), s.deltas, s.errors, s.sums, s.outputs)
}

// backpropagate works from the last layer's errors and deltas to those of every layer before it.
func (n *Network) backpropagate(p *kernel.Program, batch []signals, rule Rule) {
	for l := n.lastLayer(); l > 0; l-- {
		n.sendBack(p, batch, l, rule, batch[l-1].errors)
		if s := &batch[l-1]; s.dropout != nil {
			s.dropout.drop(p, s.errors)
		}
		n.deltas(p, batch, l-1)
	}
}

// sendBack computes the errors of a layer's inputs, which are to blame through the weights that lead from them.
func (n *Network) sendBack(p *kernel.Program, batch []signals, l int, rule Rule, inputErrors kernel.Matrix) {
	s := &batch[l]
	weights := n.layers[l].weights
	var sent kernel.Matrix
	switch rule {
	case Gradient: // e = Wᵀ·δ′
		sent = s.deltas
	case Transpose: // e = Wᵀ·e′
		sent = s.errors
	case Proportional: // e = (W / its sums)ᵀ·e′
		sent = s.errors
		p.Product(s.weightSums, kernel.Ones, weights, 1, n.zeros)
		p.Share(s.shares, weights, s.weightSums)
		weights = s.shares
	}
	p.Transpose(s.transposed, weights)
	p.Product(inputErrors, sent.Upright(), s.transposed, 1, n.zeros)
}

// descend adds step·δ·inputsᵀ, summed over the batch, to a number for each weight, and step·δ to one for
// each bias. With the weights themselves, and rate/points as the step, that is plain gradient descent.
func (n *Network) descend(p *kernel.Program, batch []signals, to *parameters, step float32, fixedBiases bool) {
	descendWeights(p, batch, to.layers, step)
	if n.config.Bias && !fixedBiases {
		descendBiases(p, batch, to.layers, step)
	}
}

func descendWeights(p *kernel.Program, batch []signals, layers []layer, step float32) {
	for l, layer := range layers {
		s := &batch[l]
		if s.lists == nil {
			p.Product(layer.weights, s.inputs.Transposed(), s.deltas, step, layer.weights)
		} else {
			p.AddSparse(layer.weights, s.lists.byInput, s.deltas, step)
		}
	}
}

func descendBiases(p *kernel.Program, batch []signals, layers []layer, step float32) {
	for l, layer := range layers {
		p.Product(layer.biases, kernel.Ones, batch[l].deltas, step, layer.biases)
	}
}

// momentum is how much of its velocity the optimizer of that name keeps at each step.
const momentum = 0.9

// optimize moves the parameters from one place on against the gradients that descend has gathered, and clears those.
func (t *Trainer) optimize(p *kernel.Program, from int, gathered []float32, rate float32) {
	to := from + len(gathered)
	gradients := kernel.Flat(gathered)
	weights := kernel.Flat(t.net.all[from:to])
	velocity := kernel.Flat(t.velocity.all[from:to])
	if t.options.Penalty == L2 && from < len(t.net.allWeights) {
		penalised := t.net.allWeights[from:min(to, len(t.net.allWeights))]
		p.Blend(kernel.Flat(gathered[:len(penalised)]), 1, kernel.Flat(penalised), t.options.PenaltyRate)
	}
	switch t.options.Optimizer {
	case SGD:
		p.Blend(weights, 1, gradients, -rate)
	case Momentum:
		p.Blend(velocity, momentum, gradients, 1)
		p.Blend(weights, 1, velocity, -rate)
	case Adam:
		p.Adam(weights, gradients, velocity, kernel.Flat(t.squares.all[from:to]), t.corrections[:], rate)
		return // Adam clears them as it goes.
	}
	p.Apply(kernel.Linear, gradients, kernel.Flat(t.zeros))
}

// shrink is the L1 penalty. It moves each weight toward zero by the step that the optimizer would make of a steady
// gradient λ, so that every optimizer comes to rest at the minimum of loss + λΣ|w|.
func (t *Trainer) shrink(p *kernel.Program, rate float32) {
	weights := kernel.Flat(t.net.allWeights)
	step := rate * t.options.PenaltyRate
	switch t.options.Optimizer {
	case SGD:
		p.Shrink(weights, step)
	case Momentum:
		const steadyVelocity = 1 / (1 - momentum)
		p.Shrink(weights, step*steadyVelocity)
	case Adam:
		p.AdamShrink(weights, kernel.Flat(t.squares.allWeights), t.corrections[:], step)
	}
}

// holdCuts puts the weights of cut connections back to zero.
func (n *Network) holdCuts(p *kernel.Program) {
	if n.cutCount > 0 {
		p.Mask(kernel.Flat(n.allWeights), kernel.Flat(n.cuts.allWeights))
	}
}
