package digits

import (
	"bytes"
	"math"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

const (
	// rowLength is the cells of an image: its label and then its pixels.
	rowLength = 1 + data.ImagePixels
	// mostHeadings is how many lines of title and header may come before the first image.
	mostHeadings = 10
)

// readRows returns nil unless an image comes within the first lines, after any title and header.
func readRows(content []byte) (*Part, error) {
	var part *Part
	var line, cells []byte
	headings := 0
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	for number := 1; len(content) > 0 && headings <= mostHeadings; number++ {
		var allBytes bool
		line, content = cutLine(content)
		cells, allBytes = appendCells(cells[:0], line)
		isBlank := allBytes && len(cells) == 0
		isImage := allBytes && len(cells) == rowLength && cells[0] < digitCount
		couldBeHeading := !allBytes || len(cells) < data.ImagePixels/2
		switch {
		case isBlank:
			continue
		case isImage:
			if part == nil {
				part = &Part{Pixels: make([]byte, 0, (1+mostRows(content))*data.ImagePixels)}
			}
			if part.Count == data.MaxPoints {
				return nil, words.Errorf("digits.too-many", data.MaxPoints)
			}
			part.Count++
			part.Labels = append(part.Labels, cells[0])
			part.Pixels = append(part.Pixels, cells[1:]...)
		case part == nil && couldBeHeading:
			headings++
		case part == nil && len(cells) != rowLength:
			return nil, nil // It is a wide table of something else.
		default:
			return nil, words.Errorf("digits.bad-row", number, data.ImagePixels)
		}
	}
	return part, nil
}

// mostRows guesses how many images some content holds, so that their room can be made at once.
func mostRows(content []byte) int {
	const shortestRow = rowLength * len("0,")
	return 1 + min(bytes.Count(content, []byte("\n")), len(content)/shortestRow)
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

func isSeparator(b byte) bool { return b == ',' || b == ';' || b == '\t' || b == ' ' || b == '"' }

// appendCells appends a line's cells, and reports whether all are whole numbers from 0 to 255.
func appendCells(cells, line []byte) (_ []byte, allBytes bool) {
	for start := 0; start < len(line); {
		end := start
		for end < len(line) && !isSeparator(line[end]) {
			end++
		}
		if end > start {
			value, isByte := parseByte(line[start:end])
			if !isByte {
				return cells, false
			}
			cells = append(cells, value)
		}
		start = end + 1
	}
	return cells, true
}

// parseByte is quick for plain digits, of which a file has tens of millions.
func parseByte(cell []byte) (value byte, isByte bool) {
	whole := 0
	for _, b := range cell {
		whole = 10*whole + int(b-'0')
		if b < '0' || b > '9' || whole > math.MaxUint8 {
			return parseFloatAsByte(cell)
		}
	}
	return byte(whole), true
}

// parseFloatAsByte is for NumPy, which writes even whole numbers with an exponent.
func parseFloatAsByte(cell []byte) (value byte, isByte bool) {
	number, err := strconv.ParseFloat(string(cell), 64)
	if err != nil || number != math.Trunc(number) || number < 0 || number > math.MaxUint8 {
		return 0, false
	}
	return byte(number), true
}
