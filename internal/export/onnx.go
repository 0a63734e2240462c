package export

import (
	"encoding/json"
	"slices"

	"glassnet/sim"
)

const (
	onnxIRVersion = 7
	onnxOpset     = 13
	leakySlope    = 0.01
)

var (
	// alongColumns makes an operator work within each row.
	alongColumns = wholeAttribute("axis", 1)

	activationOperators = map[sim.Activation]string{
		sim.Tanh: "Tanh", sim.Sigmoid: "Sigmoid", sim.ReLU: "Relu", sim.Sine: "Sin", sim.Linear: "Identity",
	}
	outputOperators = map[sim.Output]string{
		sim.Softmax: "Softmax", sim.SigmoidOutput: "Sigmoid", sim.TanhOutput: "Tanh", sim.LinearOutput: "Identity",
	}
)

// onnx returns a model from "inputs", a row of raw numbers for each point, and any "texts", to "outputs".
func onnx(m model) []byte {
	var g graph
	signal := g.scaled(m)
	if m.Features != nil && !slices.Equal(m.Features, []string{"x", "y"}[:m.Data.Dims]) {
		signal = g.features(m.Features, signal)
	}
	for l, layer := range m.Network {
		if l > 0 {
			signal = g.activation(m.Settings.Activation, signal)
		}
		weights := g.constant(layer.Weights, floatTensor, layer.Neurons(), layer.Inputs)
		signal = g.applyWith("Gemm", wholeAttribute("transB", 1), signal, weights, g.vector(layer.Bias...))
	}
	signal = g.apply(outputOperators[m.Settings.Output], signal)
	if m.Data.Regression() {
		signal = g.apply("Div", signal, g.vector(m.Value.Gain))
		signal = g.apply("Add", signal, g.vector(m.Value.From))
	}
	g.addNode("Identity", nil, []string{signal}, "outputs")

	numbers, texts := m.columnsWhere(false), m.columnsWhere(true)
	body := g.body.text(graphName, "glassnet").bytes(graphOutput, port("outputs", floatTensor, outputCount(m.Scene)))
	if numbers != nil {
		body = body.bytes(graphInput, port("inputs", floatTensor, len(numbers)))
	}
	if texts != nil {
		body = body.bytes(graphInput, port("texts", stringTensor, len(texts)))
	}
	file := message{}.whole(modelIRVersion, onnxIRVersion).
		text(modelProducer, "Glassnet").
		bytes(modelGraph, body).
		bytes(modelOpset, message{}.whole(opsetVersion, onnxOpset)).
		bytes(modelMetadata, namesEntry("classes", m.Data.Classes)).
		bytes(modelMetadata, namesEntry("columns", m.Data.Columns))
	if texts == nil {
		return file
	}
	return file.bytes(modelOpset, message{}.text(opsetDomain, machineLearningDomain).whole(opsetVersion, machineLearningOpset)).
		bytes(modelMetadata, namesEntry("inputs", numbers)).
		bytes(modelMetadata, namesEntry("texts", texts))
}

// namesEntry is an entry of the metadata, with a JSON list as its value.
func namesEntry(key string, names []string) message {
	list, _ := json.Marshal(append([]string{}, names...)) // Strings always encode.
	return message{}.text(entryKey, key).bytes(entryValue, list)
}

func (g *graph) activation(activation sim.Activation, sums string) string {
	switch activation {
	case sim.LeakyReLU:
		return g.applyWith("LeakyRelu", numberAttribute("alpha", leakySlope), sums)
	case sim.Step:
		fires := g.apply("Greater", sums, g.vector(0))
		return g.applyWith("Cast", wholeAttribute("to", floatTensor), fires)
	}
	return g.apply(activationOperators[activation], sums)
}

func (g *graph) features(names []string, scaled string) string {
	column := func(index int64) string {
		return g.applyWith("Gather", alongColumns, scaled, g.constant([]int64{index}, int64Tensor, 1))
	}
	const x, y = 0, 1
	features := map[string]func() string{
		"x":    func() string { return column(x) },
		"y":    func() string { return column(y) },
		"x2":   func() string { return g.apply("Mul", column(x), column(x)) },
		"y2":   func() string { return g.apply("Mul", column(y), column(y)) },
		"xy":   func() string { return g.apply("Mul", column(x), column(y)) },
		"sinx": func() string { return g.apply("Sin", column(x)) },
		"siny": func() string { return g.apply("Sin", column(y)) },
	}
	var columns []string
	for _, name := range names {
		columns = append(columns, features[name]())
	}
	return g.applyWith("Concat", alongColumns, columns...)
}
