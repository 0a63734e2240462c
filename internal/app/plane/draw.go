package plane

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// pointRing is the radius of a ring round one point.
const pointRing = 9

func (p *Panel) draw(in ui.Input) {
	env := p.env
	c := env.UI
	r := p.axes.Rect
	p.figure.Part = figure.NoPart
	if env.Model().Has(env.Highlights.Neuron) {
		p.figure.Part = env.Highlights.Neuron
	}
	p.markMistakes()
	env.WantFrame(p.figure.DrawGround(env.Pen(), env.Model(), p.axes))

	clip := c.List.Clip(r)
	if !p.table.Wanted() && p.figure.Part == figure.NoPart {
		legend.FloatingValues(env.Pen(), env.Model(), r)
	}
	if !p.namesInToolbar {
		p.drawLegend()
	}
	env.WantFrame(p.figure.DrawPoints(env.Pen(), env.Model(), p.axes))
	p.drawHighlights()
	if in.Ringed {
		p.drawBrush(r.Center().Add(p.cursor))
		drawCursor(c, r.Center().Add(p.cursor))
		p.tips.show(p, r.Center().Add(p.cursor))
	} else if in.Hovered || in.Pressed {
		p.drawBrush(c.Pointer())
		p.tips.show(p, c.Pointer())
	}
	p.drawNote()
	if p.sketching() {
		p.figure.DrawParts(env.Pen(), env.Model(), p.axes)
	}
	c.List.RestoreClip(clip)
	c.FocusRing(in, r, ui.Radius)
}

func (p *Panel) markMistakes() {
	marks := &p.figure.Marks
	revisions := p.env.Lab.Revisions()
	version := uint64(revisions.Metrics + revisions.Points)
	if version == marks.Version {
		return
	}
	marks.Version = version
	present := p.env.Run()
	marks.Ringed = marks.Ringed[:0]
	for i := range present.Data().Len() {
		marks.Ringed = append(marks.Ringed, present.Mistaken(i))
	}
}

// drawHighlights shows the points that other panels, and training one point at a time, are about.
func (p *Panel) drawHighlights() {
	env := p.env
	widget.RingProbe(env, p.axes, env.Highlights.Picked)
	if lit := env.Highlights.Cell.Lit(env.Run()); lit != nil {
		figure.Spotlight(env.Pen(), env.Model(), p.axes, lit)
	}
	if env.Highlights.Row || p.sliced && !env.Highlights.Picking {
		legend.RingSlice(env.Pen(), env.Model(), p.axes)
	}
	for _, i := range env.Lab.Visited() {
		env.UI.List.Marker(paint.Disc, p.axes.Point(env.Data(), i), pointRing, paint.Color{}, 2, env.UI.Theme.Accent)
	}
}

// drawLegend names the classes in a corner, unless they are mere letters or would cover much of the plane.
func (p *Panel) drawLegend() {
	const (
		lineHeight   = 17
		letterWidth  = 16
		markerWidth  = 10
		markerGap    = 5
		markerRadius = 4
		besideName   = 30
	)
	c := p.env.UI
	r := p.axes.Rect
	names := p.env.Data().Classes
	var width float32
	for _, name := range names {
		width = max(width, c.Type.Width(name, ui.Small))
	}
	height := lineHeight*float32(len(names)) + 2*space.Small
	if width < letterWidth || height > r.H/3 {
		return
	}
	corner := r.Inset(space.Medium, space.Medium)
	box := corner.CutRight(min(width+besideName, r.W/3), 0)
	box.H = height
	c.List.Box(box, space.Medium, c.Theme.Card.Fade(0.8))
	box = box.Inset(space.Medium, space.Small)
	for class, name := range names {
		row := box.CutTop(lineHeight, 0)
		at := row.CutLeft(markerWidth, markerGap).Center()
		c.List.Marker(paint.ClassMarker(class), at, markerRadius, c.Theme.Classes[class], 0, c.Theme.Card)
		c.Caption(name, row, ui.Small, paint.Left, c.Theme.Text)
	}
}

// drawNote says what the plane shows, where that is not the usual.
func (p *Panel) drawNote() {
	const (
		fromTop = 20
		height  = 26
	)
	env := p.env
	c := env.UI
	r := p.axes.Rect
	at := paint.Point{X: r.Center().X, Y: r.Y + fromTop}
	var note string
	switch set := env.Data(); {
	case p.figure.Part != figure.NoPart:
		note = env.Text.Words("plane.showing", env.PartName(p.figure.Part))
	case set.Len() == 0 && p.editable():
		at = r.Center()
		key := "plane.empty.click"
		if c.Large {
			key = "plane.empty.tap"
		}
		if set.Regression() {
			key = env.Text.Join(key, ".values")
		}
		note = env.Words.Get(key)
	default:
		return
	}
	pill := paint.Around(at, min(c.Type.Width(note, ui.Strong)+2*space.Gap, r.W-2*space.Large), height)
	c.List.Panel(pill, height/2, c.Theme.Card.Fade(0.92), c.Theme.Border)
	c.Caption(note, pill.Inset(space.Large, 0), ui.Strong, paint.Center, c.Theme.Text)
}

// drawBrush shows what the tool would reach.
func (p *Panel) drawBrush(at paint.Point) {
	if !p.editable() {
		return
	}
	c := p.env.UI
	radius := tools[p.tool].radius
	switch p.tool {
	case sprayTool, eraseTool:
		c.List.Ring(paint.Around(at, 2*radius, 2*radius), radius, space.Line, c.Theme.Text.Fade(0.6))
	case moveTool:
		if i := p.nearestPoint(at, radius); i != panel.NoPoint {
			c.List.Marker(paint.Disc, p.axes.Point(p.env.Data(), i), pointRing, paint.Color{}, 1.5, c.Theme.Text)
		}
	}
}

// drawCursor draws the keyboard's cross.
func drawCursor(c *ui.Context, at paint.Point) {
	const (
		inner = 5
		outer = 14
	)
	for _, arm := range [...]paint.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		c.List.Line(at.Add(arm.Mul(inner)), at.Add(arm.Mul(outer)), 2, c.Theme.Accent)
	}
}
