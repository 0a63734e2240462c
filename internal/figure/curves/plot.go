// Package curves plots scores over the epochs: lines with bands round them, each named at its end.
package curves

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

var (
	tickFont = paint.Font{Size: 12}
	nameFont = paint.Font{Size: 12, Weight: paint.Bold}
)

const (
	lineWidth = 2
	tickGap   = 7
	// textHeight is the room that a tick or a name needs.
	textHeight = 15.0
)

// Point is a line's value at a time, with the ends of its band. Where the value is NaN the line has a gap.
type Point struct{ Time, Value, Low, High float64 }

// Line is one curve.
type Line struct {
	Name   string
	Color  paint.Color
	Dashed bool
	// Points are in order of time.
	Points []Point
}

// Add gives the line a point with no band.
func (l *Line) Add(time, value float64) {
	l.Points = append(l.Points, Point{Time: time, Value: value, Low: value, High: value})
}

// Insert is [Line.Add] for a time that may lie before the end. Where the line has a point already, that stays.
func (l *Line) Insert(time, value float64) {
	index, found := slices.BinarySearchFunc(l.Points, time, func(point Point, time float64) int { return cmp.Compare(point.Time, time) })
	if !found {
		l.Points = slices.Insert(l.Points, index, Point{Time: time, Value: value, Low: value, High: value})
	}
}

// IsBlank reports whether the line is all gap.
func (l *Line) IsBlank() bool {
	return !slices.ContainsFunc(l.Points, func(point Point) bool { return !math.IsNaN(point.Value) })
}

// Nearest returns the index of the point that is nearest to a time. The line must have one.
func (l *Line) Nearest(time float64) int {
	after := sort.Search(len(l.Points)-1, func(i int) bool { return l.Points[i].Time >= time })
	if after > 0 && time-l.Points[after-1].Time < math.Abs(l.Points[after].Time-time) {
		return after - 1
	}
	return after
}

// Near returns the line's own point that is nearest to a time, unless the line does not reach there or has a gap.
func (l *Line) Near(time float64) (point Point, found bool) {
	if len(l.Points) == 0 || time < l.Points[0].Time || time > l.Points[len(l.Points)-1].Time {
		return Point{}, false
	}
	point = l.Points[l.Nearest(time)]
	return point, !math.IsNaN(point.Value)
}

// Mark is a moment at which something happened.
type Mark struct {
	Time float64
	Name string // may be ""
}

// Plot is some lines on one pair of axes. Its owner fills the exported fields, and calls Changed after that.
type Plot struct {
	Lines []Line
	Marks []Mark
	Scale Scale
	// Ceiling, unless it is 0, is the highest value that the axis reaches for. Lines above it leave the plot.
	Ceiling float64
	// LeastPowers is how many powers of ten a logarithmic axis spans at least.
	LeastPowers float32

	axes  figure.Axes
	bands bands
	path  []paint.Point
	names []name
}

// Changed says that the lines are not those that were drawn before.
func (p *Plot) Changed() { p.bands.drawn = bandsKey{} }

// Frame returns the rectangle inside the axes, as last drawn.
func (p *Plot) Frame() paint.Rect { return p.axes.Rect }

// TimeAt returns the time that is drawn at a place.
func (p *Plot) TimeAt(at paint.Point) float64 {
	time, _ := p.axes.Place(at)
	return float64(time)
}

func (p *Plot) screen(time, value float64) paint.Point {
	return p.axes.Screen(float32(time), p.Scale.height(value))
}

// Arrange chooses the axes for a rectangle. Draw does that itself.
func (p *Plot) Arrange(typesetter *paint.Typesetter, r paint.Rect) {
	const (
		ticksWidth, epochsHeight, headroom = 50, 24, 8
		mostNameShare                      = 0.3
	)
	var namesWidth float32
	for i := range p.Lines {
		namesWidth = max(namesWidth, typesetter.Width(p.Lines[i].Name, nameFont)+1)
	}
	r.CutRight(min(namesWidth, r.W*mostNameShare), tickGap)
	r.CutLeft(ticksWidth, 0)
	r.CutBottom(epochsHeight, 0)
	r.CutTop(headroom, 0)
	p.axes.Rect = paint.Rect{X: paint.Round(r.X), Y: paint.Round(r.Y), W: max(paint.Round(r.W), 2), H: max(paint.Round(r.H), 2)}
	p.axes.X, p.axes.Y = p.ranges()
}

// Draw draws the plot, with its ticks and names, inside a rectangle.
func (p *Plot) Draw(pen figure.Pen, r paint.Rect) {
	p.Arrange(pen.Type, r)
	p.bands.draw(pen, p)
	p.drawValueTicks(pen)
	p.drawEpochTicks(pen, r.Right())
	p.drawMarks(pen)
	clip := pen.List.Clip(p.axes.Rect.Inset(-lineWidth, -lineWidth))
	for i := range p.Lines {
		p.drawLine(pen, &p.Lines[i])
	}
	pen.List.RestoreClip(clip)
	p.drawNames(pen, r.Right())
}

func (p *Plot) drawLine(pen figure.Pen, line *Line) {
	p.path = p.path[:0]
	for i, point := range line.Points {
		isGap := math.IsNaN(point.Value)
		if !isGap {
			p.path = append(p.path, p.screen(point.Time, point.Value))
		}
		if !isGap && i < len(line.Points)-1 {
			continue
		}
		switch {
		case len(p.path) == 1:
			pen.List.Marker(paint.Disc, p.path[0], lineWidth, line.Color, 0, line.Color)
		case line.Dashed:
			drawDashes(pen, p.path, p.axes.Rect, line.Color)
		default:
			pen.List.Path(p.path, lineWidth, line.Color)
		}
		p.path = p.path[:0]
	}
}

// drawDashes carries the pattern on from one stretch of the path to the next, however short they are.
func drawDashes(pen figure.Pen, path []paint.Point, plot paint.Rect, color paint.Color) {
	const dash, gap, width = 6, 5, 1.5
	inked := true
	left := float32(dash) // of the present dash or gap
	room := plot.Inset(-plot.W, -plot.H)
	for i := 1; i < len(path); i++ {
		from, to := path[i-1], path[i]
		from.Y = paint.Clamp(from.Y, room.Y, room.Bottom()) // A loss that explodes would take countless dashes.
		to.Y = paint.Clamp(to.Y, room.Y, room.Bottom())
		for length := to.Sub(from).Len(); length > 0; {
			step := min(left, length)
			next := from.Toward(to, step/length)
			if inked {
				pen.List.Line(from, next, width, color)
			}
			from = next
			length -= step
			left -= step
			if left > 0 {
				continue
			}
			inked = !inked
			left = gap
			if inked {
				left = dash
			}
		}
	}
}

func (p *Plot) drawMarks(pen figure.Pen) {
	const dash, nameWidth = 3, 130
	frame := p.axes.Rect
	// A name takes the first of two rows in which it covers no other.
	free := [2]float32{frame.X, frame.X}
	for _, mark := range p.Marks {
		x := p.screen(mark.Time, 1).X
		pen.List.Dashes(paint.Point{X: x, Y: frame.Y}, paint.Point{X: x, Y: frame.Bottom()}, 1, dash, pen.Theme.Muted)
		label := paint.Rect{X: x + dash, Y: frame.Y, W: min(pen.Type.Width(mark.Name, tickFont)+1, nameWidth), H: textHeight}
		if label.Right() > frame.Right() {
			label.X = x - dash - label.W
		}
		if row := slices.IndexFunc(free[:], func(from float32) bool { return label.X >= from }); row >= 0 {
			label.Y += float32(row) * textHeight
			writeOnCard(pen, mark.Name, label, tickFont, pen.Theme.Muted)
			free[row] = label.Right() + tickGap
		}
	}
}

// writeOnCard writes a text that stays readable over any lines.
func writeOnCard(pen figure.Pen, text string, r paint.Rect, font paint.Font, color paint.Color) {
	const opacity, radius = 0.75, 3
	if text != "" {
		pen.List.Box(r, radius, pen.Theme.Card.Fade(opacity))
		pen.Type.Line(pen.List, text, r, font, paint.Left, color)
	}
}

// name is a line's name, with the room in which it stands.
type name struct {
	line *Line
	room paint.Rect
}

func (n name) isBeside(other name) bool {
	return n.room.X >= other.room.Right() || other.room.X >= n.room.Right()
}

// drawNames writes each name after the end of its line, and moves apart those that would overlap.
func (p *Plot) drawNames(pen figure.Pen, right float32) {
	p.placeNames(pen, right)
	for i := range p.names {
		for _, above := range p.names[:i] {
			if !above.isBeside(p.names[i]) {
				p.names[i].room.Y = max(p.names[i].room.Y, above.room.Bottom())
			}
		}
	}
	for i := range slices.Backward(p.names) {
		n := &p.names[i]
		n.room.Y = min(n.room.Y, p.axes.Rect.Bottom()-textHeight/2)
		for _, below := range p.names[i+1:] {
			if !below.isBeside(*n) {
				n.room.Y = min(n.room.Y, below.room.Y-textHeight)
			}
		}
		writeOnCard(pen, n.line.Name, n.room, nameFont, n.line.Color)
	}
}

// placeNames lists as many names as the plot is high enough for, from the top.
func (p *Plot) placeNames(pen figure.Pen, right float32) {
	frame := p.axes.Rect
	p.names = p.names[:0]
	for i := range p.Lines {
		line := &p.Lines[i]
		for _, point := range slices.Backward(line.Points) {
			if math.IsNaN(point.Value) {
				continue
			}
			end := p.screen(point.Time, point.Value)
			room := paint.Rect{X: end.X + tickGap, Y: paint.Clamp(end.Y, frame.Y, frame.Bottom()) - textHeight/2, H: textHeight}
			room.W = min(pen.Type.Width(line.Name, nameFont)+1, right-room.X)
			p.names = append(p.names, name{line: line, room: room})
			break
		}
	}
	p.names = p.names[:min(len(p.names), int(frame.H/textHeight)+1)]
	slices.SortStableFunc(p.names, func(a, b name) int { return cmp.Compare(a.room.Y, b.room.Y) })
}

// DrawCursor marks a time, and each line's point there. It returns the upright line that it has drawn.
func (p *Plot) DrawCursor(pen figure.Pen, time float64) paint.Rect {
	const radius, rim = 3.5, 1.5
	frame := p.axes.Rect
	cursor := paint.Rect{X: p.screen(time, 1).X - 0.5, Y: frame.Y, W: 1, H: frame.H}
	pen.List.Box(cursor, 0, pen.Theme.Muted)
	for i := range p.Lines {
		point, found := p.Lines[i].Near(time)
		if at := p.screen(point.Time, point.Value); found && frame.Inset(-1, -1).Contains(at) {
			pen.List.Marker(paint.Disc, at, radius, p.Lines[i].Color, rim, pen.Theme.Card)
		}
	}
	return cursor
}
