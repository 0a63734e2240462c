package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Diagram is the network's picture, in which parts are pointed at, dragged and chosen.
type Diagram struct {
	// Figure's layout must be arranged before each Layout. Its Lit is set by Layout.
	Figure figure.Network
	Drag   WeightDrag

	env    *panel.Env
	cursor figure.Part // the part that the keyboard has reached
	blink  blink
}

// Pick is a part that the user has clicked, or pressed Enter on. It may be figure.NoPart.
type Pick struct {
	Part       figure.Part
	ByKeyboard bool
}

// NewDiagram returns one in which nothing is chosen.
func NewDiagram(env *panel.Env) *Diagram {
	d := &Diagram{env: env, cursor: figure.NeuronAt(0, 0), Drag: NewWeightDrag()}
	d.Figure.Lit = figure.NoPart
	d.Figure.Chosen = figure.NoPart
	return d
}

// Layout handles the pointer and the keys, and draws. It reports whether the user chose a part.
func (d *Diagram) Layout(r paint.Rect) (choice Pick, chosen bool) {
	env := d.env
	c := env.UI
	sizes := env.Sizes()
	node := ui.Node{
		ID:      "network",
		Role:    ui.RoleCanvas,
		Label:   env.Text.Words("network.summary", env.Text.Int(sizes[0]), env.LayersTitle(), env.Text.Int(sizes[len(sizes)-1])),
		Help:    env.Words.Get("network.keys"),
		Bounds:  r,
		Guarded: true,
	}
	if d.Figure.Lit.Column > 0 {
		node.Cursor = ui.CursorUpDown
	}
	in := c.Add(node)
	choice.Part, chosen = d.Drag.Handle(env, in, d)
	if d.handleKey(in.Event) {
		choice = Pick{Part: d.keyboardPart(), ByKeyboard: true}
		chosen = true
	}
	d.light(in)
	if env.Painting() {
		d.Figure.Flagged = env.Highlights.Flagged
		d.blink.show(env, &d.Figure.Dropped)
		env.WantFrame(d.Figure.Draw(env.Pen(), env.Model(), tileAxes(env), env.InputNames()))
		if in.Pressed || in.Ringed || in.Hovered {
			d.tooltip()
		}
	}
	return choice, chosen
}

// At implements [Parts].
func (d *Diagram) At(at paint.Point, reach float32) figure.Part {
	return d.Figure.At(d.env.Model(), at, reach)
}

// Distance implements [Parts].
func (d *Diagram) Distance(part figure.Part, at paint.Point) float32 {
	return d.Figure.Layout.Distance(part, at)
}

// keyboardPart returns the part that the keyboard has reached, or the first input if that is no longer drawn.
func (d *Diagram) keyboardPart() figure.Part {
	env := d.env
	if !env.Model().Has(d.cursor) || d.cursor.Neuron >= d.Figure.Layout.Shown(d.cursor.Column) {
		return figure.NeuronAt(0, 0)
	}
	return d.cursor
}

func (d *Diagram) light(in ui.Input) {
	env := d.env
	lit := d.Drag.Tapped
	switch {
	case d.Drag.Pressed:
		lit = d.Drag.Part
	case in.Ringed:
		lit = d.keyboardPart()
		env.UI.Add(ui.Node{ID: "network-part", Role: ui.RoleStatus, Label: env.PartName(lit)})
	case in.Hovered:
		lit = d.At(env.UI.Pointer(), Reach(ui.Event{}))
	}
	if !env.Model().Has(lit) {
		lit = figure.NoPart
	}
	d.Figure.Lit = lit
}

// tileAxes are the plane's, even where that is not on the screen.
func tileAxes(env *panel.Env) figure.Axes {
	shape := env.Highlights.PlaneShape
	if shape.Empty() {
		shape = paint.Rect{W: 100, H: 100}
	}
	return figure.PlaneAxes(shape, env.Data(), env.Lab.View())
}

// handleKey reports whether the key chose the part that the keyboard has reached.
func (d *Diagram) handleKey(event ui.Event) (chose bool) {
	env := d.env
	at := d.keyboardPart()
	layout := &d.Figure.Layout
	dx, dy := event.Arrow()
	switch {
	case dy != 0 && event.Modifiers&ui.Shift != 0 && at.Column > 0:
		at.From = min(max(at.From+dy, figure.Whole), layout.Shown(at.Column-1)-1)
	case dx != 0 || dy != 0:
		column := min(max(at.Column+dx, 0), env.Model().Last())
		neuron := min(max(at.Neuron+dy, 0), layout.Shown(column)-1)
		at = figure.NeuronAt(column, neuron)
	case event.Is("Enter") || event.Is(" "):
		chose = true
	case (event.Is("+") || event.Is("=")) && env.Adjustable(at):
		env.SetWeight(at, env.Model().Value(at)+KeyStep)
	case event.Is("-") && env.Adjustable(at):
		env.SetWeight(at, env.Model().Value(at)-KeyStep)
	case (event.Is("Delete") || event.Is("Backspace")) && at.IsConnection() && env.Adjustable(at):
		env.ToggleCut(at)
	default:
		return false
	}
	d.cursor = at
	env.UI.ShowFocus()
	env.UI.Use()
	return chose
}

// tooltip gives the live numbers of the part pointed at. The part being edited has them in its editor.
func (d *Diagram) tooltip() {
	env := d.env
	part := d.Figure.Lit
	if part == figure.NoPart || part == d.Figure.Chosen && !d.Drag.Moved {
		return
	}
	if part.IsConnection() {
		const anchorSize = 12
		env.UI.Tooltip(connectionFacts(env, part), paint.Around(d.Figure.Layout.Middle(part), anchorSize, anchorSize))
	} else {
		env.UI.Tooltip(neuronFacts(env, part), d.Figure.Layout.Node(part.Column, part.Neuron))
	}
}

// WeightText returns a connection's weight or a neuron's bias, as it is shown.
func WeightText(env *panel.Env, part figure.Part) string {
	const decimals = 3
	return env.Text.Fixed(env.Model().Value(part), decimals)
}

func connectionFacts(env *panel.Env, part figure.Part) string {
	if env.Model().IsCut(part) {
		return env.Text.Join(env.PartName(part), "\n", env.Words.Get("network.is-cut"))
	}
	return env.Text.Join(env.PartName(part), "\n", env.Text.Words("network.weight-is", WeightText(env, part)))
}

func neuronFacts(env *panel.Env, part figure.Part) string {
	const mostListed = 8
	text := env.Text
	facts := env.PartName(part)
	if part.Column == 0 {
		return facts
	}
	senders := env.Sizes()[part.Column-1]
	for from := range min(senders, mostListed) {
		weight := WeightText(env, figure.Part{Column: part.Column, Neuron: part.Neuron, From: from})
		facts = text.Join(facts, "\n", text.Words("network.term", weight, env.NeuronName(part.Column-1, from)))
	}
	if senders > mostListed {
		facts = text.Join(facts, "\n", text.Words("network.more-terms", text.Int(senders-mostListed)))
	}
	if env.Settings().Bias {
		facts = text.Join(facts, "\n", text.Words("network.bias-is", WeightText(env, part)))
	}
	return facts
}
