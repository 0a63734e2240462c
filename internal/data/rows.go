package data

// Rows are a table's rows on their way to a trained network: all of them, in order, with the cells of its set.
type Rows struct {
	Cells []float32 // row after row
	// Spelt has the text of each cell that its number does not tell, by its place in Cells.
	Spelt map[int]string
	// Answerable is false for a row of which nothing can be predicted.
	Answerable []bool
	// Guessed is true for an answerable row with a number that is far outside or unreadable, a text that was not learnt,
	// or a gap that stays unfilled.
	Guessed []bool
	// Kept holds, row after row, the cells of the columns that are only copied.
	Kept      []string
	KeptNames []string
}

// IsFarOutside reports whether a number lies beyond those of a table's column, by more than a tenth of their range.
// A network has seen nothing there, and only carries on its last slope.
func (s *Set) IsFarOutside(column int, cell float32) bool {
	const marginShare = 0.1
	if s.Table == nil || s.Column(column).IsText() || IsGap(cell) {
		return false
	}
	fit := s.Column(column).Fit
	margin := marginShare * (fit.High - fit.Low)
	return fit.Low < fit.High && (cell < fit.Low-margin || cell > fit.High+margin)
}

// FarOutside names the columns in which a row's cells are far outside.
func (s *Set) FarOutside(cells []float32) []string {
	var names []string
	for column, cell := range cells {
		if s.IsFarOutside(column, cell) {
			names = append(names, s.Columns[column])
		}
	}
	return names
}

// GapsOfRow names the columns in which a new row has a gap. One stays unfilled in a column of text that had no gaps,
// where the network has learnt nothing that could take its place.
func (s *Set) GapsOfRow(cells []float32) (filled, unfilled []string) {
	for i, cell := range cells {
		if !IsGap(cell) {
			continue
		}
		if c := s.Column(i); c.IsText() && c.Fill() == Unseen {
			unfilled = append(unfilled, s.Columns[i])
		} else {
			filled = append(filled, s.Columns[i])
		}
	}
	return filled, unfilled
}
