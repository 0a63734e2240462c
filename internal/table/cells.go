package table

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/table/category"
	"glassnet/internal/table/numeral"
	"glassnet/internal/table/percent"
)

// problem is what kept a cell from being taken as it stands.
type problem int

const (
	sound      problem = iota
	gap                // it has no value
	unreadable         // it is no number, too large a one, or one in another unit
	rare               // it counts as "other"
	unseen             // it is none of the column's texts
)

// cellReader turns the cells of one column into a set's numbers.
type cellReader struct {
	column       int
	missing      *missing
	decimalComma bool
	// unit is the one that a number may have. anySign allows the sign of any currency, and per cent.
	unit    string
	anySign bool
	percent percent.Change
	// texts is nil for numbers. other is the place of [data.OtherValue] among them, or [data.Unseen].
	texts *category.Index
	other int
}

// newCellReader reads a column as the input that is described.
func (t *Table) newCellReader(column int, described *data.Column) (*cellReader, error) {
	comma, err := t.decimalComma(column)
	r := &cellReader{column: column, missing: &t.missing, decimalComma: comma, unit: described.Unit, other: described.Other()}
	if !described.IsText() {
		r.anySign = r.unit == ""
		return r, err
	}
	r.texts = category.NewIndex(described.Values, comma)
	return r, nil
}

func (r *cellReader) read(cells []string) (float32, problem) {
	cell := cellAt(cells, r.column)
	if r.texts != nil {
		return r.readText(cell)
	}
	read := numeral.Read(cell)
	amount := r.percent.Apply(read.Value(r.decimalComma), read.Unit)
	unitFits := read.Unit == "" || numeral.SameUnit(read.Unit, r.unit) || r.anySign && !read.Spelt
	switch {
	case r.missing.has(cell, read):
		return data.Gap, gap
	case unitFits && math.Abs(amount) <= data.MaxMagnitude/2: // That leaves room for a margin round the largest.
		return float32(amount), sound
	}
	return data.Gap, unreadable
}

func (r *cellReader) readText(cell string) (float32, problem) {
	if place, found := r.texts.Find(cell); found && cell != "" {
		return float32(place), sound
	}
	switch {
	case r.missing.has(cell, numeral.Read(cell)):
		return data.Gap, gap
	case r.other != data.Unseen:
		return float32(r.other), rare
	}
	return data.Unseen, unseen
}
