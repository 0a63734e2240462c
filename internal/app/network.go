package app

import (
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// networkPanel is the diagram, with what the user is doing to it.
type networkPanel struct {
	figure.Network
	area  paint.Rect
	names []string
	// cursor is the part that the keyboard has reached.
	cursor  figure.Part
	drag    weightDrag
	options connectionOptions
}

// weightDrag is a press on a part, which becomes a drag of its number once the pointer has moved.
type weightDrag struct {
	part    figure.Part
	start   paint.Point
	value   float32
	pressed bool
	moved   bool
}

func (n *networkPanel) editing() bool { return n.Chosen != figure.NoPart }

// shownOnPlane returns the neuron to show large: the one pointed at, or else the one being edited.
func (n *networkPanel) shownOnPlane() figure.Part {
	for _, part := range [...]figure.Part{n.Lit, n.Chosen} {
		if part != figure.NoPart && !part.IsConnection() {
			return part
		}
	}
	return figure.NoPart
}

// showNetwork draws the diagram. A roomy panel always has its steppers and legend; another only on demand.
func (a *App) showNetwork(r paint.Rect, roomy bool) {
	c, n := &a.ui, &a.network
	roomy = roomy || r.H > 380 && !a.embedded
	shapeable := a.offersControl("layers") && (!a.embedded || a.shows("settings"))
	if roomy {
		a.networkHeader(r.CutTop(c.RowHeight()+24, 0).Inset(0, 12), shapeable)
		a.networkLegend(r.CutBottom(30, 4))
	}
	var steppers paint.Rect
	if roomy && shapeable && len(a.lab.Settings().Layers) > 0 {
		steppers = r.CutTop(c.RowHeight()-4*float32(count(!c.Large)), 8)
	}
	n.area = r.Inset(4, 6)
	n.Layout.Arrange(n.area, a.model.Sizes, paint.Clamp(r.W/8.5, 34, 72))
	if !steppers.Empty() {
		a.widthSteppers(steppers)
	}
	a.diagram(r)
	if !roomy {
		a.networkCorners(r, shapeable && a.player() == nil)
	}
	a.inspector(r)
}

func (a *App) diagram(r paint.Rect) {
	c, n, m := &a.ui, &a.network, &a.model
	if !m.Has(n.Chosen) {
		n.Chosen = figure.NoPart
	}
	if !m.Has(n.cursor) || n.cursor.Neuron >= n.Layout.Shown(n.cursor.Column) {
		n.cursor = figure.Part{From: figure.Whole}
	}
	node := ui.Node{ID: "network", Role: ui.RoleCanvas, Label: a.networkSummary(), Help: words.Get("network.keys"), Bounds: r, Holds: !a.embedded && a.inside.showing == ""}
	if n.Lit.Column > 0 {
		node.Cursor = ui.CursorUpDown
	}
	in := c.Add(node)
	a.gesture(in.Event)
	a.networkPointer(in.Event)
	a.networkKey(in.Event)
	switch {
	case n.drag.pressed && in.Pressed:
		n.Lit = n.drag.part
	case in.Ringed:
		n.Lit = n.cursor
		c.Add(ui.Node{ID: "network-part", Role: ui.RoleStatus, Label: a.partName(n.cursor)})
	case in.Hovered:
		n.Lit = n.At(m, c.Pointer(), 5)
	}
	if !a.painting() {
		return
	}
	n.Flagged = nil
	if finding := a.finding(); finding != nil {
		n.Flagged = finding.Neurons
	}
	a.wantFrame(n.Draw(a.pen(), m, a.tileAxes(), a.inputNames()))
}

func (a *App) inputNames() []string {
	n := &a.network
	n.names = n.names[:0]
	for i := range a.model.Sizes[0] {
		n.names = append(n.names, a.inputName(i))
	}
	return n.names
}

// tileAxes are the plane's, even where that is not on the screen.
func (a *App) tileAxes() figure.Axes {
	r := a.plane.axes.Rect
	if r.Empty() {
		r = paint.Rect{W: 100, H: 100}
	}
	return figure.PlaneAxes(r, a.lab.Data(), a.lab.View().Window)
}

func (a *App) networkPointer(e ui.Event) {
	n := &a.network
	if e.Kind == ui.PointerDown {
		n.drag = a.beginDrag(n.At(&a.model, e.At, 5+11*float32(count(e.Touch))), e.At)
	}
	if part := n.drag.part; a.continueDrag(&n.drag, e) {
		n.Chosen = [2]figure.Part{part, figure.NoPart}[count(part == n.Chosen)]
	}
}

func (a *App) beginDrag(part figure.Part, at paint.Point) weightDrag {
	d := weightDrag{part: part, start: at, pressed: true}
	if a.adjustable(part) {
		d.value = a.model.Value(part)
	}
	return d
}

// continueDrag reports whether the press has ended as a click.
func (a *App) continueDrag(d *weightDrag, e ui.Event) (clicked bool) {
	// A drag of this many pixels changes a number by 1.
	const pixelsPerUnit = 50
	switch {
	case !d.pressed:
	case e.Kind == ui.PointerMove:
		if d.moved = d.moved || e.At.Sub(d.start).Len() > ui.Slop/2*float32(1+count(e.Touch)); d.moved && a.adjustable(d.part) && a.ui.Dragging() {
			a.setValue(d.part, paint.Round(100*(d.value+(d.start.Y-e.At.Y)/pixelsPerUnit))/100)
		}
	case e.Kind == ui.PointerUp || e.Kind == ui.PointerCancel:
		clicked = e.Kind == ui.PointerUp && !d.moved
		*d = weightDrag{}
	}
	return clicked
}

// adjustable reports whether a part has a number that the user may change.
func (a *App) adjustable(part figure.Part) bool {
	return a.model.Has(part) && part.Column > 0 && (part.IsConnection() || a.lab.Settings().Bias) && !a.hides("weight")
}

func (a *App) setValue(part figure.Part, value float32) {
	w := part.Weight()
	a.apply(lab.SetWeight{Layer: w.Layer, From: w.From, To: w.To, Value: value})
}

func (a *App) toggleCut(part figure.Part) {
	w := part.Weight()
	a.apply(lab.Cut{Layer: w.Layer, From: w.From, To: w.To, Mend: a.model.IsCut(part)})
}

func (a *App) networkKey(e ui.Event) {
	n := &a.network
	at := &n.cursor
	switch dx, dy := e.Arrow(); {
	case dy != 0 && e.Modifiers&ui.Shift != 0 && at.Column > 0:
		at.From = min(max(at.From+dy, figure.Whole), n.Layout.Shown(at.Column-1)-1)
	case dx != 0 || dy != 0:
		column := min(max(at.Column+dx, 0), a.model.Last())
		*at = figure.Part{Column: column, Neuron: min(max(at.Neuron+dy, 0), n.Layout.Shown(column)-1), From: figure.Whole}
	case e.Is("Enter") || e.Is(" "):
		if n.Chosen = *at; at.Column > 0 && !a.hides("weight") && a.inside.showing == "" {
			a.ui.Post(ui.Event{Kind: ui.Focus, ID: [2]string{"neuron-bias", "weight"}[count(at.IsConnection() || !a.lab.Settings().Bias)]})
		}
	case (e.Is("+") || e.Is("=") || e.Is("-")) && a.adjustable(*at):
		a.setValue(*at, a.model.Value(*at)+0.1-0.2*float32(count(e.Is("-"))))
	case (e.Is("Delete") || e.Is("Backspace")) && at.IsConnection() && a.adjustable(*at):
		a.toggleCut(*at)
	default:
		return
	}
	a.ui.ShowFocus()
	a.ui.Use()
}

func (a *App) layersTitle() string {
	layers := len(a.lab.Settings().Layers)
	return a.ui.Scratch.Words([...]string{"network.layers.none", "network.layers.one", "network.layers.many"}[min(layers, 2)], a.ui.Scratch.Int(layers))
}

func (a *App) networkSummary() string {
	s, sizes := &a.ui.Scratch, a.model.Sizes
	return s.Words("network.summary", s.Int(sizes[0]), a.layersTitle(), s.Int(sizes[len(sizes)-1]))
}

func (a *App) networkHeader(row paint.Rect, shapeable bool) {
	c, title := &a.ui, a.layersTitle()
	inside := a.button("microscope")
	strip := row.CutRight(c.ButtonWidth(inside), 8)
	r := row.CutLeft(min(max(c.Type.Width(title, ui.Heading)+2, 98), row.W-2*row.H), 10)
	c.Heading("network-title", title, r, ui.Heading)
	if shapeable {
		a.layerStepper(&row, row.H-4*float32(count(!c.Large)))
	}
	if a.offersControl(inside.ID) && c.Button(inside, strip) {
		a.press(inside.ID, strip)
	}
}

// networkCorners puts what a small panel has no header for into its free corners.
func (a *App) networkCorners(r paint.Rect, shapeable bool) {
	c := &a.ui
	size := c.RowHeight()
	if r.H < 2*size+float32(a.model.Sizes[0])*24 {
		size = max(size*0.75, 24)
	}
	if corner := (paint.Rect{X: r.X - 4, Y: r.Y, W: size, H: size}); shapeable && c.Button(a.iconButton("shape", ui.IconLayers, ui.Outlined), corner) {
		a.show(shapeDialog, corner)
	}
	if corner := (paint.Rect{X: r.X - 4, Y: r.Bottom() - size - 2, W: size, H: size}); !a.embedded && a.offersControl("microscope") &&
		c.Button(a.iconButton("microscope", ui.IconLens, ui.Outlined), corner) {
		a.press("microscope", corner)
	}
}

func (a *App) networkLegend(row paint.Rect) {
	c, t := &a.ui, a.ui.Theme
	total := c.Scratch.Words([2]string{"network.parameters", "network.parameters.thinned"}[count(a.network.Thinned)], c.Scratch.Count(a.model.Net.ParameterCount()))
	c.Label("parameters", total, row.CutRight(c.Type.Width(total, ui.Small)+1, 8), ui.Small, paint.Right, t.Muted)
	for i, key := range [...]string{"network.positive", "network.negative", "network.bias"} {
		text := words.Get(key)
		width := c.Type.Width(text, ui.Small)
		if width+22 > row.W || i == 2 && !a.lab.Settings().Bias {
			return
		}
		if color := [...]paint.Color{t.Positive, t.Negative, t.Muted}[i]; i == 2 {
			c.List.Marker(paint.Disc, row.CutLeft(8, 6).Center(), 3.5, color, 0, color)
		} else {
			c.List.Box(paint.Around(row.CutLeft(16, 6).Center(), 16, 3), 1.5, color)
		}
		c.Caption(text, row.CutLeft(width+1, 12), ui.Small, paint.Left, t.Muted)
	}
}
