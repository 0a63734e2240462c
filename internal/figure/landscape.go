package figure

import (
	"math"

	"glassnet/internal/lab"
	"glassnet/internal/paint"
)

// Landscape draws the loss against one weight as a curve, or against two as a contour map.
type Landscape struct {
	// Axes are those last drawn.
	Axes Axes

	drawn   *lab.Landscape
	theme   *paint.Theme
	heights []float32 // the losses' logarithms, from 0 to 1
	shading paint.Picture
	path    []paint.Point
}

// Draw draws a landscape, with the step that descent would take. The names label the axes.
func (f *Landscape) Draw(p Pen, r paint.Rect, l *lab.Landscape, xName, yName string) {
	if len(l.Axes) == 1 {
		f.drawCurve(p, r, l, xName, yName)
	} else {
		f.drawMap(p, r, l, xName, yName)
	}
}

func (f *Landscape) drawCurve(p Pen, r paint.Rect, l *lab.Landscape, xName, yName string) {
	weight, t := l.Axes[0], p.Theme
	f.Axes = plotAxes(r, weight.Range, padded(min(l.Low, l.Loss), min(max(l.High, l.Loss), 1e30), 0.12))
	a := f.Axes
	a.drawOutside(p, xName, yName, t.Border.Fade(0.6))
	clip := p.List.Clip(a.Rect)
	f.path = f.path[:0]
	for i, loss := range l.Losses {
		f.path = append(f.path, a.Screen(weight.Place(i, l.Side), loss))
	}
	p.List.Path(f.path, 2.5, t.Positive)
	tangent := func(shift float32) paint.Point { return a.Screen(weight.Value+shift, l.Loss+weight.Slope*shift) }
	here, reach := tangent(0), (weight.Range.Max-weight.Range.Min)/5
	p.List.Dashes(tangent(-reach), tangent(reach), 1.5, 5, t.Text)
	p.List.Marker(paint.Disc, here, 6, t.Accent, 2, t.Card)
	// The step is drawn on a line of its own, where even a short one shows.
	from := paint.Point{X: here.X, Y: a.Rect.Bottom() - 9}
	p.List.Dashes(from, here, 1, 3, t.Accent)
	p.arrow(from, paint.Point{X: tangent(weight.Step).X, Y: from.Y}, 2, t.Danger)
	p.List.Marker(paint.Disc, tangent(weight.Step), 3.5, t.Danger, 1, t.Card)
	p.List.RestoreClip(clip)
}

func (f *Landscape) drawMap(p Pen, r paint.Rect, l *lab.Landscape, xName, yName string) {
	const levels = 12
	x, y, t := l.Axes[0], l.Axes[1], p.Theme
	f.Axes = plotAxes(r, x.Range, y.Range)
	a, side := f.Axes, float32(l.Side)
	if f.drawn != l || f.theme != t {
		f.shade(l, t)
	}
	p.List.Picture(&f.shading, paint.Rect{W: side, H: side}, a.Rect, 0)
	a.drawOutside(p, xName, yName, t.Text.Fade(0.05))
	clip := p.List.Clip(a.Rect)
	onScreen := func(cell paint.Point) paint.Point {
		return paint.Point{X: a.Rect.X + cell.X/(side-1)*a.Rect.W, Y: a.Rect.Bottom() - cell.Y/(side-1)*a.Rect.H}
	}
	for level := range levels {
		Contour(f.heights, l.Side, (float32(level)+0.25)/levels, func(from, to paint.Point) {
			p.List.Line(onScreen(from), onScreen(to), 1, t.Text.Fade(0.35))
		})
	}
	f.path = f.path[:0]
	for _, place := range l.Path {
		f.path = append(f.path, a.Screen(place[0], place[1]))
	}
	here := a.Screen(x.Value, y.Value)
	p.List.Path(f.path, 2, t.Accent)
	p.List.Marker(paint.Disc, f.path[0], 3, t.Card, 1.5, t.Accent)
	p.List.Marker(paint.Disc, here, 6, t.Accent, 2, t.Card)
	p.arrow(here, a.Screen(x.Value+x.Step, y.Value+y.Step), 2, t.Danger)
	p.List.RestoreClip(clip)
}

// shade spreads the losses by their logarithm, which keeps the valley's floor in view.
func (f *Landscape) shade(l *lab.Landscape, t *paint.Theme) {
	f.drawn, f.theme, f.heights = l, t, f.heights[:0]
	log := func(loss float32) float64 { return math.Log(max(float64(loss), leastLoss)) }
	f.shading.Resize(l.Side, l.Side)
	f.shading.Version++
	for i, loss := range l.Losses {
		height := float32((log(loss) - log(l.Low)) / max(log(l.High)-log(l.Low), 1e-6))
		f.heights = append(f.heights, height)
		f.shading.Row(i%l.Side, l.Side-1-i/l.Side, 1)[0] = t.Card.Mix(t.Positive, 0.55*height)
	}
}
