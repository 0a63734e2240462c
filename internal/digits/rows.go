package digits

import (
	"bytes"
	"math"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

const rowLength = 1 + data.ImagePixels

func isSeparator(b byte) bool { return b == ',' || b == ';' || b == '\t' || b == ' ' || b == '"' }

// cutLine takes any line end.
func cutLine(content []byte) (line, rest []byte) {
	for i, b := range content {
		if b == '\n' || b == '\r' {
			if b == '\r' && i+1 < len(content) && content[i+1] == '\n' {
				return content[:i], content[i+2:]
			}
			return content[:i], content[i+1:]
		}
	}
	return content, nil
}

// appendCells appends a line's cells, and reports whether all are whole numbers from 0 to 255.
func appendCells(cells, line []byte) (_ []byte, valid bool) {
	for start := 0; start < len(line); start++ {
		value, end := 0, start
		for ; end < len(line) && !isSeparator(line[end]); end++ {
			if value = min(10*value, 1000) + int(line[end]-'0'); line[end]-'0' > 9 {
				value = 1000
			}
		}
		if value > 255 {
			// NumPy writes even whole numbers with an exponent.
			number, err := strconv.ParseFloat(string(line[start:end]), 64)
			if value = int(number); err != nil || number != math.Trunc(number) || number < 0 || number > 255 {
				return cells, false
			}
		}
		if end > start {
			cells = append(cells, byte(value))
		}
		start = end
	}
	return cells, true
}

// readRows returns nil unless an image comes within the first lines, after any title and header.
func readRows(content []byte) (*Part, error) {
	const mostHeadings = 10
	var part *Part
	var line, cells []byte
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	for number, headings := 1, 0; len(content) > 0 && headings <= mostHeadings; number++ {
		var valid bool
		line, content = cutLine(content)
		cells, valid = appendCells(cells[:0], line)
		switch isImage := valid && len(cells) == rowLength && cells[0] < data.MaxClasses; {
		case valid && len(cells) == 0:
		case !isImage && part == nil && (!valid || len(cells) < data.ImagePixels/2):
			headings++
		case !isImage && part == nil && len(cells) != rowLength:
			return nil, nil
		case !isImage:
			return nil, words.Errorf("digits.bad-row", number, data.ImagePixels)
		case part != nil && part.Count == data.MaxPoints:
			return nil, words.Errorf("digits.too-many", data.MaxPoints)
		default:
			if part == nil {
				rows := min(1+bytes.Count(content, []byte("\n")), 1+len(content)/(2*rowLength))
				part = &Part{Pixels: make([]byte, 0, (rows+1)*data.ImagePixels)}
			}
			part.Count, part.Labels, part.Pixels = part.Count+1, append(part.Labels, cells[0]), append(part.Pixels, cells[1:]...)
		}
	}
	return part, nil
}
