package handwriting

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// activations shows how strongly each neuron fires for the digit on the pad.
type activations struct {
	env    *panel.Env
	figure figure.Activations
	// cursor is the neuron last pressed or reached by keys. The figure keeps it within the network.
	cursor figure.Part
}

func (a *activations) Layout(r paint.Rect) {
	env := a.env
	c := env.UI
	reader := env.Work.Reader()
	r = explained(env, r, "digits.network.help")
	in := c.Add(ui.Node{
		ID:     "activations",
		Role:   ui.RoleCanvas,
		Label:  env.Words.Get("digits.network"),
		Help:   env.Words.Get("digits.network.keys"),
		Bounds: r,
	})
	model := reader.Model()
	if model == nil {
		return
	}
	a.figure.Arrange(r, model.Net.Config().Sizes)
	if dx, dy := in.Arrow(); in.Kind == ui.PointerDown {
		a.cursor = a.figure.At(in.At)
	} else if dx != 0 || dy != 0 {
		a.cursor = a.figure.Moved(a.cursor, dx, dy)
		c.Use()
	}
	a.figure.Lit = figure.NoPart
	if in.Hovered && !in.Ringed {
		a.figure.Lit = a.figure.At(c.Pointer())
	} else if in.Focused && a.cursor.Column > 0 {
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

// describe gives the lit neuron's name and output, aloud too if it was reached by keys.
func (a *activations) describe(model *digits.Model, aloud bool) {
	text := a.env.Text
	lit := a.figure.Lit
	name := text.Words("network.name.hidden", text.Int(lit.Column), text.Int(lit.Neuron+1))
	if lit.Column == model.Net.Layers() {
		name = text.Words("network.name.class", text.Int(lit.Neuron))
	}
	output := a.env.Work.Reader().Reading().Outputs(lit.Column - 1)[lit.Neuron]
	line := text.Join(name, ": ", text.Fixed(output, 3))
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
		picture := figure.Activations{Lit: figure.NoPart}
		picture.Arrange(area, model.Net.Config().Sizes)
		picture.Draw(pen, model, reader.Reading(), reader.Pad.Image(), reader.Pad.Blank())
		return false
	}
}
