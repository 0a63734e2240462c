package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/figure/ticks"
	"glassnet/internal/paint"
)

const (
	// The room round a plot, for its ticks and names.
	plotTop, plotLeft, plotBottom, plotRight = 20, 40, 34, 10
	// tickDrop is from the bottom of a plot to the middle of its ticks.
	tickDrop    = 10
	gridOpacity = 0.6
	// curvePlaces is how many places make the smooth curve of a function.
	curvePlaces = 97
)

// plotAxes returns axes inside r, with room round them for ticks and names.
func plotAxes(r paint.Rect, x, y data.Range) Axes {
	r.CutTop(plotTop, 0)
	r.CutLeft(plotLeft, 0)
	r.CutBottom(plotBottom, 0)
	r.CutRight(plotRight, 0)
	return Axes{Rect: r, X: x, Y: y}
}

// drawOutside draws a grid, with the ticks and names outside it.
func (a Axes) drawOutside(p Pen, xName, yName string, grid paint.Color) {
	const (
		tickWidth, tickHeight = 56, 30 // the least room for each
		tickGap               = 5
		xNameDrop, yNameLeft  = 26, 36
	)
	r := a.Rect
	xTicks := ticks.For(a.X, r.W/tickWidth)
	for i := range xTicks.Count {
		x := a.Screen(xTicks.At(i), 0).X
		p.upright(r, x, grid)
		p.tick(xTicks.Label(p.Scratch, i), x, r.Bottom()+tickDrop, paint.Center)
	}
	yTicks := ticks.For(a.Y, r.H/tickHeight)
	for i := range yTicks.Count {
		y := a.Screen(0, yTicks.At(i)).Y
		p.across(r, y, grid)
		p.tick(yTicks.Label(p.Scratch, i), r.X-tickGap, y, paint.Right)
	}
	p.label(xName, r.Center().X, r.Bottom()+xNameDrop)
	p.text(yName, paint.Point{X: r.X - yNameLeft, Y: r.Y - headingRise}, labelFont, paint.Left, p.Theme.Muted)
}

// Plot draws empty axes inside r, with a grid, ticks and names.
func Plot(p Pen, r paint.Rect, x, y data.Range, xName, yName string) Axes {
	a := plotAxes(r, x, y)
	a.drawOutside(p, xName, yName, p.Theme.Border.Fade(gridOpacity))
	return a
}

// Curve plots a function round zero, and marks the place at which it is used.
func Curve(p Pen, r paint.Rect, f func(float32) float32, at float32, xName, yName string) {
	const (
		leastReach, reachBeyond  = 4, 1.25
		margin                   = 0.08
		justPastZero             = 0.001
		width, dotRadius, dotRim = 2, 5, 1.5
	)
	reach := max(leastReach, reachBeyond*paint.Abs(at))
	var path [curvePlaces]paint.Point
	var low, high float32
	for i := range path {
		x := reach * (2*float32(i)/(curvePlaces-1) - 1)
		if i == curvePlaces/2+1 { // The place after zero moves up to it, so that a jump there stands upright.
			x = justPastZero
		}
		path[i] = paint.Point{X: x, Y: f(x)}
		low, high = min(low, path[i].Y), max(high, path[i].Y)
	}
	a := Plot(p, r, data.Range{Min: -reach, Max: reach}, padded(low, high, margin), xName, yName)
	for i, place := range path {
		path[i] = a.Screen(place.X, place.Y)
	}
	p.List.Path(path[:], width, p.Theme.Positive)
	used := a.Screen(at, f(at))
	p.List.Dashes(paint.Point{X: used.X, Y: a.Rect.Bottom()}, used, 1, shortDash, p.Theme.Accent)
	p.List.Dashes(paint.Point{X: a.Rect.X, Y: used.Y}, used, 1, shortDash, p.Theme.Accent)
	p.dot(used, dotRadius, dotRim, p.Theme.Accent)
}
