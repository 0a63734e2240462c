package overview

import (
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/paint"
	"glassnet/internal/scene/slicing"
)

// Picture is an overview that has ended, in a rectangle. Its model must have the overview's points.
type Picture struct {
	*Overview
	model *figure.Model
	rect  paint.Rect
	axes  figure.Axes
}

// In returns the picture in which the points fill a rectangle, but for the directions' names.
func (o *Overview) In(r paint.Rect, m *figure.Model) Picture {
	const (
		marginX, marginY = 14, 24
		// Points that all lie alike still get some room.
		leastSpan = 1e-3
	)
	var bounds paint.Rect
	for _, at := range o.places {
		if data.InRange(at.X, at.Y) {
			bounds = bounds.Including(at)
		}
	}
	bounds = paint.Around(bounds.Center(), max(bounds.W, leastSpan), max(bounds.H, leastSpan))
	axes := figure.Axes{
		Rect: r.Inset(marginX, min(marginY, r.H/4)),
		X:    data.Range{Min: bounds.X, Max: bounds.Right()},
		Y:    data.Range{Min: bounds.Y, Max: bounds.Bottom()},
	}
	return Picture{Overview: o, model: m, rect: r, axes: axes}
}

// Point returns where point i lies, and whether it is shown.
func (p *Picture) Point(i int) (at paint.Point, shown bool) {
	place := p.place(i)
	hidden := p.model.Data.HeldOut[i] && !p.model.Settings.View.TestPoints
	return p.axes.Screen(place.X, place.Y), data.InRange(place.X, place.Y) && !hidden
}

// Each passes on every point that is drawn.
func (p *Picture) Each(visit func(i int, at paint.Point)) {
	for i := 0; i < p.model.Data.Len(); i += p.Stride {
		if at, shown := p.Point(i); shown {
			visit(i, at)
		}
	}
}

// Draw draws the points with their mistakes ringed. Unless lit is nil, only those for which it is true stand out.
func (p *Picture) Draw(pen figure.Pen, lit func(i int) bool) {
	const (
		cornerRadius   = 8
		backgroundTint = 0.03
		veil           = 0.7
		leastRadius    = 2
	)
	pen.List.Box(p.rect, cornerRadius, pen.Theme.Card.Mix(pen.Theme.Text, backgroundTint))
	clip := pen.List.Clip(p.rect)
	radius := max(figure.PointRadius(p.model.Data, p.rect), leastRadius)
	p.Each(func(i int, at paint.Point) { figure.DrawPoint(pen.List, pen.Theme, p.model, i, at, radius) })
	p.Each(func(i int, at paint.Point) {
		if p.run.Mistaken(i) {
			figure.RingMistake(pen.List, pen.Theme, at, radius)
		}
	})
	if lit != nil {
		pen.List.Box(p.rect, cornerRadius, pen.Theme.Card.Fade(veil))
		p.Each(func(i int, at paint.Point) {
			if lit(i) {
				figure.DrawPoint(pen.List, pen.Theme, p.model, i, at, radius+1)
			}
		})
	}
	if row := p.model.Slice.Row; row != slicing.NoRow {
		if at, shown := p.Point(row); shown {
			legend.Ring(pen, at)
		}
	}
	p.nameDirections(pen)
	pen.List.RestoreClip(clip)
}

func (p *Picture) nameDirections(pen figure.Pen) {
	const margin, lineHeight = 9, 24
	text := pen.Scratch
	r := p.rect.Inset(margin, 0)
	up := text.Words("overview.up", text.Percent(p.Shares[1], 0))
	across := text.Words("overview.across", text.Percent(p.Shares[0], 0))
	pen.Type.Line(pen.List, up, r.CutTop(lineHeight, 0), legend.Font, paint.Left, pen.Theme.Muted)
	pen.Type.Line(pen.List, across, r.CutBottom(lineHeight, 0), legend.Font, paint.Right, pen.Theme.Muted)
}

// Note says what an overview of a set shows.
func Note(text *paint.Scratch, set *data.Set, hidden bool) string {
	note := text.Words("overview.inputs", text.Count(set.Dims))
	if hidden {
		note = text.Words("overview.hidden")
	}
	if !set.Regression() {
		note = text.Words("overview.ringed", note)
	}
	return legend.SampleNote(text, note, slicing.StrideFor(set.Len(), mostDrawn))
}
