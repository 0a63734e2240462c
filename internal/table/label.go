package table

import (
	"slices"

	"glassnet/internal/table/category"
	"glassnet/internal/table/heading"
)

// likelihood says how likely a column is to be the label. The constants are in rising order.
type likelihood int

const (
	never likelihood = iota
	someNumbers
	someCount
	someText
	firstClasses
	lastText
	// middleFlag is a column of 0 and 1, or of yes and no, at neither end.
	middleFlag
	lastMeasurement
	// classesBesideMeasurements are the first or the last column, of a table that otherwise ends in measurements.
	classesBesideMeasurements
	// lastMoney is a last column named like a cost or an income. Elsewhere such a column is mostly an input.
	lastMoney
	namedPrice
	firstFlag
	lastNumberedClasses
	namedGroup
	lastFlag
	namedValues
	namedClasses
	namedTarget
)

// labelGuess holds what the likelihood of each column depends on.
type labelGuess struct {
	table *Table
	// first and last are the ends of the table, without its ids, dates and remarks.
	first, last int
	flags       int
}

// DefaultLabel returns the column that is likeliest to be what is predicted, of those that are not inputs.
// Of two that are as likely, it is the later.
func (t *Table) DefaultLabel(inputs []int) int {
	guess := labelGuess{table: t, first: -1}
	for column := range t.Columns {
		if t.Why(column) != Usable || t.Columns[column].isSparse() {
			continue
		}
		if guess.first < 0 {
			guess.first = column
		}
		guess.last = column
		if t.Columns[column].isFlag() {
			guess.flags++
		}
	}
	if len(inputs) >= len(t.Columns) {
		inputs = nil // They came from a range that reaches across the label.
	}
	best := len(t.Columns) - 1
	highest := someNumbers
	for column := range t.Columns {
		if likely := guess.of(column); likely >= highest && !slices.Contains(inputs, column) {
			best = column
			highest = likely
		}
	}
	return best
}

// isSparse reports whether most cells are empty, as in a column of remarks.
func (c *Column) isSparse() bool { return c.gaps > c.filledCells() }

func (g labelGuess) of(column int) likelihood {
	c := &g.table.Columns[column]
	why := g.table.Why(column)
	if why != Usable && why != IsName && why != IsConstant {
		return never
	}
	byName := g.byName(column)
	switch {
	case why == IsName, c.isSparse():
		return byName
	case why == IsConstant && column > g.last && g.endsInMeasurements():
		return max(byName, classesBesideMeasurements)
	case why == IsConstant:
		return byName
	}
	return max(byName, g.byContent(column))
}

func (g labelGuess) byName(column int) likelihood {
	c := &g.table.Columns[column]
	// In the middle of a table, "work type" and "age class" are inputs.
	isCalled := func(list []string) bool {
		return c.isCalled(list) || c.endsIn(list) && (column == g.first || column >= g.last)
	}
	switch {
	case !c.looksLikeClasses() && !c.Numeric() && !c.repeats():
		return never
	case c.endsIn(heading.TargetWords) || c.isCalled(heading.TargetWords):
		return namedTarget
	case isCalled(heading.ClassWords) && c.looksLikeClasses():
		return namedClasses
	case isCalled(heading.ClassWords):
		return namedValues
	case isCalled(heading.GroupWords):
		return namedGroup
	case c.endsIn(heading.PriceWords) && c.looksLikeValues():
		return namedPrice
	case c.endsIn(heading.MoneyWords) && c.looksLikeValues() && column == g.last:
		return lastMoney
	}
	return never
}

func (g labelGuess) endsInMeasurements() bool { return g.table.Columns[g.last].looksLikeValues() }

func (g labelGuess) byContent(column int) likelihood {
	// More flags than this are a table's inputs.
	const fewFlags = 3
	c := &g.table.Columns[column]
	isClasses := c.looksLikeClasses() && c.values.Len() > 1
	isNumbered := c.Numeric() || c.asText
	switch {
	case column == g.last:
		return c.asLast()
	case !isClasses:
		return someNumbers
	case c.endsIn(heading.SexWords):
		return someCount
	case column == g.first && c.isFlag():
		return firstFlag
	case column == g.first && g.endsInMeasurements() && (!isNumbered || !c.named || c.numbers.sorted):
		return classesBesideMeasurements // Classes that are numbered come sorted, or in a file with no header.
	case c.isFlag() && g.flags <= fewFlags:
		return middleFlag
	case column == g.first:
		return firstClasses
	case c.Numeric():
		return someCount
	}
	return someText
}

// asLast also gives a column of too many texts its due. It will be refused, which is better than a regression that nobody meant.
func (c *Column) asLast() likelihood {
	switch {
	case c.isFlag():
		return lastFlag
	case !c.Numeric():
		return lastText
	case c.looksLikeClasses():
		return lastNumberedClasses
	}
	return lastMeasurement
}

// OneHotAround returns the neighbouring columns of 0 and 1 of which each row has exactly one 1, if a column is among
// such. Otherwise it returns nil.
func (t *Table) OneHotAround(column int) []int {
	for first := column; first >= 0 && t.Columns[first].ones() > 0; first-- {
		ones := 0
		var group []int
		for next := first; next < len(t.Columns) && t.Columns[next].ones() > 0 && ones < t.fitting; next++ {
			ones += t.Columns[next].ones()
			group = append(group, next)
		}
		if ones == t.fitting && slices.Contains(group, column) && t.isOneHotInSample(group) {
			return group
		}
	}
	return nil
}

// ones returns how many cells are 1 in a column of 0 and 1, and 0 for any other column.
func (c *Column) ones() int {
	if !c.isFlag() {
		return 0
	}
	for v := range c.values.All {
		if v.Key == "1" || v.Key == "true" {
			return v.Count
		}
	}
	return 0
}

func (t *Table) isOneHotInSample(group []int) bool {
	for _, cells := range t.sample {
		if _, found := hotColumn(cells, group); !found {
			return false
		}
	}
	return true
}

// hotColumn returns the place in a group of the one column that is 1, where the others are 0 or empty.
func hotColumn(cells []string, group []int) (place int, found bool) {
	ones := 0
	for i, column := range group {
		switch category.Of(cellAt(cells, column), false).Key {
		case "1", "true":
			place = i
			ones++
		case "0", "false", "":
		default:
			return 0, false
		}
	}
	return place, ones == 1
}
