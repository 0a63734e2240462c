package data

import (
	"math"

	"glassnet/internal/exact"
)

// blobs, circle, xor, spiral, plane and bumps have the shapes of TensorFlow Playground's sets,
// so that its links open as the same experiment. Its positive class is the second one here.

func blobs(d *dice, arm int, _ float32) (x, y, label float32) {
	centre := float32(4*arm - 2)
	deviation := sqrt(0.5 + float32(7*d.noise))
	return d.normal(centre, deviation), d.normal(centre, deviation), float32(arm)
}

func circle(d *dice, arm int, _ float32) (x, y, label float32) {
	ring := [2]Range{{3.5, 5}, {0, 2.5}}[arm]
	x, y = polar(d.between(ring.Min, ring.Max), d.between(0, 2*math.Pi))
	return x, y, classOf(length(d.shaken(x, 5), d.shaken(y, 5)) < 2.5)
}

func xor(d *dice, _ int, _ float32) (x, y, label float32) {
	offAxis := func(v float32) float32 { return v + float32(math.Copysign(0.3, float64(v))) }
	x, y = offAxis(d.between(-5, 5)), offAxis(d.between(-5, 5))
	return x, y, classOf(d.shaken(x, 5)*d.shaken(y, 5) >= 0)
}

func moons(d *dice, arm int, _ float32) (x, y, label float32) {
	x, y = polar(3.4, d.between(0, math.Pi))
	x, y = x-1.7, y-0.7
	if arm == 1 {
		x, y = -x, -y
	}
	deviation := 0.15 + float32(2*d.noise)
	return d.normal(x, deviation), d.normal(y, deviation), float32(arm)
}

func pinwheel(d *dice, arm int, _ float32) (x, y, label float32) {
	along := d.between(0, 1)
	angle := 1.5 - float32(float32(arm)*(2*math.Pi/3)) - float32(3.5*along)
	x, y = polar(0.7+float32(4.7*along), angle)
	deviation := 0.08 + float32(1.6*d.noise)
	return d.normal(x, deviation), d.normal(y, deviation), float32(arm)
}

func spiral(d *dice, arm int, along float32) (x, y, label float32) {
	y, x = polar(5*along, float32(3.5*math.Pi*along)+float32(math.Pi*float32(1-arm)))
	return d.shaken(x, 1), d.shaken(y, 1), float32(arm)
}

func plane(d *dice, _ int, _ float32) (x, y, value float32) {
	x, y = d.between(-6, 6), d.between(-6, 6)
	return x, y, (d.shaken(x, 6) + d.shaken(y, 6)) / 10
}

func bumps(d *dice, _ int, _ float32) (x, y, value float32) {
	x, y = d.between(-6, 6), d.between(-6, 6)
	seenX, seenY := d.shaken(x, 6), d.shaken(y, 6)
	var strongest float32
	for _, cone := range [...]struct{ x, y, sign float32 }{
		{-4, 2.5, 1}, {0, 2.5, -1}, {4, 2.5, 1}, {-4, -2.5, -1}, {0, -2.5, 1}, {4, -2.5, -1},
	} {
		if height := 1 - float32(length(seenX-cone.x, seenY-cone.y)/2); height > strongest {
			strongest, value = height, cone.sign*height
		}
	}
	return x, y, value
}

func curve(d *dice, _ int, _ float32) (x, _, value float32) {
	x = d.between(-5.5, 5.5)
	return x, 0, d.normal(float32(3*exact.Sin(float32(0.8*x)))+float32(0.3*x), float32(3*d.noise))
}

func classOf(second bool) float32 {
	if second {
		return 1
	}
	return 0
}
