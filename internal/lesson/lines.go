package lesson

import (
	"math"
	"strconv"

	"glassnet/internal/lab"
)

// In the lines figure each line is a hidden neuron, and the output fires only where all of them do.

const maxLines = 8

// firstBearings say, in half turns, toward which edge or corner of the plane each line is first laid.
var firstBearings = [maxLines]float64{0.5, 1.5, 0, 1, 0.25, 1.25, 0.75, 1.75}

// LineCount returns how many lines the figure has while it is shown.
func (p *Player) LineCount() int { return p.Lab.Settings().Layers[0] }

// LineHandles returns the two places by which a line is moved. They lie on the line that the neuron's weights give,
// so they follow an undo, or training.
func (p *Player) LineHandles(line int) [2]Place {
	net := p.Lab.Run().Network()
	weightOfX := net.Weight(0, 0, line)
	weightOfY := net.Weight(0, 1, line)
	squaredLength := weightOfX*weightOfX + weightOfY*weightOfY
	handles := p.Handles[line]
	if squaredLength < leastDivisor {
		return handles
	}
	for i, at := range handles {
		away := (weightOfX*at.X + weightOfY*at.Y + net.Bias(0, line)) / squaredLength
		handles[i] = Place{X: at.X - away*weightOfX, Y: at.Y - away*weightOfY}
	}
	return handles
}

// CanAddLine reports whether there is room for another line.
func (p *Player) CanAddLine() bool { return p.Shown() == Lines && p.LineCount() < maxLines }

// AddLine adds a line, which is a neuron.
func (p *Player) AddLine() {
	if !p.CanAddLine() {
		return
	}
	lines := p.LineCount()
	p.Handles = p.Handles[:lines] // An undo may have taken lines away.
	for line := range lines {
		p.Handles[line] = p.LineHandles(line)
	}
	p.apply(lab.SetTo("layers", strconv.Itoa(lines+1)))
	p.placeLines()
}

// placeLines gives handles to each line that has none yet, and sets all the weights.
func (p *Player) placeLines() {
	const weightOfALine = 8
	for line := len(p.Handles); line < p.LineCount(); line++ {
		p.Handles = append(p.Handles, p.firstHandles(line))
	}
	for line, handles := range p.Handles {
		p.MoveLine(line, handles)
		p.apply(lab.SetWeight{Layer: 1, From: line, Value: weightOfALine})
	}
	needed := float32(len(p.Handles)) - 0.5 // More than all but one of the lines must fire.
	p.apply(lab.SetBias{Layer: 1, Value: -weightOfALine * needed})
}

// firstHandles lays a line along the plane's edge, clear of the points.
func (p *Player) firstHandles(line int) [2]Place {
	// As shares of the plane's side.
	const centre, fromCentre, halfLength = 0.5, 0.39, 0.2
	x, y := p.Lab.Data().Plane()
	sin, cos := math.Sincos(math.Pi * firstBearings[line])
	at := func(along float64) Place {
		return Place{
			X: x.Min + (x.Max-x.Min)*float32(centre+fromCentre*cos-along*sin),
			Y: y.Min + (y.Max-y.Min)*float32(centre+fromCentre*sin+along*cos),
		}
	}
	return [2]Place{at(-halfLength), at(halfLength)}
}

// MoveLine puts a line through two places. Its neuron fires on the side that holds more of the second class.
func (p *Player) MoveLine(line int, through [2]Place) {
	const steepness, leastLength = 14, 1e-3
	a, b := through[0], through[1]
	length := float32(math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y)))
	if length < leastLength {
		return
	}
	weightOfX := steepness * (a.Y - b.Y) / length
	weightOfY := steepness * (b.X - a.X) / length
	bias := -weightOfX*a.X - weightOfY*a.Y
	sign := p.sideOfSecondClass(func(x, y float32) float32 { return weightOfX*x + weightOfY*y + bias })
	p.Handles[line] = through
	p.apply(
		lab.SetWeight{From: 0, To: line, Value: sign * weightOfX},
		lab.SetWeight{From: 1, To: line, Value: sign * weightOfY},
		lab.SetBias{Neuron: line, Value: sign * bias},
	)
}

// sideOfSecondClass returns the sign that a neuron's sum has at most points of the second class.
func (p *Player) sideOfSecondClass(sum func(x, y float32) float32) float32 {
	set := p.Lab.Data()
	votes := 0
	for i := range set.Len() {
		vote := set.Len()
		if set.Class(i) == 0 {
			vote = -1 // The first class only breaks a tie.
		}
		if sum(set.Point(i)[0], set.Point(i)[1]) < 0 {
			vote = -vote
		}
		votes += vote
	}
	if votes < 0 {
		return -1
	}
	return 1
}
