package digits

import (
	"bytes"
	"math"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

const (
	// mostHeadings is how many lines of title and header may come before the first image.
	mostHeadings = 10
	// mostExtras is how many columns a table may have beside its pixels: a label, a number, a name for its part.
	mostExtras = 3
)

// pixelTable is a table with an image on each line.
type pixelTable struct {
	separator byte // a space stands for any number of them
	width     int  // in cells
	header    [][]byte
	lines     []tableLine
	cells     [][]byte // room for those of one line
}

type tableLine struct {
	text   []byte
	number int
}

// readRows returns nil unless an image comes within the first lines, after any title and header.
func readRows(content []byte, label string) (*Part, error) {
	t, err := findPixelTable(content)
	if t == nil {
		return nil, err
	}
	columns, err := t.chooseColumns(label)
	if columns == nil {
		return nil, err
	}
	part, err := t.read(columns)
	if part != nil {
		part.chosenLabel = label
	}
	return part, err
}

func findPixelTable(content []byte) (*pixelTable, error) {
	t := &pixelTable{}
	var line []byte
	headings := 0
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	for number := 1; len(content) > 0 && headings <= mostHeadings; number++ {
		line, content = cutLine(content)
		switch {
		case len(bytes.Trim(line, " \t,;")) == 0:
		case len(t.lines) == data.MaxPoints:
			return nil, words.Errorf("digits.too-many", data.MaxPoints)
		case len(t.lines) > 0 || t.beginsWith(line):
			t.lines = append(t.lines, tableLine{text: line, number: number})
		default:
			headings++
		}
	}
	if len(t.lines) == 0 {
		return nil, nil
	}
	return t, nil
}

// beginsWith reports whether a line is an image, and takes its shape if it is. Otherwise it may be the header.
func (t *pixelTable) beginsWith(line []byte) bool {
	t.separator = separatorOf(line)
	cells := t.split(line)
	extras := len(cells) - data.ImagePixels
	if extras < 0 || extras > mostExtras {
		return false
	}
	// These are pixels wherever the other columns lie. A header that counts to 783 is none.
	for _, cell := range cells[extras:data.ImagePixels] {
		if shade, isNumber := parseShade(cell); !isNumber || shade < 0 || shade > fullInk {
			t.header = append(t.header[:0], cells...)
			return false
		}
	}
	t.width = len(cells)
	if len(t.header) == t.width-1 { // R gives the names of the rows no heading.
		t.header = append([][]byte{nil}, t.header...)
	}
	if len(t.header) != t.width {
		t.header = nil
	}
	return true
}

// separatorOf tries the comma late, since it may stand within numbers.
func separatorOf(line []byte) byte {
	for _, separator := range []byte{';', '\t', ','} {
		if bytes.Count(line, []byte{separator}) >= data.ImagePixels-1 {
			return separator
		}
	}
	return ' '
}

// cutLine takes any line end.
func cutLine(content []byte) (line, rest []byte) {
	for i, b := range content {
		if b == '\r' && bytes.HasPrefix(content[i:], []byte("\r\n")) {
			return content[:i], content[i+2:]
		}
		if b == '\r' || b == '\n' {
			return content[:i], content[i+1:]
		}
	}
	return content, nil
}

// split returns a line's cells, which hold until the next call. It gives up on a line that has too many.
func (t *pixelTable) split(line []byte) [][]byte {
	const tooMany = data.ImagePixels + mostExtras + 1
	t.cells = t.cells[:0]
	for start := 0; start < len(line) && len(t.cells) < tooMany; {
		end := start
		for quoted := false; end < len(line) && (quoted || line[end] != t.separator); end++ {
			if line[end] == '"' {
				quoted = !quoted
			}
		}
		// A separator at the end of the line, or after a space that is one, begins no cell.
		isLast := end == len(line)
		if cell := trimCell(line[start:end]); len(cell) > 0 || t.separator != ' ' && !isLast {
			t.cells = append(t.cells, cell)
		}
		start = end + 1
	}
	return t.cells
}

func trimCell(cell []byte) []byte {
	if len(cell) > 0 && cell[0] > '"' && cell[len(cell)-1] > '"' {
		return cell // Most cells need nothing, and a file has tens of millions.
	}
	return bytes.Trim(cell, " \t\"")
}

// parseShade is quick for a few plain digits.
func parseShade(cell []byte) (shade float64, isNumber bool) {
	const mostDigits = 4
	if len(cell) == 0 || len(cell) > mostDigits {
		return parseNumber(cell)
	}
	whole := 0
	for _, b := range cell {
		if b < '0' || b > '9' {
			return parseNumber(cell)
		}
		whole = 10*whole + int(b-'0')
	}
	return float64(whole), true
}

// parseNumber takes a decimal comma too.
func parseNumber(cell []byte) (number float64, isNumber bool) {
	if bytes.IndexByte(cell, ',') >= 0 {
		cell = bytes.Replace(cell, []byte(","), []byte("."), 1)
	}
	number, err := strconv.ParseFloat(string(cell), 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

func (t *pixelTable) read(columns *columns) (*Part, error) {
	// A line takes at least two bytes a pixel, which bounds the room that a file of short lines can ask for.
	for _, line := range t.lines {
		if len(line.text) < data.ImagePixels {
			return nil, t.refuse(line)
		}
	}
	part := &Part{Count: len(t.lines), Pixels: make([]byte, 0, len(t.lines)*data.ImagePixels), Notes: columns.notes(t)}
	var labels labelList
	for _, line := range t.lines {
		cells := t.split(line.text)
		if len(cells) != t.width {
			return nil, t.refuse(line)
		}
		for _, cell := range cells[columns.firstPixel:][:data.ImagePixels] {
			shade, isNumber := parseShade(cell)
			if shade > columns.fullShade && columns.fullShade < fullInk {
				columns.fullShade = fullInk // The lines that were sampled were all but blank.
				return t.read(columns)
			}
			if !isNumber || shade < 0 || shade > fullInk {
				return nil, t.refuse(line)
			}
			part.Pixels = append(part.Pixels, byte(shade*fullInk/columns.fullShade+0.5))
		}
		if columns.label != noColumn {
			if err := labels.add(cells[columns.label]); err != nil {
				return nil, words.Errorf("digits.in-line", line.number, err)
			}
		}
		if columns.part != noColumn {
			part.HeldOut = append(part.HeldOut, NamesTestPart(string(cells[columns.part])))
		}
	}
	part.Labels, part.Classes = labels.result()
	part.Unlabelled = columns.label == noColumn
	part.LabelLast = columns.label > columns.firstPixel
	part.CanMoveLabel = t.width == data.ImagePixels+1 && !part.Unlabelled
	return part, nil
}

func (t *pixelTable) refuse(line tableLine) error {
	return words.Errorf("digits.bad-row", line.number, t.width, data.ImagePixels)
}
