package digits

import (
	"slices"

	"glassnet/sim"
)

// AppendWeights appends the weights into a neuron of a layer, one for each of that layer's inputs.
func AppendWeights(dst []float32, net *sim.Network, layer, neuron int) []float32 {
	for from := range net.Config().Sizes[layer] {
		dst = append(dst, net.WeightsFrom(layer, from)[neuron])
	}
	return dst
}

// NeuronSum is one neuron's arithmetic on an image.
type NeuronSum struct {
	Inputs, Weights, Products []float32
	// Sum is that of the products and the bias, and Output what the activation makes of it.
	Bias, Sum, Output float32
	// Adds has what each answer's sum would lose if the neuron gave 0. It is empty for an answer's own neuron.
	Adds []float32

	tail tail
}

// Work works out a neuron's sum, from a reading of the model.
func (n *NeuronSum) Work(m *Model, reading *Reading, layer, neuron int) {
	n.Inputs = reading.Inputs(layer)
	n.Weights = AppendWeights(n.Weights[:0], m.Net, layer, neuron)
	n.Products = n.Products[:0]
	for from, input := range n.Inputs {
		n.Products = append(n.Products, input*n.Weights[from])
	}
	sums, _ := reading.pass.Sums(layer)
	n.Bias = m.Net.Bias(layer, neuron)
	n.Sum = sums[neuron]
	n.Output = reading.Outputs(layer)[neuron]
	n.Adds = n.Adds[:0]
	if layer < m.Net.Layers()-1 {
		n.tail.follow(m, layer+1)
		n.Adds = n.tail.appendLosses(n.Adds, reading.Outputs(layer), neuron)
	}
}

// tail is a model's later layers, as a network of their own.
type tail struct {
	source   *sim.Network
	revision int
	first    int
	net      *sim.Network
	pass     *sim.Pass
	numbers  []float32
}

// follow makes the tail that of a model, from its first layer on.
func (t *tail) follow(m *Model, first int) {
	if t.source != m.Net || t.first != first {
		config := m.Net.Config()
		config.Sizes = slices.Clone(config.Sizes[first:])
		t.net, _ = sim.New(config) // The whole network was accepted.
		t.pass = t.net.NewPass(2)
		t.source = m.Net
		t.first = first
	} else if t.revision == m.Revision {
		return
	}
	t.revision = m.Revision
	t.numbers = m.Net.AppendParameters(t.numbers[:0])
	t.net.SetParameters(t.numbers[len(t.numbers)-t.net.ParameterCount():])
}

// appendLosses runs the tail with and without one of its inputs, and appends the differences of the last sums.
func (t *tail) appendLosses(dst, inputs []float32, silenced int) []float32 {
	copy(t.pass.Input(0), inputs)
	copy(t.pass.Input(1), inputs)
	t.pass.Input(1)[silenced] = 0
	t.pass.Run(2)
	last := t.net.Layers() - 1
	sums, stride := t.pass.Sums(last)
	for class := range t.net.Config().Sizes[last+1] {
		dst = append(dst, sums[class]-sums[stride+class])
	}
	return dst
}
