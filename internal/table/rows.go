package table

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"glassnet/internal/words"
)

// rowReader reads a file's rows that are neither empty nor comments.
type rowReader struct {
	layout *layout
	text   *text
	reader *csv.Reader
	line   int // on which the last row began
}

func (l *layout) rows(content []byte) *rowReader {
	text := newText(content)
	lines := bufio.NewReader(text)
	for range l.firstLine - 1 {
		_, _ = lines.ReadString('\n') // They have been read once already.
	}
	var source io.Reader = lines
	if l.arff {
		source = &byteReplacer{source: source, from: '\'', to: '"'}
	}
	if l.separator == ' ' {
		source = &byteReplacer{source: source, from: '\t', to: ' '}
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
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 && (r.layout.marksAreData || !isComment(cells[0])) {
			return cells, nil
		}
	}
}

func (r *rowReader) readRecord() ([]string, error) {
	r.text.allowance = maxRowBytes
	cells, err := r.reader.Read()
	if errors.Is(err, errLongRow) && len(cells) > 0 && strings.Contains(cells[len(cells)-1], "\n") {
		return nil, words.Errorf("table.open-quote", r.line+1)
	}
	if err != nil {
		return nil, err
	}
	line, _ := r.reader.FieldPos(0)
	r.line = line + r.layout.firstLine - 1
	for i, cell := range cells {
		if r.holdsRows(cell) {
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
	separatorsInARow := len(r.layout.names) - 1
	if separatorsInARow < 1 || !strings.Contains(laterLines, "\n") {
		return false
	}
	return strings.Count(laterLines, string(r.layout.separator)) >= separatorsInARow
}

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

// byteReplacer changes one byte into another, except after a backslash.
type byteReplacer struct {
	source   io.Reader
	from, to byte
	previous byte
}

func (r *byteReplacer) Read(room []byte) (int, error) {
	n, err := r.source.Read(room)
	for i, b := range room[:n] {
		if b == r.from && r.previous != '\\' {
			room[i] = r.to
		}
		r.previous = b
	}
	return n, err
}
