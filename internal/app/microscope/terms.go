package microscope

import (
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/figure"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// step writes one step of the calculation as matrices. It is made anew for each pass.
type step struct {
	env         *panel.Env
	calculation *analysis.Microscope
	probe       analysis.Probe
	stage       analysis.Stage

	// column is the step's layer among the network's columns, and layer its numbers.
	column int
	layer  sim.LayerTrace
	// width counts the layer's neurons, and senders those of the layer before.
	width   int
	senders int
	// neuron is the one in focus, and from where its weight in focus comes from.
	neuron int
	from   int
}

func (v *view) step() step {
	walk := v.signals.Walk
	sizes := v.env.Sizes()
	return step{
		env:         v.env,
		calculation: v.signals.Microscope,
		probe:       v.probe,
		stage:       walk.Stage,
		column:      walk.Layer + 1,
		layer:       v.signals.Layers[walk.Layer],
		width:       sizes[walk.Layer+1],
		senders:     sizes[walk.Layer],
		neuron:      walk.Index,
		from:        v.sender(),
	}
}

// table is a matrix whose caption is the string table's "term.ID".
func (s step) table(sign, id string, rows, columns int, at func(row, column int) cell) matrix {
	caption := s.env.Words.Get(s.env.Text.Join("term.", id))
	return matrix{sign: sign, id: id, caption: caption, rows: rows, columns: columns, cell: at}
}

// vector is a table of one column.
func (s step) vector(sign, id string, rows int, at func(row int) cell) matrix {
	return s.table(sign, id, rows, 1, func(row, _ int) cell { return at(row) })
}

// single is a table of one number.
func (s step) single(sign, id string, number cell) matrix {
	return s.vector(sign, id, 1, func(int) cell { return number })
}

// ofLayer is a vector with a number for each neuron of the step's layer.
func (s step) ofLayer(sign, id string, numbers []float32) matrix {
	return s.vector(sign, id, s.width, func(j int) cell {
		return cell{value: numbers[j], part: figure.NeuronAt(s.column, j), focused: j == s.neuron, struck: s.drops(s.column, j)}
	})
}

// drops reports whether dropout leaves a neuron of a column out.
func (s step) drops(column, neuron int) bool {
	return column > 0 && s.calculation.Drops(run.Neuron{Layer: column - 1, Index: neuron})
}

// into names the connection from a sender to a neuron of the step's layer.
func (s step) into(to, from int) figure.Part {
	return figure.Part{Column: s.column, Neuron: to, From: from}
}

// outOf names the connection from a neuron of the step's layer to one of the next.
func (s step) outOf(from, to int) figure.Part {
	return figure.Part{Column: s.column + 1, Neuron: to, From: from}
}

// weight is a weight or bias, which can be typed unless weights are locked.
func (s step) weight(part figure.Part, focused bool) cell {
	number := cell{value: part.Weight().In(s.calculation.Before), part: part, focused: focused}
	if s.env.Adjustable(part) {
		number.set = func(value float32) { s.env.SetWeight(part, value) }
	}
	return number
}

// input is what a sender gives. The network's own inputs can be typed.
func (s step) input(i int) cell {
	number := cell{value: s.into(0, i).Weight().Input(s.calculation.Trace), part: figure.NeuronAt(s.column-1, i), focused: true}
	number.struck = s.drops(s.column-1, i)
	if s.column == 1 {
		number.set = func(value float32) {
			probe := s.probe
			probe.Inputs = replaced(s.calculation.Inputs, i, value)
			s.env.Work.SetProbe(probe)
		}
	}
	return number
}

func (s step) target(j int) cell {
	set := func(value float32) {
		probe := s.probe
		probe.Targets = replaced(s.calculation.Targets, j, value)
		s.env.Work.SetProbe(probe)
	}
	return cell{value: s.calculation.Targets[j], part: figure.NeuronAt(s.column, j), focused: j == s.neuron, set: set}
}

func replaced(numbers []float32, i int, value float32) []float32 {
	numbers = slices.Clone(numbers)
	numbers[i] = value
	return numbers
}

// signal is what travels along a connection in this stage.
func (s step) signal(part figure.Part) cell {
	return cell{value: s.calculation.Signal(s.stage, part.Weight()), part: part, small: s.stage == analysis.StageUpdate}
}

// forms are the ways of writing a step, of which the widest that fits is shown.
type forms struct {
	// whole is the layer's product.
	whole []matrix
	// product is the focused neuron's own product. Only the update has it.
	product []matrix
	// row is the focused neuron's row of the layer's product, written downward.
	row []matrix
}

func (s step) forward() forms {
	inputs := s.vector("×", "inputs", s.senders, s.input)
	whole := []matrix{
		s.table("", "weights", s.width, s.senders, func(to, from int) cell { return s.weight(s.into(to, from), to == s.neuron) }),
		inputs,
	}
	row := []matrix{
		s.vector("", "row", s.senders, func(from int) cell { return s.weight(s.into(s.neuron, from), true) }),
		inputs,
		s.vector("=", "products", s.senders, func(from int) cell { return s.signal(s.into(s.neuron, from)) }),
	}
	if s.env.Settings().Bias {
		bias := func(to int) cell { return s.weight(figure.NeuronAt(s.column, to), to == s.neuron) }
		whole = append(whole, s.vector("+", "biases", s.width, bias))
		row = append(row, s.single("+", "bias", bias(s.neuron)))
	}
	whole = append(whole, s.ofLayer("=", "sums", s.layer.Sums), s.ofLayer("→", "outputs", s.layer.Outputs))
	return forms{whole: whole, row: row}
}

func (s step) outputError() forms {
	terms := []matrix{
		s.vector("", "targets", s.width, s.target),
		s.ofLayer("−", "outputs", s.layer.Outputs),
		s.ofLayer("=", "errors", s.layer.Errors),
	}
	return forms{whole: terms, row: terms}
}

// carrier is what multiplies a later error on its way back: a weight, or under the proportional rule its share.
func (s step) carrier(from, to int) cell {
	part := s.outOf(from, to)
	if s.calculation.Rule == sim.Proportional {
		return cell{value: s.calculation.Carrier(part.Weight()), part: part, focused: from == s.neuron}
	}
	return s.weight(part, from == s.neuron)
}

func (s step) back() forms {
	receivers := s.env.Sizes()[s.column+1]
	carriersID := "transposed"
	rowID := "row"
	sentID := "next-errors"
	switch s.calculation.Rule {
	case sim.Gradient:
		sentID = "next-deltas"
	case sim.Proportional:
		carriersID = "shares"
		rowID = "shares"
	}
	sent := s.vector("×", sentID, receivers, func(to int) cell {
		value := s.calculation.Blame(run.Neuron{Layer: s.column, Index: to})
		return cell{value: value, part: figure.NeuronAt(s.column+1, to), focused: true}
	})
	whole := []matrix{s.table("", carriersID, s.width, receivers, s.carrier), sent}
	if s.layer.Dropout != nil {
		whole = append(whole, s.ofLayer("×", "dropout", s.layer.Dropout))
	}
	return forms{
		whole: append(whole, s.ofLayer("=", "errors", s.layer.Errors)),
		row: []matrix{
			s.vector("", rowID, receivers, func(to int) cell { return s.carrier(s.neuron, to) }),
			sent,
			s.vector("=", "products", receivers, func(to int) cell { return s.signal(s.outOf(s.neuron, to)) }),
		},
	}
}

// rules sets the layer's errors under each of the three rules side by side: all of them, or the focused neuron's.
func (s step) rules(focusedOnly bool) []matrix {
	first := 0
	rows := s.width
	if focusedOnly {
		first = s.neuron
		rows = 1
	}
	var all []matrix
	for i, trace := range s.calculation.ByRule {
		rule := sim.Rule(i)
		errorAt := func(row, _ int) cell {
			j := first + row
			value := trace.Layers[s.column-1].Errors[j]
			return cell{value: value, part: figure.NeuronAt(s.column, j), focused: rule == s.calculation.Rule}
		}
		caption := s.env.ChoiceLabel(scene.Lookup("rule"), rule.String())
		all = append(all, matrix{id: s.env.UI.ID("errors-", rule.String()), caption: caption, rows: rows, columns: 1, cell: errorAt})
	}
	return all
}

// update counts a bias as one more weight, whose input is 1. One that does not learn has no part in the product.
func (s step) update() forms {
	weights := s.senders
	if s.env.Settings().Bias && !s.calculation.FixedBiases {
		weights++
	}
	partAt := func(to, i int) figure.Part {
		if i == s.senders {
			return figure.NeuronAt(s.column, to)
		}
		return s.into(to, i)
	}
	small := func(number cell) cell {
		number.focused = number.part == s.into(s.neuron, s.from)
		number.small = true
		return number
	}
	input := func(i int) cell {
		part := partAt(s.neuron, i)
		return cell{value: part.Weight().Input(s.calculation.Trace), part: part, focused: part.From == s.from}
	}
	change := func(to, i int) cell { return small(s.signal(partAt(to, i))) }
	ownChange := func(i int) cell { return change(s.neuron, i) }
	before := func(i int) cell { return small(s.weight(partAt(s.neuron, i), false)) }
	after := func(i int) cell {
		part := partAt(s.neuron, i)
		return small(cell{value: part.Weight().In(s.calculation.After), part: part})
	}

	rate := s.single("", "rate", cell{value: s.calculation.Rate, part: figure.NoPart, focused: true})
	deltas := s.ofLayer("×", "deltas", s.layer.Deltas)
	return forms{
		whole: []matrix{
			rate,
			deltas,
			s.table("×", "inputs-across", 1, weights, func(_, i int) cell { return input(i) }),
			s.table("=", "changes", s.width, weights, change),
		},
		product: []matrix{
			rate,
			s.single("×", "deltas", deltas.cell(s.neuron, 0)),
			s.vector("×", "inputs", weights, input),
			s.vector("=", "changes", weights, ownChange),
			s.vector(":", "before", weights, before),
			s.vector("→", "after", weights, after),
		},
		row: []matrix{
			s.vector("", "before", weights, before),
			s.vector("+", "changes", weights, ownChange),
			s.vector("=", "after", weights, after),
		},
	}
}
