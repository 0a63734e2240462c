package figure

import "glassnet/internal/paint"

// mostShown bounds the nodes of a column, which only a table's inputs exceed.
const mostShown = 64

// Layout places a network's nodes in a rectangle.
type Layout struct {
	columns []column
	// oneLane keeps the inputs from folding, as their names stand beside them.
	oneLane bool
}

// column is a layer's nodes. A layer too tall for its room folds into several lanes.
type column struct {
	center       paint.Point
	count, lanes int
	// size is a node's side, and pitch the distance from one node's middle to the next one's.
	size, pitch float32
}

// width is that of all the lanes.
func (c *column) width() float32 { return c.size + float32(c.lanes-1)*c.pitch }

// foldColumn gives a column more lanes until its nodes are large enough to see. Spacing is that of the columns.
func foldColumn(count int, height, spacing, largest float32) column {
	const (
		mostLanes, largeEnough = 8, 15
		nodeShare              = 0.8  // of its pitch, in a single lane
		lanesShare             = 0.72 // of the spacing
	)
	best := column{count: count, lanes: 1, pitch: height / float32(count)}
	best.size = min(largest, best.pitch*nodeShare)
	for lanes := 2; lanes <= mostLanes && best.size < largeEnough; lanes++ {
		pitch := height / float32(rowsFor(count, lanes))
		size := min(pitch, spacing*lanesShare/float32(lanes), largest) - 1
		if size > best.size {
			best = column{count: count, lanes: lanes, size: size, pitch: pitch}
		}
	}
	return best
}

// Arrange places the nodes, none larger than largest.
func (l *Layout) Arrange(r paint.Rect, sizes []int, largest float32) {
	const (
		nodeLead         = 1.1 // Nodes take hardly more of the width than connections do.
		tallCount        = 4
		readable, tiny   = 28, 2
		mostPitchPerSize = 1.55
	)
	largest = min(largest, r.W/(2*float32(len(sizes))-1)*nodeLead)
	spacing := (r.W - largest) / float32(len(sizes)-1)
	l.columns = l.columns[:0]
	var tallSize float32
	for i, count := range sizes {
		room := spacing
		if i == 0 && l.oneLane {
			room = 0
		}
		c := foldColumn(min(count, mostShown), r.H, room, largest)
		if count >= tallCount {
			tallSize = max(tallSize, c.size)
		}
		l.columns = append(l.columns, c)
	}
	for i := range l.columns {
		c := &l.columns[i]
		// A short column's nodes match the tall ones', unless those are too small to read.
		if tallSize > 0 {
			c.size = min(c.size, max(tallSize, readable))
		}
		c.size = max(float32(int(c.size)), tiny)
		if c.lanes > 1 {
			c.pitch = c.size + 1
		} else {
			c.pitch = min(c.pitch, c.size*mostPitchPerSize)
		}
	}
	l.spread(r, largest)
}

// spread sets the columns evenly across r. The outer two keep all their lanes inside it, and have at least a node's room.
func (l *Layout) spread(r paint.Rect, node float32) {
	last := len(l.columns) - 1
	firstWidth := max(node, l.columns[0].width())
	lastWidth := max(node, l.columns[last].width())
	spacing := (r.W - (firstWidth+lastWidth)/2) / float32(last)
	for i := range l.columns {
		l.columns[i].center = paint.Point{X: r.X + firstWidth/2 + spacing*float32(i), Y: r.Center().Y}
	}
}

// Shown returns how many of a column's nodes are drawn.
func (l *Layout) Shown(column int) int { return l.columns[column].count }

// ColumnX returns where a column's middle is.
func (l *Layout) ColumnX(column int) float32 { return l.columns[column].center.X }

// Node returns a neuron's square.
func (l *Layout) Node(column, neuron int) paint.Rect {
	c := &l.columns[column]
	lane, row := neuron%c.lanes, neuron/c.lanes
	x := c.center.X + fromMiddle(lane, c.lanes)*c.pitch
	y := c.center.Y + fromMiddle(row, rowsFor(c.count, c.lanes))*c.pitch
	return paint.Rect{X: paint.Round(x - c.size/2), Y: paint.Round(y - c.size/2), W: c.size, H: c.size}
}

// fromMiddle returns how many places the i-th of some things lies beyond their middle.
func fromMiddle(i, count int) float32 { return float32(i) - float32(count-1)/2 }

// mostSegments is how many straight pieces make a connection's curve at its smoothest.
const mostSegments = 16

type curve [mostSegments + 1]paint.Point

// trace fills in a connection's S-curve, and returns the part used.
func (c *curve) trace(l *Layout, connection Part, segments int) []paint.Point {
	from := l.Node(connection.Column-1, connection.From)
	to := l.Node(connection.Column, connection.Neuron)
	x, y := from.Right(), from.Center().Y
	dx, dy := to.X-x, to.Center().Y-y
	for i := range segments + 1 {
		// This is a cubic Bézier curve whose handles are level, and reach 0.4 of the way across.
		t := float32(i) / float32(segments)
		across := t + 0.2*t*(1-t)*(1-2*t)
		down := t * t * (3 - 2*t)
		c[i] = paint.Point{X: x + dx*across, Y: y + dy*down}
	}
	return c[:segments+1]
}

// Middle returns the middle of a part, for hanging a label on.
func (l *Layout) Middle(p Part) paint.Point {
	if !p.IsConnection() {
		return l.Node(p.Column, p.Neuron).Center()
	}
	var c curve
	return c.trace(l, p, 2)[1]
}

// Distance returns how far a place is from a neuron's middle, or from a connection's curve.
func (l *Layout) Distance(p Part, at paint.Point) float32 {
	if !p.IsConnection() {
		return at.Sub(l.Middle(p)).Len()
	}
	var c curve
	path := c.trace(l, p, mostSegments/2)
	nearest := at.DistanceToSegment(path[0], path[1])
	for i := 2; i < len(path); i++ {
		nearest = min(nearest, at.DistanceToSegment(path[i-1], path[i]))
	}
	return nearest
}
