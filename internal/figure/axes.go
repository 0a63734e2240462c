package figure

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// Axes map two ranges onto a rectangle, with y growing upward.
type Axes struct {
	Rect paint.Rect
	X, Y data.Range
}

// PlaneAxes returns the axes of a window on a set. A rectangle that is not square shows more, not stretched.
func PlaneAxes(r paint.Rect, set *data.Set, window scene.Window) Axes {
	x, y := window.Over(set.Plane())
	side := max(min(r.W, r.H), 1)
	return Axes{r, widened(x, r.W/side), widened(y, r.H/side)}
}

func widened(r data.Range, factor float32) data.Range {
	extra := (r.Max - r.Min) * (factor - 1) / 2
	return data.Range{Min: r.Min - extra, Max: r.Max + extra}
}

// Screen returns where a place is drawn.
func (a Axes) Screen(x, y float32) paint.Point {
	const far = 1e6 // keeps the arithmetic of clipping finite
	return paint.Point{
		X: a.Rect.X + paint.Clamp((x-a.X.Min)/(a.X.Max-a.X.Min)*a.Rect.W, -far, far),
		Y: a.Rect.Bottom() - paint.Clamp((y-a.Y.Min)/(a.Y.Max-a.Y.Min)*a.Rect.H, -far, far),
	}
}

// Place is the inverse of Screen.
func (a Axes) Place(p paint.Point) (x, y float32) {
	return a.X.Min + (p.X-a.Rect.X)/a.Rect.W*(a.X.Max-a.X.Min), a.Y.Min + (a.Rect.Bottom()-p.Y)/a.Rect.H*(a.Y.Max-a.Y.Min)
}

// Point returns where a set's i-th point is drawn.
func (a Axes) Point(set *data.Set, i int) paint.Point {
	place := placeOf(set, i)
	return a.Screen(place.X, place.Y)
}

// placeOf returns a point's coordinates on the plane. With one input, its height is its value or class.
func placeOf(set *data.Set, i int) paint.Point {
	if set.Dims == 1 {
		return paint.Point{X: set.Inputs[i], Y: set.Labels[i]}
	}
	return paint.Point{X: set.Inputs[i*set.Dims], Y: set.Inputs[i*set.Dims+1]}
}

// ticks are round numbers within a range.
type ticks struct {
	first, step float64
	count       int
}

// ticksFor returns no more than about most ticks.
func ticksFor(r data.Range, most float32) ticks {
	least := float64(r.Max-r.Min) / float64(max(most, 1))
	if !(least > 0) || math.IsInf(least, 0) {
		return ticks{}
	}
	step := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range [...]float64{1, 2, 5, 10} {
		if step*factor >= least*0.999 {
			step *= factor
			break
		}
	}
	first := math.Ceil(float64(r.Min)/step) * step
	return ticks{first, step, int(math.Floor((float64(r.Max)-first)/step+1e-6)) + 1}
}

func (t ticks) at(i int) float32 { return float32(t.first + float64(i)*t.step) }

func (t ticks) label(s *paint.Scratch, i int) string {
	if size := math.Abs(t.first) + t.step*float64(t.count); size >= 1e6 || t.step < 1e-5 {
		return s.Scientific(t.at(i), int(math.Log10(size/t.step)+1))
	}
	return s.Fixed(t.at(i), max(0, -int(math.Floor(math.Log10(t.step)+1e-6))))
}

// drawInside draws the zero lines, and the ticks and names along the inner edges.
func (a Axes) drawInside(p Pen, xName, yName string) {
	r, origin, ink := a.Rect, a.Screen(0, 0), p.Theme.Muted.Mix(p.Theme.Text, 0.3)
	p.List.Box(paint.Rect{X: origin.X - 0.5, Y: r.Y, W: 1, H: r.H}, 0, p.Theme.Text.Fade(0.09))
	p.List.Box(paint.Rect{X: r.X, Y: origin.Y - 0.5, W: r.W, H: 1}, 0, p.Theme.Text.Fade(0.09))

	if min(r.W, r.H) < 180 {
		return // Ticks would cover too much.
	}
	nameRoom := p.Type.Width(xName, labelFont) + 28
	across := ticksFor(a.X, r.W/min(r.W, r.H)*6)
	for i := range across.count {
		if x := a.Screen(across.at(i), 0).X; x > r.X+24 && x < r.Right()-nameRoom {
			p.text(across.label(p.Scratch, i), paint.Point{X: x, Y: r.Bottom() - 11}, tickFont, paint.Center, ink)
		}
	}
	up := ticksFor(a.Y, r.H/min(r.W, r.H)*6)
	for i := range up.count {
		if y := a.Screen(0, up.at(i)).Y; y > r.Y+28 && y < r.Bottom()-24 {
			p.text(up.label(p.Scratch, i), paint.Point{X: r.X + 8, Y: y}, tickFont, paint.Left, ink)
		}
	}
	p.text(xName, paint.Point{X: r.Right() - 9, Y: r.Bottom() - 12}, labelFont, paint.Right, ink)
	p.text(yName, paint.Point{X: r.X + 9, Y: r.Y + 13}, labelFont, paint.Left, ink)
}
