package data

import (
	"math"

	"glassnet/internal/exact"
)

// blobs, circle, xor, spiral, plane and bumps have the shapes of TensorFlow Playground's sets,
// so that its links open as the same experiment. Its positive class is the second one here.
//
// A conversion to float32 round a product keeps a compiler from fusing it with a sum, which would change the bits.

func blobs(r *random, arm int, _ float32) (x, y, label float32) {
	centre := float32(-2)
	if arm == 1 {
		centre = 2
	}
	const leastVariance, varianceOfNoise = 0.5, 7
	deviation := sqrt(leastVariance + float32(varianceOfNoise*r.noise))
	return r.normal(centre, deviation), r.normal(centre, deviation), float32(arm)
}

func circle(r *random, arm int, _ float32) (x, y, label float32) {
	const discRadius, ringInside, ringOutside = 2.5, 3.5, 5
	var radius float32
	if arm == 0 {
		radius = r.uniform(ringInside, ringOutside)
	} else {
		radius = r.uniform(0, discRadius)
	}
	x, y = polar(radius, r.uniform(0, 2*math.Pi))
	noisyX := r.jitter(x, ringOutside)
	noisyY := r.jitter(y, ringOutside)
	return x, y, classOf(length(noisyX, noisyY) < discRadius)
}

func xor(r *random, _ int, _ float32) (x, y, label float32) {
	const reach, gapAtAxes = 5, 0.3
	offAxis := func(v float32) float32 { return v + float32(math.Copysign(gapAtAxes, float64(v))) }
	x = offAxis(r.uniform(-reach, reach))
	y = offAxis(r.uniform(-reach, reach))
	noisyX := r.jitter(x, reach)
	noisyY := r.jitter(y, reach)
	return x, y, classOf(noisyX*noisyY >= 0)
}

func moons(r *random, arm int, _ float32) (x, y, label float32) {
	const radius, centreX, centreY = 3.4, -1.7, -0.7
	const leastDeviation, deviationOfNoise = 0.15, 2
	x, y = polar(radius, r.uniform(0, math.Pi))
	x += centreX
	y += centreY
	if arm == 1 {
		x, y = -x, -y
	}
	deviation := leastDeviation + float32(deviationOfNoise*r.noise)
	return r.normal(x, deviation), r.normal(y, deviation), float32(arm)
}

func pinwheel(r *random, arm int, _ float32) (x, y, label float32) {
	const firstAngle, betweenArms, twist = 1.5, 2 * math.Pi / 3, 3.5
	const hubRadius, armLength = 0.7, 4.7
	const leastDeviation, deviationOfNoise = 0.08, 1.6
	along := r.uniform(0, 1)
	angle := firstAngle - float32(float32(arm)*betweenArms) - float32(twist*along)
	x, y = polar(hubRadius+float32(armLength*along), angle)
	deviation := leastDeviation + float32(deviationOfNoise*r.noise)
	return r.normal(x, deviation), r.normal(y, deviation), float32(arm)
}

func spiral(r *random, arm int, along float32) (x, y, label float32) {
	const radius, twist = 5, 3.5 * math.Pi
	angle := float32(twist * along)
	if arm == 0 {
		angle += math.Pi
	}
	y, x = polar(radius*along, angle) // The angle is from the y axis.
	return r.jitter(x, 1), r.jitter(y, 1), float32(arm)
}

// planeReach is how far the regression sets spread each way.
const planeReach = 6

func plane(r *random, _ int, _ float32) (x, y, value float32) {
	const runPerRise = 10
	x = r.uniform(-planeReach, planeReach)
	y = r.uniform(-planeReach, planeReach)
	noisyX := r.jitter(x, planeReach)
	noisyY := r.jitter(y, planeReach)
	return x, y, (noisyX + noisyY) / runPerRise
}

// cones are the hills and hollows of bumps.
var cones = []struct{ x, y, sign float32 }{
	{x: -4, y: 2.5, sign: 1}, {x: 0, y: 2.5, sign: -1}, {x: 4, y: 2.5, sign: 1},
	{x: -4, y: -2.5, sign: -1}, {x: 0, y: -2.5, sign: 1}, {x: 4, y: -2.5, sign: -1},
}

func bumps(r *random, _ int, _ float32) (x, y, value float32) {
	const coneRadius = 2
	x = r.uniform(-planeReach, planeReach)
	y = r.uniform(-planeReach, planeReach)
	noisyX := r.jitter(x, planeReach)
	noisyY := r.jitter(y, planeReach)
	var highest float32
	for _, cone := range cones {
		height := 1 - float32(length(noisyX-cone.x, noisyY-cone.y)/coneRadius)
		if height > highest {
			highest = height
			value = cone.sign * height
		}
	}
	return x, y, value
}

func curve(r *random, _ int, _ float32) (x, _, value float32) {
	const reach, amplitude, frequency, slope = 5.5, 3, 0.8, 0.3
	x = r.uniform(-reach, reach)
	wave := float32(amplitude * exact.Sin(float32(frequency*x)))
	return x, 0, r.normal(wave+float32(slope*x), float32(amplitude*r.noise))
}

func classOf(second bool) float32 {
	if second {
		return 1
	}
	return 0
}
