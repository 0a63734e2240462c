package analysis

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"glassnet/internal/lab/run"
	"glassnet/internal/words"
	"glassnet/sim"
)

// Markdown returns the whole calculation, with its formulas in LaTeX. It holds no text of the user's.
func (m *Microscope) Markdown(language words.Language) string {
	w := &markdownWriter{step: m, config: m.Before.Config(), language: language}
	activation := language.Get("setting.activation." + w.config.Activation.String())
	output := language.Get("setting.output." + w.config.Output.String())
	rule := language.Get("setting.rule." + m.Rule.String())
	setup := language.Format("markdown.setup", activation, output, rule, shortNumber(m.Rate))
	fmt.Fprintf(&w.text, "# %s\n\n%s\n\n", language.Get("markdown.title"), setup)
	w.forward()
	w.outputError()
	w.back()
	w.update()
	return strings.TrimSuffix(w.text.String(), "\n")
}

// markdownWriter numbers layers from 1, so that o₀ is the inputs.
type markdownWriter struct {
	text     strings.Builder
	step     *Microscope
	config   sim.Config
	language words.Language
}

func (w *markdownWriter) heading(key string) { fmt.Fprintf(&w.text, "## %s\n\n", w.language.Get(key)) }

func (w *markdownWriter) formula(format string, args ...any) {
	fmt.Fprintf(&w.text, "$$\n%s\n$$\n\n", fmt.Sprintf(format, args...))
}

func (w *markdownWriter) forward() {
	w.heading("markdown.forward")
	m := w.step
	inputs := m.Inputs
	for k, layer := range m.Layers {
		symbols := fmt.Sprintf("W_%d o_%d", k+1, k)
		numbers := w.weights(k, m.Before) + " " + latexVector(inputs)
		if w.config.Bias {
			symbols += fmt.Sprintf(" + b_%d", k+1)
			numbers += " + " + w.biases(k, m.Before)
		}
		curve := w.config.Activation.String()
		if k == len(m.Layers)-1 {
			curve = w.config.Output.String()
		}
		w.formula(`z_%d = %s = %s = %s`, k+1, symbols, numbers, latexVector(layer.Sums))
		if layer.Dropout != nil {
			w.formula(`m_%d = %s \quad \text{(dropout)}`, k+1, latexVector(layer.Dropout))
		}
		w.formula(`o_%d = \text{%s}(z_%d)%s = %s`, k+1, curve, k+1, w.masked(k), latexVector(layer.Outputs))
		inputs = layer.Outputs
	}
}

// masked returns what follows a layer's outputs and errors where it has dropout.
func (w *markdownWriter) masked(layer int) string {
	if w.step.Layers[layer].Dropout == nil {
		return ""
	}
	return fmt.Sprintf(` \odot m_%d`, layer+1)
}

func (w *markdownWriter) outputError() {
	w.heading("markdown.error")
	m := w.step
	count := len(m.Layers)
	last := m.Layers[count-1]
	w.formula(`e_%d = t - o_%d = %s - %s = %s`,
		count, count, latexVector(m.Targets), latexVector(last.Outputs), latexVector(last.Errors))
	if w.config.Output == sim.Softmax {
		w.formula(`E = -\sum t \ln o = %s`, latexNumber(m.Loss))
	} else {
		w.formula(`E = \tfrac{1}{2} \sum e^2 = %s`, latexNumber(m.Loss))
	}
}

// sentBack is how each rule writes the errors that a layer sends back.
var sentBack = [...]string{
	sim.Gradient:     `W_%[1]d^T \delta_%[1]d`,
	sim.Transpose:    `W_%[1]d^T e_%[1]d`,
	sim.Proportional: `(W_%[1]d / \Sigma)^T e_%[1]d`,
}

func (w *markdownWriter) back() {
	w.heading("markdown.back")
	m, sizes := w.step, w.config.Sizes
	for k := len(m.Layers) - 1; k >= 0; k-- {
		w.delta(k)
		if k == 0 {
			break
		}
		carriers := latexMatrix(sizes[k], sizes[k+1], func(from, to int) float32 {
			return m.Carrier(run.Weight{Layer: k, From: from, To: to})
		})
		blame := latexMatrix(sizes[k+1], 1, func(to, _ int) float32 { return m.Blame(run.Neuron{Layer: k, Index: to}) })
		w.formula(`e_%[1]d = %[2]s%[3]s = %[4]s %[5]s%[3]s = %[6]s`,
			k, fmt.Sprintf(sentBack[m.Rule], k+1), w.masked(k-1), carriers, blame, latexVector(m.Layers[k-1].Errors))
	}
}

// delta writes no slope for softmax, whose own cancels against the loss's and is not the 1 that stands in for both.
func (w *markdownWriter) delta(k int) {
	layer := w.step.Layers[k]
	if k == len(w.step.Layers)-1 && w.config.Output == sim.Softmax {
		w.formula(`\delta_%[1]d = -\partial E / \partial z_%[1]d = e_%[1]d = %[2]s`, k+1, latexVector(layer.Deltas))
		return
	}
	w.formula(`\delta_%[1]d = e_%[1]d \odot f'(z_%[1]d) = %[2]s \odot %[3]s = %[4]s`,
		k+1, latexVector(layer.Errors), latexVector(layer.Slopes), latexVector(layer.Deltas))
}

func (w *markdownWriter) update() {
	w.heading("markdown.update")
	m := w.step
	for k := range m.Layers {
		w.formula(`W_%d + \alpha \delta_%d o_%d^T = %s + %s = %s`,
			k+1, k+1, k, w.weights(k, m.Before), w.connections(k, m.Change), w.weights(k, m.After))
		if w.config.Bias && !m.FixedBiases {
			w.formula(`b_%d + \alpha \delta_%d = %s`, k+1, k+1, w.biases(k, m.After))
		}
	}
}

// connections returns a matrix with a number for each connection into a layer.
func (w *markdownWriter) connections(layer int, number func(run.Weight) float32) string {
	return latexMatrix(w.config.Sizes[layer+1], w.config.Sizes[layer], func(to, from int) float32 {
		return number(run.Weight{Layer: layer, From: from, To: to})
	})
}

func (w *markdownWriter) weights(layer int, net *sim.Network) string {
	return w.connections(layer, func(weight run.Weight) float32 { return weight.In(net) })
}

func (w *markdownWriter) biases(layer int, net *sim.Network) string {
	return latexMatrix(w.config.Sizes[layer+1], 1, func(to, _ int) float32 { return net.Bias(layer, to) })
}

func shortNumber(v float32) string {
	const significantDigits = 5
	return strconv.FormatFloat(float64(v), 'g', significantDigits, 32)
}

func latexNumber(v float32) string {
	if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
		return `\text{--}`
	}
	digits, exponent, hasExponent := strings.Cut(shortNumber(v), "e")
	if !hasExponent {
		return digits
	}
	power, _ := strconv.Atoi(exponent) // FormatFloat wrote it.
	return fmt.Sprintf(`%s \cdot 10^{%d}`, digits, power)
}

func latexVector(numbers []float32) string {
	return latexMatrix(len(numbers), 1, func(row, _ int) float32 { return numbers[row] })
}

func latexMatrix(rows, columns int, at func(row, column int) float32) string {
	lines := make([]string, rows)
	cells := make([]string, columns)
	for row := range lines {
		for column := range cells {
			cells[column] = latexNumber(at(row, column))
		}
		lines[row] = strings.Join(cells, " & ")
	}
	return `\begin{bmatrix} ` + strings.Join(lines, ` \\ `) + ` \end{bmatrix}`
}
