package export

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"

	"glassnet/internal/scene"
)

// message is a protocol buffer. The field numbers in this file are those of onnx.proto.
type message []byte

func (m message) part(field protowire.Number, content []byte) message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), content)
}

func (m message) text(field protowire.Number, text string) message {
	return m.part(field, []byte(text))
}

func (m message) whole(field protowire.Number, v int) message {
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(v))
}

const onnxFloat, onnxInt64 = 1, 7

// graph names each value as it is added.
type graph struct {
	message
	values int
}

func (g *graph) name(kind string) string {
	g.values++
	return kind + strconv.Itoa(g.values)
}

func (g *graph) constant(numbers any, kind int, shape ...int) string {
	var tensor message
	for _, size := range shape {
		tensor = tensor.whole(1, size)
	}
	raw, _ := binary.Append(nil, binary.LittleEndian, numbers) // They are of a fixed size.
	name := g.name("constant")
	g.message = g.part(5, tensor.whole(2, kind).text(8, name).part(9, raw))
	return name
}

func (g *graph) vector(numbers ...float32) string {
	return g.constant(numbers, onnxFloat, len(numbers))
}

func (g *graph) node(op, output string, attribute message, inputs ...string) string {
	var node message
	for _, input := range inputs {
		node = node.text(1, input)
	}
	if node = node.text(2, output).text(4, op); attribute != nil {
		node = node.part(5, attribute)
	}
	g.message = g.part(1, node)
	return output
}

func (g *graph) op(op string, inputs ...string) string { return g.node(op, g.name(op), nil, inputs...) }

//nolint:unparam // The values are an axis, a flag and a type, which all happen to be 1.
func (g *graph) opWith(op, attribute string, value int, inputs ...string) string {
	return g.node(op, g.name(op), message{}.text(1, attribute).whole(3, value).whole(20, 2), inputs...)
}

func (g *graph) curve(name, sums string) string {
	switch name {
	case "leaky-relu":
		alpha := protowire.AppendFixed32(protowire.AppendTag(message{}.text(1, "alpha"), 2, protowire.Fixed32Type), math.Float32bits(0.01))
		return g.node("LeakyRelu", g.name("LeakyRelu"), message(alpha).whole(20, 1), sums)
	case "step":
		return g.opWith("Cast", "to", onnxFloat, g.op("Greater", sums, g.vector(0)))
	}
	return g.op(map[string]string{"tanh": "Tanh", "sigmoid": "Sigmoid", "relu": "Relu", "sine": "Sin", "linear": "Identity", "softmax": "Softmax"}[name], sums)
}

func (g *graph) features(names []string, scaled string) string {
	column := func(axis byte) string {
		return g.opWith("Gather", "axis", 1, scaled, g.constant([]int64{int64(axis - 'x')}, onnxInt64, 1))
	}
	var columns []string
	for _, name := range names {
		switch name {
		case "x", "y":
			columns = append(columns, column(name[0]))
		case "x2", "y2":
			columns = append(columns, g.op("Mul", column(name[0]), column(name[0])))
		case "xy":
			columns = append(columns, g.op("Mul", column('x'), column('y')))
		default:
			columns = append(columns, g.op("Sin", column(name[len("sin")])))
		}
	}
	return g.opWith("Concat", "axis", 1, columns...)
}

// port describes an input or output of any number of rows.
func port(name string, width int) message {
	shape := message{}.part(1, message{}.text(2, "rows")).part(1, message{}.whole(1, width))
	return message{}.text(1, name).part(2, message{}.part(1, message{}.whole(1, onnxFloat).part(2, shape)))
}

// onnx returns a model from "inputs", a row of raw numbers for each point, to "outputs".
func onnx(s *scene.Scene) []byte {
	var g graph
	m := newModel(s)
	signal := g.op("Add", g.op("Mul", g.op("Sub", "inputs", g.vector(m.Middles...)), g.vector(m.Gains...)), g.vector(m.Shift))
	if m.Features != nil && !slices.Equal(m.Features, []string{"x", "y"}[:s.Data.Dims]) {
		signal = g.features(m.Features, signal)
	}
	for l, layer := range s.Network {
		signal = g.opWith("Gemm", "transB", 1, signal, g.constant(layer.Weights, onnxFloat, layer.Neurons(), layer.Inputs), g.vector(layer.Bias...))
		if l < len(s.Network)-1 {
			signal = g.curve(s.Settings.Activation.String(), signal)
		}
	}
	if signal = g.curve(s.Settings.Output.String(), signal); s.Data.Regression() {
		signal = g.op("Add", g.op("Div", signal, g.vector(m.Value.Gain)), g.vector(m.Value.From))
	}
	g.node("Identity", "outputs", nil, signal)
	body := g.text(2, "glassnet").part(11, port("inputs", s.Data.Dims)).part(12, port("outputs", s.Network[len(s.Network)-1].Neurons()))
	file := message{}.whole(1, 7).text(2, "Glassnet").part(7, body).part(8, message{}.whole(2, 13))
	for i, names := range [][]string{s.Data.Classes, s.Data.Columns} {
		list, _ := json.Marshal(append([]string{}, names...)) // Strings always encode.
		file = file.part(14, message{}.text(1, [...]string{"classes", "columns"}[i]).part(2, list))
	}
	return file
}
