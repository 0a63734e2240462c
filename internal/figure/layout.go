package figure

import "glassnet/internal/paint"

// mostShown bounds the nodes of a column, which only a table's inputs exceed.
const mostShown = 64

// Layout places a network's nodes in a rectangle.
type Layout struct{ columns []column }

// column is a layer's nodes. A layer too tall for its room folds into several lanes.
type column struct {
	center       paint.Point
	count, lanes int
	size, pitch  float32
}

func (c column) rows() int { return (c.count + c.lanes - 1) / c.lanes }

// Arrange places the nodes, none larger than largest.
func (l *Layout) Arrange(r paint.Rect, sizes []int, largest float32) {
	l.columns = l.columns[:0]
	// Connections need at least as much room as nodes.
	largest = min(largest, r.W/(2*float32(len(sizes))-1)*1.1)
	spacing := (r.W - largest) / float32(len(sizes)-1)
	var hiddenSize float32
	for i, count := range sizes {
		best := column{count: min(count, mostShown)}
		for lanes := 1; lanes <= 8 && best.size < 15; lanes++ {
			c := best
			c.lanes = lanes
			c.pitch = r.H / float32(c.rows())
			if c.size = min(largest, c.pitch*0.8); lanes > 1 {
				c.size = min(c.pitch, spacing*0.72/float32(lanes), largest) - 1
			}
			if c.size > best.size || lanes == 1 {
				best = c
			}
		}
		best.center = paint.Point{X: r.X + largest/2 + spacing*float32(i), Y: r.Center().Y}
		hiddenSize = max(hiddenSize, best.size*float32(min(count/4, 1)))
		l.columns = append(l.columns, best)
	}
	for i := range l.columns {
		c := &l.columns[i]
		// A short column's nodes match the tall ones', unless those are tiny.
		if hiddenSize > 0 {
			c.size = min(c.size, max(hiddenSize, 28))
		}
		c.size = max(float32(int(c.size)), 2)
		if c.pitch = min(c.pitch, c.size*1.55); c.lanes > 1 {
			c.pitch = c.size + 1
		}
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
	return paint.Rect{
		X: paint.Round(c.center.X + (float32(lane)-float32(c.lanes-1)/2)*c.pitch - c.size/2),
		Y: paint.Round(c.center.Y + (float32(row)-float32(c.rows()-1)/2)*c.pitch - c.size/2),
		W: c.size, H: c.size,
	}
}

// mostSegments is how many straight pieces make a connection's curve at its smoothest.
const mostSegments = 16

type curve [mostSegments + 1]paint.Point

// trace fills in a connection's S-curve, and returns the part used.
func (c *curve) trace(l *Layout, connection Part, segments int) []paint.Point {
	from, to := l.Node(connection.Column-1, connection.From), l.Node(connection.Column, connection.Neuron)
	x, y := from.Right(), from.Center().Y
	dx, dy := to.X-x, to.Center().Y-y
	for i := range segments + 1 {
		t := float32(i) / float32(segments)
		ease := t * t * (3 - 2*t)
		// A cubic Bézier curve whose handles reach 0.4 of the way across.
		c[i] = paint.Point{X: x + dx*(t+0.2*t*(1-t)*(1-2*t)), Y: y + dy*ease}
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
