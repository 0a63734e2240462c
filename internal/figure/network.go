package figure

import (
	"slices"

	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

const (
	// litRing is the width of the ring round a neuron that is pointed at.
	litRing = 2
	// smallestFramed is the least node that gets a frame and a class's marker.
	smallestFramed = 16
)

// Network draws the neurons with their responses, and the connections with their weights.
type Network struct {
	Layout Layout
	// Lit is the part pointed at, and Chosen the one being edited. Either may be NoPart.
	Lit, Chosen Part
	// Marked parts stand out beside the one in focus.
	Marked []Part
	// Flagged neurons get a warning ring.
	Flagged []run.Neuron
	// Dropped neurons are drawn as switched off.
	Dropped Dropped
	// Thinned says that the last drawing left weak connections out.
	Thinned bool

	// nameRoom is left of the inputs, for names that are too long to be written on them. It may be 0.
	nameRoom float32
	tiles    tiles
	// drawn are the connections of the last drawing, and weakest is memory for choosing them.
	drawn   []Part
	weakest []choice
}

// Arrange is [Layout.Arrange] with room for the inputs' names.
func (n *Network) Arrange(p Pen, r paint.Rect, sizes []int, largest float32, names []string) {
	n.nameRoom = roomForNames(p, r, names, largest)
	r.CutLeft(n.nameRoom, 0)
	n.Layout.oneLane = n.nameRoom > 0
	n.Layout.Arrange(r, sizes, largest)
}

// Draw reports whether a later frame would look better. Names labels the inputs.
// The layout must have been arranged for the model.
func (n *Network) Draw(p Pen, m *Model, axes Axes, names []string) (unfinished bool) {
	n.drawConnections(p, m)
	unfinished = n.tiles.refresh(m, p.Theme, tileView(m, axes), n.Layout.Node(1, 0).W)
	// All the pictures come first, so that they make one batch.
	for column := range m.Sizes {
		for neuron := range n.Layout.Shown(column) {
			n.tiles.draw(p, m, column, neuron, n.Layout.Node(column, neuron))
		}
	}
	for column := range m.Sizes {
		for neuron := range n.Layout.Shown(column) {
			n.decorate(p, m, NeuronAt(column, neuron), names)
		}
	}
	for _, flagged := range n.Flagged {
		if m.hasNeuron(flagged.Layer+1, flagged.Index) {
			r := n.Layout.Node(flagged.Layer+1, flagged.Index)
			p.List.Ring(r.Inset(-1, -1), nodeRadius(r)+1, min(litRing, r.W/8), p.Theme.Danger)
		}
	}
	return unfinished
}

// tileView returns the ranges that a tile shows: for a curve the plane's width, and else the square in its middle.
func tileView(m *Model, plane Axes) (view Axes) {
	shown := plane.Rect
	if !m.Data.IsCurve() {
		shown = Unzoomed(shown, m.Data)
	}
	view.X.Min, view.Y.Max = plane.Place(paint.Point{X: shown.X, Y: shown.Y})
	view.X.Max, view.Y.Min = plane.Place(paint.Point{X: shown.Right(), Y: shown.Bottom()})
	return view
}

func nodeRadius(r paint.Rect) float32 {
	const largest, sidePerRadius = 8, 5
	return min(largest, r.W/sidePerRadius)
}

// decorate adds a node's frame, and its name or its bias.
func (n *Network) decorate(p Pen, m *Model, neuron Part, names []string) {
	const frameOpacity = 0.22
	r := n.Layout.Node(neuron.Column, neuron.Neuron)
	if n.Dropped.has(neuron.Column, neuron.Neuron) {
		p.List.Box(r, nodeRadius(r), p.Theme.Card.Fade(1-droppedOpacity))
		strikeOut(p, r.Inset(r.W/4, r.H/4))
	}
	if neuron == n.Lit || neuron == n.Chosen || slices.Contains(n.Marked, neuron) {
		p.List.Ring(r.Inset(-litRing, -litRing), nodeRadius(r)+litRing, litRing, p.Theme.Accent)
	} else if r.W >= smallestFramed || neuron.Column == 0 && n.nameRoom > 0 {
		p.List.Ring(r, nodeRadius(r), 1, p.Theme.Text.Fade(frameOpacity))
	}
	if neuron.Column == 0 && n.nameRoom > 0 {
		drawNameBeside(p, names[neuron.Neuron], r, n.nameRoom)
		return
	}
	if neuron.Column == 0 {
		drawInputName(p, m, r, names[neuron.Neuron])
		return
	}
	if m.Settings.Bias {
		drawBias(p, r, m.Value(neuron))
	}
	if neuron.Column == m.Last() && m.outputs() > 1 && r.W >= smallestFramed {
		drawClassMarker(p, r, neuron.Neuron)
	}
}

func drawInputName(p Pen, m *Model, node paint.Rect, name string) {
	const (
		sidePerFont, smallestFont, largestFont = 2.6, 9, 14
		leastWidth                             = 18
		cornerMargin, cornerShare              = 2, 0.7
	)
	font := boldFont(node.W/sidePerFont, smallestFont, largestFont)
	room := node
	if m.Data.IsCurve() { // The curve runs through the middle.
		room = paint.Rect{X: node.X + cornerMargin, Y: node.Y, W: node.W * cornerShare, H: node.H / 2}
	}
	for font.Size > smallestFont && p.Type.Width(name, font) > room.W {
		font.Size--
	}
	if room.W >= leastWidth {
		p.Type.Line(p.List, name, room, font, paint.Center, p.Theme.Text)
	}
}

// drawBias puts a dot on a node's lower left corner.
func drawBias(p Pen, node paint.Rect, bias float32) {
	const (
		sidePerRadius, least, most = 8, 2, 6
		shareAtZero                = 0.3
		sidePerRim, widestRim      = 20, 1.5
	)
	full := paint.Clamp(node.W/sidePerRadius, least, most)
	radius := inQuarters(full * (shareAtZero + (1-shareAtZero)*strength(bias, 1)))
	inward := nodeRadius(node) / 3 // onto the rounded corner
	p.dot(paint.Point{X: node.X + inward, Y: node.Bottom() - inward}, radius, min(widestRim, node.W/sidePerRim), p.signColor(bias))
}

// drawClassMarker puts one on an output's upper right corner.
func drawClassMarker(p Pen, node paint.Rect, class int) {
	const sidePerRadius, least, most, inward, rim = 11, 3, 4.5, 2, 1.5
	at := paint.Point{X: node.Right() - inward, Y: node.Y + inward}
	p.List.Marker(paint.ClassMarker(class), at, paint.Clamp(node.W/sidePerRadius, least, most), p.Theme.Classes[class], rim, p.Theme.Card)
}

// At returns the neuron at a place, or else the nearest drawn connection within reach, or NoPart.
func (n *Network) At(m *Model, at paint.Point, reach float32) Part {
	for column := range min(len(m.Sizes), len(n.Layout.columns)) {
		for neuron := range n.Layout.Shown(column) {
			if n.Layout.Node(column, neuron).Inset(-1, -1).Contains(at) {
				return NeuronAt(column, neuron)
			}
		}
	}
	nearest := NoPart
	for _, connection := range n.drawn {
		if !m.Has(connection) || at.X < n.Layout.ColumnX(connection.Column-1) || at.X > n.Layout.ColumnX(connection.Column) {
			continue
		}
		if distance := n.Layout.Distance(connection, at); distance < reach {
			nearest = connection
			reach = distance
		}
	}
	return nearest
}
