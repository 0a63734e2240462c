package table

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

const sampledRows = 120

// row is one of a file's first.
type row struct {
	line  int
	cells []string
}

func findLayout(content []byte) (*layout, error) {
	if bytes.HasPrefix(content, []byte("PK\x03\x04")) || bytes.HasPrefix(content, []byte("\xd0\xcf\x11\xe0")) {
		return nil, words.Errorf("table.workbook")
	}
	head, err := io.ReadAll(io.LimitReader(newText(content), longestRow/2))
	switch {
	case bytes.IndexByte(head, 0) >= 0 || bytes.IndexByte(content[:min(len(content), 16)], 0x1a) >= 0:
		return nil, words.Errorf("table.binary")
	case err != nil:
		return nil, err
	}
	if l, err := arffLayout(string(head)); l != nil || err != nil {
		return l, err
	}
	var best *layout
	var bestRows []row
	var bestScore float64
	for _, separator := range "\t;,，| " {
		l := &layout{separator: separator, firstLine: 1, marksAreData: true}
		sample := l.sample(head)
		if separator == ' ' && isLIBSVM(sample) {
			return nil, words.Errorf("table.libsvm")
		}
		if score := tidiness(sample); score > bestScore {
			best, bestRows, bestScore = l, sample, score
		}
	}
	if best == nil {
		return nil, words.Errorf("table.no-numbers")
	}
	if best.findHeader(bestRows); len(best.names) > data.MaxInputs {
		return nil, words.Errorf("table.too-many-columns", data.MaxInputs)
	}
	return best, nil
}

func (l *layout) sample(head []byte) (sample []row) {
	for r := l.rows(head); len(sample) < sampledRows; {
		cells, err := r.next()
		if err != nil {
			break
		}
		// A long comment must not use up the sample.
		if last := len(sample) - 1; last >= 0 && isComment(cells[0]) && isComment(sample[last].cells[0]) && numbersIn(sample[last].cells) == 0 {
			sample = sample[:last]
		}
		sample = append(sample, row{r.line, slices.Clone(cells)})
	}
	return sample
}

func numbersIn(cells []string) (numbers int) {
	for _, cell := range cells {
		numbers += count(parseNumber(cell).valid())
	}
	return numbers
}

// commonWidth returns the commonest number of cells among the rows that hold numbers, and those rows.
func commonWidth(sample []row) (width int, alike []row) {
	byWidth := map[int][]row{}
	for _, r := range sample {
		if n := len(r.cells); numbersIn(r.cells) > 0 {
			if byWidth[n] = append(byWidth[n], r); len(byWidth[n]) >= len(alike) {
				width, alike = n, byWidth[n]
			}
		}
	}
	return width, alike
}

// tidiness is highest for the separator that gives rows of one width, with most of their cells numbers.
func tidiness(sample []row) (score float64) {
	width, alike := commonWidth(sample)
	for _, r := range alike {
		score += 0.2 + float64(numbersIn(r.cells))/float64(width)
	}
	if width == 1 {
		return score / 1000
	}
	return score
}

func isLIBSVM(sample []row) bool {
	pairs := 0
	for _, r := range sample {
		index, value, _ := strings.Cut(cellAt(r.cells, 1), ":")
		pairs += count(numbersIn(r.cells) == 1 && numbersIn([]string{r.cells[0], index, value}) == 3)
	}
	return pairs > len(sample)/2
}

// findHeader names the columns, and finds where the data begins.
func (l *layout) findHeader(sample []row) {
	width, alike := commonWidth(sample)
	marked, numeric := 0, make([]int, width)
	for _, r := range alike[len(alike)/2:] {
		marked += count(isComment(r.cells[0]))
		for column, cell := range r.cells {
			numeric[column] += 2*count(parseNumber(cell).valid()) - count(!isMissing(cell))
		}
	}
	l.marksAreData = marked > len(alike)/4
	isHeading := func(r row) bool {
		texts, numbers := 0, 0
		for column, lead := range numeric {
			if cell := cellAt(r.cells, column); lead > 0 && parseNumber(cell).valid() {
				numbers++
			} else if lead > 0 && !isMissing(cell) {
				texts++
			}
		}
		return texts > numbers || texts == numbers && texts > 0 && numbersIn(r.cells) == numbers && !recurs(r, alike, numeric) ||
			len(r.cells) == 1 && width > 1 || isComment(r.cells[0]) && !l.marksAreData || isCounting(r.cells) && len(alike) > 1
	}
	var header []string
	for len(sample) > 1 && isHeading(sample[0]) {
		cells := sample[0].cells
		if isComment(cells[0]) && len(cells[0]) > 1 || cells[0] == "#" && len(cells) > width {
			// NumPy writes its header as a comment.
			if cells[0] = strings.TrimLeft(cells[0], "#%/ "); cells[0] == "" {
				cells = cells[1:]
			}
			if len(cells) == width && header == nil {
				header = cells
			}
		} else if l.titles++; len(cells) >= max(width-1, len(header), min(width, 2)) && (len(cells) <= width || l.separator != ' ') && !isUnits(cells) {
			header = cells
		}
		sample = sample[1:]
	}
	l.firstLine, l.headed, l.titles = sample[0].line, header != nil, max(l.titles-count(header != nil), 0)
	if l.headed && len(header) == width-1 {
		header = slices.Insert(header, 0, "") // R gives its row names no heading.
	}
	l.names = slices.Concat(header, make([]string, max(width-len(header), 0)))
}

// recurs reports whether one of a row's texts stands in the same column of another, as a label would.
func recurs(r row, others []row, numeric []int) bool {
	return slices.ContainsFunc(others, func(other row) bool {
		for column, cell := range other.cells {
			if other.line != r.line && numeric[column] <= 0 && strings.EqualFold(cell, cellAt(r.cells, column)) {
				return true
			}
		}
		return false
	})
}

// isCounting is true of the header that pandas writes for columns without names: 0, 1, 2…
func isCounting(cells []string) bool {
	if cells[0] == "" {
		cells = cells[1:]
	} else if len(cells) < 4 {
		return false // It may well be a point.
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return true
}

func isUnits(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" && !strings.ContainsAny(cell[:1], "([-") })
}

// arffLayout returns nil for a file that is not ARFF.
func arffLayout(head string) (*layout, error) {
	l := &layout{separator: ',', arff: true, headed: true}
	inData := false
	for line := range strings.Lines(head) {
		l.firstLine++
		line = strings.TrimSpace(strings.ReplaceAll(line, "\t", " "))
		keyword, rest, _ := strings.Cut(line, " ")
		switch keyword, rest = strings.ToLower(keyword), strings.TrimSpace(rest); {
		case line == "" || line[0] == '%':
		case inData && line[0] == '{':
			return nil, words.Errorf("table.sparse")
		case inData && len(l.names) > data.MaxInputs:
			return nil, words.Errorf("table.too-many-columns", data.MaxInputs)
		case inData:
			if !strings.Contains(line, ",") {
				l.separator = ' '
			}
			return l, nil
		case keyword == "@data" && len(l.names) > 0:
			inData = true
		case keyword == "@attribute" && rest != "":
			end := " {"
			if rest[0] == '\'' || rest[0] == '"' {
				end, rest = rest[:1], rest[1:]
			}
			l.names = append(l.names, rest[:strings.IndexAny(rest+end, end)])
		case line[0] != '@' && len(l.names) == 0:
			return nil, nil
		}
	}
	if len(l.names) > 0 {
		return nil, words.Errorf("table.no-rows")
	}
	return nil, nil
}
