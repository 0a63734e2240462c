package digits

import "slices"

// Place is a place on a pad, in any unit.
type Place struct{ X, Y float32 }

func (p Place) plus(q Place) Place        { return Place{X: p.X + q.X, Y: p.Y + q.Y} }
func (p Place) minus(q Place) Place       { return Place{X: p.X - q.X, Y: p.Y - q.Y} }
func (p Place) times(scale float32) Place { return Place{X: p.X * scale, Y: p.Y * scale} }
func (p Place) dot(q Place) float32       { return p.X*q.X + p.Y*q.Y }

// fitting moves the middle of a drawing to that of the sheet, and scales it about there.
type fitting struct {
	middle Place
	scale  float32
}

func (f fitting) apply(p Place) Place {
	sheetMiddle := Place{X: sheetSide / 2, Y: sheetSide / 2}
	return p.minus(f.middle).times(f.scale).plus(sheetMiddle)
}

// FromStrokes returns a drawing as MNIST would have it. The pen is as wide as MNIST's at any size of drawing.
func FromStrokes(strokes [][]Place) *Image {
	const dotSize = 1e-6 // A drawing of one place still needs a size to divide by.
	all := slices.Concat(strokes...)
	if len(all) == 0 {
		return &Image{}
	}
	low, high := corners(all)
	size := max(high.X-low.X, high.Y-low.Y, dotSize)
	fit := fitting{middle: low.plus(high).times(0.5), scale: (box - penWidth) * fine / size}

	var s sheet
	for _, stroke := range strokes {
		for i, place := range stroke {
			before := stroke[max(i-1, 0)]
			s.line(fit.apply(before), fit.apply(place), penWidth*fine/2)
		}
	}
	return s.centred()
}

// corners returns those of the smallest rectangle round some places.
func corners(places []Place) (low, high Place) {
	low = places[0]
	high = places[0]
	for _, p := range places {
		low = Place{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = Place{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, high
}
