package figure

import "glassnet/internal/paint"

// mostConnections is how many can be told apart. Beyond it each neuron shows only its strongest.
const mostConnections = 640

// choice is a drawn connection: its place in the list, and the size of its weight.
type choice struct {
	index int
	size  float32
}

// chooseConnections lists all the connections, or where they are too many each neuron's strongest.
func (n *Network) chooseConnections(m *Model) {
	var total, receivers int
	for column := 1; column <= m.Last(); column++ {
		total += n.Layout.Shown(column-1) * m.Sizes[column]
		receivers += m.Sizes[column]
	}
	n.Thinned = total > mostConnections
	n.drawn = n.drawn[:0]
	for column := 1; column <= m.Last(); column++ {
		keep := n.Layout.Shown(column - 1)
		if n.Thinned {
			keep = within(mostConnections/receivers, 1, keep)
		}
		n.chooseStrongest(m, column, keep)
	}
}

// chooseStrongest lists so many connections for each neuron of a column. It starts with those from the first
// senders; then a neuron's weakest choice so far makes way for any stronger connection.
func (n *Network) chooseStrongest(m *Model, column, keep int) {
	first := len(n.drawn)
	for from := range keep {
		for neuron := range m.Sizes[column] {
			n.drawn = append(n.drawn, Part{Column: column, Neuron: neuron, From: from})
		}
	}
	senders := n.Layout.Shown(column - 1)
	if keep == senders {
		return
	}
	n.weakest = n.weakest[:0]
	for neuron := range m.Sizes[column] {
		n.weakest = append(n.weakest, n.findWeakest(m, first+neuron))
	}
	for from := keep; from < senders; from++ {
		for neuron, weight := range m.Net.WeightsFrom(column-1, from) {
			weakest := &n.weakest[neuron]
			if weight > weakest.size || -weight > weakest.size {
				n.drawn[weakest.index].From = from
				*weakest = n.findWeakest(m, first+neuron)
			}
		}
	}
}

// findWeakest looks through a neuron's choices, which lie a column's width apart from the first to the list's end.
func (n *Network) findWeakest(m *Model, first int) choice {
	width := m.Sizes[n.drawn[first].Column]
	weakest := choice{index: first, size: paint.Abs(m.Value(n.drawn[first]))}
	for i := first + width; i < len(n.drawn); i += width {
		if size := paint.Abs(m.Value(n.drawn[i])); size < weakest.size {
			weakest = choice{index: i, size: size}
		}
	}
	return weakest
}

func (n *Network) drawConnections(p Pen, m *Model) {
	const (
		backgroundOpacity = 0.3
		// The more layers there are, the shorter their connections, and the fewer segments make them smooth.
		mostInAll, mostTimesColumns, fewestSegments = 6000, 24_000, 4
	)
	n.chooseConnections(m)
	focus := n.Lit
	if !m.Has(focus) {
		focus = n.Chosen
	}
	opacity := float32(1)
	if m.Has(focus) || len(n.Marked) > 0 {
		opacity = backgroundOpacity
	}
	inAll := min(mostInAll, mostTimesColumns/len(m.Sizes))
	segments := within(inAll/max(len(n.drawn), 1), fewestSegments, mostSegments)
	for _, connection := range n.drawn {
		n.drawConnection(p, m, connection, segments, opacity)
	}
	for _, marked := range n.Marked {
		n.drawFocus(p, m, marked)
	}
	n.drawFocus(p, m, focus)
}

func (n *Network) drawConnection(p Pen, m *Model, connection Part, segments int, opacity float32) {
	const (
		dashShare, cutOpacity          = 0.45, 0.7
		halfWidthAt, thinnest          = 2.5, 0.5
		sidePerWidth, leastFull, most  = 8, 2.5, 6
		leastOpacity, opacityByWeights = 0.3, 1.3
	)
	var c curve
	if m.IsCut(connection) {
		path := c.trace(&n.Layout, connection, mostSegments)
		for i := range mostSegments {
			p.List.Line(path[i], path[i].Toward(path[i+1], dashShare), 1, p.Theme.Muted.Fade(cutOpacity*opacity))
		}
		return
	}
	if n.Dropped.has(connection.Column-1, connection.From) || n.Dropped.has(connection.Column, connection.Neuron) {
		opacity *= droppedOpacity
	}
	weight := m.Value(connection)
	share := strength(weight, halfWidthAt)
	full := paint.Clamp(n.Layout.columns[connection.Column].size/sidePerWidth, leastFull, most)
	color := p.signColor(weight).Fade(opacity * min(1, leastOpacity+opacityByWeights*share))
	p.List.Path(c.trace(&n.Layout, connection, segments), thinnest+full*share, color)
}

// drawFocus draws a connection, or all of a neuron's, over the rest.
func (n *Network) drawFocus(p Pen, m *Model, focus Part) {
	const glowOpacity, emphasis = 0.2, 1.6
	if !m.Has(focus) {
		return
	}
	if focus.IsConnection() {
		var c curve
		p.List.Path(c.trace(&n.Layout, focus, mostSegments), glowWidth, p.Theme.Accent.Fade(glowOpacity))
		n.drawConnection(p, m, focus, mostSegments, emphasis)
		return
	}
	if focus.Column > 0 {
		for from := range n.Layout.Shown(focus.Column - 1) {
			n.drawConnection(p, m, Part{Column: focus.Column, Neuron: focus.Neuron, From: from}, mostSegments, 1)
		}
	}
	if focus.Column < m.Last() {
		for to := range m.Sizes[focus.Column+1] {
			n.drawConnection(p, m, Part{Column: focus.Column + 1, Neuron: to, From: focus.Neuron}, mostSegments, 1)
		}
	}
}
