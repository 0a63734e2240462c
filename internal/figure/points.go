package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
)

const (
	// manyPoints is where drawing points every frame starts to cost more than keeping them in a layer.
	manyPoints = 100
	// fewRings is the most that cost less to draw every frame, since they change as the network learns.
	fewRings = 1200
	// ringsPerFrame bounds the mean cost of a frame: the more rings there are, the less often they are drawn anew.
	ringsPerFrame = 500
	tinyPoint     = 1.25
)

// points draws a set, with rings round the points that the network gets wrong.
type points struct {
	dots, rings paint.Layer
	// drawn and marked are what the layers show, and ringsAge is for how many frames the rings have.
	drawn    scatter
	marked   uint64
	ringsAge int
}

// scatter is a set as it is to be seen.
type scatter struct {
	set         *data.Set
	axes        Axes
	theme       *paint.Theme
	withHeldOut bool
	// These decide which points are for validation.
	validation float32
	seed       int64
}

// Marks say which points to ring. Version changes whenever Ringed does.
type Marks struct {
	Ringed  []bool // may be shorter than the set
	Version uint64
}

// pointSizes gives a radius to points that have more than so many square pixels each.
var pointSizes = [...]struct{ room, radius float32 }{
	{room: 2500, radius: 5}, {room: 600, radius: 3.75}, {room: 150, radius: 3}, {room: 40, radius: 2},
}

// PointRadius returns the size of a set's markers: smaller where there are many.
func PointRadius(set *data.Set, r paint.Rect) float32 {
	room := r.W * r.H / float32(max(set.Len(), 1))
	for _, size := range pointSizes {
		if room > size.room {
			return size.radius
		}
	}
	return tinyPoint
}

// draw reports whether the rings lag behind, so that another frame is needed.
func (ps *points) draw(p Pen, m *Model, axes Axes, marks Marks) (lagging bool) {
	s := scatter{set: m.Data, axes: axes, theme: p.Theme, withHeldOut: m.Settings.View.TestPoints}
	s.validation = m.Settings.Validation
	s.seed = m.Settings.Seed
	if m.Data.Len() < manyPoints {
		ps.drawn = scatter{}
		s.drawRings(p.List, marks)
		s.drawDots(p.List, m)
		return false
	}
	moved := s != ps.drawn
	if moved {
		ps.drawn = s
		s.drawDots(ps.dots.Restart(axes.Rect), m)
	}
	if m.Data.Len() <= fewRings {
		s.drawRings(p.List, marks)
	} else {
		lagging = ps.drawManyRings(p.List, marks, moved)
	}
	p.List.Layer(&ps.dots, axes.Rect)
	return lagging
}

func (ps *points) drawManyRings(l *paint.List, marks Marks, moved bool) (lagging bool) {
	bounds := ps.drawn.axes.Rect
	ps.ringsAge++
	ringsDue := marks.Version != ps.marked && ps.ringsAge > len(ps.rings.List.Shapes)/ringsPerFrame
	if moved || ringsDue {
		ps.marked = marks.Version
		ps.ringsAge = 0
		ps.drawn.drawRings(ps.rings.Restart(bounds), marks)
	}
	l.Layer(&ps.rings, bounds)
	return marks.Version != ps.marked
}

// place returns where a point is, and whether any of it is to be seen.
func (s *scatter) place(i int) (at paint.Point, shown bool) {
	const reach = 8
	at = s.axes.Point(s.set, i)
	return at, (s.withHeldOut || !s.set.HeldOut[i]) && s.axes.Rect.Inset(-reach, -reach).Contains(at)
}

func (s *scatter) drawDots(l *paint.List, m *Model) {
	radius := PointRadius(s.set, s.axes.Rect)
	for i := range slicing.Drawn(s.set) {
		if at, shown := s.place(i); shown {
			DrawPoint(l, s.theme, m, i, at, radius)
		}
	}
}

func (s *scatter) drawRings(l *paint.List, marks Marks) {
	radius := PointRadius(s.set, s.axes.Rect)
	for i := range slicing.Drawn(s.set) {
		if i >= len(marks.Ringed) || !marks.Ringed[i] {
			continue
		}
		if at, shown := s.place(i); shown {
			RingMistake(l, s.theme, at, radius)
		}
	}
}

// RingMistake draws the ring round a point of a radius that the network gets wrong.
func RingMistake(l *paint.List, t *paint.Theme, at paint.Point, radius float32) {
	const gap, widest, radiusPerWidth = 1.5, 1.25, 2.5
	l.Marker(paint.Disc, at, radius*paint.MarkerReach+gap, paint.Color{}, min(widest, radius/radiusPerWidth), t.Danger)
}

// DrawPoint draws a training point filled, one for validation with a small hole, and one that is held out hollow.
func DrawPoint(l *paint.List, t *paint.Theme, m *Model, i int, at paint.Point, radius float32) {
	const holeShare, ringShare, valueRim, pinholeShare = 0.85, 0.42, 0.75, 0.35
	class := m.Data.Class(i)
	marker := paint.ClassMarker(class)
	color := t.Classes[class]
	rim := t.Card
	// A value's colour may be that of the background, so it needs a rim that is not.
	byValue := m.Data.Regression() && !m.Data.IsCurve()
	if byValue {
		color = PointColor(t, m.Encoder.Target(m.Data.Labels[i]))
		rim = t.Muted
	} else if m.Data.IsCurve() {
		color = CurveColor(t)
	}
	switch {
	case !m.Data.HeldOut[i]:
		l.Marker(marker, at, radius, color, min(1, radius/4), rim)
		if m.Run != nil && m.Run.Validates(i) {
			l.Marker(paint.Disc, at, inQuarters(radius*pinholeShare), t.Card, 0, t.Card)
		}
	case byValue:
		l.Marker(marker, at, radius+0.5, color, valueRim, rim)
		l.Marker(marker, at, radius/2, t.Card, 0, t.Card)
	default:
		l.Marker(marker, at, radius*holeShare, t.Card, radius*ringShare, color)
	}
}

// Spotlight veils the plane but for the points that are lit.
func Spotlight(p Pen, m *Model, axes Axes, lit func(i int) bool) {
	const veil = 0.7
	p.List.Box(axes.Rect, planeRadius, p.Theme.Card.Fade(veil))
	s := scatter{set: m.Data, axes: axes, withHeldOut: true}
	radius := PointRadius(m.Data, axes.Rect) + 1
	for i := range slicing.Drawn(m.Data) {
		if at, shown := s.place(i); shown && lit(i) {
			DrawPoint(p.List, p.Theme, m, i, at, radius)
		}
	}
}

// CurveColor returns the colour of points that have one input.
func CurveColor(t *paint.Theme) paint.Color { return t.Classes[3] }

// ValueColor returns the colour of a regression value, which is full at ±1.
func ValueColor(t *paint.Theme, value float32) paint.Color { return mixValue(t, t.Card, value) }

// PointColor is [ValueColor] for a point. In the dark theme zero is grey, since the card's colour would look hollow.
func PointColor(t *paint.Theme, value float32) paint.Color {
	const greyShare = 0.5
	if t.Dark {
		return mixValue(t, t.Card.Mix(t.Muted, greyShare), value)
	}
	return ValueColor(t, value)
}

func mixValue(t *paint.Theme, zero paint.Color, value float32) paint.Color {
	if value < 0 {
		return zero.Mix(t.Negative, min(-value, 1))
	}
	return zero.Mix(t.Positive, min(value, 1))
}

// Thumbnail draws a small picture of a set, for choosing it.
func Thumbnail(p Pen, set *data.Set, r paint.Rect) {
	const contrast = 1.5
	axes := WholeAxes(r, set, slicing.ColumnsOf(set, &scene.View{}))
	for i := range set.Len() {
		color := p.Theme.Classes[set.Class(i)]
		if set.IsCurve() {
			color = CurveColor(p.Theme)
		} else if set.Regression() {
			color = ValueColor(p.Theme, contrast*set.Labels[i])
		}
		p.List.Marker(paint.Disc, axes.Point(set, i), tinyPoint, color, 0, color)
	}
}
