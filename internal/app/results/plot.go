package results

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/figure/ticks"
	"glassnet/internal/paint"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/ui"
)

// mostPlotted is how many points the plot of predicted against true values has at most.
const mostPlotted = 1000

var tickFont = paint.Font{Size: 11}

// plotAxes returns axes that are the same both ways, so that right answers lie on the diagonal.
// They reach over the labels and the predictions.
func (s *scores) plotAxes(pen figure.Pen, r paint.Rect) figure.Axes {
	const (
		margin     = 0.05
		leastWidth = 1e-3
		tickRoom   = 8
	)
	values := data.Range{Min: data.MaxMagnitude, Max: -data.MaxMagnitude}
	for _, i := range s.plotted() {
		for _, value := range [...]float32{s.env.Data().Labels[i], s.answers.Ended.Predicted(i)} {
			if data.InRange(value) {
				values.Min = min(values.Min, value)
				values.Max = max(values.Max, value)
			}
		}
	}
	if values.Min > values.Max {
		values = data.Range{Min: -1, Max: 1}
	}
	extra := margin * max(values.Max-values.Min, leastWidth*paint.Abs(values.Max), leastWidth)
	values = data.Range{Min: values.Min - extra, Max: values.Max + extra}

	marks := plotTicks(values)
	var tickWidth float32
	for i := range marks.Count {
		tickWidth = max(tickWidth, pen.Type.Width(marks.Label(pen.Scratch, i), tickFont))
	}
	r.CutLeft(tickWidth+tickRoom, 0)
	r.CutBottom(space.SmallLine, 0)
	return figure.Axes{Rect: r, X: values, Y: values}
}

func plotTicks(values data.Range) ticks.Ticks {
	const most = 5
	return ticks.For(values, most)
}

// plotted returns the points that are drawn, which hold until the next call.
func (s *scores) plotted() []int {
	points := s.chosen.points()
	s.sample = s.sample[:0]
	for place := 0; place < len(points) && s.answered(); place += slicing.StrideFor(len(points), mostPlotted) {
		s.sample = append(s.sample, points[place])
	}
	return s.sample
}

// plotPlace puts the prediction of a network that has diverged on the plot's top edge.
func (s *scores) plotPlace(axes figure.Axes, i int) paint.Point {
	predicted := s.answers.Ended.Predicted(i)
	if !data.InRange(predicted) {
		predicted = axes.Y.Max
	}
	return axes.Screen(s.env.Data().Labels[i], predicted)
}

func (s *scores) drawPlot(pen figure.Pen, r paint.Rect) {
	const (
		dash    = 4
		radius  = 2.5
		opacity = 0.55
	)
	axes := s.plotAxes(pen, r)
	inner := axes.Rect
	pen.List.Panel(inner, space.Small, pen.Theme.Card, pen.Theme.Border)
	marks := plotTicks(axes.X)
	written := r.X // how far the labels along the bottom have come
	for i := range marks.Count {
		at := axes.Screen(marks.At(i), marks.At(i))
		label := marks.Label(pen.Scratch, i)
		beside := paint.Rect{X: r.X, Y: at.Y, W: inner.X - r.X - space.Small}
		pen.Type.Line(pen.List, label, beside, tickFont, paint.Right, pen.Theme.Muted)
		below := paint.Rect{Y: inner.Bottom(), W: pen.Type.Width(label, tickFont) + 1, H: space.SmallLine}
		below.X = min(at.X-below.W/2, r.Right()-below.W)
		if below.X >= written {
			pen.Type.Line(pen.List, label, below, tickFont, paint.Center, pen.Theme.Muted)
			written = below.Right() + space.Large
		}
	}
	pen.List.Dashes(axes.Screen(axes.X.Min, axes.Y.Min), axes.Screen(axes.X.Max, axes.Y.Max), 1, dash, pen.Theme.Muted)
	names := inner.Inset(space.Medium, space.Tiny)
	pen.Type.Line(pen.List, pen.Scratch.Words("results.predicted"), names.CutTop(space.SmallLine, 0), ui.Small, paint.Left, pen.Theme.Muted)
	truth := pen.Scratch.Words("results.true", legend.LabelName(pen.Scratch, s.env.Data()))
	pen.Type.Line(pen.List, truth, names.CutBottom(space.SmallLine, 0), ui.Small, paint.Right, pen.Theme.Muted)
	for _, i := range s.plotted() {
		pen.List.Marker(paint.Disc, s.plotPlace(axes, i), radius, pen.Theme.Accent.Fade(opacity), 0, paint.Color{})
	}
	row := s.env.Model().Slice.Row
	if s.answered() && row != slicing.NoRow && s.chosen.part().Has(s.env.Run(), row) {
		legend.Ring(pen, s.plotPlace(axes, row))
	}
}

// layoutPlot cuts the plot off the top of area. A press on a point chooses its row.
func (s *scores) layoutPlot(area *paint.Rect) {
	const (
		heightShare = 0.62
		mostHeight  = 260
	)
	env := s.env
	c := env.UI
	r := area.CutTop(paint.Round(min(area.W*heightShare, mostHeight)), space.Tiny)
	in := c.Add(ui.Node{
		ID:     "results-plot",
		Role:   ui.RoleCanvas,
		Label:  env.Words.Get("results.against"),
		Help:   env.Words.Get("results.against.help"),
		Bounds: r,
		Cursor: ui.CursorCrosshair,
	})
	if env.Painting() {
		s.drawPlot(env.Pen(), r)
	}
	c.FocusRing(in, r, ui.Radius)
	if !in.Hovered && in.Kind != ui.PointerUp {
		return
	}
	axes := s.plotAxes(env.Pen(), r)
	i := s.nearestPlotted(axes, c.Pointer())
	switch {
	case i == panel.NoPoint:
	case in.Kind == ui.PointerUp && !env.Hides("row"):
		widget.ChooseRow(env, i)
	default:
		s.tips.Show(env, i, s.plotPlace(axes, i))
	}
}

func (s *scores) nearestPlotted(axes figure.Axes, at paint.Point) int {
	nearest := panel.NoPoint
	least := widget.RowReach(s.env)
	for _, i := range s.plotted() {
		if distance := s.plotPlace(axes, i).Sub(at).Len(); distance < least {
			nearest = i
			least = distance
		}
	}
	return nearest
}
