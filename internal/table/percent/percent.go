// Package percent brings new rows to the scale on which a column was learnt.
// A workbook stores as 0.1 the cell that is 10% when it is pasted or saved as text.
package percent

import (
	"glassnet/internal/data"
	"glassnet/internal/words"
)

// Change is what is done to a column's numbers.
type Change int

const (
	asWritten Change = iota
	toFraction
	toPercent
)

// Found describes a column of new rows.
type Found struct {
	Unit       string
	Low, High  float64
	InWorkbook bool
}

// ChangeFor compares a column with the input that it is put to.
func ChangeFor(found Found, learnt *data.Column) Change {
	if learnt.IsText() || learnt.Low >= learnt.High {
		return asWritten
	}
	learntFractions := learnt.Low >= -1 && learnt.High <= 1
	if learnt.Unit == "" && learntFractions && found.Unit == "%" {
		return toFraction
	}
	storesFractions := found.InWorkbook && found.Unit == "" && found.Low >= -1 && found.High <= 1
	if learnt.Unit == "%" && !learntFractions && storesFractions {
		return toPercent
	}
	return asWritten
}

// Apply returns a cell's number on the scale that was learnt.
func (c Change) Apply(amount float64, unit string) float64 {
	const hundred = 100
	switch {
	case c == toFraction && unit == "%":
		return amount / hundred
	case c == toPercent:
		return amount * hundred
	}
	return amount
}

// Warning is nil where nothing is changed.
func (c Change) Warning(quotedName string) error {
	if c == toFraction {
		return words.Errorf("table.to-fraction", quotedName)
	}
	if c == toPercent {
		return words.Errorf("table.to-percent", quotedName)
	}
	return nil
}
