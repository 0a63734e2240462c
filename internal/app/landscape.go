package app

import (
	"slices"

	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// landscapePanel plots the loss against the weights that the user picks in a diagram.
type landscapePanel struct {
	figure.Landscape
	// picked are two different weights, the newer first.
	picked   [2]figure.Part
	both     bool
	surveyed lab.Survey
}

// landscapeParts returns the weights to plot, replacing any that the network no longer has.
func (a *App) landscapeParts() []figure.Part {
	p := &a.inside.landscape
	exists := func(part figure.Part) bool {
		return a.model.Has(part) && part.Column > 0 && (part.IsConnection() || a.lab.Settings().Bias)
	}
	if chosen := a.network.Chosen; exists(chosen) && chosen != p.picked[0] {
		p.picked = [2]figure.Part{chosen, p.picked[0]}
	}
	a.network.Chosen = figure.NoPart
	for i := range p.picked {
		for _, spare := range [...]figure.Part{{Column: 1}, {Column: 1, From: 1}, neuronAt(1, 0), {Column: 1, Neuron: 1}, {Column: 2}} {
			if (!exists(p.picked[i]) || i == 1 && p.picked[1] == p.picked[0]) && exists(spare) {
				p.picked[i] = spare
			}
		}
	}
	return p.picked[:1+count(p.both && exists(p.picked[1]) && p.picked[1] != p.picked[0])]
}

func (a *App) landscapeBody(area *paint.Rect) {
	c, p := &a.ui, &a.inside.landscape
	row := area.CutTop(c.RowHeight(), 6)
	for i, id := range [...]string{"one-weight", "two-weights"} {
		b := a.button(id)
		if b.Toggle, b.On = true, count(p.both) == i; c.ButtonLeft(b, &row, 4) {
			p.both = i == 1
		}
	}
	parts := a.landscapeParts()
	if !slices.EqualFunc(parts, p.surveyed, func(part figure.Part, w lab.Weight) bool { return part.Weight() == w }) {
		p.surveyed = nil
		for _, part := range parts {
			p.surveyed = append(p.surveyed, part.Weight())
		}
		_ = a.lab.Apply(p.surveyed) // The weights exist and differ.
	}
	landscape := a.lab.Landscape()
	step := a.button("descend")
	if step.Disabled = landscape == nil; !a.hides("weight") && c.ButtonsRight([]ui.Button{step}, &row, 0) != "" {
		a.moveWeights(func(i int, _ float32) float32 { return landscape.Axes[i].Value + landscape.Axes[i].Step }, parts)
	}

	plot, picker := sideBySide(area, paint.Clamp(area.H-46, 200, area.W+46), paint.Clamp(area.W*0.36, 250, 420), 230)
	a.landscapeFacts(plot.CutBottom(38, 2), landscape)
	a.landscapePlot(plot, landscape, parts)
	if !c.Has("network") {
		c.Label("landscape-hint", words.Get("landscape.pick"), picker.CutTop(24, 4), ui.Small, paint.Center, c.Theme.Muted)
		picker.H = min(picker.H, 420)
		a.network.Layout.Arrange(picker.Inset(4, 4), a.model.Sizes, 40)
		a.network.Marked = parts
		a.diagram(picker)
		a.network.Marked = nil
	}
}

// moveWeights changes weights as one step to undo.
func (a *App) moveWeights(to func(i int, from float32) float32, parts []figure.Part) {
	a.gesture(ui.Event{Kind: ui.PointerDown})
	for i, part := range parts {
		a.setValue(part, to(i, a.model.Value(part)))
	}
}

func (a *App) landscapePlot(r paint.Rect, landscape *lab.Landscape, parts []figure.Part) {
	c, p := &a.ui, &a.inside.landscape
	xName, yName := a.weightName(parts[0]), words.Get("landscape.loss")
	if len(parts) == 2 {
		yName = a.weightName(parts[1])
	}
	in := c.Add(ui.Node{
		ID: "landscape", Role: ui.RoleCanvas, Label: c.Scratch.Words("landscape.summary", xName, yName), Help: words.Get("landscape.keys"),
		Bounds: r, Cursor: ui.CursorCrosshair, Disabled: a.hides("weight"),
	})
	if landscape == nil {
		return
	}
	switch dx, dy := in.Arrow(); {
	case in.Kind == ui.PointerUp || (in.Kind == ui.PointerDown || in.Kind == ui.PointerMove) && c.Dragging():
		x, y := p.Axes.Place(paint.Around(in.At, 0, 0).Within(p.Axes.Rect).Center())
		a.moveWeights(func(i int, _ float32) float32 { return paint.Round(100*[2]float32{x, y}[i]) / 100 }, parts)
	case dx != 0 || dy != 0:
		a.moveWeights(func(i int, from float32) float32 { return from + 0.1*float32([2]int{dx, -dy}[i]) }, parts)
		c.Use()
	}
	if a.painting() {
		p.Draw(a.pen(), r, landscape, xName, yName)
		c.FocusRing(in, r.Inset(3, 3), ui.Radius)
	}
}

func (a *App) landscapeFacts(r paint.Rect, landscape *lab.Landscape) {
	s, text := &a.ui.Scratch, ""
	switch {
	case a.lab.TrainingSize() == 0:
		text = words.Get("status.no-points")
	case landscape == nil:
	case len(landscape.Axes) == 1:
		w := landscape.Axes[0]
		text = s.Words("landscape.one", s.Short(w.Value, 3), s.Short(landscape.Loss, 3), s.Short(w.Slope, 3), s.Short(w.Step, 3))
	default:
		text = s.Words("landscape.two", s.Short(landscape.Loss, 3), s.Short(landscape.Axes[0].Step, 3), s.Short(landscape.Axes[1].Step, 3))
	}
	a.ui.Add(ui.Node{ID: "landscape-facts", Role: ui.RoleText, Label: text, Bounds: r})
	a.ui.Type.Paragraph(&a.ui.List, text, r, ui.Small, paint.Left, a.ui.Theme.Text)
}
