package microscope

import (
	"strings"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// number writes one of a line of working.
func (s step) number(v float32) string {
	const digits = 4
	return s.rounded(v, digits)
}

// rounded writes a tiny number with a power of ten, since in the course e is the error and not an exponent.
func (s step) rounded(v float32, digits int) string {
	short := s.env.Text.Short(v, digits)
	figures, exponent, isTiny := strings.Cut(short, "e-")
	if !isTiny {
		return short
	}
	return s.env.Text.Join(figures, "×10^−", strings.TrimLeft(exponent, "0"))
}

// operand is a number after a sign, which stands in brackets if it is negative.
func (s step) operand(v float32) string {
	if v < 0 {
		return "(" + s.number(v) + ")"
	}
	return s.number(v)
}

// The places in a row's terms, after its two factors.
const (
	productsTerm = 2
	biasTerm     = 3
)

// addedUp writes a row's sum of products, with each product's value; a long one only as its total.
// The row has the two factors, their products, and perhaps a bias.
func (s step) addedUp(row []matrix, total float32) string {
	const (
		mostFactors  = 3
		mostProducts = 8
	)
	var factors, products []string
	for i := range row[0].rows {
		leading := s.operand
		if i == 0 {
			leading = s.number
		}
		factors = append(factors, leading(row[0].cell(i, 0).value)+" × "+s.operand(row[1].cell(i, 0).value))
		products = append(products, leading(row[productsTerm].cell(i, 0).value))
	}
	plusBias := ""
	if len(row) > biasTerm {
		plusBias = " + " + s.operand(row[biasTerm].cell(0, 0).value)
	}
	if len(products) > mostProducts {
		products = []string{s.env.Words.Format("working.products", len(products))}
	}
	line := strings.Join(products, " + ") + plusBias + " = " + s.number(total)
	if len(factors) <= mostFactors {
		line = strings.Join(factors, " + ") + plusBias + " = " + line
	}
	return line
}

func (s step) isOutput() bool { return s.column == s.env.Model().Last() }

// isSoftmax reports whether the layer has no slope of its own to show, since softmax's cancels against the loss's.
func (s step) isSoftmax() bool { return s.isOutput() && s.env.Settings().Output == sim.Softmax }

func (s step) curveName() string {
	if s.isOutput() {
		return s.env.ChoiceLabel(scene.Lookup("output"), s.env.Settings().Output.String())
	}
	return s.env.ChoiceLabel(scene.Lookup("activation"), s.env.Settings().Activation.String())
}

// lines returns the focused neuron's arithmetic in words and numbers. Row is its part of the product.
func (s step) lines(row []matrix) string {
	text := s.env.Text
	j := s.neuron
	layer := s.layer
	delta := text.Words("working.delta", s.number(layer.Errors[j]), s.operand(layer.Slopes[j]), s.number(layer.Deltas[j]))
	switch s.stage {
	case analysis.StageForward:
		sum := layer.Sums[j]
		output := layer.Outputs[j]
		if s.isSoftmax() {
			return text.Words("working.forward.softmax", s.addedUp(row, sum), s.number(sum), s.number(output))
		}
		if layer.Dropout != nil {
			output = s.curve()(sum)
		}
		forward := text.Words("working.forward", s.addedUp(row, sum), s.curveName(), s.number(sum), s.number(output))
		return text.Join(forward, s.dropoutLine(output, layer.Outputs[j]))
	case analysis.StageError:
		if s.isSoftmax() {
			delta = text.Words("working.delta.softmax", s.number(layer.Deltas[j]))
		}
		miss := text.Words("working.error", s.number(s.calculation.Targets[j]), s.operand(layer.Outputs[j]), s.number(layer.Errors[j]))
		return text.Join(miss, "\n", delta, "\n", text.Words(s.lossKey(), s.number(s.calculation.Loss)))
	case analysis.StageBack:
		received := layer.Errors[j]
		if layer.Dropout != nil {
			received = row[productsTerm].sum()
		}
		return text.Join(text.Words("working.back", s.addedUp(row, received)), s.dropoutLine(received, layer.Errors[j]), "\n", delta)
	}
	return s.updateLines()
}

// lossKey returns the key of the loss's formula. Typed targets need not single out one class.
func (s step) lossKey() string {
	switch {
	case !s.isSoftmax():
		return "working.loss.squares"
	case isOneHot(s.calculation.Targets):
		return "working.loss.softmax"
	}
	return "working.loss.shared"
}

// isOneHot reports whether one target is 1, and all the others are 0.
func isOneHot(targets []float32) bool {
	ones := 0
	for _, target := range targets {
		if target == 1 {
			ones++
		} else if target != 0 {
			return false
		}
	}
	return ones == 1
}

// dropoutLine adds a line on what dropout makes of the focused neuron's output or error, in a layer that has it.
func (s step) dropoutLine(before, after float32) string {
	if s.layer.Dropout == nil {
		return ""
	}
	key := "working.dropout.kept"
	if s.layer.Dropout[s.neuron] == 0 {
		key = "working.dropout.dropped"
	}
	text := s.env.Text
	return text.Join("\n", text.Words(key, s.number(before), s.number(s.layer.Dropout[s.neuron]), s.number(after)))
}

func (s step) updateLines() string {
	const weightDigits = 5
	text := s.env.Text
	part := s.into(s.neuron, s.from)
	name := s.env.WeightName(part)
	if s.env.Model().IsCut(part) {
		return text.Words("working.cut", name)
	}
	if !part.IsConnection() && s.calculation.FixedBiases {
		return text.Words("working.fixed", name)
	}
	weight := part.Weight()
	before := s.rounded(weight.In(s.calculation.Before), weightDigits)
	after := s.rounded(weight.In(s.calculation.After), weightDigits)
	return text.Join(s.changeLine(weight), "\n", text.Words("working.moves", name, before, after))
}

func (s step) changeLine(weight run.Weight) string {
	rate := s.number(s.calculation.Rate)
	miss := s.operand(s.layer.Errors[s.neuron])
	input := s.operand(weight.Input(s.calculation.Trace))
	change := s.number(s.calculation.Change(weight))
	if s.isSoftmax() {
		return s.env.Text.Words("working.change.softmax", rate, miss, input, change)
	}
	return s.env.Text.Words("working.change", rate, miss, s.operand(s.layer.Slopes[s.neuron]), input, change)
}
