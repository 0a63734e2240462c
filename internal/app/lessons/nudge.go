package lessons

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const (
	slopeDecimals = 3
	nudgePlaces   = 81
	// nudgeReach is how far the plot reaches to each side of zero, or of a first weight that is far from zero.
	nudgeReach = 4
)

// nudgePlot measures a slope: that of the loss against a weight, or of a neuron's output against its sum.
type nudgePlot struct {
	// curve was worked out for the weights of a revision, round the weight at middle.
	curve    []paint.Point
	revision int
	middle   float32
	stops    []float32
	path     []paint.Point
}

// plotted returns the letters of the axes, and the place of some effects on them.
func plotted(watch lesson.Quantity, e lesson.Effects) (xName, yName string, at paint.Point) {
	switch watch {
	case lesson.Sum:
		return "w", "z", paint.Point{X: e.Weight, Y: e.Sum}
	case lesson.Output:
		return "z", "o", paint.Point{X: e.Sum, Y: e.Output}
	}
	return "w", "E", paint.Point{X: e.Weight, Y: e.Loss}
}

func (n *nudgePlot) layout(env *panel.Env, r paint.Rect) {
	const valueDigits, stopsPerUnit = 6, 10
	c := env.UI
	text := env.Text
	player := env.Player
	effects, nudged := player.Nudged()
	if n.stops == nil {
		if paint.Abs(effects.Weight) > nudgeReach-1 {
			n.middle = paint.Round(effects.Weight)
		}
		for i := -(nudgeReach - 1) * stopsPerUnit; i <= (nudgeReach-1)*stopsPerUnit; i++ {
			n.stops = append(n.stops, (n.middle*stopsPerUnit+float32(i))/stopsPerUnit)
		}
	}
	xName, yName, from := plotted(player.Watch, effects)
	_, _, to := plotted(player.Watch, nudged)

	nudges := r.CutBottom(c.RowHeight(), space.Small)
	var slider paint.Rect
	if !env.Hides("weight") && !player.Withholds() { // Moving it would change the answer.
		slider = r.CutBottom(c.RowHeight(), space.Small)
	}
	slope := "?"
	if !player.Withholds() && to.X != from.X {
		slope = text.Fixed((to.Y-from.Y)/(to.X-from.X), slopeDecimals)
	}
	working := text.Join(
		xName, ": ", text.Short(from.X, valueDigits), " → ", text.Short(to.X, valueDigits), "\n",
		yName, ": ", text.Short(from.Y, valueDigits), " → ", text.Short(to.Y, valueDigits), "\n",
		text.Words("figure.nudge.slope", yName, xName, slope),
	)
	font := paint.Font{Size: proseSize, Weight: paint.Medium}
	_, height := c.Type.Block(working, font, r.W)
	lines := r.CutBottom(height, space.Small)
	c.Add(ui.Node{ID: "nudge-plot", Role: ui.RoleImage, Label: text.Words("landscape.summary", xName, yName), Bounds: r})
	if env.Painting() {
		n.draw(env, r, from, to)
	}
	c.Add(ui.Node{ID: "figure-note", Role: ui.RoleStatus, Label: working, Bounds: lines})
	c.Type.Paragraph(&c.List, working, lines, font, paint.Center, c.Theme.Accent)
	if !slider.Empty() {
		n.slider(env, slider, effects.Weight)
	}
	nudgeButtons(env, nudges)
}

func (n *nudgePlot) slider(env *panel.Env, row paint.Rect, weight float32) {
	const mostWidth = 460
	c := env.UI
	row = widget.Centered(row, min(row.W, mostWidth), row.H)
	slider := ui.Slider{ID: "followed", Label: env.Words.Get("figure.chain.weight"), Value: weight, ValueText: env.Brief(weight), Stops: n.stops}
	c.Caption(slider.Label, row.CutLeft(c.Type.Width(slider.Label, ui.Body)+1, space.Medium), ui.Body, paint.Left, c.Theme.Muted)
	env.GestureOnPress(c.Aimed(slider.ID))
	if value, moved := c.Slider(slider, row); moved {
		at := env.Player.Followed()
		env.SetWeight(figure.Part{Column: at.Layer + 1, Neuron: at.To, From: at.From}, value)
	}
}

// draw shows the curve, the nudge as a triangle under it, and the line through its two places.
func (n *nudgePlot) draw(env *panel.Env, r paint.Rect, from, to paint.Point) {
	const margin, curveWidth, dash, dotRadius, beyondPlot = 0.08, 2.5, 5, 5, 2000
	c := env.UI
	player := env.Player
	if revision := env.Lab.Revisions().Weights; n.curve == nil || n.revision != revision {
		n.revision = revision
		n.curve = n.curve[:0]
		for i := range nudgePlaces {
			_, _, at := plotted(player.Watch, player.EffectsAt(n.middle+nudgeReach*(2*float32(i)/(nudgePlaces-1)-1)))
			n.curve = append(n.curve, at)
		}
	}
	span := paint.Around(from, 1e-3, 1e-3)
	for _, at := range n.curve {
		span = span.Including(at)
	}
	span = span.Inset(0, -margin*span.H)
	xName, yName, _ := plotted(player.Watch, lesson.Effects{})
	axes := figure.Plot(env.Pen(), r, data.Range{Min: span.X, Max: span.Right()}, data.Range{Min: span.Y, Max: span.Bottom()}, xName, yName)
	clip := c.List.Clip(axes.Rect)
	n.path = n.path[:0]
	for _, at := range n.curve {
		n.path = append(n.path, axes.Screen(at.X, at.Y))
	}
	c.List.Path(n.path, curveWidth, c.Theme.Positive)
	start, corner, end := axes.Screen(from.X, from.Y), axes.Screen(to.X, from.Y), axes.Screen(to.X, to.Y)
	if direction := end.Sub(start); direction.Len() > 0 {
		along := direction.Mul(beyondPlot / direction.Len())
		c.List.Dashes(start.Sub(along), start.Add(along), 1.5, dash, c.Theme.Text)
	}
	c.List.Line(start, corner, curveWidth, c.Theme.Accent)
	c.List.Line(corner, end, curveWidth, c.Theme.Danger)
	c.List.Marker(paint.Disc, end, dotRadius, c.Theme.Danger, 1, c.Theme.Card)
	c.List.Marker(paint.Disc, start, dotRadius, c.Theme.Accent, 1, c.Theme.Card)
	c.List.RestoreClip(clip)
}
