package lesson

import (
	"math"
	"strconv"

	"glassnet/internal/lab"
	"glassnet/sim"
)

// This file is what the built-in figures do. Each works on the weights or points of an ordinary scene.

// Place is a place on the plane.
type Place struct{ X, Y float32 }

const (
	mostLines = 8
	// clearance is how far beside a point a correction aims the line.
	clearance = 0.1
)

// Slope returns k of the slope figure's line, y = kx.
func (p *Player) Slope() float32 {
	net := p.Lab.Network()
	return -net.Weight(0, 0, 0) / min(net.Weight(0, 1, 0), -1e-6)
}

// SetSlope turns the line. The second class lies below it.
func (p *Player) SetSlope(k float32) {
	gain := 3 / float32(math.Hypot(1, float64(k)))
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
		return c, false
	}
	c.Point = p.Corrections % set.Len()
	c.X, c.Target = set.Point(c.Point)[0], set.Point(c.Point)[1]+clearance*float32(2*set.Class(c.Point)-1)
	line, _ := sim.New(sim.Config{Sizes: []int{1, 1}, Output: sim.LinearOutput}) // It is a valid shape.
	line.SetWeight(0, 0, 0, p.Slope())
	trace := line.Trace([]float32{c.X}, []float32{c.Target}, sim.Gradient)
	line.Descend(trace, p.Lab.Settings().Rate/max(c.X*c.X, 1e-6))
	c.Height, c.Error, c.Slope = trace.Layers[0].Outputs[0], trace.Layers[0].Errors[0], min(max(line.Weight(0, 0, 0), -1000), 1000)
	return c, true
}

// Correct takes the next correction.
func (p *Player) Correct() {
	if c, exists := p.NextCorrection(); exists {
		p.Corrections++
		p.SetSlope(c.Slope)
	}
}

// gap returns how far the nearest point is from the slope figure's line, and less than 0 if one is on the wrong side.
func (p *Player) gap() float64 {
	if p.Shown() != Slope {
		return math.NaN()
	}
	set, k, least := p.Lab.Data(), float64(p.Slope()), math.Inf(1)
	for i := range set.Len() {
		least = min(least, (k*float64(set.Point(i)[0])-float64(set.Point(i)[1]))*float64(2*set.Class(i)-1)/math.Hypot(1, k))
	}
	return least
}

// placeLines lays each line that has no handles yet along the plane's edge, clear of the points.
func (p *Player) placeLines() {
	x, y := p.Lab.Data().Plane()
	for i := len(p.Handles); i < p.Lab.Settings().Layers[0]; i++ {
		sin, cos := math.Sincos(math.Pi * [mostLines]float64{0.5, 1.5, 0, 1, 0.25, 1.25, 0.75, 1.75}[i])
		at := func(along float64) Place {
			return Place{x.Min + (x.Max-x.Min)*float32(0.5+0.39*cos-along*sin), y.Min + (y.Max-y.Min)*float32(0.5+0.39*sin+along*cos)}
		}
		p.Handles = append(p.Handles, [2]Place{at(-0.2), at(0.2)})
	}
	// The output fires only where every line's neuron does.
	const vote = 8
	for i, handles := range p.Handles {
		p.MoveLine(i, handles)
		p.apply(lab.SetWeight{Layer: 1, From: i, Value: vote})
	}
	p.apply(lab.SetBias{Layer: 1, Value: -vote * (float32(len(p.Handles)) - 0.5)})
}

// CanAddLine reports whether there is room for another line.
func (p *Player) CanAddLine() bool { return p.Shown() == Lines && len(p.Handles) < mostLines }

// AddLine adds a line, which is a neuron.
func (p *Player) AddLine() {
	if p.CanAddLine() {
		p.apply(lab.SetTo("layers", strconv.Itoa(len(p.Handles)+1)))
		p.placeLines()
	}
}

// MoveLine puts a line through two places. Its neuron fires on the side that holds more of the second class.
func (p *Player) MoveLine(line int, through [2]Place) {
	const steepness = 14
	a, b, set := through[0], through[1], p.Lab.Data()
	length := float32(math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y)))
	if length < 1e-3 {
		return
	}
	wx, wy := steepness*(a.Y-b.Y)/length, steepness*(b.X-a.X)/length
	bias, votes := -wx*a.X-wy*a.Y, 0
	for i := range set.Len() {
		// The first class only breaks a tie.
		vote := [2]int{-1, set.Len()}[min(set.Class(i), 1)]
		if wx*set.Point(i)[0]+wy*set.Point(i)[1]+bias < 0 {
			vote = -vote
		}
		votes += vote
	}
	if p.Handles[line] = through; votes < 0 {
		wx, wy, bias = -wx, -wy, -bias
	}
	p.apply(lab.SetWeight{From: 0, To: line, Value: wx}, lab.SetWeight{From: 1, To: line, Value: wy}, lab.SetBias{Neuron: line, Value: bias})
}

// Sketch replaces the points between two places with evenly spaced ones along the way.
func (p *Player) Sketch(from, to Place) {
	set := p.Lab.Data()
	spacing := (set.Bounds[0].Max - set.Bounds[0].Min) / 80
	slot := func(x float32) int { return int(math.Round(float64(x / spacing))) }
	first, last := slot(min(from.X, to.X)), slot(max(from.X, to.X))
	var old lab.ErasePoints
	for i := range set.Len() {
		if at := slot(set.Point(i)[0]); at >= first && at <= last {
			old = append(old, i)
		}
	}
	var added lab.AddPoints
	for at := first; at <= min(last, first+1000); at++ {
		x, y := float32(at)*spacing, to.Y
		if first < last {
			y = from.Y + (to.Y-from.Y)*min(max((x-from.X)/(to.X-from.X), 0), 1)
		}
		added = append(added, lab.Point{X: x, Y: y})
	}
	p.sketched += last - first
	p.apply(old, added)
}
