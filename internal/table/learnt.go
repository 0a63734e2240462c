package table

import (
	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/table/rowname"
)

// Learnt is what a trained table tells of how more of its rows are read.
type Learnt struct {
	// Decimal decides where the new rows show no mark of their own.
	Decimal number.Mark
	// Texts has those of each input, by its name. None of them names a total.
	Texts map[string][]string
}

// LearntFrom returns what a set tells, which need not be a table.
func LearntFrom(trained *data.Set) Learnt {
	learnt := Learnt{Texts: map[string][]string{}}
	if trained.Table != nil {
		learnt.Decimal = trained.Table.Decimal
	}
	for column, name := range trained.Columns {
		learnt.Texts[name] = trained.Column(column).Values
	}
	return learnt
}

// MayNeedLearnt reports whether [Options.Learnt] is lacking and could change how the file is read.
func (t *Table) MayNeedLearnt() bool {
	return t.options.Learnt.Texts == nil && (t.totalsLine > 0 || t.commaVotes == 0)
}

// isLearntText reports whether the network knows a column's cell. An input that the file does not name may be any column.
func (t *Table) isLearntText(column int, cell string) bool {
	for name, texts := range t.options.Learnt.Texts {
		if place := t.Named(name); (place == column || place < 0) && rowname.IsOneOf(cell, texts) {
			return true
		}
	}
	return false
}
