package digits

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

const (
	noColumn = -1
	// sampledLines is about how many lines, from all over a table, tell what its columns hold.
	sampledLines = 200
)

// The headings that say what a column is, in lower case.
var (
	labelHeadings  = []string{"label", "labels", "class", "target", "digit", "letter", "character", "category", "y", "标签", "类别"}
	numberHeadings = []string{"", "id", "index", "imageid", "image_id", "unnamed: 0", "row", "file", "filename", "序号", "编号"}
	partHeadings   = []string{"set", "split", "usage"}
)

// columns says what is where in a table of pixels.
type columns struct {
	firstPixel int
	// label has each image's class, and part whether it is for testing. Either may be noColumn.
	label, part int
	// fullShade is the number that stands for full ink.
	fullShade float64
}

// sample is some of a table's lines, as numbers. A cell that is none is NaN.
type sample struct {
	numbers [][]float64
	texts   [][]string // of the cells that could be labels, by column; "" for the others
	stride  int
}

func (t *pixelTable) sample() sample {
	s := sample{stride: len(t.lines)/sampledLines + 1, texts: make([][]string, t.width)}
	for i := 0; i < len(t.lines); i += s.stride {
		cells := t.split(t.lines[i].text)
		if len(cells) != t.width {
			continue // It is refused when it is read.
		}
		row := make([]float64, t.width)
		for column, cell := range cells {
			number, isNumber := parseShade(cell)
			if !isNumber {
				number = math.NaN()
			}
			row[column] = number
			if t.couldBeExtra(column) {
				s.texts[column] = append(s.texts[column], string(cell))
			}
		}
		s.numbers = append(s.numbers, row)
	}
	return s
}

func (t *pixelTable) couldBeExtra(column int) bool {
	return column < t.width-data.ImagePixels || column >= data.ImagePixels
}

func (t *pixelTable) isHeaded(column int, headings []string) bool {
	return t.header != nil && slices.Contains(headings, strings.ToLower(string(t.header[column])))
}

// chooseColumns takes the label's column by its heading or number, or for "" guesses it.
// It returns nil for a table that holds no images after all.
func (t *pixelTable) chooseColumns(label string) (*columns, error) {
	chosen, err := t.findLabel(label)
	if err != nil {
		return nil, err
	}
	s := t.sample()
	c := &columns{firstPixel: t.findPixels(s, chosen), label: chosen, part: noColumn, fullShade: 1}
	for _, row := range s.numbers {
		if slices.ContainsFunc(row[c.firstPixel:][:data.ImagePixels], func(shade float64) bool { return shade > 1 }) {
			c.fullShade = fullInk
		}
	}
	var candidates []int
	for column := range t.width {
		switch {
		case column >= c.firstPixel && column < c.firstPixel+data.ImagePixels:
		case t.isHeaded(column, partHeadings) && column != chosen:
			c.part = column
		case t.isHeaded(column, labelHeadings):
			candidates = slices.Insert(candidates, 0, column)
		case !t.isHeaded(column, numberHeadings):
			candidates = append(candidates, column)
		}
	}
	if chosen == noColumn {
		c.label = t.guessLabel(s, candidates)
	}
	if c.label != noColumn && s.hasFractions(c.label) {
		return nil, nil // It is a wide table with a value to predict.
	}
	return c, nil
}

func (t *pixelTable) findLabel(label string) (column int, err error) {
	if label == "" {
		return noColumn, nil
	}
	column = slices.IndexFunc(t.header, func(heading []byte) bool { return strings.EqualFold(string(heading), label) })
	if number, err := strconv.Atoi(label); err == nil && column == noColumn {
		column = number - 1
	}
	if column < 0 || column >= t.width || !t.couldBeExtra(column) {
		return noColumn, words.Errorf("digits.no-such-label", usertext.Quote(label), data.ImagePixels)
	}
	return column, nil
}

// findPixels returns their first column. A corner of an image is much like the pixel beside it, and a label is not,
// so the pixels lie where both ends are smoothest. Where that does not tell, the label is first.
func (t *pixelTable) findPixels(s sample, label int) (first int) {
	const namedPenalty = 1e12 // A column whose heading says what else it is outweighs all roughness.
	if label == noColumn && t.width == data.ImagePixels+1 && s.onlyFirstHasDigits() {
		return 1
	}
	least := math.Inf(1)
	for start := t.width - data.ImagePixels; start >= 0; start-- {
		last := start + data.ImagePixels - 1
		if label >= start && label <= last {
			continue
		}
		roughness := s.difference(start, start+1) + s.difference(last, last-1)
		for _, end := range [...]int{start, last} {
			if t.isHeaded(end, slices.Concat(labelHeadings, numberHeadings, partHeadings)) {
				roughness += namedPenalty
			}
		}
		if roughness < least {
			least = roughness
			first = start
		}
	}
	return first
}

// onlyFirstHasDigits reports whether the first column has digits, not all 0, and the last numbers that few labels are.
func (s sample) onlyFirstHasDigits() bool {
	var first, last float64 // the largest of each
	for _, row := range s.numbers {
		first = max(first, row[0])
		last = max(last, row[len(row)-1])
	}
	return first > 0 && first < float64(len(data.Digits)) && last > data.MaxClasses
}

// difference adds up how far two columns lie apart. A text is further from a pixel than any pixel is.
func (s sample) difference(a, b int) (sum float64) {
	const furthest = 2 * fullInk
	for _, row := range s.numbers {
		if apart := math.Abs(row[a] - row[b]); apart < furthest {
			sum += apart
		} else {
			sum += furthest
		}
	}
	return sum
}

// guessLabel passes over the columns that only number the images, or name each one.
func (t *pixelTable) guessLabel(s sample, candidates []int) int {
	for _, column := range candidates {
		if t.isHeaded(column, labelHeadings) || !s.counts(column) && !s.namesEach(column) {
			return column
		}
	}
	// A file may well have one image of each digit, in order.
	if len(candidates) > 0 && len(t.lines) <= len(data.Digits) {
		return candidates[len(candidates)-1]
	}
	return noColumn
}

// counts reports whether a column goes up by one from line to line.
func (s sample) counts(column int) bool {
	for i, row := range s.numbers {
		if row[column] != s.numbers[0][column]+float64(i*s.stride) {
			return false
		}
	}
	return true
}

// namesEach reports whether a column has more different cells than there can be classes, and none twice.
func (s sample) namesEach(column int) bool {
	texts := s.texts[column]
	return len(texts) > data.MaxClasses && len(slices.Compact(slices.Sorted(slices.Values(texts)))) == len(texts)
}

func (s sample) hasFractions(column int) bool {
	return slices.ContainsFunc(s.numbers, func(row []float64) bool { return math.Abs(row[column]-math.Trunc(row[column])) > 0 })
}

// notes tell of each guess that is not the usual label followed by pixels up to 255.
func (c *columns) notes(t *pixelTable) (notes []error) {
	if c.label > 0 {
		notes = append(notes, words.Errorf("digits.note.label", c.label+1))
	}
	for column := range t.width {
		isPixel := column >= c.firstPixel && column < c.firstPixel+data.ImagePixels
		if !isPixel && column != c.label && column != c.part {
			notes = append(notes, words.Errorf("digits.note.unused", column+1))
		}
	}
	if c.fullShade == 1 {
		notes = append(notes, words.Errorf("digits.note.zero-to-one"))
	}
	return notes
}
