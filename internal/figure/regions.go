package figure

import "glassnet/internal/paint"

// How quickly a region's colour deepens with the winning sum's lead.
const softGain, hardGain = 0.3, 12

// boundaryWidth is 0 for values, which have no boundary.
func boundaryWidth(m *Model) float32 {
	if m.Data.Regression() {
		return 0
	}
	return 1.1
}

// beginField sizes a field, and gives it the colours of a neuron, or with NoPart of the network's answer.
func beginField(field *paint.Picture, side int, t *paint.Theme, m *Model, part Part) {
	field.Resize(side, side+1)
	var colors [10]paint.Color
	switch {
	case part.Column == m.Last() && m.Sizes[m.Last()] > 1:
		colors[1] = t.Card.Mix(t.Classes[part.Neuron], 0.6)
	case m.Data.Regression() || part != NoPart && part.Column < m.Last():
		colors[0], colors[1] = t.Card.Mix(t.Negative, 0.65), t.Card.Mix(t.Positive, 0.65)
	default:
		for class, color := range t.Classes {
			colors[class] = t.Card.Mix(color, 0.3)
		}
	}
	field.PutPalette(t.Card, t.Text.Mix(t.Card, 0.2), colors[:])
}

func putSigned(field *paint.Picture, i int, v float32) {
	if v < 0 {
		field.PutField(i, 0, -v)
	} else {
		field.PutField(i, 1, v)
	}
}

// putClasses takes a place's firmness from the winning sum's lead, which is smooth where the outputs are not.
func putClasses(field *paint.Picture, sums []float32, stride, outputs, start, points int, gain float32) {
	for i := range points {
		row := sums[i*stride:][:outputs]
		if outputs == 1 {
			putSigned(field, start+i, 2*gain*row[0])
			continue
		}
		winner, best, second := 0, row[0], float32(-1e30)
		for class := 1; class < len(row); class++ {
			if sum := row[class]; sum > best {
				winner, best, second = class, sum, best
			} else if sum > second {
				second = sum
			}
		}
		field.PutField(start+i, winner, gain*(best-second))
	}
}
