package table

import (
	"slices"
	"strconv"
	"strings"
)

// body is what the rows of data in a sample have in common. Whatever stands above them is told from them by it.
type body struct {
	width int
	rows  []row
	// numeric says which columns hold more numbers than texts.
	numeric []bool
	// marksAreData says that many rows begin like a comment.
	marksAreData bool
}

// describeBody judges by the later half of the rows, as the earlier may hold headings.
func describeBody(sample []row) body {
	width, rows := commonWidth(sample)
	numbers := make([]int, width)
	texts := make([]int, width)
	marked := 0
	for _, r := range rows[len(rows)/2:] {
		if isComment(r.cells[0]) {
			marked++
		}
		for column, cell := range r.cells {
			if isNumber(cell) {
				numbers[column]++
			} else if !isMissing(cell) {
				texts[column]++
			}
		}
	}
	b := body{width: width, rows: rows, marksAreData: marked > len(rows)/4}
	for column := range width {
		b.numeric = append(b.numeric, numbers[column] > texts[column])
	}
	return b
}

// isHeading reports whether a row is a title, a comment, a header or a row of units.
func (b body) isHeading(r row) bool {
	switch {
	case len(r.cells) == 1 && b.width > 1:
		return true
	case isComment(r.cells[0]) && !b.marksAreData:
		return true
	case isCounting(r.cells) && len(b.rows) > 1:
		return true
	}
	// What does the row have where the data has numbers?
	var texts, numbers int
	for column, numeric := range b.numeric {
		switch cell := cellAt(r.cells, column); {
		case !numeric || isMissing(cell):
		case isNumber(cell):
			numbers++
		default:
			texts++
		}
	}
	if texts != numbers {
		return texts > numbers
	}
	return texts > 0 && countNumbers(r.cells) == numbers && !b.sharesALabel(r)
}

// sharesALabel reports whether one of a row's texts stands in the same column of another row.
func (b body) sharesALabel(r row) bool {
	for _, other := range b.rows {
		for column, cell := range other.cells {
			if other.line != r.line && !b.numeric[column] && strings.EqualFold(cell, cellAt(r.cells, column)) {
				return true
			}
		}
	}
	return false
}

// findHeader names the columns, and finds where the data begins.
func (l *layout) findHeader(sample []row) {
	body := describeBody(sample)
	var header []string
	headings := 0 // that are not comments
	for len(sample) > 1 && body.isHeading(sample[0]) {
		cells := sample[0].cells
		sample = sample[1:]
		// NumPy writes its header as a comment.
		if names, commented := uncommented(cells, body.width); commented {
			if header == nil && len(names) == body.width {
				header = names
			}
			continue
		}
		headings++
		if len(cells) >= len(header) && l.canNameColumns(cells, body.width) {
			header = cells
		}
	}
	l.marksAreData = body.marksAreData
	l.firstLine = sample[0].line
	l.headed = header != nil
	l.titles = headings
	if l.headed {
		l.titles = max(headings-1, 0)
	}
	if l.headed && len(header) == body.width-1 {
		header = slices.Insert(header, 0, "") // R gives its row names no heading.
	}
	unnamed := make([]string, max(body.width-len(header), 0))
	l.names = slices.Concat(header, unnamed)
}

// uncommented returns a comment's cells without its mark. A lone # in a row as wide as the data is a column's name.
func uncommented(cells []string, width int) (names []string, commented bool) {
	markedWord := isComment(cells[0]) && len(cells[0]) > 1
	loneMark := cells[0] == "#" && len(cells) > width
	if !markedWord && !loneMark {
		return nil, false
	}
	first := strings.TrimLeft(cells[0], "#%/ ")
	if first == "" {
		return cells[1:], true
	}
	return slices.Concat([]string{first}, cells[1:]), true
}

func (l *layout) canNameColumns(cells []string, width int) bool {
	if len(cells) > width && l.separator == ' ' {
		return false // It is a sentence.
	}
	return len(cells) >= width-1 && len(cells) >= min(width, 2) && !isUnits(cells)
}

// isCounting is true of the header that pandas writes for columns without names: 0, 1, 2…
func isCounting(cells []string) bool {
	const tooManyForChance = 4
	if cells[0] == "" {
		cells = cells[1:]
	} else if len(cells) < tooManyForChance {
		return false // It may well be a point.
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return true
}

// isUnits is true of a row such as "(m), [kg], -".
func isUnits(cells []string) bool {
	for _, cell := range cells {
		if cell != "" && !strings.ContainsAny(cell[:1], "([-$%") {
			return false
		}
	}
	return true
}
