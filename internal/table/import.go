package table

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

const maxListedLines = 20 // in a warning

// ImportJob is the second reading, which takes the chosen columns.
type ImportJob struct {
	pass
	table  *Table
	choice Choice
	// decimalComma says, by column, how ambiguous numbers are read.
	decimalComma map[int]bool
	set          *data.Set
	// classKeys has the [classKey] of each of the set's classes.
	classKeys    []string
	skipped      int
	skippedLines []string
}

// Result is what an import has taken. Nothing is held out yet.
type Result struct {
	Set *data.Set
	// Warnings say what was passed over.
	Warnings []error
	Skipped  int
}

// StartImport begins to take the points.
func (t *Table) StartImport(choice Choice) (*ImportJob, error) {
	if err := t.check(choice); err != nil {
		return nil, err
	}
	set := data.Empty(len(choice.Inputs), 0)
	set.Inputs = make([]float32, 0, t.Rows*set.Dims)
	for i, column := range choice.Inputs {
		set.Columns[i] = t.Columns[column].Name
	}
	used := slices.Clone(choice.Inputs)
	if choice.Label != NoLabel {
		set.Label = t.Columns[choice.Label].Name
		used = append(used, choice.Label)
	}
	im := &ImportJob{table: t, choice: choice, decimalComma: map[int]bool{}, set: set}
	for _, column := range used {
		comma, err := t.decimalComma(column)
		if err != nil {
			return nil, err
		}
		im.decimalComma[column] = comma
	}
	im.pass = pass{rows: t.layout.rows(t.content), take: im.addRow}
	return im, nil
}

func (im *ImportJob) addRow(cells []string) error {
	if !im.table.layout.fits(cells) {
		im.skipRow()
		return nil
	}
	inputs := im.set.Inputs
	for _, column := range im.choice.Inputs {
		value, usable := im.number(cells, column)
		if !usable {
			im.skipRow()
			return nil
		}
		inputs = append(inputs, value)
	}
	label, usable, err := im.label(cells)
	if err != nil {
		return err
	}
	if !usable {
		im.skipRow()
		return nil
	}
	im.set.Inputs = inputs
	im.set.Labels = append(im.set.Labels, label)
	return nil
}

func (im *ImportJob) skipRow() {
	im.skipped++
	if im.skipped <= maxListedLines {
		im.skippedLines = append(im.skippedLines, strconv.Itoa(im.rows.line))
	}
}

// number leaves room for a margin round the largest value.
func (im *ImportJob) number(cells []string, column int) (value float32, usable bool) {
	wide := readCell(cellAt(cells, column)).value(im.decimalComma[column])
	return float32(wide), math.Abs(wide) <= data.MaxMagnitude/2
}

func (im *ImportJob) label(cells []string) (label float32, usable bool, err error) {
	switch {
	case im.choice.Label == NoLabel:
		return 0, true, nil
	case im.choice.Regression:
		label, usable = im.number(cells, im.choice.Label)
		return label, usable, nil
	case isMissing(cellAt(cells, im.choice.Label)):
		return 0, false, nil
	}
	class, err := im.class(cells[im.choice.Label])
	return float32(class), true, err
}

// class returns the index of the class that a cell names, which it adds if it is new.
func (im *ImportJob) class(cell string) (int, error) {
	read := readCell(cell)
	key := classKey(cell, read, im.decimalComma[im.choice.Label])
	if class := slices.Index(im.classKeys, key); class >= 0 {
		return class, nil
	}
	if len(im.classKeys) == data.MaxClasses {
		return 0, words.Errorf("table.too-many-classes", strconv.Quote(im.set.Label), data.MaxClasses)
	}
	name := key
	if !read.isNumber() {
		name = shortened(strings.ToValidUTF8(cell, "?"))
	}
	// A copy lets go of the row that the cell is part of.
	im.classKeys = append(im.classKeys, strings.Clone(key))
	im.set.Classes = append(im.set.Classes, strings.Clone(name))
	return len(im.classKeys) - 1, nil
}

// Result returns what was taken, once the import has ended.
func (im *ImportJob) Result() (*Result, error) {
	if err := im.outcome(); err != nil {
		return nil, err
	}
	set := im.set
	if set.Len() == 0 {
		return nil, words.Errorf("table.no-rows")
	}
	warnings := im.passedOver()
	for i, name := range set.Columns {
		span := spanOf(set.Inputs[i:], set.Dims)
		set.Bounds[i] = withMargin(span)
		if isCoarse(span) {
			warnings = append(warnings, words.Errorf("table.coarse", strconv.Quote(name)))
		}
	}
	set.HeldOut = make([]bool, set.Len())
	if im.choice.Regression {
		set.Values = withMargin(spanOf(set.Labels, 1))
	} else if len(im.classKeys) > 0 {
		im.sortClasses()
	}
	return &Result{Set: set, Warnings: warnings, Skipped: im.skipped}, nil
}

func (im *ImportJob) passedOver() []error {
	var warnings []error
	if im.skipped > 0 {
		lines := strings.Join(im.skippedLines, ", ")
		if im.skipped > maxListedLines {
			lines += "…"
		}
		warnings = append(warnings, words.Errorf("table.skipped", im.skipped, lines))
	}
	if layout := im.table.layout; layout.titles > 0 {
		warnings = append(warnings, words.Errorf("table.titles", layout.titles, layout.firstLine))
	}
	return warnings
}

// sortClasses puts them in an order that does not depend on that of the rows: texts, and then numbers by size.
func (im *ImportJob) sortClasses() {
	sorted := slices.Clone(im.classKeys)
	slices.SortFunc(sorted, func(a, b string) int {
		return cmp.Or(cmp.Compare(parseFloat(a), parseFloat(b)), cmp.Compare(a, b))
	})
	places := make([]int, len(sorted))
	names := make([]string, len(sorted))
	for class, key := range im.classKeys {
		places[class] = slices.Index(sorted, key)
		names[places[class]] = im.set.Classes[class]
	}
	for i, label := range im.set.Labels {
		im.set.Labels[i] = float32(places[int(label)])
	}
	im.classKeys = sorted
	im.set.Classes = names
}
