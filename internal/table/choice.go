package table

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// DefaultInputs is how many columns become inputs where nobody sees a preview: the plane's two axes.
const DefaultInputs = 2

// Choice says which columns are used, counting from 0.
type Choice struct {
	Inputs []int
	// Label is one column, or several of which each row has a 1 in that of its class.
	Label      []int
	Regression bool
	// Fill keeps the rows that lack an input.
	Fill bool
}

// Choose returns the choice of these columns. It learns values if the label looks like them, and fills gaps if an input is text.
func (t *Table) Choose(inputs, label []int) Choice {
	return Choice{
		Inputs:     inputs,
		Label:      label,
		Regression: len(label) == 1 && t.Columns[label[0]].looksLikeValues(),
		Fill:       slices.ContainsFunc(inputs, func(column int) bool { return !t.Columns[column].Numeric() }),
	}
}

// Unused is a column that a choice leaves out.
type Unused struct {
	Name string `json:"name"`
	Why  Reason `json:"why"`
}

// Unused lists the columns that are neither inputs nor the label.
func (t *Table) Unused(choice Choice) []Unused {
	var unused []Unused
	for column := range t.Columns {
		if slices.Contains(choice.Inputs, column) || slices.Contains(choice.Label, column) {
			continue
		}
		why := t.Why(column)
		if why == Usable {
			why = IsNotChosen
		}
		unused = append(unused, Unused{Name: t.Columns[column].Name, Why: why})
	}
	return unused
}

func (t *Table) check(choice Choice) error {
	if len(choice.Inputs) == 0 {
		return words.Errorf("table.no-inputs")
	}
	used := slices.Concat(choice.Label, choice.Inputs)
	for i, column := range used {
		if slices.Contains(used[:i], column) {
			return words.Errorf("table.used-twice", t.quotedName(column))
		}
	}
	for _, column := range choice.Inputs {
		switch {
		case t.Why(column) == IsEmpty:
			return words.Errorf("table.empty-column", t.quotedName(column))
		case !t.CanBeInput(column):
			return words.Errorf("table.names", t.quotedName(column))
		}
	}
	return t.checkLabel(choice)
}

func (t *Table) checkLabel(choice Choice) error {
	first := choice.Label[0]
	switch {
	case len(choice.Label) == 1 && choice.Regression && !t.Columns[first].Numeric():
		return words.Errorf("table.not-numeric", t.quotedName(first))
	case len(choice.Label) == 1:
		return nil
	case choice.Regression:
		return words.Errorf("table.one-value")
	case len(choice.Label) > data.MaxClasses:
		return words.Errorf("table.too-many-classes", t.quotedName(first), data.MaxClasses)
	}
	for _, column := range choice.Label {
		if c := &t.Columns[column]; c.values.Len() > 2 {
			return words.Errorf("table.not-one-hot", t.quotedName(column))
		}
	}
	return nil
}

func (t *Table) quotedName(column int) string { return usertext.QuoteName(t.Columns[column].Name) }
