package table

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/table/numeral"
)

// body is what the rows of data in a sample have in common. Whatever stands above them is told from them by it.
type body struct {
	width int
	rows  []row
	// numeric says which columns hold more numbers than texts.
	numeric []bool
	allText bool
}

// describeBody judges by the later half of the rows, as the earlier may hold headings.
func describeBody(rows []row, allText bool) *body {
	b := &body{width: len(rows[0].cells), rows: rows, allText: allText}
	for column := range b.width {
		lead := 0 // of the numbers over the texts
		for _, r := range rows[len(rows)/2:] {
			if numeral.Is(r.cells[column]) {
				lead++
			} else if !isMissing(r.cells[column]) {
				lead--
			}
		}
		b.numeric = append(b.numeric, lead > 0)
	}
	return b
}

// count returns what a row has where the data has numbers.
func (b *body) count(cells []string) (numbers, texts int) {
	for column, numeric := range b.numeric {
		switch cell := cellAt(cells, column); {
		case !numeric || isMissing(cell):
		case numeral.Is(cell):
			numbers++
		default:
			texts++
		}
	}
	return numbers, texts
}

// isLikeData reports whether a row is as wide as the data, and has numbers where that has.
func (b *body) isLikeData(cells []string) bool {
	numbers, texts := b.count(cells)
	return len(cells) >= b.width && (numbers > texts || b.allText)
}

// isComment tells a comment from a row that only begins like one, as that of the pencil "#2 yellow" does.
func (b *body) isComment(cells []string) bool {
	if !isComment(cells[0]) {
		return false
	}
	unmarked := strings.TrimLeft(cells[0], commentMarks)
	if b.numeric[0] || strings.HasPrefix(unmarked, " ") || !b.isLikeData(cells) {
		return true
	}
	// A row of data may have been commented out.
	return slices.ContainsFunc(b.rows, func(r row) bool { return r.cells[0] == unmarked })
}

// isHeading reports whether a row is a title, a comment, a header or a row of units.
func (b *body) isHeading(r row, afterHeader bool) bool {
	switch {
	case len(r.cells) == 1 && b.width > 1, b.isComment(r.cells):
		return true
	case b.allText:
		return !afterHeader && !b.sharesALabel(r)
	case isCounting(r.cells) && len(b.rows) > 1, !afterHeader && b.isSeries(r):
		return true
	}
	numbers, texts := b.count(r.cells)
	if texts != numbers {
		return texts > numbers && (!afterHeader || !b.sharesALabel(r))
	}
	return texts > 0 && numeral.Count(r.cells) == numbers && !b.sharesALabel(r)
}

// beginsWithTitles reports whether the first rows are narrower than the data, and a header follows them.
// Only that tells a title of several cells, such as "Year:, 2025", from a row of data whose last cells are empty.
func (b *body) beginsWithTitles(rows []row) bool {
	wide := slices.IndexFunc(rows, func(r row) bool { return len(r.cells) >= b.width })
	return wide > 0 && wide < len(rows)-1 && b.isHeading(rows[wide], false)
}

// sharesALabel reports whether one of a row's texts stands in the same column of a later row.
func (b *body) sharesALabel(r row) bool {
	for _, other := range b.rows {
		if other.line <= r.line || slices.Equal(other.cells, r.cells) && b.allText {
			continue // The header may be repeated.
		}
		for column, cell := range other.cells {
			if !b.numeric[column] && cell != "" && strings.EqualFold(cell, cellAt(r.cells, column)) {
				return true
			}
		}
	}
	return false
}

// isSeries is true of a header whose names are years or wavelengths: numbers in equal steps, unlike the rows below.
func (b *body) isSeries(r row) bool {
	const fewestRows, firstYear, lastYear = 4, 1800, 2200
	steps := b.evenSteps(r)
	if len(b.rows) < fewestRows || steps == nil || b.sharesALabel(r) {
		return false
	}
	years := steps[0] >= firstYear && steps[len(steps)-1] <= lastYear
	alike := 0
	for _, other := range b.rows {
		if other.line != r.line && b.evenSteps(other) != nil {
			alike++
		}
	}
	return alike <= len(b.rows)/fewestRows && (years && len(steps) > 2 || b.liesFarOut(r))
}

// evenSteps returns a row's numbers if there are several, and they are whole and rise in equal steps.
func (b *body) evenSteps(r row) (steps []float64) {
	for column, numeric := range b.numeric {
		if amount := numeral.Plain(cellAt(r.cells, column)); numeric && !math.IsNaN(amount) {
			steps = append(steps, amount)
		}
	}
	if len(steps) < 2 || steps[1] <= steps[0] {
		return nil
	}
	for i, amount := range steps {
		if amount != math.Trunc(amount) || amount != steps[0]+float64(i)*(steps[1]-steps[0]) {
			return nil
		}
	}
	return steps
}

// liesFarOut reports whether each of a row's numbers is farther from the rest of its column than those are spread.
func (b *body) liesFarOut(r row) bool {
	for column, numeric := range b.numeric {
		amount := numeral.Plain(cellAt(r.cells, column))
		if !numeric || math.IsNaN(amount) {
			continue
		}
		rest := extent{low: math.Inf(1), high: math.Inf(-1)}
		for _, other := range b.rows {
			if other.line != r.line {
				rest.add(numeral.Read(other.cells[column]).Value(false))
			}
		}
		if spread := rest.high - rest.low; amount >= rest.low-spread && amount <= rest.high+spread {
			return false
		}
	}
	return true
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
