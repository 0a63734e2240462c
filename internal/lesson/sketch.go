package lesson

import (
	"math"

	"glassnet/internal/lab"
)

// Sketch replaces the points between two places with evenly spaced ones along the way.
// The x axis is divided into slots, and each slot gets one point.
func (p *Player) Sketch(from, to Place) {
	const slotsAcross, maxSlotsInAStroke = 80, 1000
	set := p.Lab.Data()
	spacing := (set.Bounds[0].Max - set.Bounds[0].Min) / slotsAcross
	slotOf := func(x float32) int { return int(math.Round(float64(x / spacing))) }
	first := slotOf(min(from.X, to.X))
	last := slotOf(max(from.X, to.X))

	var old lab.ErasePoints
	for i := range set.Len() {
		if slot := slotOf(set.Point(i)[0]); slot >= first && slot <= last {
			old = append(old, i)
		}
	}
	var added lab.AddPoints
	for slot := first; slot <= min(last, first+maxSlotsInAStroke); slot++ {
		point := lab.Point{X: float32(slot) * spacing, Y: to.Y}
		if first < last {
			along := min(max((point.X-from.X)/(to.X-from.X), 0), 1)
			point.Y = from.Y + (to.Y-from.Y)*along
		}
		added = append(added, point)
	}
	p.sketched += last - first
	p.apply(old, added)
}
