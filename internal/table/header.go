package table

import (
	"slices"
	"strings"

	"glassnet/internal/table/numeral"
	"glassnet/internal/words"
)

// findHeader names the columns, and finds where the data begins. The header is on the given line, or with 0 it is guessed.
func (l *layout) findHeader(sample []row, line int) error {
	l.headerLine = NoHeader
	if line > 0 {
		return l.takeHeader(sample, line)
	}
	l.body = describeBody(dataRows(sample))
	if line == NoHeader {
		l.takeNoHeader(sample)
	} else {
		l.guessHeader(sample)
	}
	return nil
}

func (l *layout) takeHeader(sample []row, line int) error {
	place := slices.IndexFunc(sample, func(r row) bool { return r.line == line })
	if place < 0 {
		return words.Errorf("table.no-such-header", line, sampledRows)
	}
	header := sample[place]
	below := sample[place+1:]
	if len(below) == 0 {
		return words.Errorf("table.no-rows")
	}
	rows, allText := dataRows(below)
	if len(rows) == 0 {
		rows, allText = ofCommonestWidth(below), true
	}
	l.body = describeBody(rows, allText)
	if names, commented := l.uncommented(header.cells); commented && len(names) > 0 {
		header.cells = names
	}
	l.titles = place
	l.firstLine = header.line + 1
	if l.isUnitsUnder(header.cells, below[0].cells) {
		l.units = below[0].cells
		below = below[1:]
	}
	if len(below) > 0 {
		l.firstLine = below[0].line
	}
	l.name(header)
	return nil
}

// takeNoHeader passes over nothing but titles and comments.
func (l *layout) takeNoHeader(sample []row) {
	for len(sample) > 1 && (len(sample[0].cells) == 1 && l.body.width > 1 || l.body.isComment(sample[0].cells)) {
		sample = sample[1:]
		l.titles++
	}
	l.firstLine = sample[0].line
	l.name(row{})
}

func (l *layout) guessHeader(sample []row) {
	var header row
	for len(sample) > 1 {
		heading := sample[0]
		isHeading := l.body.isHeading(heading, header.cells != nil)
		if !isHeading && (header.cells != nil || !l.body.beginsWithTitles(sample)) {
			break
		}
		sample = sample[1:]
		names, commented := l.uncommented(heading.cells)
		switch {
		case !isHeading:
			l.titles++
		case commented && header.cells == nil && len(names) == l.body.width:
			header = row{line: heading.line, cells: names} // NumPy writes its header as a comment.
		case commented:
		case l.isUnitsUnder(header.cells, heading.cells):
			l.units = heading.cells
		case len(heading.cells) >= len(header.cells) && l.canNameColumns(heading.cells):
			if header.cells != nil {
				l.titles++
			}
			header = heading
		default:
			l.titles++
		}
	}
	l.firstLine = sample[0].line
	l.name(header)
}

// name takes the columns' names from a header, which may have no cells.
func (l *layout) name(header row) {
	names := header.cells
	l.headed = names != nil
	if l.headed {
		l.headerLine = header.line
	}
	if l.headed && len(names) == l.body.width-1 {
		// R gives its row names no heading.
		names = slices.Concat([]string{""}, names)
		l.units = slices.Concat([]string{""}, l.units)
	}
	unnamed := make([]string, max(l.body.width-len(names), 0))
	l.names = slices.Concat(names, unnamed)
}

// uncommented returns a comment's cells without its mark. In "#", "# of rooms" and "% fat" the mark is part of a name.
func (l *layout) uncommented(cells []string) (names []string, commented bool) {
	first := strings.TrimLeft(cells[0], commentMarks+" ")
	fillsRow := len(cells) == l.body.width && l.separator != ' ' && len(cells) > 1
	partOfName := cells[0][:min(len(cells[0]), 1)] == "%" || strings.HasPrefix(first, "of ") || slices.ContainsFunc(cells[1:], isComment)
	switch {
	case !isComment(cells[0]), fillsRow && partOfName, first == "" && len(cells) == l.body.width:
		return nil, false
	case first == "":
		return cells[1:], true
	}
	return slices.Concat([]string{first}, cells[1:]), true
}

func (l *layout) canNameColumns(cells []string) bool {
	width := l.body.width
	if len(cells) > width && l.separator == ' ' {
		return false // It is a sentence.
	}
	return len(cells) >= width-1 && len(cells) >= min(width, 2)
}

// isUnitsUnder reports whether a row gives the units of a header's columns, as "(m), [kg], -" and "mm, mm, name" do.
func (l *layout) isUnitsUnder(header, cells []string) bool {
	units, others := 0, 0
	for column, numeric := range l.body.numeric {
		switch cell := cellAt(cells, column); {
		case !numeric || cell == "":
		case numeral.Is(cell):
			return false
		case cellAt(header, column) != "" && (isUnit(cell) || strings.ContainsAny(cell[:1], "([-")):
			units++
		default:
			others++
		}
	}
	return units > others
}

var commonUnits = strings.Fields("mm cm m km in ft mi µm um nm m2 m² m3 m³ cm2 cm² cm3 cm³ ha mg g kg t lb lbs oz ml l " +
	"ms s sec min h hr hours d days years yr yrs year k c f v mv a ma w kw kwh j kj kcal n kn pa kpa mpa hpa bar psi mmhg hz bpm rpm mph " +
	"ppm ppb db deg rad usd eur gbp cny rmb count pcs 毫米 厘米 米 千米 公里 克 千克 公斤 秒 分钟 小时 天 年 岁 元 万元 个 平方米 ℃")

func isUnit(text string) bool {
	const longestUnit = 12
	isCompound := len(text) <= longestUnit && strings.ContainsAny(text, "/°"+numeral.Signs) && !strings.Contains(text, " ") && !isMissing(text)
	return isCompound || slices.Contains(commonUnits, strings.ToLower(text))
}
