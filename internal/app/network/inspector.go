package network

import (
	"strconv"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// The sizes of the inspector.
const (
	leastInspector = 300
	mostInspector  = 380
	leastButton    = 56
	weightWidth    = 80
	biasLabelWidth = 42
)

// inspector floats an editor for the chosen part, where it does not hide that part.
func (v *view) inspector(diagram paint.Rect) {
	env := v.env
	c := env.UI
	part := v.chosen()
	if part == figure.NoPart {
		return
	}
	if part.Column > 0 && !env.Hides("weight") {
		card := v.inspectorCard(diagram, part)
		c.Float("inspector", card)
		v.inspectorRows(card.Inset(space.Large, space.Large), part)
	}
	if env.Shortcut().Is("Escape") {
		v.closeInspector()
		c.Use()
	}
}

// inspectorCard takes the half of the diagram that the part is not in, or stands above a diagram that is too low
// for that. It reaches beyond one that is too narrow.
func (v *view) inspectorCard(diagram paint.Rect, part figure.Part) paint.Rect {
	c := v.env.UI
	screen := c.Screen.Inset(space.Small, space.Small)
	middle := v.diagram.Figure.Layout.Middle(part)
	height := 2*c.RowHeight() + 2*space.Large + space.Medium
	// What follows the diagram is drawn later, and would show through the card.
	lowest := max(diagram.Bottom(), diagram.Y+height)
	// Of a diagram that is partly scrolled away, only the rest has room for the card.
	if inSight := c.List.Visible(); !diagram.Intersect(inSight).Empty() {
		diagram = diagram.Intersect(inSight)
		screen = screen.Intersect(paint.Rect{X: screen.X, Y: inSight.Y, W: screen.W, H: inSight.H})
	}
	width := min(paint.Clamp(diagram.W+space.Large, leastInspector, mostInspector), screen.W)
	card := widget.Centered(diagram, width, height)
	card.X = paint.Round(card.X)
	above := diagram.Y + space.Large - card.H
	switch {
	case diagram.H < 2*card.H && above >= screen.Y:
		card.Y = above
	case middle.Y > diagram.Center().Y:
		card.Y = diagram.Y
	default:
		card.Y = diagram.Bottom() - card.H
	}
	// The card stays with a diagram that is scrolled out of sight.
	bottom := min(max(screen.Bottom(), diagram.Bottom()), lowest)
	top := min(screen.Y, diagram.Y, bottom-height)
	return card.Within(paint.Rect{X: screen.X, Y: top, W: screen.W, H: bottom - top})
}

func (v *view) inspectorRows(card paint.Rect, part figure.Part) {
	env := v.env
	c := env.UI
	neuron := figure.NeuronAt(part.Column, part.Neuron)
	connection := figure.Part{Column: part.Column, Neuron: part.Neuron, From: max(part.From, 0)}
	buttonWidth := max(c.RowHeight(), leastButton)

	row := card.CutTop(c.RowHeight(), space.Medium)
	doneRoom := row.CutRight(buttonWidth, space.Medium)
	title := row.CutLeft(row.W-biasLabelWidth-space.Medium-weightWidth, 0)
	c.Heading("inspector-title", env.PartName(neuron), title.Inset(space.Small, 0), ui.Heading)
	if env.Settings().Bias {
		c.Caption(env.Words.Get("network.bias"), row.CutLeft(biasLabelWidth, space.Medium), ui.Body, paint.Right, c.Theme.Muted)
		v.weightField("neuron-bias", neuron, row)
	}

	row = card
	cutRoom := row.CutRight(buttonWidth, space.Medium)
	weightRoom := row.CutRight(weightWidth, space.Medium)
	v.sourceList(connection, row)
	v.weightField("weight", connection, weightRoom)
	cut := env.Button("cut")
	if env.Model().IsCut(connection) {
		cut = env.Button("mend")
		cut.ID = "cut"
	}
	if c.Button(cut, cutRoom) {
		env.ToggleCut(connection)
	}
	if c.Button(env.Button("done"), doneRoom) {
		v.closeInspector()
	}
}

// CloseEditor implements [panel.Editor].
func (v *view) CloseEditor() { v.chosenPart = figure.NoPart }

func (v *view) closeInspector() {
	v.CloseEditor()
	v.env.UI.SetFocus("network")
}

func (v *view) weightField(id string, part figure.Part, r paint.Rect) {
	env := v.env
	field := ui.Field{ID: id, Label: env.WeightName(part), Shown: widget.WeightText(env, part)}
	if value, typed := widget.NumberField(env, field, env.Model().Value(part), r); typed {
		env.SetWeight(part, value)
	}
}

// sourceOptions caches the list of where a column's connections come from.
type sourceOptions struct {
	list    []ui.Option
	encoder *scene.Encoder
	column  int
}

// sourceList chooses which of a neuron's connections is edited.
func (v *view) sourceList(connection figure.Part, r paint.Rect) {
	env := v.env
	cached := &v.sources
	senders := env.Sizes()[connection.Column-1]
	if cached.encoder != env.Run().Encoder() || cached.column != connection.Column || len(cached.list) != senders {
		*cached = sourceOptions{encoder: env.Run().Encoder(), column: connection.Column}
		for from := range senders {
			label := env.Words.Format("network.from-name", env.NeuronName(connection.Column-1, from))
			cached.list = append(cached.list, ui.Option{Value: strconv.Itoa(from), Label: label})
		}
	}
	list := ui.Select{ID: "weight-from", Label: env.Words.Get("network.from"), Value: env.Text.Int(connection.From), Options: cached.list}
	if value, chosen := env.UI.Select(list, r); chosen {
		v.chosenPart.From, _ = strconv.Atoi(value) // The options' values are indices.
	}
}
