package table

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/number"
	"glassnet/internal/table/numeral"
	"glassnet/internal/words"
)

// AmbiguousKey is the key of the error that asks for the decimal mark.
const AmbiguousKey = "table.ambiguous"

// decimalComma decides how a column's ambiguous numbers, such as 1,234, are read. Where nothing in the file settles it,
// the error asks, and the answer is only a stand-in.
func (t *Table) decimalComma(column int) (bool, error) {
	c := &t.Columns[column]
	cell := number.Narrow(c.numbers.ambiguousCell)
	hasComma := strings.Contains(cell, ",")
	switch {
	case t.options.Decimal != "":
		return t.options.Decimal == number.Comma, nil
	case t.layout.workbook && cell != "" && !hasComma && c.numbers.commaVotes > 0:
		// A workbook stores its numbers with a point, so a comma that was typed among them does not settle it.
		return false, t.askForDecimal(column, cell)
	case c.numbers.commaVotes != 0:
		return c.numbers.commaVotes > 0, nil
	case cell == "", t.layout.workbook && !hasComma:
		return false, nil
	}
	if hasComma && t.commaVotes <= 0 && numeral.IsPointCurrency(cell) {
		return false, nil
	}
	if learnt := t.learntDecimal(); learnt != "" {
		return learnt == number.Comma, nil
	}
	comma, known := t.commaVotes > 0, t.commaVotes != 0
	if !known {
		// Spreadsheets choose the semicolon where the comma is taken.
		comma = t.layout.separator == ';'
		known = comma == hasComma
	}
	// Beside 940, or as money, 1.020 is hardly a little over one.
	mayBeThousands := c.numbers.hasHundreds || c.hasUnit() && !c.spelt && c.unit != "%"
	if known && (comma != hasComma || !mayBeThousands) {
		return comma, nil
	}
	return comma, t.askForDecimal(column, cell)
}

// askForDecimal returns the error that gives both readings of a cell.
func (t *Table) askForDecimal(column int, cell string) error {
	read := numeral.Read(cell)
	spell := func(amount float64) string { return strconv.FormatFloat(amount, 'f', -1, 64) }
	return words.Errorf(AmbiguousKey, t.quotedName(column), strconv.Quote(cell), spell(read.Point), spell(read.Comma))
}

// Decimal returns the mark that the numbers mostly go by.
func (t *Table) Decimal() number.Mark {
	switch {
	case t.options.Decimal != "":
		return t.options.Decimal
	case t.learntDecimal() != "":
		return t.learntDecimal()
	case t.commaVotes > 0, t.commaVotes == 0 && t.layout.separator == ';':
		return number.Comma
	}
	return number.Point
}

// learntDecimal returns the trained table's mark, or "" where the file has a sign of its own: a number, or semicolons for a point.
func (t *Table) learntDecimal() number.Mark {
	learnt := t.options.Learnt.Decimal
	if t.commaVotes != 0 || learnt == number.Point && t.layout.separator == ';' {
		return ""
	}
	return learnt
}

// writtenDecimal returns the mark that the user writes these columns with, or "" where the file does not tell.
func (t *Table) writtenDecimal(columns []int) number.Mark {
	mark := t.Decimal()
	differs := func(column int) bool {
		votes := t.Columns[column].numbers.commaVotes
		return votes != 0 && (votes > 0) != (mark == number.Comma)
	}
	switch {
	case t.options.NoLines: // Glassnet wrote the text.
		return t.options.Learnt.Decimal
	case t.options.Decimal != "":
		return mark
	case t.layout.workbook, slices.ContainsFunc(columns, differs): // A workbook stores a point, whatever its user sees.
		return ""
	case t.commaVotes == 0 && mark == number.Point:
		return t.learntDecimal()
	}
	return mark
}

// Range returns the least and the greatest of a column's numbers.
func (t *Table) Range(column int) (low, high float64) {
	comma, _ := t.decimalComma(column) // An import asks.
	found := t.Columns[column].numbers.extent(comma)
	return found.low, found.high
}
