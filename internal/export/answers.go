package export

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// Answers returns a table's rows as CSV: the columns that are kept, the inputs, and what the network makes of them.
// Where guesses are marked, a last column has 1 for one and else 0. A row that cannot be answered has neither that nor outputs.
func Answers(s *scene.Scene, rows *data.Rows, marksGuesses bool) []byte {
	p := newPredictor(s, s.Data)
	outputs := p.outputNames()
	if marksGuesses {
		outputs = append(outputs, "guess")
	}
	dims, kept := s.Data.Dims, len(rows.KeptNames)
	header := slices.Concat(rows.KeptNames, s.Data.Columns, outputs)
	return writeCSV(header, len(rows.Answerable), func(row []string, i int) []string {
		for _, text := range rows.Kept[i*kept:][:kept] {
			row = append(row, asText(text))
		}
		cells := rows.Cells[i*dims:][:dims]
		for column, cell := range cells {
			if text, isSpelt := rows.Spelt[i*dims+column]; isSpelt {
				row = append(row, asText(text))
			} else {
				row = append(row, cellText(s.Data, column, cell))
			}
		}
		if !rows.Answerable[i] {
			return append(row, make([]string, len(outputs))...)
		}
		row = p.appendAnswer(row, cells)
		if marksGuesses {
			row = append(row, oneOrZero(rows.Guessed[i]))
		}
		return row
	})
}

func oneOrZero(holds bool) string {
	if holds {
		return "1"
	}
	return "0"
}

func cellText(set *data.Set, column int, cell float32) string {
	if data.IsGap(cell) || set.Column(column).IsText() {
		return asText(set.CellText(column, cell))
	}
	return decimal(cell)
}

// Table returns a set's inputs and labels as CSV, from which they can be imported again.
func Table(set *data.Set) []byte {
	return writeCSV(slices.Concat(set.Columns, []string{set.Label}), set.Len(), func(row []string, i int) []string {
		for column, cell := range set.Point(i) {
			row = append(row, cellText(set, column, cell))
		}
		if set.Regression() {
			return append(row, decimal(set.Labels[i]))
		}
		return append(row, asText(set.Classes[set.Class(i)]))
	})
}
