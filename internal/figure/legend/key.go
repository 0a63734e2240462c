package legend

import (
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

// Font is that of a key.
var Font = paint.Font{Size: 12}

// MarkerRoom is what a class's marker adds to the width of its name.
const MarkerRoom = 15

// Class writes a class's marker and its name from the left of a rectangle.
func Class(pen figure.Pen, class int, name string, r paint.Rect) {
	const (
		radius      = 4.5
		markerWidth = 12
	)
	at := r.CutLeft(markerWidth, MarkerRoom-markerWidth).Center()
	pen.List.Marker(paint.ClassMarker(class), at, radius, pen.Theme.Classes[class], 0, pen.Theme.Card)
	pen.Type.Line(pen.List, name, r, Font, paint.Left, pen.Theme.Text)
}

// Classes names the label and as many of its classes as a line has room for, and counts the rest.
func Classes(pen figure.Pen, set *data.Set, line paint.Rect) {
	const (
		gap       = 10
		mostWidth = 140
		restWidth = 28
		nameShare = 0.3
	)
	if set.Label != "" {
		nameRoom := line
		nameRoom.W *= nameShare
		line.CutLeft(pen.Type.Line(pen.List, set.Label, nameRoom, Font, paint.Left, pen.Theme.Muted), gap)
	}
	names := set.Classes
	for class, name := range names {
		width := min(MarkerRoom+pen.Type.Width(name, Font)+1, mostWidth)
		needed := width
		if class < len(names)-1 {
			needed += gap + restWidth
		}
		if needed > line.W {
			rest := pen.Scratch.Join("+", pen.Scratch.Int(len(names)-class))
			pen.Type.Line(pen.List, rest, line, Font, paint.Left, pen.Theme.Muted)
			return
		}
		Class(pen, class, name, line.CutLeft(width, gap))
	}
}

// Values draws the colours of a regression as a bar, from one end of the encoder's KeyRange to the other.
func Values(pen figure.Pen, m *figure.Model, line paint.Rect) {
	const (
		steps     = 48
		gap       = 6
		barHeight = 10
		nameShare = 0.4
	)
	write := func(text string, r paint.Rect, align paint.Align, color paint.Color) (width float32) {
		return pen.Type.Line(pen.List, text, r, Font, align, color)
	}
	span := m.Encoder.KeyRange
	nameRoom := line
	nameRoom.W *= nameShare
	line.CutLeft(write(LabelName(pen.Scratch, m.Data), nameRoom, paint.Left, pen.Theme.Text), 2*gap)
	line.CutLeft(write(pen.Scratch.Amount(span.Min), line, paint.Left, pen.Theme.Muted), gap)
	line.CutRight(write(pen.Scratch.Amount(span.Max), line, paint.Right, pen.Theme.Muted), gap)
	bar := paint.Around(line.Center(), line.W, barHeight)
	for step := range steps {
		rest := bar.Column(step, steps, 0)
		rest.W = bar.Right() - rest.X // Each step covers the rest of the bar, so that no seam shows.
		value := span.Min + (span.Max-span.Min)*float32(step)/(steps-1)
		pen.List.Box(rest, 0, figure.PointColor(pen.Theme, m.Encoder.Target(value)))
	}
	pen.List.Ring(bar, 0, 1, pen.Theme.Border)
}

// FloatingValues puts [Values] into the top right corner of a plane, if that has such colours and is not too small.
func FloatingValues(pen figure.Pen, m *figure.Model, plane paint.Rect) {
	const (
		widthShare, leastWidth, mostWidth = 0.62, 170, 290
		height, margin, padding           = 22, 4, 8
		opacity                           = 0.88
	)
	width := min(plane.W*widthShare, mostWidth)
	if !InUnits(m.Data) {
		width = min(width, leastWidth)
	}
	if !m.Data.Regression() || m.Data.IsCurve() || width < leastWidth {
		return
	}
	box := paint.Rect{X: plane.Right() - margin - width, Y: plane.Y + margin, W: width, H: height}
	pen.List.Box(box, padding-margin/2, pen.Theme.Card.Fade(opacity))
	Values(pen, m, box.Inset(padding, 0))
}

// RingSlice marks the place on a plane of the row that the slice passes through.
func RingSlice(pen figure.Pen, m *figure.Model, axes figure.Axes) {
	if at := axes.Screen(m.Slice.Spot()); axes.Rect.Contains(at) {
		Ring(pen, at)
	}
}

// Ring marks the chosen row's point, with a rim that sets it off from a crowd.
func Ring(pen figure.Pen, at paint.Point) {
	const radius, width, rim = 9, 2, 1.5
	pen.List.Marker(paint.Disc, at, radius-rim, paint.Color{}, width+2*rim, pen.Theme.Card.Fade(0.8))
	pen.List.Marker(paint.Disc, at, radius, paint.Color{}, width, pen.Theme.Text)
}
