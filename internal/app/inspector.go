package app

import (
	"strconv"
	"strings"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// connectionOptions caches the list of where a column's connections come from.
type connectionOptions struct {
	list    []ui.Option
	encoder *scene.Encoder
	column  int
}

func (a *App) inputName(i int) string {
	name := a.lab.Encoder().Names[i]
	if a.lab.Data().Dims > 2 {
		return name
	}
	return a.settingWords(scene.Lookup("features"), name)
}

// neuronName is short, such as "x", "h2.3" or "output A".
func (a *App) neuronName(column, neuron int) string {
	s := &a.ui.Scratch
	switch {
	case column == 0:
		return a.inputName(neuron)
	case column < a.model.Last():
		return s.Words("network.name.hidden", s.Int(column), s.Int(neuron+1))
	case a.model.Sizes[column] > 1:
		return s.Words("network.name.class", a.lab.Data().Classes[neuron])
	}
	return words.Get("network.name.output")
}

func (a *App) partName(part figure.Part) string {
	if part.IsConnection() {
		return a.ui.Scratch.Join(a.neuronName(part.Column-1, part.From), " → ", a.neuronName(part.Column, part.Neuron))
	}
	return a.neuronName(part.Column, part.Neuron)
}

func (a *App) weightName(part figure.Part) string {
	return a.ui.Scratch.Words([2]string{"network.bias-of", "network.weight-of"}[count(part.IsConnection())], a.partName(part))
}

// networkTooltip gives the live numbers of the part pointed at.
func (a *App) networkTooltip() {
	const mostListed = 8
	c, n, m := &a.ui, &a.network, &a.model
	s, part := &c.Scratch, n.Lit
	if !m.Has(part) || part == n.Chosen && !n.drag.moved || !a.painting() {
		return
	}
	text, anchor := a.partName(part), paint.Around(n.Layout.Middle(part), 12, 12)
	switch {
	case m.IsCut(part):
		text = s.Join(text, "\n", words.Get("network.is-cut"))
	case part.IsConnection():
		text = s.Join(text, "\n", s.Words("network.weight-is", s.Fixed(m.Value(part), 3)))
	case part.Column > 0:
		for from := range min(m.Sizes[part.Column-1], mostListed) {
			weight := m.Value(figure.Part{Column: part.Column, Neuron: part.Neuron, From: from})
			text = s.Join(text, "\n", s.Words("network.term", s.Fixed(weight, 3), a.neuronName(part.Column-1, from)))
		}
		if rest := m.Sizes[part.Column-1] - mostListed; rest > 0 {
			text = s.Join(text, "\n", s.Words("network.more-terms", s.Int(rest)))
		}
		if a.lab.Settings().Bias {
			text = s.Join(text, "\n", s.Words("network.bias-is", s.Fixed(m.Value(part), 3)))
		}
	}
	if !part.IsConnection() {
		anchor = n.Layout.Node(part.Column, part.Neuron)
	}
	c.Tooltip(text, anchor)
}

func (a *App) closeInspector() {
	if a.network.editing() {
		a.network.Chosen = figure.NoPart
		a.ui.SetFocus("network")
	}
}

// inspector floats an editor for the chosen part over the half of the diagram that the part is not in.
func (a *App) inspector(diagram paint.Rect) {
	const padding = 8
	c, n := &a.ui, &a.network
	if !n.editing() || n.Chosen.Column == 0 || a.hides("weight") {
		return
	}
	neuron := figure.Part{Column: n.Chosen.Column, Neuron: n.Chosen.Neuron, From: figure.Whole}
	connection := figure.Part{Column: neuron.Column, Neuron: neuron.Neuron, From: max(n.Chosen.From, 0)}
	height := c.RowHeight()
	card := paint.Around(diagram.Center(), min(diagram.W+8, 380), 2*height+2*padding+6)
	if card.Y = diagram.Y; n.Layout.Middle(n.Chosen).Y <= diagram.Center().Y {
		card.Y = diagram.Bottom() - card.H
	}
	card.X = paint.Round(card.X)
	c.Float("inspector", card)
	card = card.Inset(padding, padding)

	row := card.CutTop(height, 6)
	closer := row.CutRight(max(height, 56), 6)
	c.Heading("inspector-title", a.partName(neuron), row.CutLeft(row.W-128, 0).Inset(4, 0), ui.Heading)
	if a.lab.Settings().Bias {
		c.Caption(words.Get("network.bias"), row.CutLeft(42, 6), ui.Body, paint.Right, c.Theme.Muted)
		a.numberField("neuron-bias", neuron, row)
	}

	row = card
	cut := a.button([2]string{"cut", "mend"}[count(a.model.IsCut(connection))])
	cutter, field := row.CutRight(closer.W, 6), row.CutRight(80, 6)
	from := ui.Select{ID: "weight-from", Label: words.Get("network.from"), Value: c.Scratch.Int(connection.From), Options: a.sources(neuron.Column)}
	if value, chosen := c.Select(from, row); chosen {
		n.Chosen.From, _ = strconv.Atoi(value) // The options' values are indices.
	}
	a.numberField("weight", connection, field)
	if cut.ID = "cut"; c.Button(cut, cutter) {
		a.toggleCut(connection)
	}
	if c.Button(a.button("done"), closer) {
		a.closeInspector()
	}
}

func (a *App) sources(column int) []ui.Option {
	o := &a.network.options
	if o.encoder != a.lab.Encoder() || o.column != column || len(o.list) != a.model.Sizes[column-1] {
		*o = connectionOptions{encoder: a.lab.Encoder(), column: column}
		for from := range a.model.Sizes[column-1] {
			o.list = append(o.list, ui.Option{Value: strconv.Itoa(from), Label: words.Format("network.from-name", a.neuronName(column-1, from))})
		}
	}
	return o.list
}

func (a *App) numberField(id string, part figure.Part, r paint.Rect) {
	if value, typed := a.typedNumber(ui.Field{ID: id, Label: a.weightName(part), Shown: a.ui.Scratch.Fixed(a.model.Value(part), 3)}, a.model.Value(part), r); typed {
		a.setValue(part, value)
	}
}

// typedNumber is a field for a number, which may be typed with a decimal comma or a true minus sign.
func (a *App) typedNumber(f ui.Field, value float32, r paint.Rect) (float32, bool) {
	f.Value, f.Align = a.ui.Scratch.Exact(value), paint.Center
	text, typed := a.ui.Field(f, r)
	if !typed {
		return 0, false
	}
	return a.readNumber(f.Label, text)
}

func (a *App) readNumber(label, text string) (float32, bool) {
	number, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "。", ".", "−", "-").Replace(strings.TrimSpace(text)), 32)
	if err != nil || !scene.InRange(float32(number)) {
		a.Report(words.Format("network.bad-number", label), true)
		return 0, false
	}
	return float32(number), true
}
