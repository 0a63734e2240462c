package app

import (
	"strings"

	"glassnet/internal/lab"
	"glassnet/internal/words"
	"glassnet/sim"
)

// number is for a line of working, where a negative operand stands in brackets.
func (t terms) number(v float32, operand bool) string {
	text := t.ui.Scratch.Short(v, 4)
	if v < 0 && operand {
		return "(" + text + ")"
	}
	return text
}

// addedUp writes a sum of products, with each product's value; a long one only as its total.
func (t terms) addedUp(row []matrix, total float32) string {
	const mostWritten = 3
	var factors, products []string
	for i := range row[0].rows {
		factors = append(factors, t.number(row[0].cell(i, 0).value, i > 0)+" × "+t.number(row[1].cell(i, 0).value, true))
		products = append(products, t.number(row[2].cell(i, 0).value, i > 0))
	}
	var bias []string
	if len(row) > 3 {
		bias = append(bias, t.number(row[3].cell(0, 0).value, true))
	}
	if len(products) > 8 {
		products = []string{words.Format("working.products", len(products))}
	}
	line := strings.Join(append(products, bias...), " + ") + " = " + t.number(total, false)
	if len(factors) <= mostWritten {
		line = strings.Join(append(factors, bias...), " + ") + " = " + line
	}
	return line
}

func (t terms) curveName() string {
	if t.column == t.model.Last() {
		return words.Get("setting.output." + t.lab.Settings().Output.String())
	}
	return words.Get("setting.activation." + t.lab.Settings().Activation.String())
}

// lines returns the focused neuron's arithmetic in words and numbers. Row is its part of the product.
func (t terms) lines(row []matrix) string {
	j, n := t.Walk.Index, t.number
	delta := words.Format("working.delta", n(t.layer.Errors[j], false), n(t.layer.Slopes[j], true), n(t.layer.Deltas[j], false))
	switch t.Walk.Stage {
	case lab.StageForward:
		return words.Format("working.forward", t.addedUp(row, t.layer.Sums[j]), t.curveName(), n(t.layer.Sums[j], false), n(t.layer.Outputs[j], false))
	case lab.StageError:
		loss := [2]string{"working.loss.squares", "working.loss.softmax"}[count(t.Before.Config().Output == sim.Softmax)]
		return words.Format("working.error", n(t.Targets[j], false), n(t.layer.Outputs[j], true), n(t.layer.Errors[j], false)) +
			"\n" + delta + "\n" + words.Format(loss, n(t.Loss, false))
	case lab.StageBack:
		return words.Format("working.back", t.addedUp(row, t.layer.Errors[j])) + "\n" + delta
	}
	part := t.into(j, t.from)
	w, name := part.Weight(), t.weightName(part)
	if t.model.IsCut(part) {
		return words.Format("working.cut", name)
	}
	return words.Format("working.change", n(t.Rate, false), n(t.layer.Errors[j], true), n(t.layer.Slopes[j], true), n(w.Input(t.Trace), true), n(t.Change(w), false)) +
		"\n" + words.Format("working.moves", name, t.ui.Scratch.Short(w.In(t.Before), 5), t.ui.Scratch.Short(w.In(t.After), 5))
}
