package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/figure/ticks"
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
	return Axes{Rect: r, X: widened(x, r.W/side), Y: widened(y, r.H/side)}
}

func widened(r data.Range, factor float32) data.Range {
	extra := (r.Max - r.Min) * (factor - 1) / 2
	return data.Range{Min: r.Min - extra, Max: r.Max + extra}
}

// padded returns the range between two numbers, with a share of it as a margin. Equal ones still get some width.
func padded(low, high, margin float32) data.Range {
	const leastShare, least = 1e-4, 1e-9
	size := max(paint.Abs(low), paint.Abs(high))
	extra := max((high-low)*margin, size*leastShare, least)
	return data.Range{Min: low - extra, Max: high + extra}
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
	x = a.X.Min + (p.X-a.Rect.X)/a.Rect.W*(a.X.Max-a.X.Min)
	y = a.Y.Min + (a.Rect.Bottom()-p.Y)/a.Rect.H*(a.Y.Max-a.Y.Min)
	return x, y
}

// Point returns where a set's i-th point is drawn.
func (a Axes) Point(set *data.Set, i int) paint.Point {
	place := placeOf(set, i)
	return a.Screen(place.X, place.Y)
}

// placeOf returns a point's coordinates on the plane. With one input, its height is its value or class.
func placeOf(set *data.Set, i int) paint.Point {
	if set.Dims == 1 {
		return paint.Point{X: set.Filled(i, 0), Y: set.Labels[i]}
	}
	return paint.Point{X: set.Filled(i, 0), Y: set.Filled(i, 1)}
}

// drawInside draws the zero lines, and the ticks and names along the inner edges.
func (a Axes) drawInside(p Pen, xName, yName string) {
	const (
		zeroLineOpacity = 0.09
		inkTint         = 0.3
		leastSide       = 180 // on less, ticks would cover too much
		ticksPerSide    = 6
		// How far from the edges the texts stand.
		tickLeft, tickBottom          = 8, 11
		nameSide, nameTop, nameBottom = 9, 13, 12
		// Ticks keep this far from the corner and from the names.
		cornerRoom, nameRoom = 24, 28
	)
	r := a.Rect
	origin := a.Screen(0, 0)
	p.upright(r, origin.X, p.Theme.Text.Fade(zeroLineOpacity))
	p.across(r, origin.Y, p.Theme.Text.Fade(zeroLineOpacity))
	side := min(r.W, r.H)
	if side < leastSide {
		return
	}

	ink := p.Theme.Muted.Mix(p.Theme.Text, inkTint)
	lastX := r.Right() - (p.Type.Width(xName, labelFont) + nameRoom)
	xTicks := ticks.For(a.X, r.W/side*ticksPerSide)
	for i := range xTicks.Count {
		if x := a.Screen(xTicks.At(i), 0).X; x > r.X+cornerRoom && x < lastX {
			p.text(xTicks.Label(p.Scratch, i), paint.Point{X: x, Y: r.Bottom() - tickBottom}, tickFont, paint.Center, ink)
		}
	}
	yTicks := ticks.For(a.Y, r.H/side*ticksPerSide)
	for i := range yTicks.Count {
		if y := a.Screen(0, yTicks.At(i)).Y; y > r.Y+nameRoom && y < r.Bottom()-cornerRoom {
			p.text(yTicks.Label(p.Scratch, i), paint.Point{X: r.X + tickLeft, Y: y}, tickFont, paint.Left, ink)
		}
	}
	p.text(xName, paint.Point{X: r.Right() - nameSide, Y: r.Bottom() - nameBottom}, labelFont, paint.Right, ink)
	p.text(yName, paint.Point{X: r.X + nameSide, Y: r.Y + nameTop}, labelFont, paint.Left, ink)
}
