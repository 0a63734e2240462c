package handwriting

import (
	"strconv"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/figure/firing"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// The neuron whose sum is shown is kept with the work, by its column and its index there.
const (
	columnChoice = "neuron-column"
	neuronChoice = "neuron"
)

// activations shows how strongly each neuron fires for the digit on the pad, and the sum of one that is chosen.
type activations struct {
	env    *panel.Env
	figure firing.Activations
	// cursor is the neuron last pressed or reached by keys. The figure keeps it within the network.
	cursor figure.Part
	sum    neuronSum
}

// chosen returns the neuron whose sum is shown, or NoPart if the network has no such neuron.
func (a *activations) chosen(model *digits.Model) figure.Part {
	sizes := model.Net.Config().Sizes
	column := widget.ChoiceOr(a.env, columnChoice, 0)
	neuron := widget.ChoiceOr(a.env, neuronChoice, 0)
	if column < 1 || column >= len(sizes) || neuron < 0 || neuron >= sizes[column] {
		return figure.NoPart
	}
	return figure.NeuronAt(column, neuron)
}

func (a *activations) choose(neuron figure.Part) {
	var column, index string
	if neuron != figure.NoPart {
		column = strconv.Itoa(neuron.Column)
		index = strconv.Itoa(neuron.Neuron)
	}
	a.env.Work.SetChoice(columnChoice, column)
	a.env.Work.SetChoice(neuronChoice, index)
}

func (a *activations) Layout(r paint.Rect) {
	const (
		leastForBoth = 420
		sumShare     = 0.42
		mostSum      = 250
	)
	env := a.env
	model := env.Work.Reader().Model()
	if model == nil || a.chosen(model) == figure.NoPart {
		a.network(explained(env, r, env.Words.Get("digits.network.help")), model)
		return
	}
	r = r.Inset(space.Gap, space.Small)
	if r.H >= leastForBoth && r.W >= leastWideTool {
		below := r.CutBottom(min(r.H*sumShare, mostSum), space.Large)
		a.network(r, model)
		r = below
		widget.Rule(env, &r, space.Tiny)
	}
	if chosen := a.chosen(model); chosen != figure.NoPart && a.sum.layout(env, r, model, chosen) {
		a.choose(figure.NoPart)
		env.UI.Post(ui.Event{Kind: ui.Focus, ID: "activations", Touch: true})
	}
}

func (a *activations) network(r paint.Rect, model *digits.Model) {
	env := a.env
	c := env.UI
	reader := env.Work.Reader()
	in := c.Add(ui.Node{
		ID:     "activations",
		Role:   ui.RoleCanvas,
		Label:  env.Words.Get("digits.network"),
		Help:   env.Words.Get("digits.network.keys"),
		Bounds: r,
	})
	if model == nil {
		return
	}
	a.figure.Arrange(env.Pen(), r, model)
	a.handle(in)
	a.figure.Chosen = a.chosen(model)
	a.figure.Lit = figure.NoPart
	if in.Hovered && !in.Ringed {
		a.figure.Lit = a.figure.At(c.Pointer())
	} else if in.Ringed && a.cursor.Column > 0 {
		a.figure.Lit = a.figure.Moved(a.cursor, 0, 0)
	}
	if a.figure.Lit != figure.NoPart {
		a.describe(model, in.Ringed)
	}
	if env.Painting() {
		a.figure.Draw(env.Pen(), model, reader.Reading(), reader.Pad.Image(), reader.Pad.Blank())
		c.FocusRing(in, r, ui.Radius)
	}
}

func (a *activations) handle(in ui.Input) {
	c := a.env.UI
	switch dx, dy := in.Arrow(); {
	case in.Kind == ui.PointerUp:
		a.cursor = a.figure.At(in.At)
		a.choose(a.cursor)
	case dx != 0 || dy != 0:
		a.cursor = a.figure.Moved(a.cursor, dx, dy)
		c.ShowFocus()
		c.Use()
	case in.Is("Enter"):
		a.choose(a.figure.Moved(a.cursor, 0, 0))
		c.Post(ui.Event{Kind: ui.Focus, ID: "neuron-close"})
		c.Use()
	}
}

// describe gives the lit neuron's name and output, aloud too if it was reached by keys.
func (a *activations) describe(model *digits.Model, aloud bool) {
	text := a.env.Text
	lit := a.figure.Lit
	output := a.env.Work.Reader().Reading().Outputs(lit.Column - 1)[lit.Neuron]
	line := text.Join(neuronName(text, model, lit), ": ", text.Fixed(output, 3))
	a.env.UI.Tooltip(line, a.figure.Cell(lit))
	if aloud {
		a.env.UI.Add(ui.Node{ID: "network-part", Role: ui.RoleStatus, Label: line})
	}
}

func (a *activations) Illustration() panel.Drawing {
	reader := a.env.Work.Reader()
	model := reader.Model()
	if model == nil {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		picture := firing.Activations{Lit: figure.NoPart, Chosen: a.chosen(model)}
		if picture.Chosen != figure.NoPart {
			sum := &neuronSum{}
			sum.work(pen.Theme, reader, picture.Chosen)
			below := area.CutBottom(area.H/2, space.Padding)
			title := pen.Scratch.Join(neuronName(pen.Scratch, model, picture.Chosen), ": ", sum.line(pen.Scratch))
			pen.Type.Line(pen.List, title, below.CutTop(space.SectionLine, space.Small), ui.Heading, paint.Left, pen.Theme.Text)
			sum.drawAdds(pen, below.CutRight(below.W*addsShare, space.Padding), model.Classes)
			sum.drawPictures(pen, below)
		}
		picture.Arrange(pen, area, model)
		picture.Draw(pen, model, reader.Reading(), reader.Pad.Image(), reader.Pad.Blank())
		return false
	}
}
