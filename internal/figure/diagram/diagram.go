// Package diagram draws a network as textbooks do: circles in columns, joined by straight lines.
package diagram

import (
	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

const (
	// mostRows is how many neurons of a layer are drawn. A wider one shows its first and its last, with dots between.
	mostRows = 12
	// A neuron takes up to largestPitch of its column's height, of which its radius is a share.
	largestPitch, radiusShare = 92, 0.38
	largestRadius             = 19
	rimWidth                  = 1.5
	nameGap                   = 8
	// A column's heading has a name, and a line of details under it.
	lineHeight, headingGap = 18, 6
	// The room that a diagram would like: for each gap between layers, for the names, and in height.
	gapWidth, namesWidth    = 230, 220
	mostWidth               = 1400
	leastHeight, mostHeight = 300, 640
)

var (
	nameFont    = paint.Font{Size: 13}
	headingFont = paint.Font{Size: 13, Weight: paint.Bold}
	detailFont  = paint.Font{Size: 12}
)

// Diagram is a network's picture.
type Diagram struct {
	figure.Pen
	Model *figure.Model
	// Inputs and Outputs name the neurons of the first column and of the last.
	Inputs, Outputs []string
	// WithWeights gives each line its weight's colour and width, and writes the numbers where they have room.
	WithWeights bool

	columns []column
	radius  float32
}

// column is a layer as it is drawn.
type column struct {
	x     float32
	nodes []node
	// dots is where the neurons that are left out would be, if any are.
	dots    paint.Point
	hasDots bool
}

type node struct {
	neuron int
	at     paint.Point
}

// Room returns the width and height in which a network of these sizes looks its best.
func Room(sizes []int) (width, height float32) {
	const headings = 130 // with the key, and margins
	width = min(namesWidth+gapWidth*float32(len(sizes)-1), mostWidth)
	return width, paint.Clamp(headings+largestPitch*float32(mostRowsOf(sizes)), leastHeight, mostHeight)
}

func mostRowsOf(sizes []int) (rows int) {
	for _, size := range sizes {
		rows = max(rows, min(size, mostRows))
	}
	return rows
}

// Draw draws the network within an area.
func (d *Diagram) Draw(area paint.Rect) {
	_, mostNeeded := Room(d.Model.Sizes)
	area = paint.Around(area.Center(), area.W, min(area.H, mostNeeded))
	var key paint.Rect
	if d.WithWeights {
		key = area.CutBottom(lineHeight, headingGap)
	}
	headings := area.CutTop(2*lineHeight, headingGap)
	d.arrange(area)
	for column := range d.columns {
		d.drawHeading(column, headings)
	}
	d.drawConnections()
	for column := range d.columns {
		d.drawNeurons(column, area)
	}
	if d.WithWeights {
		d.drawNumbers(key)
	}
}

func (d *Diagram) arrange(area paint.Rect) {
	sizes := d.Model.Sizes
	d.radius = min(area.H/float32(mostRowsOf(sizes))*radiusShare, largestRadius)
	left := area.X + d.roomFor(d.Inputs, area) + d.radius
	right := area.Right() - d.roomFor(d.Outputs, area) - d.radius
	d.columns = make([]column, len(sizes))
	for i, size := range sizes {
		c := &d.columns[i]
		c.x = left + (right-left)*float32(i)/float32(len(sizes)-1)
		rows := min(size, mostRows)
		pitch := min(area.H/float32(rows), largestPitch)
		for row := range rows {
			at := paint.Point{X: c.x, Y: area.Center().Y + (float32(row)-float32(rows-1)/2)*pitch}
			switch {
			case size == rows || row < rows/2:
				c.nodes = append(c.nodes, node{neuron: row, at: at})
			case row == rows/2:
				c.dots = at
				c.hasDots = true
			default:
				c.nodes = append(c.nodes, node{neuron: size - rows + row, at: at})
			}
		}
	}
}

// roomFor returns the width that names need beside their neurons, which leaves room for the column's heading too.
func (d *Diagram) roomFor(names []string, area paint.Rect) float32 {
	const least, mostShare = 32, 0.26
	var widest float32
	for _, name := range names {
		widest = max(widest, d.Type.Width(name, nameFont)+nameGap+1)
	}
	return paint.Clamp(widest, least, area.W*mostShare)
}

func (d *Diagram) drawHeading(column int, row paint.Rect) {
	m := d.Model
	text := d.Scratch
	name := text.Words("diagram.hidden", text.Int(column))
	details := text.Count(m.Sizes[column])
	switch column {
	case 0:
		name = text.Words("diagram.input")
	case m.Last():
		name = text.Words("diagram.output")
		details = text.Join(details, " · ", text.Words(text.Join("setting.output.", m.Settings.Output.String())))
	default:
		details = text.Join(details, " · ", text.Words(text.Join("setting.activation.", m.Settings.Activation.String())))
	}
	width := d.columns[1].x - d.columns[0].x
	row.X = d.columns[column].x - width/2
	row.W = width
	d.Type.Line(d.List, name, row.CutTop(lineHeight, 0), headingFont, paint.Center, d.Theme.Text)
	d.Type.Line(d.List, details, row, detailFont, paint.Center, d.Theme.Muted)
}

func (d *Diagram) drawNeurons(column int, area paint.Rect) {
	const dotRadius, dotPitch = 1.6, 7
	c := &d.columns[column]
	fill := d.Theme.Wash
	if column == 0 || column == d.Model.Last() {
		fill = d.Theme.Card
	}
	for _, n := range c.nodes {
		d.List.Marker(paint.Disc, n.at, d.radius-rimWidth, fill, rimWidth, d.Theme.Text)
		line := paint.Rect{X: area.X, Y: n.at.Y, W: area.W}
		switch column {
		case 0:
			line.W = c.x - d.radius - nameGap - area.X
			d.Type.Line(d.List, d.Inputs[n.neuron], line, nameFont, paint.Right, d.Theme.Text)
		case d.Model.Last():
			line.CutLeft(c.x+d.radius+nameGap-area.X, 0)
			d.Type.Line(d.List, d.Outputs[n.neuron], line, nameFont, paint.Left, d.Theme.Text)
		}
	}
	if c.hasDots {
		for _, offset := range [...]float32{-dotPitch, 0, dotPitch} {
			d.List.Marker(paint.Disc, c.dots.Add(paint.Point{Y: offset}), dotRadius, d.Theme.Text, 0, d.Theme.Text)
		}
	}
}
