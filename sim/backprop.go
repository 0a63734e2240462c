package sim

import "glassnet/sim/internal/kernel"

// This file is the whole of learning. Each function writes its matrix operations into a program, which the
// kernels then run for batch after batch. Matrices have a row for each point, so W·i is written i·W.

// signals are one layer's numbers for a batch of points.
type signals struct {
	inputs, sums, outputs kernel.Matrix // on the way forward
	errors, deltas        kernel.Matrix // on the way back

	// Room for sending errors back through the layer's weights.
	shares, weightSums, transposed kernel.Matrix
}

// feedforward computes outputs = f(W·inputs + b), layer by layer. A layer's inputs are the outputs before it.
func (n *Network) feedforward(p *kernel.Program, batch []signals) {
	for l, layer := range n.layers {
		s := &batch[l]
		p.Product(s.sums, s.inputs.Upright(), layer.weights, 1, layer.biases.Repeated())
		if l == len(n.layers)-1 && n.config.Output == Softmax {
			p.Softmax(s.outputs, s.sums)
		} else {
			p.Apply(n.curve(l), s.outputs, s.sums)
		}
	}
}

// curve returns a layer's activation function f.
func (n *Network) curve(l int) kernel.Curve {
	if l == len(n.layers)-1 {
		return outputs[n.config.Output].curve
	}
	return kernel.Curve(n.config.Activation)
}

// outputErrors computes error = target - output.
func (n *Network) outputErrors(p *kernel.Program, batch []signals, labels kernel.Matrix) {
	s := &batch[len(batch)-1]
	p.Error(s.errors, s.outputs, labels, n.columns, outputs[n.config.Output].target)
}

// backpropagate works from the outputs' errors to every layer's delta = error·f′.
func (n *Network) backpropagate(p *kernel.Program, batch []signals, rule Rule) {
	for l := len(n.layers) - 1; ; l-- {
		s := &batch[l]
		p.Slope(n.curve(l), s.deltas, s.errors, s.sums, s.outputs)
		if l == 0 {
			return
		}

		// The layer before is to blame through the weights that join the two.
		weights, blame := n.layers[l].weights, s.errors
		switch rule {
		case Proportional: // e = (W / its sums)ᵀ·e′
			p.Product(s.weightSums, kernel.Ones, weights, 1, n.zeros)
			p.Share(s.shares, weights, s.weightSums)
			weights = s.shares
		case Transpose: // e = Wᵀ·e′
		case Gradient: // e = Wᵀ·δ′
			blame = s.deltas
		}
		p.Transpose(s.transposed, weights)
		p.Product(batch[l-1].errors, blame.Upright(), s.transposed, 1, n.zeros)
	}
}

// descend adds step·δ·inputsᵀ, summed over the batch, to a number for each weight, and step·δ to one for
// each bias. With the weights themselves, and rate/points as the step, that is plain gradient descent.
func (n *Network) descend(p *kernel.Program, batch []signals, to *parameters, step float32) {
	for l, layer := range to.layers {
		s := &batch[l]
		p.Product(layer.weights, s.inputs.Transposed(), s.deltas, step, layer.weights)
		if n.config.Bias {
			p.Product(layer.biases, kernel.Ones, s.deltas, step, layer.biases)
		}
	}
}

// optimize moves the weights against the gradients that descend has gathered, and clears those.
func (t *Trainer) optimize(p *kernel.Program, rate float32) {
	weights, gradients := kernel.Flat(t.net.all), kernel.Flat(t.gradients.all)
	if t.options.Penalty == L2 {
		p.Blend(kernel.Flat(t.gradients.allWeights), 1, kernel.Flat(t.net.allWeights), t.options.PenaltyRate)
	}
	switch velocity := kernel.Flat(t.velocity.all); t.options.Optimizer {
	case SGD:
		p.Blend(weights, 1, gradients, -rate)
	case Momentum:
		p.Blend(velocity, 0.9, gradients, 1)
		p.Blend(weights, 1, velocity, -rate)
	case Adam:
		t.corrections.advance(p)
		p.Adam(weights, gradients, velocity, kernel.Flat(t.squares.all), t.corrections[:], rate)
	}
	p.Apply(kernel.Linear, gradients, kernel.Flat(t.zeros))
}

// constrain follows every step with the L1 penalty and the cuts.
func (t *Trainer) constrain(p *kernel.Program, rate float32) {
	weights := kernel.Flat(t.net.allWeights)
	if t.options.Penalty == L1 {
		p.Shrink(weights, rate*t.options.PenaltyRate)
	}
	if t.net.cutCount > 0 {
		p.Mask(weights, kernel.Flat(t.net.cuts.allWeights))
	}
}
