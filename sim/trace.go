package sim

import "slices"

// Trace is every number of one point's way forward and back through a network.
type Trace struct {
	Inputs, Targets []float32
	Layers          []LayerTrace
	Loss            float32
}

// LayerTrace has a number for each neuron of a layer. A delta is the error times the slope, and plain
// descent moves a weight by rate × its neuron's delta × its input. Softmax counts as having slope 1.
type LayerTrace struct {
	Sums, Outputs, Errors, Slopes, Deltas []float32
	// Shares[j][i] is what neuron j sends back to neuron i of the layer before. The first layer has none.
	Shares [][]float32
}

// Trace follows one point with the code that training runs, and changes nothing. It needs a target for
// each output; see [Output.Target]. Unlike training, it allocates.
func (n *Network) Trace(inputs, targets []float32, rule Rule) *Trace {
	pass := n.NewPass(1).withWayBack()
	copy(pass.Input(0), inputs[:n.config.Sizes[0]])
	pass.Run(1)

	last := pass.last()
	trace := &Trace{Inputs: slices.Clone(pass.Input(0)), Targets: slices.Clone(targets[:last.outputs.Cols])}
	for neuron, target := range trace.Targets {
		e := target - last.outputs.Data[neuron]
		last.errors.Data[neuron] = e
		if n.config.Output == Softmax {
			trace.Loss += float32(target * pass.surprise(0, neuron))
		} else {
			trace.Loss += float32(float32(e*e) / 2)
		}
	}
	pass.begin(&pass.program, 1)
	n.backpropagate(&pass.program, pass.batch, rule)
	pass.program.Run(1, 0)

	for l, s := range pass.batch {
		layer := LayerTrace{Sums: s.sums.Row(0), Outputs: s.outputs.Row(0), Errors: s.errors.Row(0), Deltas: s.deltas.Row(0)}
		blame := layer.Errors
		if rule == Gradient {
			blame = layer.Deltas
		}
		for neuron, sum := range layer.Sums {
			layer.Slopes = append(layer.Slopes, n.curve(l).Slope(sum, layer.Outputs[neuron]))
			if l > 0 {
				shares := slices.Clone(s.transposed.Row(neuron))
				for i := range shares {
					shares[i] *= blame[neuron]
				}
				layer.Shares = append(layer.Shares, shares)
			}
		}
		trace.Layers = append(trace.Layers, layer)
	}
	return trace
}
