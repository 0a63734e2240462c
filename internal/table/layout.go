package table

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// sampledRows is how many of a file's first rows its layout is judged by.
const sampledRows = 120

// separators are those that are tried. Of two that are as good, the earlier wins.
const separators = "\t;,，| "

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

// row is one of a file's first.
type row struct {
	line  int
	cells []string
}

func findLayout(content []byte) (*layout, error) {
	head, err := readHead(content)
	if err != nil {
		return nil, err
	}
	found, err := arffLayout(string(head))
	if found == nil && err == nil {
		found, err = separatedLayout(head)
	}
	if err != nil {
		return nil, err
	}
	if len(found.names) > data.MaxInputs {
		return nil, words.Errorf("table.too-many-columns", data.MaxInputs)
	}
	return found, nil
}

// readHead returns the start of a file as UTF-8, or refuses a file that is not text.
func readHead(content []byte) ([]byte, error) {
	const (
		zipStart      = "PK\x03\x04"
		oldExcelStart = "\xd0\xcf\x11\xe0"
		// PNG and other binary formats have the end-of-text byte in their signature.
		endOfText      = 0x1a
		signatureBytes = 16
	)
	if bytes.HasPrefix(content, []byte(zipStart)) || bytes.HasPrefix(content, []byte(oldExcelStart)) {
		return nil, words.Errorf("table.workbook")
	}
	head, err := io.ReadAll(io.LimitReader(newText(content), maxRowBytes/2))
	signature := content[:min(len(content), signatureBytes)]
	if bytes.IndexByte(head, 0) >= 0 || bytes.IndexByte(signature, endOfText) >= 0 {
		return nil, words.Errorf("table.binary")
	}
	return head, err
}

// separatedLayout tries each separator on the first rows, and keeps the one that gives the tidiest table.
func separatedLayout(head []byte) (*layout, error) {
	var best *layout
	var bestSample []row
	var bestScore float64
	for _, separator := range separators {
		trial := &layout{separator: separator, firstLine: 1, marksAreData: true}
		sample := trial.sample(head)
		if separator == ' ' && isLIBSVM(sample) {
			return nil, words.Errorf("table.libsvm")
		}
		if score := tidiness(sample); score > bestScore {
			best = trial
			bestSample = sample
			bestScore = score
		}
	}
	if best == nil {
		return nil, words.Errorf("table.no-numbers")
	}
	best.findHeader(bestSample)
	return best, nil
}

func (l *layout) sample(head []byte) []row {
	var sample []row
	reader := l.rows(head)
	for len(sample) < sampledRows {
		cells, err := reader.next()
		if err != nil {
			break
		}
		// A long comment must not use up the sample, so each of its lines replaces the one before.
		if last := len(sample) - 1; last >= 0 && isComment(cells[0]) && sample[last].isCommentText() {
			sample = sample[:last]
		}
		sample = append(sample, row{line: reader.line, cells: slices.Clone(cells)})
	}
	return sample
}

func (r row) isCommentText() bool { return isComment(r.cells[0]) && countNumbers(r.cells) == 0 }

// commonWidth returns the commonest number of cells among the rows that hold numbers, and those rows.
func commonWidth(sample []row) (width int, dataRows []row) {
	byWidth := map[int][]row{}
	for _, r := range sample {
		if countNumbers(r.cells) == 0 {
			continue
		}
		alike := byWidth[len(r.cells)]
		alike = append(alike, r)
		byWidth[len(r.cells)] = alike
		if len(alike) >= len(dataRows) {
			width = len(r.cells)
			dataRows = alike
		}
	}
	return width, dataRows
}

// tidiness is highest for the separator that gives rows of one width, with most of their cells numbers.
func tidiness(sample []row) float64 {
	const (
		scoreOfARow = 0.2
		// oneColumnPenalty lets any separator that really separates win.
		oneColumnPenalty = 1000
	)
	width, dataRows := commonWidth(sample)
	score := 0.0
	for _, r := range dataRows {
		score += scoreOfARow + float64(countNumbers(r.cells))/float64(width)
	}
	if width == 1 {
		return score / oneColumnPenalty
	}
	return score
}

// isLIBSVM reports whether most rows are a label and then pairs of index:value.
func isLIBSVM(sample []row) bool {
	matches := 0
	for _, r := range sample {
		index, value, _ := strings.Cut(cellAt(r.cells, 1), ":")
		if countNumbers(r.cells) == 1 && isNumber(r.cells[0]) && isNumber(index) && isNumber(value) {
			matches++
		}
	}
	return matches > len(sample)/2
}

// fits reports whether a row's cells can be told to their columns. Between spaces an empty cell leaves no trace.
func (l *layout) fits(cells []string) bool {
	if len(cells) < len(l.names) {
		return l.separator != ' '
	}
	repeatsHeader := slices.Equal(cells, l.names)
	return len(cells) == len(l.names) && !repeatsHeader
}
