package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/paint"
)

// plotAxes returns axes inside r, with room round them for ticks and names.
func plotAxes(r paint.Rect, x, y data.Range) Axes {
	r.CutTop(20, 0)
	r.CutLeft(40, 0)
	r.CutBottom(34, 0)
	r.CutRight(10, 0)
	return Axes{r, x, y}
}

// padded returns the range between two numbers with a margin, and some width even where they are equal.
func padded(low, high, margin float32) data.Range {
	extra := max((high-low)*margin, max(paint.Abs(low), paint.Abs(high))*1e-4, 1e-9)
	return data.Range{Min: low - extra, Max: high + extra}
}

// drawOutside draws a grid, with the ticks and names outside it.
func (a Axes) drawOutside(p Pen, xName, yName string, grid paint.Color) {
	r := a.Rect
	across, up := ticksFor(a.X, r.W/56), ticksFor(a.Y, r.H/30)
	for i := range across.count {
		x := a.Screen(across.at(i), 0).X
		p.List.Box(paint.Rect{X: x - 0.5, Y: r.Y, W: 1, H: r.H}, 0, grid)
		p.text(across.label(p.Scratch, i), paint.Point{X: x, Y: r.Bottom() + 10}, tickFont, paint.Center, p.Theme.Muted)
	}
	for i := range up.count {
		y := a.Screen(0, up.at(i)).Y
		p.List.Box(paint.Rect{X: r.X, Y: y - 0.5, W: r.W, H: 1}, 0, grid)
		p.text(up.label(p.Scratch, i), paint.Point{X: r.X - 5, Y: y}, tickFont, paint.Right, p.Theme.Muted)
	}
	p.text(xName, paint.Point{X: r.Center().X, Y: r.Bottom() + 26}, labelFont, paint.Center, p.Theme.Muted)
	p.text(yName, paint.Point{X: r.X - 36, Y: r.Y - 12}, labelFont, paint.Left, p.Theme.Muted)
}

// arrow points from one place to another.
func (p Pen) arrow(from, to paint.Point, width float32, c paint.Color) {
	length := to.Sub(from).Len()
	if length < 2 {
		return
	}
	back := from.Sub(to).Mul(min(8, length) / length)
	side := paint.Point{X: -back.Y, Y: back.X}.Mul(0.55)
	p.List.Line(from, to, width, c)
	p.List.Path([]paint.Point{to.Add(back).Add(side), to, to.Add(back).Sub(side)}, width, c)
}

// Curve plots a function round zero, and marks the place at which it is used.
func Curve(p Pen, r paint.Rect, f func(float32) float32, at float32, xName, yName string) {
	const places = 97
	reach := max(4, 1.25*paint.Abs(at))
	var path [places]paint.Point
	var low, high float32
	for i := range path {
		x := reach * (2*float32(i)/(places-1) - 1)
		path[i] = paint.Point{X: x, Y: f(x)}
		low, high = min(low, path[i].Y), max(high, path[i].Y)
	}
	a := plotAxes(r, data.Range{Min: -reach, Max: reach}, padded(low, high, 0.08))
	a.drawOutside(p, xName, yName, p.Theme.Border.Fade(0.6))
	for i, place := range path {
		path[i] = a.Screen(place.X, place.Y)
	}
	p.List.Path(path[:], 2, p.Theme.Positive)
	used := a.Screen(at, f(at))
	p.List.Dashes(paint.Point{X: used.X, Y: a.Rect.Bottom()}, used, 1, 3, p.Theme.Accent)
	p.List.Dashes(paint.Point{X: a.Rect.X, Y: used.Y}, used, 1, 3, p.Theme.Accent)
	p.List.Marker(paint.Disc, used, 5, p.Theme.Accent, 1.5, p.Theme.Card)
}
