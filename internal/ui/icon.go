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
)

type stroke = []paint.Point

// arc runs clockwise from one angle to another, in degrees from the top.
func arc(center paint.Point, radius float32, from, to float64) stroke {
	points := make(stroke, 13)
	for i := range points {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/12) * math.Pi / 180)
		points[i] = center.Add(paint.Point{X: float32(sin), Y: float32(-cos)}.Mul(radius))
	}
	return points
}

func line(xy ...float32) stroke {
	points := make(stroke, len(xy)/2)
	for i := range points {
		points[i] = paint.Point{X: xy[2*i], Y: xy[2*i+1]}
	}
	return points
}

// strokes are in pixels from the icon's centre.
var strokes = [...][]stroke{
	IconClose:   {line(-4, -4, 4, 4), line(-4, 4, 4, -4)},
	IconChevron: {line(-4, -2, 0, 2, 4, -2)},
	IconCheck:   {line(-4, 0, -1.2, 3, 4, -3)},
	IconUndo:    {line(-2.5, -6, -6, -2.5, -2.5, 1), line(-6, -2.5, 2, -2.5), arc(paint.Point{X: 2, Y: 1.5}, 4, 0, 180), line(2, 5.5, -1, 5.5)},
	IconRedo:    {line(2.5, -6, 6, -2.5, 2.5, 1), line(6, -2.5, -2, -2.5), arc(paint.Point{X: -2, Y: 1.5}, 4, 180, 360), line(-2, 5.5, 1, 5.5)},
	IconReset:   {arc(paint.Point{}, 6, -70, 250), line(-6, -6.5, -6, -2, -1.5, -2)},
	IconFit:     {line(-6, -2, -6, -6, -2, -6), line(2, -6, 6, -6, 6, -2), line(6, 2, 6, 6, 2, 6), line(-2, 6, -6, 6, -6, 2)},
	IconLayers:  {line(-7, -2.5, 0, -6.5, 7, -2.5, 0, 1.5, -7, -2.5), line(-7, 2.5, 0, 6.5, 7, 2.5)},
	IconLens:    {arc(paint.Point{X: -1.5, Y: -1.5}, 5, 0, 360), line(2.2, 2.2, 7, 7)},
	IconOut:     {line(-1, -5, -6, -5, -6, 6, 5, 6, 5, 1), line(-1, 1, 6, -6), line(2, -6, 6, -6, 6, -2)},
}

// Icon draws an icon round a centre.
func (c *Context) Icon(icon Icon, center paint.Point, color paint.Color) {
	bar := func(dx, w, h, radius float32) {
		c.List.Box(paint.Around(paint.Point{X: paint.Round(center.X) + dx, Y: paint.Round(center.Y)}, w, h), radius, color)
	}
	switch icon {
	case IconPlay:
		c.List.Marker(paint.TriangleRight, center, 8, color, 0, color)
	case IconPause:
		bar(-4, 4, 14, 1)
		bar(4, 4, 14, 1)
	case IconPlus:
		bar(0, 2, 10, 0.5)
		bar(0, 10, 2, 0.5)
	case IconMinus:
		bar(0, 10, 2, 0.5)
	case IconMore:
		for _, dx := range [...]float32{-6, 0, 6} {
			c.List.Marker(paint.Disc, center.Add(paint.Point{X: dx}), 1.75, color, 0, color)
		}
	default:
		var moved [13]paint.Point
		for _, points := range strokes[icon] {
			for i, p := range points {
				moved[i] = center.Add(p)
			}
			c.List.Path(moved[:len(points)], 1.6, color)
		}
	}
}
