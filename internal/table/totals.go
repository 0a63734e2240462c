package table

import (
	"math"
	"slices"
	"strings"

	"glassnet/internal/table/numeral"
	"glassnet/internal/table/rowname"
)

// footRows is how many of a file's last rows may be totals, or notes under them.
const footRows = 4

// endsInTotals reports whether the first of a file's last rows sums up those before, and no data follows it.
func (t *Table) endsInTotals(foot []row) bool {
	for _, later := range foot[1:] {
		isStatistic := rowname.IsOneOf(rowname.Of(later.cells), rowname.StatisticWords) && t.isCalledTotal(foot[0].cells)
		mayBeData := numeral.Count(later.cells) > 0 && !t.isNote(later.cells)
		if mayBeData && !t.isCalledTotal(later.cells) && !isStatistic {
			return false
		}
	}
	return t.isCalledTotal(foot[0].cells) || t.addsUp(foot[0].cells)
}

// isNote reports whether a row begins as "Source: office" does, while the rows of data do not.
func (t *Table) isNote(cells []string) bool {
	isLikeNote := func(cells []string) bool {
		first := rowname.Of(cells)
		return rowname.IsOneOf(first, rowname.NoteWords) || strings.Contains(first, ": ") || strings.Contains(first, "：")
	}
	return isLikeNote(cells) && !slices.ContainsFunc(t.sample, isLikeNote)
}

// takeTotals ends the data before this row. Its large numbers may still show the decimal mark.
func (t *Table) takeTotals(totals row) {
	t.totalsLine = totals.line
	for column := range t.Columns {
		t.Columns[column].numbers.vote(numeral.Read(cellAt(totals.cells, column)))
	}
}

// isCalledTotal reports whether a row has such a word where no row before has had it: "average" may well be a class.
func (t *Table) isCalledTotal(cells []string) bool {
	const fewestRows = 2
	for column, cell := range cells[:min(len(cells), len(t.Columns))] {
		_, seen := t.Columns[column].spellings.places[cell]
		if !seen && rowname.IsOneOf(cell, rowname.TotalWords) && !t.isLearntText(column, cell) {
			// As the last class of a sorted file, it would stand beside numbers like the others.
			return t.Rows >= fewestRows && (column == 0 || t.addsUp(cells) || !strings.EqualFold(cell, "average"))
		}
	}
	return false
}

// addsUp reports whether each of a row's numbers, of which there are several, is the sum of its column.
func (t *Table) addsUp(cells []string) bool {
	const fewestRows, fewestSums, rounding = 5, 2, 1e-3
	sums := 0
	for column, cell := range cells[:min(len(cells), len(t.Columns))] {
		read := numeral.Read(cell)
		if !read.IsNumber() {
			continue
		}
		comma := t.Columns[column].numbers.commaVotes > 0
		above := t.Columns[column].numbers.extent(comma)
		amount := read.Value(comma)
		if math.Abs(amount-above.sum) > rounding*math.Abs(amount) {
			return false
		}
		if amount > above.high {
			sums++
		}
	}
	return t.Rows >= fewestRows && sums >= fewestSums
}
