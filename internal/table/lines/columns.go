package lines

import (
	"slices"

	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// WithColumns is a list of rows that also names the columns in which they are at fault.
type WithColumns struct {
	List
	columns []string
}

// Add counts the row on a line, and notes its faulty columns.
func (w *WithColumns) Add(line int, columns []string) {
	w.List.Add(line)
	for _, name := range columns {
		if !slices.Contains(w.columns, name) {
			w.columns = append(w.columns, name)
		}
	}
}

// Warning puts the count, the columns and the lines, in that order, into the sentence of a key.
func (w *WithColumns) Warning(key string) error {
	return words.Errorf(key, w.Count, usertext.QuoteList(w.columns), w.String())
}
