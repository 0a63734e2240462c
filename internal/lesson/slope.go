package lesson

import (
	"math"

	"glassnet/internal/lab"
	"glassnet/sim"
)

// The slope figure is the line y = kx. It is one tanh neuron without a bias, and the second class lies below it.

const (
	// clearance is how far beside a point a correction aims the line.
	clearance = 0.1
	maxSlope  = 1000
	// leastDivisor keeps an upright line, or a point on the y axis, from a division by 0.
	leastDivisor = 1e-6
)

// Slope returns k of the slope figure's line.
func (p *Player) Slope() float32 {
	net := p.Lab.Run().Network()
	weightOfX := net.Weight(0, 0, 0)
	weightOfY := net.Weight(0, 1, 0)
	return -weightOfX / min(weightOfY, -leastDivisor)
}

// SetSlope turns the line.
func (p *Player) SetSlope(k float32) {
	const steepness = 3 // the length of the two weights as a vector
	gain := steepness / float32(math.Hypot(1, float64(k)))
	p.apply(lab.SetWeight{From: 0, Value: k * gain}, lab.SetWeight{From: 1, Value: -gain})
}

// Correction is one step of the slope toward a point.
type Correction struct {
	Point                    int
	X, Target, Height, Error float32
	Slope                    float32 // afterwards
}

// NextCorrection works out the step for the point whose turn it is. It is sim's descent on a neuron of one
// weight, at the rate that makes a learning rate of 1 land on the target.
func (p *Player) NextCorrection() (c Correction, exists bool) {
	set := p.Lab.Data()
	if set.Len() == 0 {
		return Correction{}, false
	}
	point := p.Corrections % set.Len()
	x := set.Point(point)[0]
	y := set.Point(point)[1]
	target := y + clearance
	if set.Class(point) == 0 {
		target = y - clearance
	}
	line, _ := sim.New(sim.Config{Sizes: []int{1, 1}, Output: sim.LinearOutput}) // It is a valid shape.
	line.SetWeight(0, 0, 0, p.Slope())
	trace := line.Trace([]float32{x}, []float32{target}, sim.Gradient)
	line.Descend(trace, p.Lab.Settings().Rate/max(x*x, leastDivisor))
	return Correction{
		Point:  point,
		X:      x,
		Target: target,
		Height: trace.Layers[0].Outputs[0],
		Error:  trace.Layers[0].Errors[0],
		Slope:  min(max(line.Weight(0, 0, 0), -maxSlope), maxSlope),
	}, true
}

// Correct takes the next correction.
func (p *Player) Correct() {
	if correction, exists := p.NextCorrection(); exists {
		p.Corrections++
		p.SetSlope(correction.Slope)
	}
}

// gap returns how far the nearest point is from the line, and less than 0 if one is on the wrong side.
func (p *Player) gap() float64 {
	if p.Shown() != Slope {
		return math.NaN()
	}
	set := p.Lab.Data()
	k := float64(p.Slope())
	least := math.Inf(1)
	for i := range set.Len() {
		x := float64(set.Point(i)[0])
		y := float64(set.Point(i)[1])
		distance := (k*x - y) / math.Hypot(1, k) // below the line
		if set.Class(i) == 0 {
			distance = -distance
		}
		least = min(least, distance)
	}
	return least
}
