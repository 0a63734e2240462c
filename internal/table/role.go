package table

import (
	"slices"
	"strings"

	"glassnet/internal/table/heading"
)

// Reason says why a column is no input unless it is asked for. Its values are keys of JSON and of texts.
type Reason string

// The reasons.
const (
	Usable      Reason = ""
	IsID        Reason = "id"
	IsName      Reason = "name" // nearly every text is different
	IsDate      Reason = "date"
	IsRemark    Reason = "remark"
	IsEmpty     Reason = "empty"
	IsConstant  Reason = "constant" // one text in every row
	IsExported  Reason = "prediction"
	IsNotChosen Reason = "not-chosen"
)

// Why returns the reason to leave a column out, or Usable.
func (t *Table) Why(column int) Reason { return t.reasons[column] }

// CanBeInput reports whether a column may be chosen, even if there is a reason against it.
func (t *Table) CanBeInput(column int) bool {
	c := &t.Columns[column]
	return c.Numeric() || c.values.Len() > 0 && !c.nearlyAllDifferent()
}

func (c *Column) nearlyAllDifferent() bool {
	const enoughCells, nearlyAll = 5, 0.9
	return c.filledCells() >= enoughCells && c.differentShare() >= nearlyAll
}

// holdsNames is true of names, and of such as ticket numbers, which a few rows share.
func (c *Column) holdsNames() bool {
	const manyTexts, most = 30, 0.6
	return !c.Numeric() && (c.nearlyAllDifferent() || c.values.Len() > manyTexts && c.differentShare() >= most)
}

// holdsDates goes by the cells, or by the name. A time in numbers is a measurement.
func (c *Column) holdsDates() bool {
	return !c.Numeric() && c.dates > min(c.texts, sampledRows)/2 || c.endsIn(heading.DateWords)
}

func (t *Table) findReason(column int) Reason {
	c := &t.Columns[column]
	switch {
	case c.filledCells() == 0:
		return IsEmpty
	case t.isExported(column):
		return IsExported
	case c.holdsDates():
		return IsDate
	case t.identifiesRows(column):
		return IsID
	case c.Numeric():
		return Usable
	case c.endsIn(heading.RemarkWords):
		return IsRemark
	case c.holdsNames():
		return IsName
	case c.values.Len() == 1 && c.gaps == 0:
		return IsConstant
	}
	return Usable
}

// isExported reports whether a column is one of those that Glassnet's CSV adds after the label.
func (t *Table) isExported(column int) bool {
	if strings.EqualFold(t.Columns[column].Name, "set") {
		return t.Named("predicted") > column || t.Columns[column].namesParts()
	}
	return t.IsPrediction(column)
}

// IsPrediction reports whether a column is named as one in which Glassnet's CSV gives a network's answer.
func (t *Table) IsPrediction(column int) bool {
	name := t.Columns[column].Name
	isOutput := name == "output" || name == "guess" || strings.HasPrefix(name, "p(")
	if isOutput {
		return slices.ContainsFunc(t.Columns[:column], func(c Column) bool { return c.Name == "predicted" })
	}
	return strings.EqualFold(name, "predicted")
}

// namesParts reports whether the column tells the rows that are trained on from the others.
func (c *Column) namesParts() bool {
	for v := range c.values.All {
		if v.Key == "train" || v.Key == "test" {
			return true
		}
	}
	return false
}

// identifiesRows reports whether a column only tells rows apart.
func (t *Table) identifiesRows(column int) bool {
	const (
		// In a narrower table a column that counts up is more likely an input.
		columnsWithAnIndex = 4
		most               = 0.75
	)
	c := &t.Columns[column]
	switch {
	case c.namedAsLabel() || c.Numeric() && c.numbers.hasFractions:
		return false
	case c.namedAsIndex():
		countsInRuns := float64(c.numbers.steps) >= most*float64(c.filledCells())
		return c.differentShare() >= most || countsInRuns || c.lastWord() == "id" && c.values.Len() > fewNumbers
	case column > 0:
		return false
	case t.Headed() && !c.named:
		return c.differentShare() == 1 // pandas and R give their index no heading.
	}
	return c.countsRows() && len(t.Columns) >= columnsWithAnIndex && !c.isCalled(heading.AxisWords)
}

// AllInputs returns every usable column but the label's.
func (t *Table) AllInputs(label []int) []int {
	var inputs []int
	for column := range t.Columns {
		if t.Why(column) == Usable && !slices.Contains(label, column) {
			inputs = append(inputs, column)
		}
	}
	if inputs == nil {
		return t.FirstInputs(label, DefaultInputs)
	}
	return inputs
}

// FirstInputs returns the first measurements, so many at most. Where there is none it returns the usable columns of
// text, and where there is none of those either, numbers that identify the rows.
func (t *Table) FirstInputs(label []int, most int) []int {
	var measurements, texts, identifiers []int
	for column := range t.Columns {
		c := &t.Columns[column]
		mayNumberRows := column == 0 && t.Headed() && !c.named && !c.numbers.hasFractions && !c.looksLikeClasses()
		switch usable := t.Why(column) == Usable; {
		case slices.Contains(label, column):
		case c.Numeric() && usable && !mayNumberRows:
			measurements = append(measurements, column)
		case c.Numeric():
			identifiers = append(identifiers, column)
		case usable:
			texts = append(texts, column)
		}
	}
	if measurements == nil && texts != nil {
		return texts
	}
	if measurements == nil {
		measurements = identifiers
	}
	return slices.Clip(measurements[:min(len(measurements), most)])
}
