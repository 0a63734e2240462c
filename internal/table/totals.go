package table

import (
	"math"
	"strings"

	"glassnet/internal/table/numeral"
	"glassnet/internal/table/rowname"
)

// footRows is how many of a file's last rows may be totals, or notes under them.
const footRows = 4

// endsInTotals reports whether the first of a file's last rows sums up those before, and no data follows it.
func (t *Table) endsInTotals(foot []row) bool {
	for _, later := range foot[1:] {
		isStatistic := rowname.IsStatistic(rowname.Of(later.cells)) && t.isCalledTotal(foot[0].cells)
		mayBeData := numeral.Count(later.cells) > 0 && !rowname.IsNote(later.cells, t.sample)
		if mayBeData && !t.isCalledTotal(later.cells) && !isStatistic {
			return false
		}
	}
	return t.isCalledTotal(foot[0].cells) || t.addsUp(foot[0].cells)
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
	sparse := rowname.IsSparse(cells, t.sample)
	for column, cell := range cells[:min(len(cells), len(t.Columns))] {
		_, seen := t.Columns[column].spellings.places[cell]
		isName := rowname.IsOneOf(cell, rowname.TotalWords) || sparse && rowname.BeginsAsTotal(cell)
		if !seen && isName && !t.isLearntText(column, cell) {
			// As the last class of a sorted file, it would stand beside numbers like the others.
			return t.Rows >= fewestRows && (column == 0 || sparse || t.addsUp(cells) || !strings.EqualFold(cell, "average"))
		}
	}
	return false
}

// addsUp reports whether each of a row's numbers is the sum of its column. One sum is enough only in a sparse row.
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
	return t.Rows >= fewestRows && (sums >= fewestSums || sums > 0 && rowname.IsSparse(cells, t.sample))
}
