package data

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
