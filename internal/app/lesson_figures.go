package app

import (
	"math"

	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

var inputStops = []float32{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1}

// shownFigure returns the lesson's figure that is on the screen, or "".
func (a *App) shownFigure() lesson.Figure {
	if p := a.player(); p != nil {
		return p.Shown()
	}
	return ""
}

// showStage draws what comes first on a compact screen: the plane, the pad, or a lesson's figure.
func (a *App) showStage(r paint.Rect) {
	switch shown := a.shownFigure(); {
	case a.onDigits():
		a.showPad(r)
	case shown == lesson.Neuron:
		a.neuronFigure(r)
	default:
		a.showPlane(r)
		clip := a.ui.List.Clip(a.plane.axes.Rect)
		switch shown {
		case lesson.Slope:
			a.slopeFigure()
		case lesson.Lines:
			a.linesFigure()
		case lesson.Sketch:
			if a.painting() {
				a.plane.DrawParts(a.pen(), &a.model, a.plane.axes)
			}
		}
		a.ui.List.RestoreClip(clip)
	}
}

// handle is a knob on the plane. It returns where a pointer or the arrow keys have moved it.
func (a *App) handle(id, label string, at paint.Point) (to lesson.Place, moved bool) {
	c, axes := &a.ui, a.plane.axes
	inside := func(p paint.Point) paint.Point { return paint.Around(p, 0, 0).Within(axes.Rect.Inset(12, 12)).Center() }
	at = inside(at)
	in := c.Add(ui.Node{ID: id, Role: ui.RoleCanvas, Label: label, Help: words.Get("figure.handle.keys"), Bounds: paint.Around(at, 44, 44), Cursor: ui.CursorMove, Holds: true})
	a.gesture(in.Event)
	c.List.Marker(paint.Disc, at, 7+float32(count(in.Hovered || in.Pressed)), c.Theme.Card, 3, c.Theme.Accent)
	c.FocusRing(in, paint.Around(at, 22, 22), 11)
	switch dx, dy := in.Arrow(); {
	case in.Kind == ui.PointerMove:
		at = in.At
	case dx != 0 || dy != 0:
		at = at.Add(paint.Point{X: float32(dx), Y: float32(dy)}.Mul(min(axes.Rect.W, axes.Rect.H) / 30))
		c.Use()
	default:
		return to, false
	}
	to.X, to.Y = axes.Place(inside(at))
	return to, true
}

// lineThrough draws a line through two places, from edge to edge.
func (a *App) lineThrough(from, to paint.Point) {
	along := to.Sub(from).Mul(3000 / max(to.Sub(from).Len(), 1e-3))
	a.ui.List.Line(from.Sub(along), to.Add(along), 2.5, a.ui.Theme.Accent)
}

func (a *App) note(id, text string, at paint.Point) {
	c := &a.ui
	w, h := c.Type.Block(text, ui.Strong, a.plane.axes.Rect.W-40)
	r := paint.Around(at, w+21, h+8).Within(a.plane.axes.Rect.Inset(8, 8))
	c.List.Panel(r, 13, c.Theme.Card.Fade(0.94), c.Theme.Border)
	c.Add(ui.Node{ID: id, Role: ui.RoleText, Label: text, Bounds: r})
	c.Type.Paragraph(&c.List, text, r.Inset(10, 4), ui.Strong, paint.Center, c.Theme.Text)
}

func (a *App) slopeFigure() {
	c, p, axes, set := &a.ui, a.player(), a.plane.axes, a.lab.Data()
	k := p.Slope()
	reach := 0.6 * set.Bounds[0].Max / float32(math.Hypot(1, float64(k)))
	a.lineThrough(axes.Screen(0, 0), axes.Screen(reach, k*reach))
	for i := range min(set.Len(), 8) {
		name := c.Scratch.Join(set.Classes[set.Class(i)], " (", c.Scratch.Short(set.Point(i)[0], 3), ", ", c.Scratch.Short(set.Point(i)[1], 3), ")")
		at := axes.Point(set, i)
		c.Caption(name, paint.Rect{X: at.X + 13, Y: at.Y - 9, W: 120, H: 18}, ui.Heading, paint.Left, c.Theme.Text)
	}
	text := c.Scratch.Join("k = ", c.Scratch.Fixed(k, 2))
	if !a.offersControl(lesson.Correct) {
		if to, moved := a.handle("slope", text, axes.Screen(reach, k*reach)); moved {
			p.SetSlope(paint.Clamp(to.Y/max(to.X, 0.01), -50, 50))
		}
	} else if next, exists := p.NextCorrection(); exists {
		c.List.Dashes(axes.Screen(next.X, next.Height), axes.Screen(next.X, next.Target), 2, 4, c.Theme.Danger)
		text = c.Scratch.Words("figure.correction", text, set.Classes[set.Class(next.Point)], c.Scratch.Fixed(next.Error, 2), c.Scratch.Fixed(next.Slope-k, 2))
	}
	a.note("figure-note", text, paint.Point{X: axes.Rect.Right(), Y: axes.Rect.Y})
}

func (a *App) linesFigure() {
	c, p, axes := &a.ui, a.player(), a.plane.axes
	for _, ends := range p.Handles {
		a.lineThrough(axes.Screen(ends[0].X, ends[0].Y), axes.Screen(ends[1].X, ends[1].Y))
	}
	for line, ends := range p.Handles {
		for end, at := range ends {
			id := c.Scratch.Join("line-", c.Scratch.Int(line), "-", c.Scratch.Int(end))
			if to, moved := a.handle(id, c.Scratch.Words("figure.handle", c.Scratch.Int(line+1), c.Scratch.Int(end+1)), axes.Screen(at.X, at.Y)); moved {
				ends[end] = to
				p.MoveLine(line, ends)
			}
		}
	}
	metrics, total := a.lab.Metrics(), a.lab.TrainingSize()
	a.note("figure-note", c.Scratch.Words("figure.right", c.Scratch.Int(int(metrics.Train.Accuracy*float64(total)+0.5)), c.Scratch.Int(total)), paint.Point{X: axes.Rect.Right(), Y: axes.Rect.Y})
}

// sketch draws the function from one place on the screen to another.
func (a *App) sketch(from, to paint.Point) {
	var ends [2]lesson.Place
	for i, at := range [...]paint.Point{from, to} {
		ends[i].X, ends[i].Y = a.plane.axes.Place(paint.Around(at, 0, 0).Within(a.plane.axes.Rect).Center())
	}
	a.player().Sketch(ends[0], ends[1])
	a.refreshModel()
}

// neuronFigure shows the first hidden neuron, with its inputs on sliders.
func (a *App) neuronFigure(r paint.Rect) {
	c, p := &a.ui, a.player()
	m, s := p.Trace(), &a.ui.Scratch
	c.Card(r)
	r = paint.Around(r.Center(), min(r.W-24, 760), min(r.H-16, 560))
	diagram := r.CutTop(max(r.H*0.52, 48*float32(len(p.Inputs))), 4)
	sum, output := m.Layers[0].Sums[0], m.Layers[0].Outputs[0]
	size := paint.Clamp(r.W/7, 52, 84)
	cell := paint.Around(paint.Point{X: diagram.Right() - size/2 - r.W*0.04, Y: diagram.Center().Y}, size, size)
	working := ""
	for i, input := range p.Inputs {
		row, weight := diagram.CutTop(diagram.H/float32(len(p.Inputs)-i), 0), lab.Weight{From: i}.In(m.Before)
		row = paint.Around(row.Center(), row.W, 44)
		name, shown := s.Join("x", [...]string{"₁", "₂", "₃", "₄"}[i]), s.Fixed(input, 1)
		c.Caption(name, row.CutLeft(22, 0), paint.Font{Size: 15, Weight: paint.Medium}, paint.Left, c.Theme.Text)
		if value, moved := c.Slider(ui.Slider{ID: s.Join("input-", s.Int(i)), Label: name, Value: input, ValueText: shown, Stops: inputStops}, row.CutLeft(r.W*0.3, 4)); moved {
			p.Inputs[i] = paint.Clamp(value, 0, 1)
		}
		c.Caption(shown, row.CutLeft(26, 4), ui.Heading, paint.Left, c.Theme.Text)
		figure.Synapse(a.pen(), paint.Point{X: row.X, Y: row.Center().Y}, cell.Center(), weight, input)
		working = s.Join(working, s.Fixed(weight*input, 2), " + ")
	}
	c.List.Box(cell, size/2, c.Theme.Card.Mix(c.Theme.Positive, 0.08+0.4*paint.Clamp(output, 0, 1)))
	c.List.Ring(cell, size/2, 2, c.Theme.Positive)
	c.Caption(s.Fixed(output, 3), cell, paint.Font{Size: uint8(size / 4.2), Weight: paint.Bold}, paint.Center, c.Theme.Text)
	working = s.Words("figure.neuron", working, s.Fixed(m.Before.Bias(0, 0), 2), s.Fixed(sum, 2), s.Fixed(output, 3))
	_, height := c.Type.Block(working, ui.Strong, r.W)
	line := r.CutTop(height, 4)
	c.Add(ui.Node{ID: "figure-note", Role: ui.RoleStatus, Label: working, Bounds: line})
	if c.Type.Paragraph(&c.List, working, line, ui.Strong, paint.Center, c.Theme.Accent); a.painting() && r.H > 80 {
		figure.Curve(a.pen(), paint.Around(r.Center(), min(r.W, 420), r.H), m.Before.Config().Activation.Apply, sum, "z", words.Get("network.name.output"))
	}
}
