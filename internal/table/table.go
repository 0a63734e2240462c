// Package table reads points from tables as people save them.
//
// A file is read twice, a few rows at a time: a [SurveyJob] learns what its columns hold, and an [ImportJob] takes
// those that were chosen. Both are jobs, and neither keeps the cells.
package table

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/words"
)

const (
	previewRows = 5
	// DefaultInputs is how many columns become inputs unless the user chooses: the plane's two axes.
	DefaultInputs = 2
)

// Encodings are those that the screen offers, after the default: Unicode, told by its byte-order mark.
var Encodings = []string{"gbk", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1250", "windows-1251", "utf-16le"}

// Table is what a survey has found.
type Table struct {
	Columns []Column
	Rows    int
	// Preview has the first rows.
	Preview [][]string

	content []byte
	layout  *layout
}

// SurveyJob is the first reading of a file.
type SurveyJob struct {
	pass
	table *Table
}

// StartSurvey begins to read a file, in a named encoding or with "" in Unicode.
func StartSurvey(content []byte, encoding string) (*SurveyJob, error) {
	if len(content) > data.MaxFileBytes {
		return nil, words.Errorf("host.too-large", data.MaxFileBytes>>20)
	}
	if encoding != "" {
		recoded, err := recode(content, encoding)
		if err != nil {
			return nil, words.Errorf("table.unknown-encoding", strconv.Quote(encoding), strings.Join(Encodings, ", "))
		}
		content = recoded
	}
	layout, err := findLayout(content)
	if err != nil {
		return nil, err
	}
	t := &Table{content: content, layout: layout}
	for i, name := range layout.names {
		column := Column{Name: shortened(name), named: name != "", values: map[string]bool{}}
		if !column.named {
			column.Name = "column " + strconv.Itoa(i+1)
		}
		t.Columns = append(t.Columns, column)
	}
	return &SurveyJob{pass: pass{rows: layout.rows(content), take: t.addRow}, table: t}, nil
}

// Table returns what the survey has found, once it has ended.
func (s *SurveyJob) Table() (*Table, error) {
	if err := s.outcome(); err != nil {
		return nil, err
	}
	return s.table, nil
}

// ReadAll takes a table's points at once, with every choice at its default.
func ReadAll(content []byte) (*Result, error) {
	survey, err := StartSurvey(content, "")
	if err != nil {
		return nil, err
	}
	job.Finish(survey)
	t, err := survey.Table()
	if err != nil {
		return nil, err
	}
	taking, err := t.StartImport(t.Default(t.DefaultLabel(nil), DefaultInputs))
	if err != nil {
		return nil, err
	}
	job.Finish(taking)
	return taking.Result()
}

// Headed reports whether the file names its columns.
func (t *Table) Headed() bool { return t.layout.headed }

func (t *Table) addRow(cells []string) error {
	t.Rows++
	if t.Rows > data.MaxPoints {
		return words.Errorf("table.too-many-rows", data.MaxPoints)
	}
	if len(t.Preview) < previewRows {
		t.Preview = append(t.Preview, slices.Clone(cells))
	}
	if t.layout.fits(cells) {
		for i, cell := range cells {
			t.Columns[i].add(cell)
		}
	}
	return nil
}

// decimalComma decides how a column's ambiguous numbers are read: by its other cells, or else by the other columns.
func (t *Table) decimalComma(column int) (bool, error) {
	c := &t.Columns[column]
	votes := c.commaVotes
	if votes == 0 {
		for i := range t.Columns {
			votes += t.Columns[i].commaVotes
		}
	}
	switch {
	case votes != 0:
		return votes > 0, nil
	case !strings.Contains(c.ambiguousCell, ","):
		return false, nil
	case t.layout.separator == ';': // Spreadsheets choose it where the comma is taken.
		return true, nil
	}
	return false, words.Errorf("table.ambiguous", strconv.Quote(c.Name), c.ambiguousCell)
}
