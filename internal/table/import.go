package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/table/bounds"
	"glassnet/internal/table/category"
	"glassnet/internal/table/lines"
	"glassnet/internal/table/numeral"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// ImportJob is the second reading, which takes the chosen columns.
type ImportJob struct {
	pass
	table  *Table
	choice Choice
	set    *data.Set
	inputs []*cellReader
	// One of these reads a label of one column.
	values  *cellReader
	classes *category.Index

	skipped, notData, unlabelled, misread lines.List
	// unlabelledWord is the first that stood for a missing label.
	unlabelledWord string
	// filled counts the gaps that were kept, for each input.
	filled []int
}

// Result is what an import has taken. Nothing is held out yet, and so nothing is fitted: see [data.Set.Divided].
type Result struct {
	Set *data.Set
	// Warnings say what was passed over, and what cannot be learnt.
	Warnings []error
	Skipped  int   // rows
	Filled   []int // cells, for each input
}

// StartImport begins to take the points.
func (t *Table) StartImport(choice Choice) (*ImportJob, error) {
	if err := t.check(choice); err != nil {
		return nil, err
	}
	set := t.describe(choice)
	if set.Width() > data.MaxInputs {
		return nil, words.Errorf("table.too-many-inputs", set.Width(), data.MaxInputs)
	}
	im := &ImportJob{table: t, choice: choice, set: set, filled: make([]int, set.Dims)}
	for i, column := range choice.Inputs {
		reader, err := t.newCellReader(column, set.Column(i))
		if err != nil {
			return nil, err
		}
		im.inputs = append(im.inputs, reader)
	}
	if err := im.prepareLabel(); err != nil {
		return nil, err
	}
	set.Inputs = make([]float32, 0, t.fitting*set.Dims)
	im.pass = t.secondPass(im.addRow)
	return im, nil
}

// describe returns a set for the chosen columns, with no points yet.
func (t *Table) describe(choice Choice) *data.Set {
	set := data.Empty(len(choice.Inputs), 0)
	set.Columns = t.Names(choice.Inputs)
	set.Label = sharedName(t.Names(choice.Label))
	set.Table = &data.Table{FillsGaps: choice.Fill, Missing: t.options.Missing, Decimal: t.writtenDecimal(choice.Inputs)}
	for _, column := range choice.Inputs {
		c := &t.Columns[column]
		described := data.Column{Unit: c.Unit()}
		if !c.Numeric() {
			described.Values, described.Pooled = c.Values()
			if c.gaps > 0 && choice.Fill {
				described.Values = append(described.Values, "")
			}
		}
		set.Table.Columns = append(set.Table.Columns, described)
	}
	return set
}

// sharedName returns the "colour" of colour_red and colour_blue, and the name itself of one column.
func sharedName(names []string) string {
	const shortestWord = 3
	if len(names) == 1 {
		return names[0]
	}
	start := names[0][:strings.LastIndexAny(names[0], "_=. ")+1]
	for _, name := range names {
		if !strings.HasPrefix(name, start) || len(start) <= shortestWord {
			return "class"
		}
	}
	return strings.TrimRight(start, "_=. ")
}

func (im *ImportJob) prepareLabel() (err error) {
	column := im.choice.Label[0]
	switch {
	case len(im.choice.Label) > 1:
		im.set.Classes = im.table.Names(im.choice.Label)
	case im.choice.Regression:
		im.set.Table.LabelUnit = im.table.Columns[column].Unit()
		im.values, err = im.table.newCellReader(column, &data.Column{Unit: im.set.Table.LabelUnit})
	default:
		comma, question := im.table.decimalComma(column)
		im.classes = category.NewIndex(nil, comma)
		if im.table.Columns[column].Numeric() {
			err = question
		}
	}
	return err
}

func (im *ImportJob) addRow(cells []string) error {
	line := im.rows.line
	if !im.rows.isData(cells) {
		im.notData.Add(line)
		return nil
	}
	inputs := im.set.Inputs
	gaps := 0
	misread := false
	for _, reader := range im.inputs {
		cell, problem := reader.read(cells)
		if data.IsGap(cell) {
			gaps++
		}
		misread = misread || problem == unreadable
		if problem == unseen { // The survey had no room for its spelling.
			cell = data.Gap
			gaps++
		}
		inputs = append(inputs, cell)
	}
	if gaps > 0 && !im.choice.Fill {
		im.skipped.Add(line)
		return nil
	}
	label, found, err := im.label(cells)
	if !found {
		im.unlabelled.Add(line)
		return err
	}
	if misread {
		im.misread.Add(line)
	}
	for i, cell := range inputs[len(im.set.Inputs):] {
		if data.IsGap(cell) {
			im.filled[i]++
		}
	}
	im.set.Inputs = inputs
	im.set.Labels = append(im.set.Labels, label)
	return nil
}

func (im *ImportJob) label(cells []string) (label float32, found bool, err error) {
	if im.values != nil {
		label, problem := im.values.read(cells)
		return label, problem == sound, nil
	}
	if im.classes == nil {
		class, found := hotColumn(cells, im.choice.Label)
		return float32(class), found, nil
	}
	cell := cellAt(cells, im.choice.Label[0])
	if im.table.missing.has(cell, numeral.Read(cell)) {
		im.unlabelledWord = cmp.Or(im.unlabelledWord, cell)
		return 0, false, nil
	}
	if class, known := im.classes.Find(cell); known {
		return float32(class), true, nil
	}
	if len(im.classes.Values) == data.MaxClasses {
		return 0, false, words.Errorf("table.too-many-classes", usertext.QuoteName(im.set.Label), data.MaxClasses)
	}
	class := im.classes.ValueOf(cell)
	for surveyed := range im.table.Columns[im.choice.Label[0]].values.All {
		if surveyed.Key == class.Key {
			class.Name = surveyed.Name
		}
	}
	return float32(im.classes.Add(class)), true, nil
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
	set.HeldOut = make([]bool, set.Len())
	if im.choice.Regression {
		set.Values = bounds.WithMargin(data.Range{Min: slices.Min(set.Labels), Max: slices.Max(set.Labels)})
	} else if im.classes != nil && set.Classes == nil {
		im.sortClasses()
	}
	warnings := slices.Concat(im.warnings(), im.table.passedOver(im.counts), bounds.Fit(set))
	skipped := im.skipped.Count + im.unlabelled.Count + im.notData.Count
	return &Result{Set: set, Warnings: warnings, Skipped: skipped, Filled: im.filled}, nil
}

func (im *ImportJob) warnings() []error {
	var warnings []error
	if im.skipped.Count > 0 && im.table.options.NoLines {
		warnings = append(warnings, words.Errorf("import.skipped", im.skipped.Count))
	} else if im.skipped.Count > 0 {
		warnings = append(warnings, words.Errorf("table.skipped", im.skipped.Count, im.skipped.String()))
	}
	label := usertext.QuoteName(im.set.Label)
	if im.unlabelled.Count > 0 && im.table.options.NoLines {
		warnings = append(warnings, words.Errorf("import.skipped-label", im.unlabelled.Count, label))
	} else if im.unlabelled.Count > 0 {
		warnings = append(warnings, words.Errorf("table.skipped-label", im.unlabelled.Count, label, im.unlabelled.String()))
	}
	if len(im.set.Classes) == 1 {
		warnings = append(warnings, words.Errorf("table.one-class", label, usertext.QuoteName(im.set.Classes[0])))
	}
	if im.notData.Count > 0 {
		warnings = append(warnings, words.Errorf("table.not-data", im.notData.Count, im.notData.String()))
	}
	if im.unlabelledWord != "" {
		warnings = append(warnings, words.Errorf("table.unlabelled", im.unlabelled.Count, strconv.Quote(im.unlabelledWord)))
	}
	if im.misread.Count > 0 {
		warnings = append(warnings, words.Errorf("table.misread", im.misread.Count, im.misread.String()))
	}
	for i, column := range im.set.Table.Columns {
		if column.Pooled {
			warnings = append(warnings, words.Errorf("table.pooled", usertext.QuoteName(im.set.Columns[i]), data.MaxValues))
		}
	}
	return warnings
}

func (im *ImportJob) sortClasses() {
	sorted := slices.SortedFunc(slices.Values(im.classes.Values), category.Compare)
	places := make([]int, len(sorted))
	for class, v := range im.classes.Values {
		places[class] = slices.Index(sorted, v)
	}
	for i, label := range im.set.Labels {
		im.set.Labels[i] = float32(places[int(label)])
	}
	im.set.Classes = category.Names(sorted)
}

// passedOver tells of all that was in the file beside its rows.
func (t *Table) passedOver(counts rowCounts) []error {
	var warnings []error
	if book := t.source.book; book != nil && t.options.Sheet == "" && len(book.Visible()) > 1 {
		warnings = append(warnings, words.Errorf("table.sheet", strconv.Quote(t.source.sheet), usertext.QuoteList(book.Names())))
	}
	if t.layout.titles > 0 {
		warnings = append(warnings, words.Errorf("table.titles", t.layout.titles, t.layout.firstLine))
	}
	if t.totalsLine > 0 {
		warnings = append(warnings, words.Errorf("table.totals", t.totalsLine))
	}
	if counts.commentedOut.Count > 0 {
		warnings = append(warnings, words.Errorf("table.commented", counts.commentedOut.Count, counts.commentedOut.String()))
	}
	if counts.weighted > 0 {
		warnings = append(warnings, words.Errorf("table.weights", counts.weighted))
	}
	return warnings
}
