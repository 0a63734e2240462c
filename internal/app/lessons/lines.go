package lessons

import (
	"math"
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// OverPlane draws a step's figure on the plane that has these axes, if the step has one that belongs there.
func OverPlane(env *panel.Env, axes figure.Axes) {
	over := overlay{env: env, axes: axes}
	clip := env.UI.List.Clip(axes.Rect)
	switch env.Figure() {
	case lesson.Slope:
		over.slope()
	case lesson.Lines:
		over.lines()
	}
	env.UI.List.RestoreClip(clip)
}

type overlay struct {
	env  *panel.Env
	axes figure.Axes
}

// handle is a knob on the plane. It returns where a pointer or the arrow keys have moved it.
func (o overlay) handle(id, label string, at paint.Point) (to lesson.Place, moved bool) {
	const (
		touchSide   = 44
		ringSide    = 22
		knobRadius  = 7
		knobOutline = 3
		stepsAcross = 30
	)
	env := o.env
	c := env.UI
	inSight := o.axes.Rect.Inset(space.Gap, space.Gap)
	at = widget.Nearest(at, inSight)
	in := c.Add(ui.Node{
		ID:     id,
		Role:   ui.RoleCanvas,
		Label:  label,
		Help:   env.Words.Get("figure.handle.keys"),
		Bounds: paint.Around(at, touchSide, touchSide),
		Cursor: ui.CursorMove,
		Holds:  true,
	})
	env.GestureOnPress(in.Event)
	radius := float32(knobRadius)
	if in.Hovered || in.Pressed {
		radius++
	}
	c.List.Marker(paint.Disc, at, radius, c.Theme.Card, knobOutline, c.Theme.Accent)
	c.FocusRing(in, paint.Around(at, ringSide, ringSide), ringSide/2)
	switch dx, dy := in.Arrow(); {
	case in.Kind == ui.PointerMove:
		at = in.At
	case dx != 0 || dy != 0:
		step := min(o.axes.Rect.W, o.axes.Rect.H) / stepsAcross
		at = at.Add(paint.Point{X: float32(dx), Y: float32(dy)}.Mul(step))
		c.Use()
	default:
		return to, false
	}
	to.X, to.Y = o.axes.Place(widget.Nearest(at, inSight))
	return to, true
}

// lineThrough draws a line through two places, from edge to edge.
func (o overlay) lineThrough(from, to paint.Point) {
	const (
		beyondAnyScreen = 3000
		width           = 2.5
	)
	direction := to.Sub(from)
	along := direction.Mul(beyondAnyScreen / max(direction.Len(), 1e-3))
	o.env.UI.List.Line(from.Sub(along), to.Add(along), width, o.env.UI.Theme.Accent)
}

// note writes in the plane's top right corner, or in another while it would cover a handle there.
func (o overlay) note(text string, handles ...paint.Point) {
	const radius = 13
	c := o.env.UI
	plane := o.axes.Rect
	width, height := c.Type.Block(text, ui.Strong, plane.W-4*space.Roomy)
	corners := [...]paint.Point{
		{X: plane.Right(), Y: plane.Y},
		{X: plane.Right(), Y: plane.Bottom()},
		{X: plane.X, Y: plane.Y},
		{X: plane.X, Y: plane.Bottom()},
	}
	var r paint.Rect
	for _, corner := range corners {
		r = paint.Around(corner, width+2*space.Roomy+1, height+2*space.Small).Within(plane.Inset(space.Large, space.Large))
		if !slices.ContainsFunc(handles, r.Inset(-space.Gap, -space.Gap).Contains) {
			break
		}
	}
	c.List.Panel(r, radius, c.Theme.Card.Fade(0.94), c.Theme.Border)
	c.Add(ui.Node{ID: "figure-note", Role: ui.RoleText, Label: text, Bounds: r})
	c.Type.Paragraph(&c.List, text, r.Inset(space.Roomy, space.Small), ui.Strong, paint.Center, c.Theme.Text)
}

// slope shows a line through the origin, which the reader turns or corrects.
func (o overlay) slope() {
	const (
		handleShare = 0.6 // of the way to the plane's edge
		steepest    = 50
		leastX      = 0.01
	)
	env := o.env
	text := env.Text
	set := env.Data()
	k := env.Player.Slope()
	x := handleShare * set.Bounds[0].Max / float32(math.Hypot(1, float64(k)))
	o.lineThrough(o.axes.Screen(0, 0), o.axes.Screen(x, k*x))
	o.namePoints()
	note := text.Join("k = ", text.Fixed(k, 2))
	if !env.Offers(lesson.Correct) && !env.Hides("weight") {
		if to, moved := o.handle("slope", note, o.axes.Screen(x, k*x)); moved {
			slope := paint.Clamp(to.Y/max(to.X, leastX), -steepest, steepest)
			env.Work.EditStep(func(player *lesson.Player) { player.SetSlope(slope) })
		}
	} else if next, exists := env.Player.NextCorrection(); exists && env.Offers(lesson.Correct) && !env.Player.Withholds() {
		env.UI.List.Dashes(o.axes.Screen(next.X, next.Height), o.axes.Screen(next.X, next.Target), 2, 4, env.UI.Theme.Danger)
		name := set.Classes[set.Class(next.Point)]
		note = text.Words("figure.correction", note, name, text.Fixed(next.Error, 2), text.Fixed(next.Slope-k, 2))
	}
	o.note(note, o.axes.Screen(x, k*x))
}

// namePoints writes the first few points' classes and coordinates beside them.
func (o overlay) namePoints() {
	const (
		mostNamed = 8
		clearance = 13
		width     = 120
	)
	env := o.env
	set := env.Data()
	for i := range min(set.Len(), mostNamed) {
		name := env.Text.Join(set.Classes[set.Class(i)], " (", env.Brief(set.Point(i)[0]), ", ", env.Brief(set.Point(i)[1]), ")")
		at := o.axes.Point(set, i)
		r := paint.Rect{X: at.X + clearance, Y: at.Y - space.SmallLine/2, W: width, H: space.SmallLine}
		env.UI.Caption(name, r, ui.Heading, paint.Left, env.UI.Theme.Text)
	}
}

// lines shows each hidden neuron as a line with two handles.
func (o overlay) lines() {
	env := o.env
	text := env.Text
	for line := range env.Player.LineCount() {
		ends := env.Player.LineHandles(line)
		o.lineThrough(o.axes.Screen(ends[0].X, ends[0].Y), o.axes.Screen(ends[1].X, ends[1].Y))
	}
	var room [16]paint.Point // so that a frame allocates nothing
	handles := room[:0]
	for line := range env.Player.LineCount() {
		ends := env.Player.LineHandles(line)
		for end, at := range ends {
			handles = append(handles, o.axes.Screen(at.X, at.Y))
			id := env.UI.ID("line-", text.Int(line), "-", text.Int(end))
			label := text.Words("figure.handle", text.Int(line+1), text.Int(end+1))
			if to, moved := o.handle(id, label, o.axes.Screen(at.X, at.Y)); moved {
				ends[end] = to
				env.Work.EditStep(func(player *lesson.Player) { player.MoveLine(line, ends) })
			}
		}
	}
	total := env.Run().TrainingSize()
	right := int(math.Round(env.Run().Metrics().Train.Accuracy * float64(total)))
	o.note(text.Words("figure.right", text.Int(right), text.Int(total)), handles...)
}
