package weights

import (
	"encoding/binary"
	"math"

	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
)

const bytesInAFloat32 = 4

// Read reads a list of layers that feed one another. A missing or empty list gives nil.
func Read(node jsonnode.Node, maxLayers, maxWidth int) ([]Layer, error) {
	if !node.Given() {
		return nil, nil
	}
	items, err := node.List(maxLayers)
	if err != nil {
		return nil, err
	}
	var layers []Layer
	for l, item := range items {
		layer, err := readLayer(item, maxWidth)
		if err != nil {
			return nil, err
		}
		if l > 0 && layer.Inputs != layers[l-1].Neurons() {
			return nil, item.Want("want.senders", layers[l-1].Neurons())
		}
		layers = append(layers, layer)
	}
	return layers, nil
}

func readLayer(node jsonnode.Node, maxWidth int) (Layer, error) {
	object, err := node.Object()
	if err != nil {
		return Layer{}, err
	}
	readWeights := readRows
	if object.Get("weights").IsObject() {
		readWeights = readPacked
	}
	layer, err := readWeights(object.Get("weights"), maxWidth)
	if err != nil {
		return Layer{}, err
	}
	if bias := object.Get("bias"); bias.Given() {
		layer.Bias, err = bias.Exactly(nil, layer.Neurons())
		if err != nil {
			return Layer{}, err
		}
	}
	if cuts := object.Get("cut"); cuts.Given() {
		err = readCuts(cuts, &layer)
	}
	return layer, err
}

// readRows reads a list of weights for each neuron.
func readRows(node jsonnode.Node, maxWidth int) (Layer, error) {
	rows, err := node.List(maxWidth)
	if err != nil {
		return Layer{}, err
	}
	if len(rows) == 0 {
		return Layer{}, node.Want("want.rows")
	}
	numbers, err := rows[0].Numbers(nil, data.MaxInputs)
	if err != nil {
		return Layer{}, err
	}
	inputs := len(numbers)
	for _, row := range rows[1:] {
		numbers, err = row.Exactly(numbers, inputs)
		if err != nil {
			return Layer{}, err
		}
	}
	return Layer{Inputs: inputs, Weights: numbers, Bias: make([]float32, len(rows))}, nil
}

// readPacked reads a large layer's weights, which are in base64.
func readPacked(node jsonnode.Node, maxWidth int) (Layer, error) {
	object, err := node.Object()
	if err != nil {
		return Layer{}, err
	}
	rows, err := object.Get("rows").Whole(maxWidth)
	if err != nil {
		return Layer{}, err
	}
	columns, err := object.Get("columns").Whole(data.MaxInputs)
	if err != nil {
		return Layer{}, err
	}
	if rows == 0 || columns == 0 {
		return Layer{}, node.Want("want.rows")
	}
	layer := NewLayer(columns, rows)
	if object.Get("int8").Given() {
		err = unpackInt8(object, layer)
	} else {
		err = unpackFloat32(object.Get("float32"), layer)
	}
	if err != nil {
		return Layer{}, err
	}
	for _, weight := range layer.Weights {
		if math.IsNaN(float64(weight)) || math.IsInf(float64(weight), 0) {
			return Layer{}, node.Want("want.numbers")
		}
	}
	return layer, nil
}

func unpackFloat32(node jsonnode.Node, layer Layer) error {
	packed, err := node.Base64(bytesInAFloat32 * len(layer.Weights))
	if err != nil {
		return err
	}
	_, err = binary.Decode(packed, binary.LittleEndian, layer.Weights)
	return err
}

func unpackInt8(object jsonnode.Object, layer Layer) error {
	packed, err := object.Get("int8").Base64(len(layer.Weights))
	if err != nil {
		return err
	}
	scales, err := object.Get("scales").Exactly(nil, layer.Neurons())
	if err != nil {
		return err
	}
	for index, level := range packed {
		layer.Weights[index] = float32(int8(level)) * scales[index/layer.Inputs]
	}
	return nil
}

func readCuts(node jsonnode.Node, layer *Layer) error {
	items, err := node.List(len(layer.Weights))
	if err != nil {
		return err
	}
	for _, item := range items {
		pair, err := item.Exactly(nil, 2)
		if err != nil || !jsonnode.IsIndex(pair[0], layer.Neurons()) || !jsonnode.IsIndex(pair[1], layer.Inputs) {
			return item.Want("want.cut", layer.Neurons()-1, layer.Inputs-1)
		}
		neuron := int(pair[0])
		input := int(pair[1])
		layer.SetCut(neuron*layer.Inputs+input, true)
	}
	return nil
}
