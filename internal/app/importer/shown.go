package importer

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/table"
	"glassnet/internal/ui"
)

// shown holds the dialog's words, so that a pass need not make them.
type shown struct {
	// changes and table are those of the reading that the words were made for.
	changes int
	table   *table.Table

	outcome, missing, size    string
	codes                     string
	columns                   []columnFacts
	labelOptions, kindOptions []ui.Option
	labels                    [][]int
}

// columnFacts say what was understood of a column.
type columnFacts struct {
	id, name, kind, holds, gaps string
	// sentence has the last three in one.
	sentence string
	isInput  bool
}

func (d *Dialog) refreshWords() {
	s := &d.shown
	if s.changes == d.changes {
		return
	}
	s.changes = d.changes
	s.missing = missingText(d.options.Missing)
	s.outcome = d.outcome()
	if d.table == nil {
		return
	}
	if s.table != d.table {
		s.table = d.table
		s.size = d.env.Words.Format("import.preview", d.table.Rows, len(d.table.Columns))
		s.labelOptions, s.labels = labelOptions(d)
		s.columns = make([]columnFacts, len(d.table.Columns))
		for column := range s.columns {
			s.columns[column] = d.factsOf(column)
		}
	}
	s.kindOptions = kindOptions(d)
	s.codes = codesText(d)
	for column := range s.columns {
		s.columns[column].isInput = slices.Contains(d.choice.Inputs, column)
	}
}

func (d *Dialog) outcome() string {
	language := d.env.Words
	switch {
	case d.err != nil:
		return language.Explain(d.err)
	case d.scene != nil:
		return d.leavingColumnsWarning() + d.leavingRowsWarning() + d.settingsWarning() + summarize(d.scene, d.result, language)
	case d.rows != nil:
		return d.rowsOutcome()
	case d.survey != nil && d.table != nil:
		return language.Format("import.sampled", d.table.Rows)
	}
	return language.Get("import.reading")
}

// settingsWarning says that the present work's settings and points would be replaced, and its comparison ended.
// It is "" for a new table.
func (d *Dialog) settingsWarning() string {
	if !d.again {
		return ""
	}
	warning := d.env.Words.Get("import.settings-anew") + "\n"
	if !d.fromScene {
		warning += d.env.Words.Get("import.from-file") + "\n"
	}
	if d.env.Lab.Pinned() {
		warning += d.env.Words.Get("import.unpins") + "\n"
	}
	return warning
}

// leavingColumnsWarning is a line that names the unchosen columns of which the scene has the only copy, or else "".
func (d *Dialog) leavingColumnsWarning() string {
	if !d.fromScene {
		return ""
	}
	var leaving []int
	for column := range d.table.Columns {
		if !slices.Contains(d.choice.Inputs, column) && !slices.Contains(d.choice.Label, column) {
			leaving = append(leaving, column)
		}
	}
	if len(leaving) == 0 {
		return ""
	}
	return d.env.Words.Format("import.leaving", strings.Join(d.table.Names(leaving), ", ")) + "\n"
}

// leavingRowsWarning is a line that counts the skipped rows of which the scene has the only copy, or else "".
func (d *Dialog) leavingRowsWarning() string {
	if !d.fromScene {
		return ""
	}
	leaving := d.table.Rows - d.scene.Data.Len()
	if leaving <= 0 {
		return ""
	}
	return d.env.Words.Format("import.leaving-rows", leaving) + "\n"
}

func (d *Dialog) factsOf(column int) columnFacts {
	const mostExamples = 8
	env := d.env
	c := &d.table.Columns[column]
	facts := columnFacts{id: "import-input-" + strconv.Itoa(column), name: c.Name, kind: env.Words.Get("import.text")}
	switch why := d.table.Why(column); {
	case c.Numeric():
		low, high := d.table.Range(column)
		facts.kind = env.Words.Get("import.number")
		facts.holds = env.Words.Format("import.range", env.Text.Amount(float32(low)), env.Text.Amount(float32(high)))
		if c.Unit() != "" {
			facts.kind = env.Words.Format("import.number-in", c.Unit())
		}
	case why == table.Usable, why == table.IsExported:
		values, _ := c.Values()
		facts.kind = env.Words.Format("import.texts", len(values))
		facts.holds = strings.Join(values[:min(len(values), mostExamples)], ", ")
		if len(values) > mostExamples {
			facts.holds += "…"
		}
	default:
		if why == table.IsDate {
			facts.kind = env.Words.Get("unused.date")
		}
		facts.holds = strings.Join(d.table.Examples(column, mostExamples), ", ")
	}
	facts.holds = strings.Join(strings.Fields(facts.holds), " ") // A cell may have several lines.
	parts := []string{facts.kind, facts.holds}
	if c.Gaps() > 0 {
		facts.gaps = strings.Clone(env.Text.Count(c.Gaps()))
		parts = slices.Insert(parts, 1, env.Words.Format("import.with-gaps", facts.gaps))
	}
	facts.sentence = strings.Join(parts, " · ")
	return facts
}
