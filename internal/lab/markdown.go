package lab

import (
	"fmt"
	"strconv"
	"strings"

	"glassnet/internal/words"
	"glassnet/sim"
)

// Markdown returns the whole calculation, with its formulas in LaTeX. It holds no text of the user's.
func (m *Microscope) Markdown() string {
	var b strings.Builder
	heading := func(key string) { fmt.Fprintf(&b, "## %s\n\n", words.Get(key)) }
	formula := func(format string, args ...any) { fmt.Fprintf(&b, "$$\n"+format+"\n$$\n\n", args...) }
	config, last := m.Before.Config(), len(m.Layers)-1
	weights := func(k int, of func(Weight) float32) string {
		return latexMatrix(config.Sizes[k+1], config.Sizes[k], func(to, from int) float32 { return of(Weight{k, from, to}) })
	}
	biases := func(k int, net *sim.Network) string {
		return latexMatrix(config.Sizes[k+1], 1, func(to, _ int) float32 { return net.Bias(k, to) })
	}
	before := func(w Weight) float32 { return w.In(m.Before) }
	fmt.Fprintf(&b, "# %s\n\n%s\n\n", words.Get("markdown.title"), words.Format("markdown.setup", config.Activation, config.Output, m.Rule, m.Rate))

	heading("markdown.forward")
	inputs := m.Inputs
	for k, layer := range m.Layers {
		symbol, bias, curve := "", "", config.Activation.String()
		if config.Bias {
			symbol, bias = fmt.Sprintf(" + b_%d", k+1), " + "+biases(k, m.Before)
		}
		if k == last {
			curve = config.Output.String()
		}
		formula(`z_%d = W_%[1]d o_%d%s = %s %s%s = %s`, k+1, k, symbol, weights(k, before), latexVector(inputs), bias, latexVector(layer.Sums))
		formula(`o_%d = \text{%s}(z_%[1]d) = %[3]s`, k+1, curve, latexVector(layer.Outputs))
		inputs = layer.Outputs
	}

	heading("markdown.error")
	formula(`e_%d = t - o_%[1]d = %s - %s = %s`, last+1, latexVector(m.Targets), latexVector(inputs), latexVector(m.Layers[last].Errors))
	if config.Output == sim.Softmax {
		formula(`L = -\sum t \ln o = %s`, latexNumber(m.Loss))
	} else {
		formula(`L = \tfrac{1}{2} \sum e^2 = %s`, latexNumber(m.Loss))
	}

	heading("markdown.back")
	for k := last; k >= 0; k-- {
		layer := m.Layers[k]
		formula(`\delta_%d = e_%[1]d \odot f'(z_%[1]d) = %s \odot %s = %s`, k+1, latexVector(layer.Errors), latexVector(layer.Slopes), latexVector(layer.Deltas))
		if k > 0 {
			product := [...]string{sim.Gradient: `W_%d^T \delta_%[1]d`, sim.Transpose: `W_%d^T e_%[1]d`, sim.Proportional: `(W_%d / \Sigma)^T e_%[1]d`}[m.Rule]
			formula(`e_%d = %s = %s %s = %s`, k, fmt.Sprintf(product, k+1),
				latexMatrix(config.Sizes[k], config.Sizes[k+1], func(from, to int) float32 { return m.Carrier(Weight{k, from, to}) }),
				latexMatrix(config.Sizes[k+1], 1, func(to, _ int) float32 { return m.Blame(Neuron{k, to}) }),
				latexVector(m.Layers[k-1].Errors))
		}
	}

	heading("markdown.update")
	for k := range m.Layers {
		formula(`W_%d + \alpha \delta_%[1]d o_%d^T = %s + %s = %s`, k+1, k,
			weights(k, before), weights(k, m.Change), weights(k, func(w Weight) float32 { return w.In(m.After) }))
		if config.Bias {
			formula(`b_%d + \alpha \delta_%[1]d = %s`, k+1, biases(k, m.After))
		}
	}
	return strings.TrimSuffix(b.String(), "\n")
}

func latexNumber(v float32) string {
	if v-v != 0 {
		return `\text{--}`
	}
	digits, exponent, large := strings.Cut(strconv.FormatFloat(float64(v), 'g', 5, 32), "e")
	if power, _ := strconv.Atoi(exponent); large {
		return fmt.Sprintf(`%s \cdot 10^{%d}`, digits, power)
	}
	return digits
}

func latexVector(numbers []float32) string {
	return latexMatrix(len(numbers), 1, func(row, _ int) float32 { return numbers[row] })
}

func latexMatrix(rows, columns int, at func(row, column int) float32) string {
	lines, cells := make([]string, rows), make([]string, columns)
	for row := range lines {
		for column := range cells {
			cells[column] = latexNumber(at(row, column))
		}
		lines[row] = strings.Join(cells, " & ")
	}
	return `\begin{bmatrix} ` + strings.Join(lines, ` \\ `) + ` \end{bmatrix}`
}
