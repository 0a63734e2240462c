package table

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"glassnet/internal/table/lines"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/table/rowname"
	"glassnet/internal/words"
)

// rowReader reads a file's rows that are neither empty nor comments.
type rowReader struct {
	layout *layout
	text   *plaintext.Reader
	reader *csv.Reader
	line   int // on which the last row began
	// endLine, unless it is 0, is the first that is not read.
	endLine int
	counts  rowCounts
	// subtotal says that the last row is one. group is the last first cell that was not empty.
	subtotal bool
	group    string
}

// rowCounts tell what a reading has left out without skipping a row of data.
type rowCounts struct {
	commentedOut lines.List // comments that look like rows
	weighted     int        // rows of ARFF whose weight was dropped
}

func (l *layout) rows(text *plaintext.Reader) *rowReader {
	lines := bufio.NewReader(text)
	for range l.firstLine - 1 {
		_, _ = lines.ReadString('\n') // They have been read once already.
	}
	var source io.Reader = lines
	if l.arff {
		source = plaintext.Replacing(source, '\'', '"')
	}
	if l.separator == ' ' {
		source = plaintext.Replacing(source, '\t', ' ')
	}
	reader := csv.NewReader(source)
	reader.Comma = l.separator
	reader.TrimLeadingSpace = l.separator != '\t'
	reader.FieldsPerRecord = -1 // any number
	reader.LazyQuotes = true
	reader.ReuseRecord = true
	return &rowReader{layout: l, text: text, reader: reader}
}

// next returns a row's cells, without spaces round them or empty ones at the end. They hold until the next call.
func (r *rowReader) next() ([]string, error) {
	for {
		cells, err := r.readRecord()
		if err != nil {
			return nil, err
		}
		if r.endLine > 0 && r.line >= r.endLine {
			return nil, io.EOF
		}
		if r.layout.arff {
			cells = r.withoutWeight(cells)
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		isFence := len(cells) == 1 && strings.HasPrefix(cells[0], "```") // round a table that was copied from Markdown
		if len(cells) > 0 && !isFence && !r.isComment(cells) {
			r.subtotal = rowname.IsSubtotal(cells, r.group)
			r.group = cmp.Or(cells[0], r.group)
			return cells, nil
		}
	}
}

// isData reports whether the row that was read last is one of data.
func (r *rowReader) isData(cells []string) bool { return !r.subtotal && r.layout.fits(cells) }

// withoutWeight drops the {2} with which a row of ARFF may end.
func (r *rowReader) withoutWeight(cells []string) []string {
	last := len(cells) - 1
	if last != len(r.layout.names) || !strings.HasPrefix(cells[last], "{") {
		return cells
	}
	r.counts.weighted++
	return cells[:last]
}

// isComment is never true while the layout is on trial.
func (r *rowReader) isComment(cells []string) bool {
	body := r.layout.body
	switch {
	case r.layout.arff:
		return isComment(cells[0])
	case body == nil || !body.isComment(cells):
		return false
	case body.isLikeData(cells):
		r.counts.commentedOut.Add(r.line)
	}
	return true
}

func (r *rowReader) readRecord() ([]string, error) {
	r.text.BeginRow()
	cells, err := r.reader.Read()
	if errors.Is(err, plaintext.ErrLongRow) && len(cells) > 0 && strings.Contains(cells[len(cells)-1], "\n") {
		return nil, words.Errorf("table.open-quote", r.line+1)
	}
	if err != nil {
		return nil, err
	}
	line, _ := r.reader.FieldPos(0)
	r.line = line + r.layout.firstLine - 1
	for i, cell := range cells {
		if strings.IndexByte(cell, '\n') >= 0 && r.holdsRows(cell) {
			return nil, words.Errorf("table.open-quote", r.line)
		}
		cells[i] = strings.TrimSpace(cell)
		if r.layout.arff {
			cells[i] = strings.ReplaceAll(cells[i], `\'`, "'")
		}
	}
	return cells, nil
}

// holdsRows reports whether a cell has swallowed the rows after it, as a quote that is never closed makes it do.
func (r *rowReader) holdsRows(cell string) bool {
	_, laterLines, _ := strings.Cut(cell, "\n")
	if laterLines == "" || len(r.layout.names) < 2 {
		return false
	}
	for line := range strings.Lines(laterLines) {
		cells := strings.Split(strings.TrimSpace(line), string(r.layout.separator))
		if r.layout.separator == ' ' {
			cells = strings.Fields(line)
		}
		if body := r.layout.body; len(cells) == len(r.layout.names) && (body == nil || body.isLikeData(cells)) {
			return true
		}
	}
	return false
}

// commentMarks are what a comment may begin with.
const commentMarks = "#%/"

func isComment(cell string) bool {
	marked := strings.HasPrefix(cell, "#") || strings.HasPrefix(cell, "%") || strings.HasPrefix(cell, "//")
	return marked && !isMissing(cell)
}

func cellAt(cells []string, column int) string {
	if column < len(cells) {
		return cells[column]
	}
	return ""
}
