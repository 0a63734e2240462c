package app

import (
	"slices"

	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/words"
	"glassnet/sim"
)

// terms writes the microscope's present step as matrices.
type terms struct {
	*App
	*microscopePanel
	// column is the step's layer among the network's columns; width is its size, and senders that of the one before.
	column, width, senders int
	layer                  sim.LayerTrace
}

func (a *App) terms() terms {
	m := &a.inside.microscope
	column := m.Walk.Layer + 1
	return terms{a, m, column, a.model.Sizes[column], a.model.Sizes[column-1], m.Layers[column-1]}
}

func neuronAt(column, neuron int) figure.Part {
	return figure.Part{Column: column, Neuron: neuron, From: figure.Whole}
}

func term(sign, id string, rows, columns int, cell func(row, column int) cell) matrix {
	return matrix{sign, id, words.Get("term." + id), rows, columns, cell}
}

// own is a vector with a number for each neuron of the step's layer.
func (t terms) own(sign, id string, numbers []float32) matrix {
	return term(sign, id, t.width, 1, func(j, _ int) cell {
		return cell{value: numbers[j], part: neuronAt(t.column, j), focused: j == t.Walk.Index}
	})
}

// weight is a weight or bias that can be typed.
func (t terms) weight(part figure.Part, focused bool) cell {
	c := cell{value: part.Weight().In(t.Before), part: part, focused: focused}
	if t.adjustable(part) {
		c.set = func(value float32) { t.setValue(part, value) }
	}
	return c
}

func (t terms) input(i int) cell {
	c := cell{value: lab.Weight{Layer: t.column - 1, From: i}.Input(t.Trace), part: neuronAt(t.column-1, i), focused: true}
	if t.column == 1 {
		c.set = func(value float32) {
			t.setProbe(lab.Probe{Point: t.probe.Point, Inputs: replaced(t.Inputs, i, value), Targets: t.probe.Targets})
		}
	}
	return c
}

func replaced(numbers []float32, i int, value float32) []float32 {
	return slices.Replace(slices.Clone(numbers), i, i+1, value)
}

func (t terms) signal(part figure.Part) cell {
	return cell{value: t.Signal(t.Walk.Stage, part.Weight()), part: part, small: t.Walk.Stage == lab.StageUpdate}
}

// into names the connection from a sender to a neuron of the step's layer.
func (t terms) into(to, from int) figure.Part {
	return figure.Part{Column: t.column, Neuron: to, From: from}
}

// forward returns the layer's product, and the focused neuron's row of it written downward.
func (t terms) forward() (whole, row []matrix) {
	j := t.Walk.Index
	inputs := term("×", "inputs", t.senders, 1, func(i, _ int) cell { return t.input(i) })
	whole = []matrix{
		term("", "weights", t.width, t.senders, func(to, from int) cell { return t.weight(t.into(to, from), to == j) }), inputs,
	}
	row = []matrix{
		term("", "row", t.senders, 1, func(from, _ int) cell { return t.weight(t.into(j, from), true) }), inputs,
		term("=", "products", t.senders, 1, func(from, _ int) cell { return t.signal(t.into(j, from)) }),
	}
	if t.lab.Settings().Bias {
		whole = append(whole, term("+", "biases", t.width, 1, func(to, _ int) cell { return t.weight(neuronAt(t.column, to), to == j) }))
		row = append(row, term("+", "bias", 1, 1, func(int, int) cell { return t.weight(neuronAt(t.column, j), true) }))
	}
	return append(whole, t.own("=", "sums", t.layer.Sums), t.own("→", "outputs", t.layer.Outputs)), row
}

func (t terms) miss() []matrix {
	targets := term("", "targets", t.width, 1, func(j, _ int) cell {
		return cell{value: t.Targets[j], part: neuronAt(t.column, j), focused: j == t.Walk.Index, set: func(value float32) {
			t.setProbe(lab.Probe{Point: t.probe.Point, Inputs: t.probe.Inputs, Targets: replaced(t.Targets, j, value)})
		}}
	})
	return []matrix{targets, t.own("−", "outputs", t.layer.Outputs), t.own("=", "errors", t.layer.Errors)}
}

func (t terms) back() (whole, row []matrix) {
	receivers, focus := t.model.Sizes[t.column+1], t.Walk.Index
	outOf := func(from, to int) figure.Part { return figure.Part{Column: t.column + 1, Neuron: to, From: from} }
	carrier := func(from, to int) cell {
		if part := outOf(from, to); t.Rule == sim.Proportional {
			return cell{value: t.Carrier(part.Weight()), part: part, focused: from == focus}
		}
		return t.weight(outOf(from, to), from == focus)
	}
	blame := term("×", [2]string{"next-errors", "next-deltas"}[count(t.Rule == sim.Gradient)], receivers, 1, func(to, _ int) cell {
		return cell{value: t.Blame(lab.Neuron{Layer: t.column, Index: to}), part: neuronAt(t.column+1, to), focused: true}
	})
	shares := count(t.Rule == sim.Proportional)
	whole = []matrix{term("", [2]string{"transposed", "shares"}[shares], t.width, receivers, carrier), blame, t.own("=", "errors", t.layer.Errors)}
	row = []matrix{
		term("", [2]string{"row", "shares"}[shares], receivers, 1, func(to, _ int) cell { return carrier(focus, to) }), blame,
		term("=", "products", receivers, 1, func(to, _ int) cell { return t.signal(outOf(focus, to)) }),
	}
	return whole, row
}

// rules sets the layer's errors under each of the three rules side by side. A wide layer shows one neuron.
func (t terms) rules(rows int) (all []matrix) {
	for rule, trace := range t.ByRule {
		name := sim.Rule(rule).String()
		all = append(all, matrix{"", "errors-" + name, words.Get("setting.rule." + name), rows, 1, func(j, _ int) cell {
			if rows < t.width {
				j = t.Walk.Index
			}
			return cell{value: trace.Layers[t.column-1].Errors[j], part: neuronAt(t.column, j), focused: sim.Rule(rule) == t.Rule}
		}})
	}
	return all
}

// update has a form between the whole and the row: the row's own product. A bias counts as one more
// weight, whose input is 1.
func (t terms) update() (whole, product, row []matrix) {
	j, weights := t.Walk.Index, t.senders+count(t.lab.Settings().Bias)
	at := func(to, i int) figure.Part {
		if i == t.senders {
			i = figure.Whole
		}
		return t.into(to, i)
	}
	inFocus := func(c cell) cell {
		c.focused, c.small = c.part == t.into(j, t.from), true
		return c
	}
	whole = []matrix{
		term("", "rate", 1, 1, func(int, int) cell { return cell{value: t.Rate, part: figure.NoPart, focused: true} }),
		t.own("×", "deltas", t.layer.Deltas),
		term("×", "inputs-across", 1, weights, func(_, i int) cell {
			return cell{value: at(j, i).Weight().Input(t.Trace), part: at(j, i), focused: at(j, i).From == t.from}
		}),
		term("=", "changes", t.width, weights, func(to, i int) cell { return inFocus(t.signal(at(to, i))) }),
	}
	row = []matrix{
		term("", "before", weights, 1, func(i, _ int) cell { return inFocus(t.weight(at(j, i), false)) }),
		term("+", "changes", weights, 1, func(i, _ int) cell { return inFocus(t.signal(at(j, i))) }),
		term("=", "after", weights, 1, func(i, _ int) cell {
			return inFocus(cell{value: at(j, i).Weight().In(t.After), part: at(j, i)})
		}),
	}
	delta := term("×", "deltas", 1, 1, func(int, int) cell { return whole[1].cell(j, 0) })
	inputs := term("×", "inputs", weights, 1, func(i, _ int) cell { return whole[2].cell(0, i) })
	product = []matrix{whole[0], delta, inputs, row[1], row[0], row[2]}
	product[3].sign, product[4].sign, product[5].sign = "=", ":", "→"
	return whole, product, row
}
