package sim

import (
	"errors"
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

// Network is a fully connected network's weights.
type Network struct {
	config Config
	parameters
	// cuts is 1 where a connection is cut.
	cuts     parameters
	cutCount int
	// zeros and columns are one row each, as wide as any layer: of zeros, and of 0, 1, 2…
	zeros, columns kernel.Matrix
	single         *Pass
}

// New returns a network whose weights are all zero.
func New(config Config) (*Network, error) {
	sizes := config.Sizes
	switch {
	case len(sizes) < 2 || slices.Min(sizes) < 1:
		return nil, errors.New("sim: Sizes needs the inputs and at least one layer, each of 1 or more")
	case !known(config.Activation) || !known(config.Output):
		return nil, errors.New("sim: unknown Activation or Output")
	case (config.Output == TanhOutput || config.Output == LinearOutput) && sizes[len(sizes)-1] != 1:
		return nil, errors.New("sim: a tanh or linear output has one neuron")
	}
	config.Sizes = slices.Clone(sizes)
	widest := slices.Max(sizes)
	n := &Network{
		config: config, parameters: newParameters(sizes), cuts: newParameters(sizes),
		zeros: kernel.NewMatrix(1, widest).Repeated(), columns: kernel.NewMatrix(1, widest),
	}
	for i := range n.columns.Stride {
		n.columns.Data[i] = float32(i)
	}
	n.single = n.NewPass(1)
	return n, nil
}

// Config returns the network's shape, whose Sizes must not be changed.
func (n *Network) Config() Config { return n.config }

// Layers returns how many layers have weights: the hidden ones and the outputs.
func (n *Network) Layers() int { return len(n.layers) }

// Weight returns the weight from an input, or a neuron of the layer before, to a neuron of a layer.
func (n *Network) Weight(layer, from, to int) float32 { return *n.weight(layer, from, to) }

// SetWeight sets a weight, unless its connection is cut.
func (n *Network) SetWeight(layer, from, to int, weight float32) {
	if !n.IsCut(layer, from, to) {
		*n.weight(layer, from, to) = weight
	}
}

// WeightsFrom returns the weights that lead from one input or neuron to each neuron of a layer.
// They must not be changed.
func (n *Network) WeightsFrom(layer, from int) []float32 { return n.layers[layer].weights.Row(from) }

// Bias returns a neuron's bias, which is 0 in a network without biases.
func (n *Network) Bias(layer, neuron int) float32 { return n.layers[layer].biases.Row(0)[neuron] }

// SetBias sets a neuron's bias, unless the network has none.
func (n *Network) SetBias(layer, neuron int, bias float32) {
	if n.config.Bias {
		n.layers[layer].biases.Row(0)[neuron] = bias
	}
}

// IsCut reports whether a connection is cut.
func (n *Network) IsCut(layer, from, to int) bool { return *n.cuts.weight(layer, from, to) > 0 }

// SetCut cuts a connection, which holds its weight at zero, or mends it.
func (n *Network) SetCut(layer, from, to int, cut bool) {
	switch mark := n.cuts.weight(layer, from, to); {
	case cut && *mark == 0:
		*mark, *n.weight(layer, from, to) = 1, 0
		n.cutCount++
	case !cut && *mark > 0:
		*mark = 0
		n.cutCount--
	}
}

// ParameterCount returns the number of weights and biases, those of cut connections included.
func (n *Network) ParameterCount() int {
	count := 0
	for _, l := range n.layers {
		count += l.weights.Rows * l.weights.Cols
		if n.config.Bias {
			count += l.biases.Cols
		}
	}
	return count
}

// AppendParameters appends, layer by layer, each neuron's weights, and then the layer's biases if there are any.
func (n *Network) AppendParameters(dst []float32) []float32 { return n.appendTo(dst, n.config.Bias) }

// SetParameters takes ParameterCount numbers in the order of AppendParameters. Cut connections stay at zero.
func (n *Network) SetParameters(numbers []float32) {
	n.setFrom(numbers, n.config.Bias)
	for i := 0; n.cutCount > 0 && i < len(n.all); i++ {
		if n.cuts.all[i] > 0 {
			n.all[i] = 0
		}
	}
}

// Clone returns a network with the same shape, weights and cuts.
func (n *Network) Clone() *Network {
	clone, _ := New(n.config) // The config has been accepted once.
	clone.CopyFrom(n)
	return clone
}

// CopyFrom takes over the weights and cuts of a network of the same shape. It panics on any other.
func (n *Network) CopyFrom(source *Network) {
	if !slices.Equal(n.config.Sizes, source.config.Sizes) || n.config.Bias != source.config.Bias {
		panic("sim: CopyFrom needs a network of the same shape")
	}
	copy(n.all, source.all)
	if n.cutCount > 0 || source.cutCount > 0 {
		copy(n.cuts.all, source.cuts.all)
		n.cutCount = source.cutCount
	}
}

// Finite reports whether no weight or bias is infinite or NaN, as they become when training diverges.
func (n *Network) Finite() bool { return n.finite() }

// Predict returns the outputs for one point's inputs. They hold until the next call.
func (n *Network) Predict(inputs []float32) []float32 {
	copy(n.single.Input(0), inputs[:n.config.Sizes[0]])
	n.single.Run(1)
	return n.single.last().outputs.Row(0)
}
