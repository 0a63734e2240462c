package figure

import (
	"slices"

	"glassnet/internal/lab"
	"glassnet/internal/paint"
)

// mostConnections is how many can be told apart. Beyond it each neuron shows only its strongest.
const mostConnections = 640

// Network draws the neurons with their responses, and the connections with their weights.
type Network struct {
	Layout Layout
	// Lit is the part pointed at, and Chosen the one being edited. Either may be NoPart.
	Lit, Chosen Part
	// Marked parts stand out beside the one in focus.
	Marked []Part
	// Flagged neurons get a warning ring.
	Flagged []lab.Neuron
	// Thinned says that the last drawing left weak connections out.
	Thinned bool

	tiles tiles
	drawn []Part
}

// Draw reports whether a later frame would look better. Names labels the inputs.
// The layout must have been arranged for the model.
func (n *Network) Draw(p Pen, m *Model, axes Axes, names []string) (unfinished bool) {
	n.chooseConnections(m)
	focus := n.Lit
	if !m.Has(focus) {
		focus = n.Chosen
	}
	// The more layers there are, the shorter their connections, and the fewer segments make them smooth.
	segments := min(max(min(6000, 24_000/len(m.Sizes))/max(len(n.drawn), 1), 4), mostSegments)
	for _, connection := range n.drawn {
		opacity := float32(1)
		if m.Has(focus) || len(n.Marked) > 0 {
			opacity = 0.3
		}
		n.drawConnection(p, m, connection, segments, opacity)
	}
	for _, marked := range n.Marked {
		n.drawFocus(p, m, marked)
	}
	n.drawFocus(p, m, focus)

	// A curve's tile shows the plane's width; any other, the square in its middle.
	square := paint.Around(axes.Rect.Center(), axes.Rect.W, axes.Rect.H)
	if !m.Data.IsCurve() {
		square = paint.Around(square.Center(), min(square.W, square.H), min(square.W, square.H))
	}
	var view Axes
	view.X.Min, view.Y.Max = axes.Place(paint.Point{X: square.X, Y: square.Y})
	view.X.Max, view.Y.Min = axes.Place(paint.Point{X: square.Right(), Y: square.Bottom()})
	unfinished = n.tiles.refresh(m, p.Theme, view, n.Layout.Node(min(1, m.Last()), 0).W)

	// All the pictures come first, so that they make one batch.
	for column := range m.Sizes {
		for neuron := range n.Layout.Shown(column) {
			r := n.Layout.Node(column, neuron)
			n.tiles.draw(p, m, column, neuron, r, nodeRadius(r))
		}
	}
	for column := range m.Sizes {
		for neuron := range n.Layout.Shown(column) {
			n.decorate(p, m, Part{column, neuron, Whole}, names)
		}
	}
	for _, flagged := range n.Flagged {
		if neuron := (Part{flagged.Layer + 1, flagged.Index, Whole}); m.Has(neuron) {
			r := n.Layout.Node(neuron.Column, neuron.Neuron)
			p.List.Ring(r.Inset(-1, -1), nodeRadius(r)+1, min(2, r.W/8), p.Theme.Danger)
		}
	}
	return unfinished
}

func nodeRadius(r paint.Rect) float32 { return min(8, r.W/5) }

// chooseConnections lists all the connections, or where they are too many each neuron's strongest.
func (n *Network) chooseConnections(m *Model) {
	total, receivers := 0, 0
	for column := 1; column <= m.Last(); column++ {
		total, receivers = total+n.Layout.Shown(column-1)*m.Sizes[column], receivers+m.Sizes[column]
	}
	n.drawn, n.Thinned = n.drawn[:0], total > mostConnections
	for column := 1; column <= m.Last(); column++ {
		senders := n.Layout.Shown(column - 1)
		keep := senders
		if n.Thinned {
			keep = min(max(mostConnections/receivers, 1), senders)
		}
		n.chooseStrongest(m, column, senders, keep)
	}
}

// chooseStrongest lists so many connections for each neuron of a column.
func (n *Network) chooseStrongest(m *Model, column, senders, keep int) {
	first := len(n.drawn)
	for from := range keep {
		for neuron := range m.Sizes[column] {
			n.drawn = append(n.drawn, Part{column, neuron, from})
		}
	}
	// A neuron's weakest choice so far makes way for any stronger connection.
	var weakest [mostShown]struct {
		index int
		size  float32
	}
	findWeakest := func(neuron int) {
		for i := first + neuron; i < len(n.drawn); i += m.Sizes[column] {
			if size := paint.Abs(m.Value(n.drawn[i])); i == first+neuron || size < weakest[neuron].size {
				weakest[neuron].index, weakest[neuron].size = i, size
			}
		}
	}
	for from := keep; from < senders; from++ {
		for neuron, weight := range m.Net.WeightsFrom(column-1, from) {
			if from == keep {
				findWeakest(neuron)
			}
			if w := &weakest[neuron]; weight > w.size || -weight > w.size {
				n.drawn[w.index].From = from
				findWeakest(neuron)
			}
		}
	}
}

func (n *Network) drawConnection(p Pen, m *Model, connection Part, segments int, opacity float32) {
	var c curve
	if m.IsCut(connection) {
		path := c.trace(&n.Layout, connection, mostSegments)
		for i := 0; i < mostSegments; i++ {
			p.List.Line(path[i], path[i].Toward(path[i+1], 0.45), 1, p.Theme.Muted.Fade(0.7*opacity))
		}
		return
	}
	weight := m.Value(connection)
	// Width grows in step with small weights, and levels off so that large ones do not hide the rest.
	strength := paint.Abs(weight) / (paint.Abs(weight) + 2.5)
	widest := paint.Clamp(n.Layout.columns[connection.Column].size/8, 2.5, 6)
	color := p.signColor(weight).Fade(opacity * min(1, 0.3+1.3*strength))
	p.List.Path(c.trace(&n.Layout, connection, segments), 0.5+widest*strength, color)
}

// drawFocus draws a connection, or all of a neuron's, over the rest.
func (n *Network) drawFocus(p Pen, m *Model, focus Part) {
	switch {
	case !m.Has(focus):
	case focus.IsConnection():
		var c curve
		p.List.Path(c.trace(&n.Layout, focus, mostSegments), 11, p.Theme.Accent.Fade(0.2))
		n.drawConnection(p, m, focus, mostSegments, 1.6)
	default:
		for from := 0; focus.Column > 0 && from < n.Layout.Shown(focus.Column-1); from++ {
			n.drawConnection(p, m, Part{focus.Column, focus.Neuron, from}, mostSegments, 1)
		}
		for to := 0; focus.Column < m.Last() && to < m.Sizes[focus.Column+1]; to++ {
			n.drawConnection(p, m, Part{focus.Column + 1, to, focus.Neuron}, mostSegments, 1)
		}
	}
}

// decorate adds a node's frame, and its name or its bias.
func (n *Network) decorate(p Pen, m *Model, neuron Part, names []string) {
	r := n.Layout.Node(neuron.Column, neuron.Neuron)
	if neuron == n.Lit || neuron == n.Chosen || slices.Contains(n.Marked, neuron) {
		p.List.Ring(r.Inset(-2, -2), nodeRadius(r)+2, 2, p.Theme.Accent)
	} else if r.W >= 16 {
		p.List.Ring(r, nodeRadius(r), 1, p.Theme.Text.Fade(0.22))
	}
	if neuron.Column == 0 {
		font := paint.Font{Size: uint8(paint.Clamp(r.W/2.6, 9, 14)), Weight: paint.Bold}
		if m.Data.IsCurve() {
			r = paint.Rect{X: r.X + 2, Y: r.Y, W: r.W * 0.7, H: r.H / 2}
		}
		if r.W >= 18 {
			p.Type.Line(p.List, names[neuron.Neuron], r, font, paint.Center, p.Theme.Text)
		}
		return
	}
	if m.Settings.Bias {
		bias := m.Value(neuron)
		largest := paint.Clamp(r.W/8, 2, 6)
		// Quarter pixels keep the number of different markers small.
		radius := paint.Round(4*largest*(0.3+0.7*paint.Abs(bias)/(paint.Abs(bias)+1))) / 4
		at := paint.Point{X: r.X + nodeRadius(r)/3, Y: r.Bottom() - nodeRadius(r)/3}
		p.List.Marker(paint.Disc, at, radius, p.signColor(bias), min(1.5, r.W/20), p.Theme.Card)
	}
	if neuron.Column == m.Last() && m.Sizes[neuron.Column] > 1 && r.W >= 16 {
		at := paint.Point{X: r.Right() - 2, Y: r.Y + 2}
		p.List.Marker(paint.Marker(neuron.Neuron), at, paint.Clamp(r.W/11, 3, 4.5), p.Theme.Classes[neuron.Neuron], 1.5, p.Theme.Card)
	}
}

// At returns the neuron at a place, or else the nearest drawn connection within reach, or NoPart.
func (n *Network) At(m *Model, at paint.Point, reach float32) Part {
	for column := range min(len(m.Sizes), len(n.Layout.columns)) {
		for neuron := range n.Layout.Shown(column) {
			if n.Layout.Node(column, neuron).Inset(-1, -1).Contains(at) {
				return Part{column, neuron, Whole}
			}
		}
	}
	nearest := NoPart
	var c curve
	for _, connection := range n.drawn {
		if !m.Has(connection) || at.X < n.Layout.ColumnX(connection.Column-1) || at.X > n.Layout.ColumnX(connection.Column) {
			continue
		}
		path := c.trace(&n.Layout, connection, mostSegments/2)
		for i := 1; i < len(path); i++ {
			if distance := at.DistanceToSegment(path[i-1], path[i]); distance < reach {
				nearest, reach = connection, distance
			}
		}
	}
	return nearest
}
