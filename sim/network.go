package sim

import (
	"fmt"
	"slices"

	"glassnet/sim/internal/kernel"
)

// Config is a network's shape.
type Config struct {
	// Sizes is the number of inputs, then the width of each layer.
	Sizes      []int
	Activation Activation
	Output     Output
	Bias       bool
}

func (c Config) validate() error {
	if len(c.Sizes) < 2 || slices.Min(c.Sizes) < 1 {
		return fmt.Errorf("sim: Sizes is %v, and needs the inputs and at least one layer, each of 1 or more", c.Sizes)
	}
	if !known(c.Activation) || !known(c.Output) {
		return fmt.Errorf("sim: unknown Activation or Output: %v, %v", c.Activation, c.Output)
	}
	if outputs := c.Sizes[len(c.Sizes)-1]; c.Output.hasOneNeuron() && outputs != 1 {
		return fmt.Errorf("sim: a %v output has 1 neuron, and Sizes gives it %d", c.Output, outputs)
	}
	return nil
}

// Network is a fully connected network's weights.
type Network struct {
	config Config
	parameters
	// cuts is 1 where a connection is cut.
	cuts     parameters
	cutCount int
	// zeros and columns are one row each, as wide as any layer: of zeros, and of 0, 1, 2…
	zeros, columns kernel.Matrix
	// single is the pass that Predict uses.
	single *Pass
	// searched says that negativeZero is up to date. See hasNegativeZero.
	searched, negativeZero bool
}

// New returns a network whose weights are all zero.
func New(config Config) (*Network, error) {
	if err := config.validate(); err != nil {
		return nil, err
	}
	return newNetwork(config), nil
}

func newNetwork(config Config) *Network {
	config.Sizes = slices.Clone(config.Sizes)
	widest := slices.Max(config.Sizes)
	n := &Network{
		config:     config,
		parameters: newParameters(config.Sizes),
		cuts:       newParameters(config.Sizes),
		zeros:      kernel.NewMatrix(1, widest).Repeated(),
		columns:    kernel.NewMatrix(1, widest),
	}
	for i := range n.columns.Stride {
		n.columns.Data[i] = float32(i)
	}
	n.single = n.NewPass(1)
	return n
}

// Config returns the network's shape, whose Sizes must not be changed.
func (n *Network) Config() Config { return n.config }

// Layers returns how many layers have weights: the hidden ones and the outputs.
func (n *Network) Layers() int { return len(n.layers) }

func (n *Network) lastLayer() int   { return len(n.layers) - 1 }
func (n *Network) inputCount() int  { return n.config.Sizes[0] }
func (n *Network) outputCount() int { return n.config.Sizes[len(n.layers)] }

// Weight returns the weight from an input, or a neuron of the layer before, to a neuron of a layer.
func (n *Network) Weight(layer, from, to int) float32 {
	n.checkConnection("Weight", layer, from, to)
	return *n.weight(layer, from, to)
}

// SetWeight sets a weight, unless its connection is cut.
func (n *Network) SetWeight(layer, from, to int, weight float32) {
	n.checkConnection("SetWeight", layer, from, to)
	if !n.isCut(layer, from, to) {
		*n.weight(layer, from, to) = weight
		n.searched = false
	}
}

// WeightsFrom returns the weights that lead from one input or neuron to each neuron of a layer.
// They must not be changed.
func (n *Network) WeightsFrom(layer, from int) []float32 {
	n.checkConnection("WeightsFrom", layer, from, 0)
	return n.layers[layer].weights.Row(from)
}

// Bias returns a neuron's bias, which is 0 in a network without biases.
func (n *Network) Bias(layer, neuron int) float32 {
	n.checkNeuron("Bias", layer, neuron)
	return n.layers[layer].biases.Data[neuron]
}

// SetBias sets a neuron's bias, unless the network has none.
func (n *Network) SetBias(layer, neuron int, bias float32) {
	n.checkNeuron("SetBias", layer, neuron)
	if n.config.Bias {
		n.layers[layer].biases.Data[neuron] = bias
		n.searched = false
	}
}

// IsCut reports whether a connection is cut.
func (n *Network) IsCut(layer, from, to int) bool {
	n.checkConnection("IsCut", layer, from, to)
	return n.isCut(layer, from, to)
}

func (n *Network) isCut(layer, from, to int) bool { return *n.cuts.weight(layer, from, to) > 0 }

// SetCut cuts a connection, which holds its weight at zero, or mends it.
func (n *Network) SetCut(layer, from, to int, cut bool) {
	n.checkConnection("SetCut", layer, from, to)
	if cut == n.isCut(layer, from, to) {
		return
	}
	if cut {
		*n.cuts.weight(layer, from, to) = 1
		*n.weight(layer, from, to) = 0
		n.cutCount++
	} else {
		*n.cuts.weight(layer, from, to) = 0
		n.cutCount--
	}
}

// ParameterCount returns the number of weights and biases, those of cut connections included.
func (n *Network) ParameterCount() int {
	count := 0
	for _, layer := range n.layers {
		count += layer.weights.Rows * layer.weights.Cols
		if n.config.Bias {
			count += layer.biases.Cols
		}
	}
	return count
}

// AppendParameters appends, layer by layer, each neuron's weights, and then the layer's biases if there are any.
func (n *Network) AppendParameters(dst []float32) []float32 { return n.appendTo(dst, n.config.Bias) }

// SetParameters takes exactly ParameterCount numbers, in the order of AppendParameters. Cut connections stay at zero.
func (n *Network) SetParameters(numbers []float32) {
	checkLength("SetParameters", "numbers", len(numbers), n.ParameterCount())
	n.setFrom(numbers, n.config.Bias)
	n.searched = false
	if n.cutCount == 0 {
		return
	}
	for i, cut := range n.cuts.allWeights {
		if cut > 0 {
			n.allWeights[i] = 0
		}
	}
}

// Clone returns a network with the same shape, weights and cuts.
func (n *Network) Clone() *Network {
	clone := newNetwork(n.config)
	clone.CopyFrom(n)
	return clone
}

// CopyFrom takes over the weights and cuts of a network with the same Sizes and Bias. It panics on any other.
func (n *Network) CopyFrom(source *Network) {
	n.checkSizes("CopyFrom", source)
	checkLength("CopyFrom", "weights and biases", source.ParameterCount(), n.ParameterCount())
	copy(n.all, source.all)
	n.searched = source.searched
	n.negativeZero = source.negativeZero
	if n.cutCount > 0 || source.cutCount > 0 {
		copy(n.cuts.all, source.cuts.all)
		n.cutCount = source.cutCount
	}
}

// Finite reports whether no weight or bias is infinite or NaN, as they become when training diverges.
func (n *Network) Finite() bool { return n.finite() }

// Predict returns the outputs for one point's inputs. They hold until the next call.
func (n *Network) Predict(inputs []float32) []float32 {
	checkLength("Predict", "inputs", len(inputs), n.inputCount())
	copy(n.single.Input(0), inputs)
	n.single.Run(1)
	return n.single.last().outputs.Row(0)
}
