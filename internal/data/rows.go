package data

import (
	"slices"

	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Rows are a table's rows on their way to a trained network: all of them, in order, with the cells of its set.
type Rows struct {
	Cells []float32 // row after row
	// Spelt has the text of each cell that its number does not tell, by its place in Cells.
	Spelt map[int]string
	// Answerable is false for a row of which nothing can be predicted.
	Answerable []bool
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

// CheckRange returns a warning if any row has a number far outside those of the trained set.
func (r *Rows) CheckRange(trained *Set) error {
	count := 0
	var names []string
	for row, answerable := range r.Answerable {
		isOutside := false
		for column, cell := range r.Cells[row*trained.Dims:][:trained.Dims] {
			if !answerable || !trained.IsFarOutside(column, cell) {
				continue
			}
			isOutside = true
			if !slices.Contains(names, trained.Columns[column]) {
				names = append(names, trained.Columns[column])
			}
		}
		if isOutside {
			count++
		}
	}
	if count == 0 {
		return nil
	}
	return words.Errorf("predict.outside", count, usertext.QuoteList(names))
}
