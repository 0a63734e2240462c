package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/paint"
)

// How quickly a region's colour deepens with the winning sum's lead.
const softGain, hardGain = 0.3, 12

// The regions of a field that shows one number.
const (
	negativeRegion = 0
	positiveRegion = 1
)

// boundaryWidth is 0 for values, which have no boundary.
func boundaryWidth(m *Model) float32 {
	const width = 1.1
	if m.Data.Regression() {
		return 0
	}
	return width
}

// beginField sizes a field, and gives it the colours of a neuron, or with NoPart of the network's answer.
func beginField(field *paint.Picture, side int, t *paint.Theme, m *Model, part Part) {
	const outputTint, signTint, classTint, boundaryFade = 0.6, 0.65, 0.3, 0.2
	field.Resize(side, side+1)
	var colors [data.MaxClasses]paint.Color
	switch {
	case part.Column == m.Last() && m.outputs() > 1:
		colors[positiveRegion] = t.Card.Mix(t.Classes[part.Neuron], outputTint)
	case m.Data.Regression() || part != NoPart && part.Column < m.Last():
		colors[negativeRegion] = t.Card.Mix(t.Negative, signTint)
		colors[positiveRegion] = t.Card.Mix(t.Positive, signTint)
	default:
		for class, color := range t.Classes {
			colors[class] = t.Card.Mix(color, classTint)
		}
	}
	field.PutPalette(t.Card, t.Text.Mix(t.Card, boundaryFade), colors[:])
}

func putSigned(field *paint.Picture, i int, v float32) {
	if v < 0 {
		field.PutField(i, negativeRegion, -v)
	} else {
		field.PutField(i, positiveRegion, v)
	}
}

// putClasses takes a place's firmness from the winning sum's lead, which is smooth where the outputs are not.
func putClasses(field *paint.Picture, sums []float32, stride, outputs, start, places int, gain float32) {
	const lowest = -1e30
	for i := range places {
		row := sums[i*stride:][:outputs]
		if outputs == 1 { // It stands for two classes, with sums of opposite signs.
			putSigned(field, start+i, 2*gain*row[0])
			continue
		}
		winner := 0
		best, second := row[0], float32(lowest)
		for class := 1; class < len(row); class++ {
			if sum := row[class]; sum > best {
				winner = class
				second = best
				best = sum
			} else if sum > second {
				second = sum
			}
		}
		field.PutField(start+i, winner, gain*(best-second))
	}
}
