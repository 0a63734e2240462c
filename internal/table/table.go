// Package table reads points from tables as people save them.
//
// A file is read twice, a few rows at a time: a [SurveyJob] learns what its columns hold, and an [ImportJob] or a
// [QueryJob] takes those that were chosen. All are jobs, and none keeps the text of the cells.
package table

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/table/category"
	"glassnet/internal/words"
)

// Table is what a survey has found.
type Table struct {
	Columns []Column
	Rows    int

	source  *source
	options Options
	missing missing
	layout  *layout

	sample  [][]string // the first rows that fit
	fitting int        // the rows whose cells can be told to their columns
	// totalsLine is where the rows of totals begin, or 0.
	totalsLine int

	// These follow from the columns. See [Table.settle].
	reasons    []Reason
	commaVotes int
}

// SurveyJob is the first reading of a file.
type SurveyJob struct {
	pass
	table *Table
	// foot holds the last rows back, until it is known whether they are totals.
	foot []row
}

// StartSurvey begins to read a file.
func StartSurvey(content []byte, options Options) (*SurveyJob, error) {
	if len(options.Missing) > data.MaxMissingWords {
		return nil, words.Errorf("table.too-many-words", data.MaxMissingWords)
	}
	source, layout, err := open(content, options)
	if err != nil {
		return nil, err
	}
	if options.Units != nil {
		layout.units = options.Units
	}
	t := &Table{Columns: nameColumns(layout), source: source, options: options, missing: newMissing(options.Missing), layout: layout}
	for _, name := range options.AsText {
		if column, err := t.Find(name); err == nil {
			t.Columns[column].asText = true
		}
	}
	s := &SurveyJob{table: t}
	s.pass = pass{rows: layout.rows(source.text()), take: s.takeRow, finish: s.takeFoot}
	return s, nil
}

// Table returns what the survey has found, once it has ended.
func (s *SurveyJob) Table() (*Table, error) {
	if err := s.outcome(); err != nil {
		return nil, err
	}
	return s.table, nil
}

// Rows returns how many the survey has looked at so far.
func (s *SurveyJob) Rows() int { return s.table.Rows }

// Sample returns what the survey has found so far, which can be shown but not imported.
func (s *SurveyJob) Sample() *Table {
	sample := *s.table
	sample.Columns = slices.Clone(sample.Columns)
	sample.settle()
	return &sample
}

func (s *SurveyJob) takeRow(cells []string) error {
	if s.rows.subtotal {
		return s.table.countRow()
	}
	var room []string
	if len(s.foot) == footRows {
		if err := s.table.addRow(s.foot[0].cells); err != nil {
			return err
		}
		room = s.foot[0].cells[:0]
		s.foot = slices.Delete(s.foot, 0, 1)
	}
	s.foot = append(s.foot, row{line: s.rows.line, cells: append(room, cells...)})
	return nil
}

func (s *SurveyJob) takeFoot() error {
	for i, r := range s.foot {
		if s.table.endsInTotals(s.foot[i:]) {
			s.table.takeTotals(r)
			break
		}
		if err := s.table.addRow(r.cells); err != nil {
			return err
		}
	}
	s.table.settle()
	return nil
}

func (t *Table) countRow() error {
	t.Rows++
	if t.Rows > data.MaxPoints {
		return words.Errorf("table.too-many-rows", data.MaxPoints)
	}
	return nil
}

func (t *Table) addRow(cells []string) error {
	const sampleRows = 20
	if err := t.countRow(); err != nil {
		return err
	}
	if !t.layout.fits(cells) {
		return nil
	}
	t.fitting++
	if len(t.sample) < sampleRows {
		t.sample = append(t.sample, slices.Clone(cells))
	}
	for column := range t.Columns {
		t.Columns[column].add(cellAt(cells, column), &t.missing)
	}
	return nil
}

// settle works out what follows from the rows so far.
func (t *Table) settle() {
	t.commaVotes = 0
	for column := range t.Columns {
		t.commaVotes += t.Columns[column].numbers.commaVotes
	}
	t.reasons = make([]Reason, len(t.Columns))
	for column := range t.Columns {
		comma, _ := t.decimalComma(column) // An import asks.
		t.Columns[column].settle(comma)
		t.reasons[column] = t.findReason(column)
	}
}

// Headed reports whether the file names its columns.
func (t *Table) Headed() bool { return t.layout.headed }

// Understood returns the options as the table was read, with each guess filled in.
func (t *Table) Understood() Options {
	understood := t.options
	understood.Sheet = t.source.sheet
	understood.Separator = t.layout.separator
	understood.Header = t.layout.headerLine
	understood.Decimal = t.Decimal()
	understood.Missing = t.missing.words
	return understood
}

// Examples returns a column's first different cells that are not empty, so many at most.
func (t *Table) Examples(column, most int) []string {
	var examples []string
	for _, cells := range t.sample {
		if cell := category.Tidied(cellAt(cells, column)); cell != "" && len(examples) < most && !slices.Contains(examples, cell) {
			examples = append(examples, cell)
		}
	}
	return examples
}

// Survey reads a whole file at once.
func Survey(content []byte, options Options) (*Table, error) {
	survey, err := StartSurvey(content, options)
	if err != nil {
		return nil, err
	}
	job.Finish(survey)
	return survey.Table()
}

// Import takes the points at once.
func (t *Table) Import(choice Choice) (*Result, error) {
	taking, err := t.StartImport(choice)
	if err != nil {
		return nil, err
	}
	job.Finish(taking)
	return taking.Result()
}

// ReadAll takes a table's label and first two measurements at once.
func ReadAll(content []byte) (*Result, error) {
	t, err := Survey(content, Options{})
	if err != nil {
		return nil, err
	}
	label := []int{t.DefaultLabel(nil)}
	return t.Import(t.Choose(t.FirstInputs(label, DefaultInputs), label))
}
