package table

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/table/numeral"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/words"
)

// sampledRows is how many of a file's first rows its layout is judged by.
const sampledRows = 120

var errNoTable error = words.Errorf("table.no-numbers")

// layout is how a file is laid out.
type layout struct {
	separator rune
	// arff quotes with apostrophes, and may end a row with its weight.
	arff     bool
	workbook bool
	// headerLine is that of the names, or NoHeader. firstLine is where the data begins.
	headerLine, firstLine int
	// names has one for each column; headed says that the file gave them.
	names  []string
	headed bool
	units  []string // the row under the header that gives them, or nil
	titles int      // lines that were passed over
	// body is nil while the layout is on trial, and in ARFF.
	body *body
}

// row is one of a file's first or last.
type row struct {
	line  int
	cells []string
}

func findLayout(file *source, options Options) (*layout, error) {
	head, err := readHead(file)
	if err != nil {
		return nil, err
	}
	found, err := arffLayout(string(head))
	if found == nil && err == nil {
		found, err = separatedLayout(head, options)
	}
	if err != nil {
		return nil, err
	}
	if len(found.names) > data.MaxInputs {
		return nil, words.Errorf("table.too-many-columns", data.MaxInputs)
	}
	found.workbook = file.book != nil
	return found, nil
}

// readHead returns the start of a file as UTF-8, or refuses a file that is not text.
func readHead(file *source) ([]byte, error) {
	const (
		// PNG and other binary formats have the end-of-text byte in their signature.
		endOfText      = 0x1a
		signatureBytes = 16
		headBytes      = plaintext.MaxRowBytes / 4
	)
	head, err := io.ReadAll(io.LimitReader(file.text(), headBytes))
	signature := file.content[:min(len(file.content), signatureBytes)]
	if bytes.IndexByte(head, 0) >= 0 || bytes.IndexByte(signature, endOfText) >= 0 {
		return nil, words.Errorf("table.binary")
	}
	if end := bytes.LastIndexByte(head, '\n'); len(head) == headBytes && end >= 0 {
		head = head[:end] // The last row was cut off.
	}
	return head, err
}

// separatedLayout tries each separator on the first rows, and keeps the one that gives the tidiest table.
func separatedLayout(head []byte, options Options) (*layout, error) {
	separators := Separators
	if options.Separator != 0 {
		separators = string(options.Separator)
	}
	var best *layout
	var bestSample []row
	var bestScore float64
	for _, separator := range separators {
		trial := &layout{separator: separator, firstLine: 1}
		sample := trial.sample(head)
		if separator == ' ' && isLIBSVM(sample) {
			return nil, words.Errorf("table.libsvm")
		}
		if line := lineOfNames(sample, options.Expected); line > 0 && options.Header == 0 && len(options.Expected) > 1 {
			return trial, trial.findHeader(sample, line)
		}
		score := tidiness(sample, separator)
		if score > bestScore || options.Separator != 0 && hasData(sample) {
			best = trial
			bestSample = sample
			bestScore = score
		}
	}
	if best == nil {
		return nil, errNoTable
	}
	return best, best.findHeader(bestSample, options.Header)
}

// lineOfNames returns that of the first row which has all these names, or 0.
func lineOfNames(sample []row, names []string) int {
	const mostHeadings = 10
	for _, r := range sample[:min(len(sample), mostHeadings)] {
		lacks := func(name string) bool {
			return !slices.Contains(r.cells, name) && !slices.ContainsFunc(r.cells, func(cell string) bool { return sameName(cell, name) })
		}
		if len(names) > 0 && !slices.ContainsFunc(names, lacks) {
			return r.line
		}
	}
	return 0
}

func (l *layout) sample(head []byte) []row {
	var sample []row
	reader := l.rows(plaintext.Of(head))
	for len(sample) < sampledRows {
		cells, err := reader.next()
		if err != nil {
			break
		}
		// A long comment must not use up the sample, so each of its lines replaces the one before.
		if last := len(sample) - 1; last >= 0 && isComment(cells[0]) && numeral.Count(cells) == 0 && sample[last].isCommentText() {
			sample = sample[:last]
		}
		sample = append(sample, row{line: reader.line, cells: slices.Clone(cells)})
	}
	return sample
}

func (r row) isCommentText() bool { return isComment(r.cells[0]) && numeral.Count(r.cells) == 0 }

// dataRows returns the rows of the commonest width among those that hold numbers. In a table of texts, which may have
// none, it returns most of the rows.
func dataRows(sample []row) (rows []row, allText bool) {
	const fewestTextRows = 4
	var withNumbers, without []row
	for _, r := range sample {
		if numeral.Count(r.cells) > 0 {
			withNumbers = append(withNumbers, r)
		} else if len(r.cells) > 1 {
			without = append(without, r)
		}
	}
	without = ofCommonestWidth(without)
	if len(without) >= fewestTextRows && len(without) > len(sample)*2/3 {
		return without, true
	}
	return ofCommonestWidth(withNumbers), false
}

func hasData(sample []row) bool {
	rows, _ := dataRows(sample)
	return len(rows) > 0
}

func ofCommonestWidth(rows []row) (commonest []row) {
	byWidth := map[int][]row{}
	for _, r := range rows {
		alike := byWidth[len(r.cells)]
		alike = append(alike, r)
		byWidth[len(r.cells)] = alike
		if len(alike) >= len(commonest) {
			commonest = alike
		}
	}
	return commonest
}

// tidiness is highest for the separator that gives rows of one width, with most of their cells numbers.
func tidiness(sample []row, separator rune) float64 {
	const (
		scoreOfARow = 0.2
		// A number with a word after it may be two cells that were not separated.
		scoreOfAMeasure = 0.9
		// oneColumnPenalty lets any separator that really separates win.
		oneColumnPenalty = 1000
	)
	rows, allText := dataRows(sample)
	// Any prose is a table of words between spaces.
	if len(rows) == 0 || allText && separator == ' ' {
		return 0
	}
	width := float64(len(rows[0].cells))
	score := scoreOfARow * float64(len(rows))
	for _, r := range rows {
		for _, cell := range r.cells {
			if read := numeral.Read(cell); read.Spelt {
				score += scoreOfAMeasure / width
			} else if read.IsNumber() {
				score += 1 / width
			} else if separator == ' ' && strings.ContainsAny(cell, ",;|") {
				score -= 1 / width // "50 kg,a" is no number and a text.
			}
		}
	}
	score = max(score, scoreOfARow) // An untidy table is still one.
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
		if numeral.Is(index) && numeral.Is(value) && numeral.Is(r.cells[0]) && numeral.Count(r.cells) == 1 {
			matches++
		}
	}
	return matches > len(sample)/2
}

// isSubstantial reports whether there is more to the table than a workbook's page of notes has.
func (l *layout) isSubstantial() bool {
	const fewestRows = 5
	return len(l.names) > 1 && l.body != nil && len(l.body.rows) >= fewestRows && !l.body.allText
}

// fits reports whether a row's cells can be told to their columns. Between spaces an empty cell leaves no trace.
func (l *layout) fits(cells []string) bool {
	if len(cells) < len(l.names) {
		return l.separator != ' '
	}
	repeatsHeader := slices.Equal(cells, l.names)
	return len(cells) == len(l.names) && !repeatsHeader
}
