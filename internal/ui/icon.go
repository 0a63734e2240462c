package ui

import (
	"math"

	"glassnet/internal/paint"
)

// Icon is a small drawing on a button.
type Icon uint8

// The icons.
const (
	NoIcon Icon = iota
	IconPlay
	IconPause
	IconPlus
	IconMinus
	IconClose
	IconChevron
	IconCheck
	IconUndo
	IconRedo
	IconReset
	IconFit
	IconMore
	IconOut
	IconLayers
	IconLens
	IconLeft
	IconRight
	IconEnlarge
	IconPin
	IconGrid
	IconLink
)

type stroke = []paint.Point

// arcPoints is how many points make an arc, and the most that any stroke has.
const arcPoints = 13

// arc runs clockwise round x, y from one angle to another, in degrees from the top.
func arc(x, y, radius float32, from, to float64) stroke {
	center := paint.Point{X: x, Y: y}
	points := make(stroke, arcPoints)
	for i := range points {
		degrees := from + (to-from)*float64(i)/(arcPoints-1)
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		points[i] = center.Add(paint.Point{X: float32(sin), Y: float32(-cos)}.Mul(radius))
	}
	return points
}

// line runs through places, given as x and y in turn.
func line(xy ...float32) stroke {
	points := make(stroke, len(xy)/2)
	for i := range points {
		points[i] = paint.Point{X: xy[2*i], Y: xy[2*i+1]}
	}
	return points
}

// square runs round a small one whose middle is at x, y.
func square(x, y float32) stroke { return line(x-2, y-2, x+2, y-2, x+2, y+2, x-2, y+2, x-2, y-2) }

// strokes are the icons that are drawn with a pen, in pixels from their centres.
var strokes = [...][]stroke{
	IconClose:   {line(-4, -4, 4, 4), line(-4, 4, 4, -4)},
	IconChevron: {line(-4, -2, 0, 2, 4, -2)},
	IconLeft:    {line(2, -4, -2, 0, 2, 4)},
	IconRight:   {line(-2, -4, 2, 0, -2, 4)},
	IconCheck:   {line(-4, 0, -1.2, 3, 4, -3)},
	IconUndo:    {line(-2.5, -6, -6, -2.5, -2.5, 1), line(-6, -2.5, 2, -2.5), arc(2, 1.5, 4, 0, 180), line(2, 5.5, -1, 5.5)},
	IconRedo:    {line(2.5, -6, 6, -2.5, 2.5, 1), line(6, -2.5, -2, -2.5), arc(-2, 1.5, 4, 180, 360), line(-2, 5.5, 1, 5.5)},
	IconReset:   {arc(0, 0, 6, -70, 250), line(-6, -6.5, -6, -2, -1.5, -2)},
	IconFit:     {line(-6, -2, -6, -6, -2, -6), line(2, -6, 6, -6, 6, -2), line(6, 2, 6, 6, 2, 6), line(-2, 6, -6, 6, -6, 2)},
	IconLayers:  {line(-7, -2.5, 0, -6.5, 7, -2.5, 0, 1.5, -7, -2.5), line(-7, 2.5, 0, 6.5, 7, 2.5)},
	IconEnlarge: {line(1.5, -6, 6, -6, 6, -1.5), line(6, -6, 1.5, -1.5), line(-1.5, 6, -6, 6, -6, 1.5), line(-6, 6, -1.5, 1.5)},
	IconPin:     {line(-3.5, -6.5, 3.5, -6.5), line(-2.5, -6.5, -2.5, -1.5, -5, 2, 5, 2, 2.5, -1.5, 2.5, -6.5), line(0, 2, 0, 7.5)},
	IconGrid:    {square(-3.5, -3.5), square(3.5, -3.5), square(-3.5, 3.5), square(3.5, 3.5)},
	IconLink: {
		line(-2.2, 2.2, 2.2, -2.2),
		line(-0.8, -4, 1, -5.8), arc(3.4, -3.4, 3.4, -45, 135), line(5.8, -1, 4, 0.8),
		line(0.8, 4, -1, 5.8), arc(-3.4, 3.4, 3.4, 135, 315), line(-5.8, 1, -4, -0.8),
	},
	IconLens: {arc(-1.5, -1.5, 5, 0, 360), line(2.2, 2.2, 7, 7)},
	IconOut:  {line(-1, -5, -6, -5, -6, 6, 5, 6, 5, 1), line(-1, 1, 6, -6), line(2, -6, 6, -6, 6, -2)},
}

// bar is a box that lies on whole pixels, so that its edges are sharp. x is from the icon's centre to its own.
type bar struct{ x, width, height, radius float32 }

var (
	minusBar = bar{width: 10, height: 2, radius: 0.5}
	// bars are the icons that are made of them.
	bars = [len(strokes)][]bar{
		IconPause: {{x: -4, width: 4, height: 14, radius: 1}, {x: 4, width: 4, height: 14, radius: 1}},
		IconPlus:  {{width: 2, height: 10, radius: 0.5}, minusBar},
		IconMinus: {minusBar},
	}
)

const (
	strokeWidth           = 1.6
	playRadius            = 8
	dotRadius, dotSpacing = 1.75, 6
)

// Icon draws an icon round a centre.
func (c *Context) Icon(icon Icon, center paint.Point, color paint.Color) {
	switch icon {
	case IconPlay:
		c.List.Marker(paint.TriangleRight, center, playRadius, color, 0, color)
	case IconMore:
		for _, x := range [...]float32{-dotSpacing, 0, dotSpacing} {
			c.List.Marker(paint.Disc, center.Add(paint.Point{X: x}), dotRadius, color, 0, color)
		}
	}
	for _, b := range bars[icon] {
		middle := paint.Point{X: paint.Round(center.X) + b.x, Y: paint.Round(center.Y)}
		c.List.Box(paint.Around(middle, b.width, b.height), b.radius, color)
	}
	var moved [arcPoints]paint.Point
	for _, points := range strokes[icon] {
		for i, p := range points {
			moved[i] = center.Add(p)
		}
		c.List.Path(moved[:len(points)], strokeWidth, color)
	}
}
