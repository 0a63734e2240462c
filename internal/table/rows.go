package table

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"glassnet/internal/words"
)

// layout is how a file is laid out.
type layout struct {
	separator rune
	// arff quotes with apostrophes.
	arff bool
	// firstLine is where the data begins.
	firstLine int
	// names has one for each column; headed says that the file gave them.
	names  []string
	headed bool
	// marksAreData says that a row may begin like a comment, as one whose label is #1 does.
	marksAreData bool
	titles       int // lines that were passed over
}

// rows reads a file's rows that are neither empty nor comments.
type rows struct {
	*layout
	text   *text
	reader *csv.Reader
	line   int
}

// rewriter changes some bytes of a reader.
type rewriter struct {
	io.Reader
	from, to byte
	last     byte
}

func (r *rewriter) Read(room []byte) (int, error) {
	n, err := r.Reader.Read(room)
	for i, b := range room[:n] {
		if b == r.from && r.last != '\\' {
			room[i] = r.to
		}
		r.last = b
	}
	return n, err
}

func (l *layout) rows(content []byte) *rows {
	r := &rows{layout: l, text: newText(content)}
	lines := bufio.NewReader(r.text)
	for range l.firstLine - 1 {
		_, _ = lines.ReadString('\n') // They have been read once already.
	}
	var source io.Reader = lines
	if l.arff {
		source = &rewriter{Reader: source, from: '\'', to: '"'}
	}
	if l.separator == ' ' {
		source = &rewriter{Reader: source, from: '\t', to: ' '}
	}
	r.reader = csv.NewReader(source)
	r.reader.Comma, r.reader.TrimLeadingSpace = l.separator, l.separator != '\t'
	r.reader.FieldsPerRecord, r.reader.LazyQuotes, r.reader.ReuseRecord = -1, true, true
	return r
}

func isComment(cell string) bool {
	return cell != "" && (cell[0] == '#' || cell[0] == '%' || strings.HasPrefix(cell, "//")) && !isMissing(cell)
}

// next returns a row's cells, without spaces round them or empty ones at the end. They hold until the next call.
func (r *rows) next() ([]string, error) {
	for {
		r.text.allowance = longestRow
		cells, err := r.reader.Read()
		if errors.Is(err, errLongRow) && len(cells) > 0 && strings.Contains(cells[len(cells)-1], "\n") {
			return nil, words.Errorf("table.open-quote", r.line+1)
		} else if err != nil {
			return nil, err
		}
		line, _ := r.reader.FieldPos(0)
		r.line = line + r.firstLine - 1
		for i, cell := range cells {
			// A quote that is never closed swallows the rows after it.
			if _, rest, broken := strings.Cut(cell, "\n"); broken && len(r.names) > 1 && strings.Contains(rest, "\n") && strings.Count(rest, string(r.separator)) >= len(r.names)-1 {
				return nil, words.Errorf("table.open-quote", r.line)
			}
			if cells[i] = strings.TrimSpace(cell); r.arff {
				cells[i] = strings.ReplaceAll(cells[i], `\'`, "'")
			}
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 && (!isComment(cells[0]) || r.marksAreData) {
			return cells, nil
		}
	}
}

// fits reports whether a row's cells can be told to their columns. Between spaces an empty cell leaves no trace.
func (l *layout) fits(cells []string) bool {
	return (len(cells) == len(l.names) || len(cells) < len(l.names) && l.separator != ' ') && !slices.Equal(cells, l.names)
}

func cellAt(cells []string, column int) string {
	if column < len(cells) {
		return cells[column]
	}
	return ""
}
