package scene

import (
	"encoding/base64"
	"encoding/binary"
	"math"

	"glassnet/internal/data"
)

// readLayers reads a list of layers that feed one another. A missing or empty list gives nil.
func readLayers(n node, widest int) ([]Layer, error) {
	if !n.given() {
		return nil, nil
	}
	items, err := n.list(MaxLayers + 1)
	if err != nil {
		return nil, err
	}
	var layers []Layer
	for l, item := range items {
		layer, err := readLayer(item, widest)
		if err != nil {
			return nil, err
		}
		if l > 0 && layer.Inputs != layers[l-1].Neurons() {
			return nil, item.want("want.senders", layers[l-1].Neurons())
		}
		layers = append(layers, layer)
	}
	return layers, nil
}

func readLayer(n node, widest int) (layer Layer, err error) {
	o, err := n.object()
	if err != nil {
		return Layer{}, err
	}
	if weights := o.get("weights"); weights.opens('{') {
		layer, err = readPacked(weights, widest)
	} else {
		layer, err = readRows(weights, widest)
	}
	if err != nil {
		return Layer{}, err
	}
	if bias := o.get("bias"); bias.given() {
		if layer.Bias, err = bias.exactly(nil, layer.Neurons()); err != nil {
			return Layer{}, err
		}
	}
	if cuts := o.get("cut"); cuts.given() {
		err = readCuts(cuts, &layer)
	}
	return layer, err
}

func readRows(n node, widest int) (Layer, error) {
	rows, err := n.list(widest)
	if err != nil {
		return Layer{}, err
	}
	if len(rows) == 0 {
		return Layer{}, n.want("want.rows")
	}
	weights, err := rows[0].numbers(nil, data.MaxInputs)
	inputs := len(weights)
	for j := 1; j < len(rows) && err == nil; j++ {
		weights, err = rows[j].exactly(weights, inputs)
	}
	return Layer{Inputs: inputs, Weights: weights, Bias: make([]float32, len(rows))}, err
}

func readPacked(n node, widest int) (Layer, error) {
	o, err := n.object()
	if err != nil {
		return Layer{}, err
	}
	rows, err := o.get("rows").whole(widest)
	if err != nil {
		return Layer{}, err
	}
	columns, err := o.get("columns").whole(data.MaxInputs)
	if err != nil {
		return Layer{}, err
	}
	if rows == 0 || columns == 0 {
		return Layer{}, n.want("want.rows")
	}
	layer := NewLayer(columns, rows)
	if o.get("int8").given() {
		err = unpackInt8(o, layer)
	} else {
		err = unpackFloat32(o.get("float32"), layer)
	}
	for _, w := range layer.Weights {
		if math.IsNaN(float64(w)) || math.IsInf(float64(w), 0) {
			return Layer{}, n.want("want.numbers")
		}
	}
	return layer, err
}

func unpackFloat32(n node, layer Layer) error {
	packed, err := readBase64(n, 4*len(layer.Weights))
	if err == nil {
		_, err = binary.Decode(packed, binary.LittleEndian, layer.Weights)
	}
	return err
}

func unpackInt8(o object, layer Layer) error {
	packed, err := readBase64(o.get("int8"), len(layer.Weights))
	if err != nil {
		return err
	}
	scales, err := o.get("scales").exactly(nil, layer.Neurons())
	if err != nil {
		return err
	}
	for index, b := range packed {
		layer.Weights[index] = float32(int8(b)) * scales[index/layer.Inputs]
	}
	return nil
}

func readBase64(n node, size int) ([]byte, error) {
	text, _ := n.text() // What is no text decodes to nothing.
	packed, err := base64.StdEncoding.DecodeString(text)
	if err != nil || len(packed) != size {
		return nil, n.want("want.base64", size)
	}
	return packed, nil
}

func readCuts(n node, layer *Layer) error {
	items, err := n.list(len(layer.Weights))
	if err != nil {
		return err
	}
	for _, item := range items {
		pair, err := item.exactly(nil, 2)
		if err != nil || !isIndex(pair[0], layer.Neurons()) || !isIndex(pair[1], layer.Inputs) {
			return item.want("want.cut", layer.Neurons()-1, layer.Inputs-1)
		}
		layer.SetCut(int(pair[0])*layer.Inputs+int(pair[1]), true)
	}
	return nil
}
