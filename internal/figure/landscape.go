package figure

import (
	"math"

	"glassnet/internal/figure/contour"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/paint"
)

const ballRadius, ballRim = 6, 2

// Landscape draws the loss against one weight as a curve, or against two as a contour map.
type Landscape struct {
	// Axes are those last drawn, and Ball is where the weights' own values were on them.
	Axes Axes
	Ball paint.Point

	shaded  *analysis.Landscape
	theme   *paint.Theme
	heights []float32 // the losses' logarithms, from 0 to 1
	shading paint.Picture
	path    []paint.Point
}

// Draw draws a landscape, with the step that descent would take. The names label the axes.
func (f *Landscape) Draw(p Pen, r paint.Rect, l *analysis.Landscape, xName, yName string) {
	f.Arrange(r, l)
	if len(l.Axes) == 1 {
		f.drawCurve(p, l, xName, yName)
	} else {
		f.drawMap(p, l, xName, yName)
	}
}

// Arrange sets Axes and Ball without drawing.
func (f *Landscape) Arrange(r paint.Rect, l *analysis.Landscape) {
	const margin, highest = 0.12, 1e30
	x := l.Axes[0]
	if len(l.Axes) == 1 {
		f.Axes = plotAxes(r, x.Range, padded(min(l.Low, l.Loss), min(max(l.High, l.Loss), highest), margin))
		f.Ball = f.Axes.Screen(x.Value, l.Loss)
	} else {
		f.Axes = plotAxes(r, x.Range, l.Axes[1].Range)
		f.Ball = f.Axes.Screen(x.Value, l.Axes[1].Value)
	}
}

func (f *Landscape) drawCurve(p Pen, l *analysis.Landscape, xName, yName string) {
	const (
		tangentWidth, tangentDash = 1.5, 5
		tangentsAcross            = 5 // the tangent reaches a fifth of the plot each way
		arrowRise, landingRadius  = 9, 3.5
	)
	weight := l.Axes[0]
	f.Axes.drawOutside(p, xName, yName, p.Theme.Border.Fade(gridOpacity))
	clip := p.List.Clip(f.Axes.Rect)
	f.path = f.path[:0]
	for i, loss := range l.Losses {
		f.path = append(f.path, f.Axes.Screen(weight.Place(i, l.Side), loss))
	}
	p.List.Path(f.path, curveWidth, p.Theme.Positive)

	tangent := func(shift float32) paint.Point { return f.Axes.Screen(weight.Value+shift, l.Loss+weight.Slope*shift) }
	reach := (weight.Range.Max - weight.Range.Min) / tangentsAcross
	p.List.Dashes(tangent(-reach), tangent(reach), tangentWidth, tangentDash, p.Theme.Text)
	p.dot(f.Ball, ballRadius, ballRim, p.Theme.Accent)
	// The step is drawn on a line of its own, where even a short one shows.
	from := paint.Point{X: f.Ball.X, Y: f.Axes.Rect.Bottom() - arrowRise}
	landing := f.Axes.Screen(weight.Value+weight.Step, l.LossNear(weight.Value+weight.Step))
	p.List.Dashes(from, f.Ball, 1, shortDash, p.Theme.Accent)
	p.arrow(from, paint.Point{X: landing.X, Y: from.Y}, p.Theme.Danger)
	p.dot(landing, landingRadius, 1, p.Theme.Danger)
	p.List.RestoreClip(clip)
}

func (f *Landscape) drawMap(p Pen, l *analysis.Landscape, xName, yName string) {
	const faintGrid, pathWidth, startRadius, startRim = 0.05, 2, 3, 1.5
	if f.shaded != l || f.theme != p.Theme {
		f.shade(l, p.Theme)
	}
	p.List.Picture(&f.shading, paint.Rect{W: float32(l.Side), H: float32(l.Side)}, f.Axes.Rect, 0)
	f.Axes.drawOutside(p, xName, yName, p.Theme.Text.Fade(faintGrid))
	clip := p.List.Clip(f.Axes.Rect)
	f.drawContours(p, l.Side)
	f.path = f.path[:0]
	for _, place := range l.Path {
		f.path = append(f.path, f.Axes.Screen(place[0], place[1]))
	}
	// Step by step, since one line would thin out where the path turns back on itself.
	for i := 1; i < len(f.path); i++ {
		p.List.Line(f.path[i-1], f.path[i], pathWidth, p.Theme.Accent)
	}
	p.List.Marker(paint.Disc, f.path[0], startRadius, p.Theme.Card, startRim, p.Theme.Accent)
	p.dot(f.Ball, ballRadius, ballRim, p.Theme.Accent)
	x, y := l.Axes[0], l.Axes[1]
	p.arrow(f.Ball, f.Axes.Screen(x.Value+x.Step, y.Value+y.Step), p.Theme.Danger)
	p.List.RestoreClip(clip)
}

func (f *Landscape) drawContours(p Pen, side int) {
	const levels, firstLevel, opacity = 12, 0.25, 0.35
	r := f.Axes.Rect
	cells := float32(side - 1)
	onScreen := func(at paint.Point) paint.Point {
		return paint.Point{X: r.X + at.X/cells*r.W, Y: r.Bottom() - at.Y/cells*r.H}
	}
	for level := range levels {
		contour.Trace(f.heights, side, (float32(level)+firstLevel)/levels, func(from, to paint.Point) {
			p.List.Line(onScreen(from), onScreen(to), 1, p.Theme.Text.Fade(opacity))
		})
	}
}

// shade spreads the losses by their logarithm, which keeps the valley's floor in view.
func (f *Landscape) shade(l *analysis.Landscape, t *paint.Theme) {
	const darkest, leastSpan = 0.55, 1e-6
	f.shaded = l
	f.theme = t
	f.heights = f.heights[:0]
	f.shading.Resize(l.Side, l.Side)
	f.shading.Version++
	log := func(loss float32) float64 { return math.Log(max(float64(loss), leastLoss)) }
	floor := log(l.Low)
	span := max(log(l.High)-floor, leastSpan)
	for i, loss := range l.Losses {
		height := float32((log(loss) - floor) / span)
		f.heights = append(f.heights, height)
		x, y := i%l.Side, l.Side-1-i/l.Side // A picture's rows run downward.
		f.shading.Row(x, y, 1)[0] = t.Card.Mix(t.Positive, darkest*height)
	}
}
