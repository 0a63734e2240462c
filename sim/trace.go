package sim

import (
	"slices"

	"glassnet/sim/internal/kernel"
)

// Trace is every number of one point's way forward and back through a network.
type Trace struct {
	Inputs, Targets []float32
	Layers          []LayerTrace
	Loss            float32

	pass        *Pass
	dropouts    []dropout
	fixedBiases bool
}

// LayerTrace has a number for each neuron of a layer. A delta is the error times the slope, and plain
// descent moves a weight by rate × its neuron's delta × its input. Softmax counts as having slope 1.
type LayerTrace struct {
	Sums, Outputs, Errors, Slopes, Deltas []float32
	// Back[j][i] multiplies what neuron j sends back to neuron i of the layer before: the weight, or under
	// Proportional its share. What is sent is the delta under Gradient, and else the error.
	// The first layer has none.
	Back [][]float32
	// Dropout has what each of the Outputs and Errors has been multiplied by, which is 0 for a neuron that was left out.
	// It is nil in a layer without dropout.
	Dropout []float32
}

// Trace follows one point with the code that training runs, and changes nothing. It needs a target for
// each output; see [Output.Target]. Unlike training, it allocates.
func (n *Network) Trace(inputs, targets []float32, rule Rule) *Trace {
	return (&Trace{pass: n.newLearningPass(1)}).follow(inputs, targets, rule)
}

// Trace is [Network.Trace] under the trainer's Dropout and FixedBiases, for a point at a place of the present epoch.
func (t *Trainer) Trace(inputs, targets []float32, rule Rule, place int) *Trace {
	pass := t.net.newLearningPass(1)
	trace := &Trace{pass: pass, dropouts: newDropouts(pass, t.options.Dropout), fixedBiases: t.options.FixedBiases}
	t.drawMasks(trace.dropouts, place, 1)
	return trace.follow(inputs, targets, rule)
}

// begin empties one of the programs of the trace's pass.
func (trace *Trace) begin(p *kernel.Program) {
	trace.pass.begin(p, 1)
	trace.pass.useDropouts(trace.dropouts)
}

// follow fills the trace in, and returns it.
func (trace *Trace) follow(inputs, targets []float32, rule Rule) *Trace {
	pass := trace.pass
	n := pass.net
	checkLength("Trace", "inputs", len(inputs), n.inputCount())
	checkLength("Trace", "targets", len(targets), n.outputCount())
	checkChoice("Trace", rule)
	copy(pass.Input(0), inputs)
	trace.begin(&pass.forward)
	n.feedforward(&pass.forward, pass.batch)
	pass.forward.Run(1, 0)

	last := pass.last()
	trace.Inputs = slices.Clone(inputs)
	trace.Targets = slices.Clone(targets)
	for neuron, target := range trace.Targets {
		difference := target - last.outputs.Data[neuron]
		last.errors.Data[neuron] = difference
		if n.config.Output == Softmax {
			trace.Loss += float32(target * pass.crossEntropy(0, neuron))
		} else {
			trace.Loss += float32(float32(difference*difference) / 2)
		}
	}
	trace.begin(&pass.backward)
	n.deltas(&pass.backward, pass.batch, n.lastLayer())
	n.backpropagate(&pass.backward, pass.batch, rule)
	pass.backward.Run(1, 0)

	for l, s := range pass.batch {
		layer := LayerTrace{Sums: s.sums.Row(0), Outputs: s.outputs.Row(0), Errors: s.errors.Row(0), Deltas: s.deltas.Row(0)}
		for neuron, sum := range layer.Sums {
			layer.Slopes = append(layer.Slopes, n.curve(l).Slope(sum, layer.Outputs[neuron]))
			if l > 0 {
				layer.Back = append(layer.Back, s.transposed.Row(neuron))
			}
		}
		if s.dropout != nil {
			layer.Outputs = s.dropout.kept.Row(0)
			layer.Dropout = s.dropout.factors()
		}
		trace.Layers = append(trace.Layers, layer)
	}
	return trace
}

// Descend takes one step of plain descent on the traced point, as a Trainer would with a batch of one.
// It panics unless the network has the Sizes of the one that was traced.
func (n *Network) Descend(trace *Trace, rate float32) {
	if trace.pass == nil {
		fail("Descend got a Trace that no network made")
	}
	n.checkSizes("Descend", trace.pass.net)
	p := &trace.pass.backward
	trace.begin(p)
	n.descend(p, trace.pass.batch, &n.parameters, rate, trace.fixedBiases)
	n.holdCuts(p)
	p.Run(1, 0)
}
