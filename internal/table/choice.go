package table

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/words"
)

// NoLabel is the Label of rows that are only to be predicted.
const NoLabel = -1

// Choice says which columns are used, counting from 0.
type Choice struct {
	Inputs     []int
	Label      int
	Regression bool
}

// identifiesRows reports whether a column only tells rows apart, or dates them.
func (t *Table) identifiesRows(column int) bool {
	// In a narrower table a column that counts up is more likely an input.
	const columnsWithAnIndex = 4
	c := &t.Columns[column]
	switch {
	case c.namedAsLabel():
		return false
	case c.isBookkeeping():
		return true
	case c.namedAsIndex():
		return !c.hasFractions && c.mostlyDistinct()
	case column > 0:
		return false
	case t.layout.headed && !c.named && !c.hasFractions && !c.looksLikeClasses():
		return true // pandas and R give their index no heading.
	}
	return c.countsRows() && len(t.Columns) >= columnsWithAnIndex
}

// DefaultLabel returns the column that is likeliest to be what is predicted, of those that are not inputs.
// Of two that are as likely, it is the later.
func (t *Table) DefaultLabel(inputs []int) int {
	best := len(t.Columns) - 1
	bestScore := 0
	for column := range t.Columns {
		score := t.labelScore(column)
		if score > 0 && score >= bestScore && !slices.Contains(inputs, column) {
			best = column
			bestScore = score
		}
	}
	return best
}

// How likely a column is to be the label.
const (
	scoreNamedClasses  = 21
	scoreNamed         = 20
	scoreTextClasses   = 12
	scoreNumberClasses = 8
	scoreOneText       = 4
	// scoreManyTexts is of a label that will be refused, which is better than a regression that nobody meant.
	scoreManyTexts = 2
	scoreValues    = 1

	bonusLast       = 3
	bonusFirst      = 2
	penaltyNoRepeat = 2
)

func (t *Table) labelScore(column int) int {
	c := &t.Columns[column]
	switch {
	case t.identifiesRows(column) || len(c.values) == 0:
		return 0
	case c.namedAsLabel() && c.looksLikeClasses():
		return scoreNamedClasses
	case c.namedAsLabel() && (c.repeats() || c.Numeric()):
		return scoreNamed
	case c.looksLikeClasses() && (len(c.values) > 1 || !c.Numeric()):
		return t.classesScore(column)
	case c.Numeric():
		return scoreValues
	case c.repeats():
		return scoreManyTexts
	}
	return 0
}

func (t *Table) classesScore(column int) int {
	c := &t.Columns[column]
	score := scoreTextClasses
	if len(c.values) == 1 {
		score = scoreOneText
	} else if c.Numeric() {
		score = scoreNumberClasses
	}
	if column == len(t.Columns)-1 {
		score += bonusLast
	}
	if column == 0 {
		score += bonusFirst
	}
	if !c.repeats() {
		score -= penaltyNoRepeat
	}
	return score
}

// Default returns the first measurements as inputs, maxInputs at most, for a label or NoLabel.
// Only where there is no measurement do columns that identify the rows serve.
func (t *Table) Default(label, maxInputs int) Choice {
	var measurements, identifiers []int
	for column := range t.Columns {
		switch {
		case column == label || !t.Columns[column].Numeric():
		case t.identifiesRows(column):
			identifiers = append(identifiers, column)
		default:
			measurements = append(measurements, column)
		}
	}
	inputs := measurements
	if len(inputs) == 0 {
		inputs = identifiers
	}
	return Choice{
		Inputs:     slices.Clip(inputs[:min(len(inputs), maxInputs)]),
		Label:      label,
		Regression: label != NoLabel && t.Columns[label].looksLikeValues(),
	}
}

// looksLikeValues reports whether the column, as a label, calls for regression.
func (c *Column) looksLikeValues() bool {
	if !c.Numeric() || c.looksLikeClasses() {
		return false
	}
	return c.hasFractions || !c.namedAsLabel() || c.lastWord() == "target"
}

// Named returns the column of that name, in any letter case, or -1.
func (t *Table) Named(name string) int {
	if exact := slices.IndexFunc(t.Columns, func(c Column) bool { return c.Name == name }); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(t.Columns, func(c Column) bool { return strings.EqualFold(c.Name, strings.TrimSpace(name)) })
}

// Find returns the column of a name, or of a number from 1.
func (t *Table) Find(name string) (int, error) {
	const maxListed = 30
	if column := t.Named(name); column >= 0 {
		return column, nil
	}
	if place, _ := strconv.Atoi(strings.TrimSpace(name)); place >= 1 && place <= len(t.Columns) {
		return place - 1, nil
	}
	var names []string
	for _, c := range t.Columns[:min(len(t.Columns), maxListed)] {
		names = append(names, strconv.Quote(c.Name))
	}
	return 0, words.Errorf("table.no-such-column", strconv.Quote(name), strings.Join(names, ", "), len(t.Columns))
}

func (t *Table) check(choice Choice) error {
	if len(choice.Inputs) == 0 {
		return words.Errorf("table.no-inputs")
	}
	for i, column := range choice.Inputs {
		name := strconv.Quote(t.Columns[column].Name)
		if column == choice.Label || slices.Contains(choice.Inputs[:i], column) {
			return words.Errorf("table.used-twice", name)
		}
		if !t.Columns[column].Numeric() {
			return words.Errorf("table.not-numeric", name)
		}
	}
	if choice.Regression && !t.Columns[choice.Label].Numeric() {
		return words.Errorf("table.not-numeric", strconv.Quote(t.Columns[choice.Label].Name))
	}
	return nil
}
