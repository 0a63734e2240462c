package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/paint"
)

// manyPoints is where drawing points every frame starts to cost more than keeping them in a layer.
const manyPoints = 1200

// Points draws a set, with rings round the points that the network gets wrong.
type Points struct {
	dots, rings paint.Layer
	drawn       pointsKey
	marked      uint64
	ringsAge    int
}

type pointsKey struct {
	set     *data.Set
	axes    Axes
	theme   *paint.Theme
	heldOut bool
}

// Marks say which points to ring. Version changes whenever Ringed does.
type Marks struct {
	Ringed  []bool // may be shorter than the set
	Version uint64
}

// PointRadius returns the size of a set's markers: smaller where there are many.
func PointRadius(set *data.Set, r paint.Rect) float32 {
	switch room := r.W * r.H / float32(max(set.Len(), 1)); {
	case room > 2500:
		return 5
	case room > 600:
		return 3.75
	case room > 150:
		return 3
	case room > 40:
		return 2
	}
	return 1.25
}

// draw reports whether the rings lag behind, so that another frame is needed.
func (ps *Points) draw(p Pen, key pointsKey, m *Model, marks Marks) (lagging bool) {
	if key.set.Len() < manyPoints {
		ps.drawn = pointsKey{}
		key.drawRings(p.List, marks)
		key.drawDots(p.List, m)
		return false
	}
	moved := key != ps.drawn
	if moved {
		ps.drawn = key
		key.drawDots(ps.dots.Restart(key.axes.Rect), m)
	}
	// The more rings there are, the less often they are drawn anew, which bounds the mean cost of a frame.
	if ps.ringsAge++; moved || marks.Version != ps.marked && ps.ringsAge > len(ps.rings.List.Shapes)/500 {
		ps.marked, ps.ringsAge = marks.Version, 0
		key.drawRings(ps.rings.Restart(key.axes.Rect), marks)
	}
	p.List.Layer(&ps.rings, key.axes.Rect)
	p.List.Layer(&ps.dots, key.axes.Rect)
	return marks.Version != ps.marked
}

func (k pointsKey) shown(i int) (at paint.Point, shown bool) {
	at = k.axes.Point(k.set, i)
	return at, (k.heldOut || !k.set.HeldOut[i]) && k.axes.Rect.Inset(-8, -8).Contains(at)
}

func (k pointsKey) drawDots(l *paint.List, m *Model) {
	radius := PointRadius(k.set, k.axes.Rect)
	for i := range k.set.Len() {
		if at, shown := k.shown(i); shown {
			k.drawDot(l, m, i, at, radius)
		}
	}
}

// Spotlight veils the plane but for the points that are lit.
func Spotlight(p Pen, m *Model, axes Axes, lit func(i int) bool) {
	p.List.Box(axes.Rect, planeRadius, p.Theme.Card.Fade(0.7))
	key, radius := pointsKey{m.Data, axes, p.Theme, true}, PointRadius(m.Data, axes.Rect)+1
	for i := range m.Data.Len() {
		if at, shown := key.shown(i); shown && lit(i) {
			key.drawDot(p.List, m, i, at, radius)
		}
	}
}

func (k pointsKey) drawDot(l *paint.List, m *Model, i int, at paint.Point, radius float32) {
	class, card := k.set.Class(i), k.theme.Card
	marker, color, rim := paint.Marker(class), k.theme.Classes[class], card
	switch {
	case k.set.IsCurve():
		color = CurveColor(k.theme)
	case k.set.Regression():
		color, rim = ValueColor(k.theme, m.Encoder.Target(k.set.Labels[i])), k.theme.Muted
	}
	switch {
	case !k.set.HeldOut[i]:
		l.Marker(marker, at, radius, color, min(1, radius/4), rim)
	case rim != card:
		l.Marker(marker, at, radius+0.5, color, 0.75, rim)
		l.Marker(marker, at, radius/2, card, 0, card)
	default:
		l.Marker(marker, at, radius*0.85, card, radius*0.42, color)
	}
}

func (k pointsKey) drawRings(l *paint.List, marks Marks) {
	radius := PointRadius(k.set, k.axes.Rect)
	for i, ringed := range marks.Ringed[:min(len(marks.Ringed), k.set.Len())] {
		if !ringed {
			continue
		}
		if at, shown := k.shown(i); shown {
			l.Marker(paint.Disc, at, radius*1.5+1.5, paint.Color{}, min(1.25, radius/2.5), k.theme.Danger)
		}
	}
}

// CurveColor returns the colour of points that have one input.
func CurveColor(t *paint.Theme) paint.Color { return t.Classes[3] }

// ValueColor returns the colour of a regression value, which is full at ±1.
func ValueColor(t *paint.Theme, value float32) paint.Color {
	if value < 0 {
		return t.Card.Mix(t.Negative, min(-value, 1))
	}
	return t.Card.Mix(t.Positive, min(value, 1))
}

// Thumbnail draws a small picture of a set, for choosing it.
func Thumbnail(p Pen, set *data.Set, r paint.Rect) {
	axes := Axes{Rect: r}
	axes.X, axes.Y = set.Plane()
	for i := range set.Len() {
		color := p.Theme.Classes[set.Class(i)]
		if set.IsCurve() {
			color = CurveColor(p.Theme)
		} else if set.Regression() {
			color = ValueColor(p.Theme, 1.5*set.Labels[i])
		}
		p.List.Marker(paint.Disc, axes.Point(set, i), 1.25, color, 0, color)
	}
}
