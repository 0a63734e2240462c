//go:build !js

package main

import (
	"math"
	"math/rand/v2"

	"glassnet/internal/data"
)

const (
	side   = data.ImageSide
	middle = (side - 1) / 2.0
	// knots is the side of the grid of random pulls between which an elastic distortion is smoothed.
	knots = 6
)

// The most that each distortion does at full strength, either way.
const (
	mostTurn     = 0.22 // radians
	mostStretchX = 0.18
	mostStretchY = 0.12
	mostSlant    = 0.2
	mostShift    = 1.5 // pixels
	mostPull     = 2   // pixels
	mostPressure = 0.6
)

// distortion is how another hand might have written an image.
type distortion struct {
	sin, cos           float32 // of the turn
	stretchX, stretchY float32
	slant              float32
	shiftX, shiftY     float32
	pressure           float32 // above 0 for a heavier pen
	pullsX, pullsY     pulls
}

// pulls bend an image elastically along one axis. They are given by row and column of the knots.
type pulls [knots][knots]float32

func newDistortion(r *rand.Rand, strength float32) distortion {
	within := func(limit float32) float32 { return strength * limit * (2*r.Float32() - 1) }
	sin, cos := math.Sincos(float64(within(mostTurn)))
	d := distortion{
		sin:      float32(sin),
		cos:      float32(cos),
		stretchX: 1 + within(mostStretchX),
		stretchY: 1 + within(mostStretchY),
		slant:    within(mostSlant),
		shiftX:   within(mostShift),
		shiftY:   within(mostShift),
		pressure: within(mostPressure),
	}
	for row := range knots {
		for column := range knots {
			d.pullsX[row][column] = within(mostPull)
			d.pullsY[row][column] = within(mostPull)
		}
	}
	return d
}

// distort writes an image shifted, turned, slanted, stretched, elastically bent, and with a heavier or
// lighter pen. Strength scales all of it.
func distort(dst, source []byte, r *rand.Rand, strength float32) {
	d := newDistortion(r, strength)
	for i := range dst {
		x, y := d.sourceOf(float32(i%side), float32(i/side))
		ink := inkAt(source, x, y)
		// The pen's pressure changes only the grey edges of a stroke.
		dst[i] = byte(ink + d.pressure*ink*(1-ink/math.MaxUint8))
	}
}

// sourceOf returns the place in the source from which a pixel takes its ink.
func (d *distortion) sourceOf(x, y float32) (sourceX, sourceY float32) {
	stretchedX := (x-middle)*d.stretchX + (y-middle)*d.slant
	stretchedY := (y - middle) * d.stretchY
	turnedX := d.cos*stretchedX - d.sin*stretchedY
	turnedY := d.sin*stretchedX + d.cos*stretchedY
	sourceX = turnedX + middle + d.shiftX + d.pullsX.at(x, y)
	sourceY = turnedY + middle + d.shiftY + d.pullsY.at(x, y)
	return sourceX, sourceY
}

func (p *pulls) at(x, y float32) float32 {
	column, across := split(x * (knots - 1) / side)
	row, down := split(y * (knots - 1) / side)
	top := between(p[row][column], p[row][column+1], smoothStep(across))
	bottom := between(p[row+1][column], p[row+1][column+1], smoothStep(across))
	return between(top, bottom, smoothStep(down))
}

// inkAt mixes the four pixels round a place.
func inkAt(image []byte, x, y float32) float32 {
	column, across := split(x)
	row, down := split(y)
	top := between(pixel(image, column, row), pixel(image, column+1, row), across)
	bottom := between(pixel(image, column, row+1), pixel(image, column+1, row+1), across)
	return between(top, bottom, down)
}

// pixel is blank outside the image.
func pixel(image []byte, column, row int) float32 {
	if column < 0 || row < 0 || column >= side || row >= side {
		return 0
	}
	return float32(image[row*side+column])
}

// split returns the whole number below v, and the fraction beyond it.
func split(v float32) (whole int, fraction float32) {
	const lift = 64 // int rounds toward zero, so v is lifted above that first.
	whole = int(v+lift) - lift
	return whole, v - float32(whole)
}

func between(from, to, share float32) float32 { return from + (to-from)*share }

// smoothStep goes from 0 to 1 as its argument does, but is flat at both ends.
func smoothStep(v float32) float32 { return v * v * (3 - 2*v) }
