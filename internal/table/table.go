// Package table reads points from tables as people save them.
//
// A file is read twice, a few rows at a time: a [Survey] learns what its columns hold, and an [Import] takes
// those that were chosen. Neither keeps the cells.
package table

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

const (
	previewRows = 5
	mostValues  = 100 // that are told apart in a column
	// longestName is in characters, and the same as a scene allows.
	longestName = 200
)

// Table is what a survey has found.
type Table struct {
	Columns []Column
	Rows    int
	// Preview has the first rows.
	Preview [][]string

	content []byte
	layout  *layout
}

// Column is what a column holds.
type Column struct {
	Name string

	named                 bool
	numbers, texts, dates int
	fractions             bool
	// values counts the different cells, up to mostValues.
	values map[string]bool
	// counts says that the numbers so far are first, first+1, first+2…
	counts bool
	first  float64
	// lean is above 0 where decimal commas were seen, and doubtful a cell that depends on that.
	lean     int
	doubtful string
}

// Numeric reports whether the column can be an input.
func (c *Column) Numeric() bool { return c.numbers > c.texts }

func (c *Column) add(cell string) {
	n := parseNumber(cell)
	switch v := n.value(c.lean > 0); {
	case n.valid():
		if c.numbers == 0 {
			c.first, c.counts = v, true
		}
		c.counts, c.fractions = c.counts && v == c.first+float64(c.numbers), c.fractions || v != float64(int64(v))
		if c.numbers, c.lean = c.numbers+1, c.lean+n.lean(); c.doubtful == "" && n.ambiguous() {
			c.doubtful = strings.Clone(cell)
		}
	case isMissing(cell):
		return
	default:
		c.texts++
		c.dates += count(c.texts <= sampledRows && isDate(cell))
	}
	if len(c.values) < mostValues {
		if key := shortened(classKey(cell, n, c.lean > 0)); !c.values[key] {
			c.values[strings.Clone(key)] = true
		}
	}
}

func shortened(name string) string {
	if len(name) <= longestName || utf8.RuneCountInString(name) <= longestName {
		return name
	}
	return string([]rune(name)[:longestName])
}

// job is a reading of all the rows.
type job struct {
	rows *rows
	take func(cells []string) error
}

// Advance reads some more rows.
func (j *job) Advance() (done bool, err error) {
	for range 1 + 2000/len(j.rows.names) {
		cells, err := j.rows.next()
		if err == nil {
			err = j.take(cells)
		}
		if errors.Is(err, io.EOF) {
			return true, nil
		} else if err != nil {
			return true, err
		}
	}
	return false, nil
}

// Progress returns the share of the file that has been read.
func (j *job) Progress() float32 { return j.rows.text.progress() }

// Finish reads the rest.
func (j *job) Finish() error {
	for {
		if done, err := j.Advance(); done {
			return err
		}
	}
}

// Survey is the first reading. Its Table is complete once it is done.
type Survey struct {
	job
	*Table
}

// Encodings are those that the screen offers, after the default: Unicode, told by its byte-order mark.
var Encodings = []string{"gbk", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1250", "windows-1251", "utf-16le"}

// NewSurvey begins to read a file, in a named encoding or with "" in Unicode.
func NewSurvey(content []byte, encoding string) (*Survey, error) {
	if len(content) > data.MaxFileBytes {
		return nil, words.Errorf("host.too-large", data.MaxFileBytes>>20)
	}
	var err error
	if encoding != "" {
		if content, err = recode(content, encoding); err != nil {
			return nil, words.Errorf("table.unknown-encoding", strconv.Quote(encoding), strings.Join(Encodings, ", "))
		}
	}
	t := &Table{content: content}
	if t.layout, err = findLayout(content); err != nil {
		return nil, err
	}
	for i, name := range t.layout.names {
		c := Column{Name: shortened(name), named: name != "", values: map[string]bool{}}
		if !c.named {
			c.Name = "column " + strconv.Itoa(i+1)
		}
		t.Columns = append(t.Columns, c)
	}
	return &Survey{job{t.layout.rows(content), t.add}, t}, nil
}

func (t *Table) add(cells []string) error {
	if t.Rows++; t.Rows > data.MaxPoints {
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

// decimalComma decides how a column's doubtful numbers are read: by its other cells, or else by the other columns.
func (t *Table) decimalComma(column int) (bool, error) {
	c, lean := &t.Columns[column], t.Columns[column].lean
	for i := 0; c.lean == 0 && i < len(t.Columns); i++ {
		lean += t.Columns[i].lean
	}
	if lean != 0 || !strings.Contains(c.doubtful, ",") {
		return lean > 0, nil
	}
	if t.layout.separator != ';' {
		return false, words.Errorf("table.ambiguous", strconv.Quote(c.Name), c.doubtful)
	}
	return true, nil
}
