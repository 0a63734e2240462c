//go:build !js

package main

import (
	"math"
	"math/rand/v2"

	"glassnet/internal/data"
)

// knots is the side of the grid of random pulls between which an elastic distortion is smoothed.
const knots = 6

// distort writes an image as another hand might have: shifted, turned, slanted, stretched, elastically bent,
// and with a heavier or lighter pen. Strength scales all of it.
func distort(dst, source []byte, r *rand.Rand, strength float32) {
	const side, middle = data.ImageSide, (data.ImageSide - 1) / 2.0
	within := func(limit float32) float32 { return strength * limit * (2*r.Float32() - 1) }
	sin, cos := math.Sincos(float64(within(0.22)))
	stretchX, stretchY, slant := 1+within(0.18), 1+within(0.12), within(0.2)
	shiftX, shiftY, weight := within(1.5), within(1.5), within(0.6)
	var pulls [knots][knots][2]float32
	for i := range knots * knots {
		pulls[i/knots][i%knots] = [2]float32{within(2), within(2)}
	}
	at := func(x, y int) float32 {
		if x < 0 || y < 0 || x >= side || y >= side {
			return 0
		}
		return float32(source[y*side+x])
	}
	for i := range dst {
		x, y := float32(i%side), float32(i/side)
		kx, u := split(x * (knots - 1) / side)
		ky, v := split(y * (knots - 1) / side)
		u, v = u*u*(3-2*u), v*v*(3-2*v)
		var pull [2]float32
		for axis := range pull {
			pull[axis] = blend(pulls[ky][kx][axis], pulls[ky][kx+1][axis], pulls[ky+1][kx][axis], pulls[ky+1][kx+1][axis], u, v)
		}
		x, y = (x-middle)*stretchX+(y-middle)*slant, (y-middle)*stretchY
		px, u := split(float32(cos)*x - float32(sin)*y + middle + shiftX + pull[0])
		py, v := split(float32(sin)*x + float32(cos)*y + middle + shiftY + pull[1])
		ink := blend(at(px, py), at(px+1, py), at(px, py+1), at(px+1, py+1), u, v)
		dst[i] = byte(ink + weight*ink*(1-ink/255))
	}
}

// split returns the whole number below v, which is above -64, and the fraction beyond it.
func split(v float32) (int, float32) {
	whole := int(v+64) - 64
	return whole, v - float32(whole)
}

func blend(topLeft, topRight, bottomLeft, bottomRight, u, v float32) float32 {
	top, bottom := topLeft+(topRight-topLeft)*u, bottomLeft+(bottomRight-bottomLeft)*u
	return top + (bottom-top)*v
}
