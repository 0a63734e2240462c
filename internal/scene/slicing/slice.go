package slicing

import (
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// NoRow is the Row of a set that has no points.
const NoRow = -1

// Slice is a plane through a table. It never changes once it is made.
type Slice struct {
	Columns
	// Row is the chosen point, or else a typical one.
	Row int
	// Cells are the row's, but for those that `what-if` has Changed.
	Cells   []float32
	Changed bool
	// Encoder turns a place on this plane into the network's inputs.
	Encoder *scene.Encoder

	set     *data.Set
	whole   *scene.Encoder
	typical int
	wanted  int // the value of `row`
	whatIf  scene.WhatIf
}

// Of returns the slice that a view asks for, given the set's encoder.
func Of(set *data.Set, encoder *scene.Encoder, view *scene.View) *Slice {
	return cut(set, encoder, view, typicalRow(set))
}

// Follow is [Of], but returns the same slice while nothing has changed. The slice may be nil.
func (s *Slice) Follow(set *data.Set, encoder *scene.Encoder, view *scene.View) *Slice {
	switch {
	case s == nil || s.set != set:
		return Of(set, encoder, view)
	case s.whole != encoder || s.Columns != ColumnsOf(set, view) || s.wanted != view.Row || !slices.Equal(s.whatIf, view.WhatIf):
		return cut(set, encoder, view, s.typical)
	}
	return s
}

func cut(set *data.Set, encoder *scene.Encoder, view *scene.View, typical int) *Slice {
	s := &Slice{Columns: ColumnsOf(set, view), Row: typical, Encoder: encoder}
	s.set = set
	s.whole = encoder
	s.typical = typical
	s.wanted = view.Row
	s.whatIf = view.WhatIf
	if !set.OnPlane() {
		return s
	}
	if view.Row >= 1 && view.Row <= set.Len() {
		s.Row = view.Row - 1
	}
	s.Cells = set.Typical()
	if s.Row != NoRow {
		copy(s.Cells, set.Point(s.Row))
	}
	for _, cell := range view.WhatIf {
		if column := cell.Column - 1; column < set.Dims {
			number := set.Nearest(column, cell.Number)
			s.Changed = s.Changed || number != s.Cells[column]
			s.Cells[column] = number
		}
	}
	if Needed(set) {
		s.Encoder = encoder.Through(s.Across, s.Up, s.Cells)
	}
	return s
}

// Filled returns a cell, or for a gap what the network takes instead.
func (s *Slice) Filled(column int) float32 {
	if data.IsGap(s.Cells[column]) {
		return s.set.Column(column).Fill()
	}
	return s.Cells[column]
}

// Spot returns where the cells lie on the plane: at the row's point, unless they have been moved from there.
func (s *Slice) Spot() (x, y float32) {
	x = s.Filled(s.Across)
	y = s.Filled(s.Up)
	if s.Row == NoRow {
		return x, y
	}
	ownX, ownY := s.Place(s.set, s.Row)
	if x == s.set.Filled(s.Row, s.Across) {
		x = ownX
	}
	if y == s.set.Filled(s.Row, s.Up) || s.set.Dims == 1 {
		y = ownY
	}
	return x, y
}

// typicalRow returns the one nearest to the medians and the commonest texts. Of a large table it looks at a sample.
func typicalRow(set *data.Set) int {
	const mostCells = 200_000
	if !set.OnPlane() {
		return NoRow
	}
	typical := set.Typical()
	nearest := NoRow
	least := math.Inf(1)
	stride := StrideFor(set.Len(), mostCells/set.Dims)
	for i := 0; i < set.Len(); i += stride {
		if apart := distance(set, set.Point(i), typical); apart < least {
			nearest = i
			least = apart
		}
	}
	return nearest
}

// distance counts a gap, another text, or the whole width of a column's bounds as 1.
func distance(set *data.Set, point, typical []float32) (sum float64) {
	for column, cell := range point {
		bounds := set.Bounds[column]
		switch {
		case cell == typical[column]:
		case data.IsGap(cell) || set.Column(column).IsText():
			sum++
		default:
			sum += math.Abs(float64(cell-typical[column])) / float64(bounds.Max-bounds.Min)
		}
	}
	return sum
}
