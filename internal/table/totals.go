package table

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"glassnet/internal/table/numeral"
)

// footRows is how many of a file's last rows may be totals, or notes under them.
const footRows = 4

var (
	totalWords = []string{"total", "totals", "grand total", "sum", "mean", "average", "avg", "median", "summe", "gesamt",
		"合计", "总计", "合 计", "总 计", "总和", "平均", "平均值", "均值", "汇总"}
	// These are no data under a total. Elsewhere they may be, as Max is a name.
	statisticWords = []string{"min", "minimum", "max", "maximum", "sd", "std", "stdev", "std dev", "standard deviation", "variance",
		"count", "n", "最小值", "最大值", "中位数", "标准差", "方差", "计数"}
	subtotalWords = []string{"subtotal", "sub-total", "小计"}
	noteWords     = []string{"source", "sources", "note", "notes", "quelle", "来源", "资料来源", "数据来源", "注", "备注"}
)

func isOneOf(cell string, list []string) bool {
	cell = strings.TrimRight(cell, ":： ")
	return slices.ContainsFunc(list, func(word string) bool { return strings.EqualFold(word, cell) })
}

// firstFilled returns the first cell that is not empty, by which a row of sums is called.
func firstFilled(cells []string) string { return cmp.Or(cells...) }

// isSubtotal reports whether a row is called one, also as spreadsheets do: "North Total" under a row of "North".
func isSubtotal(cells []string, rowAbove string) bool {
	name := firstFilled(cells)
	rest, namesGroup := strings.CutPrefix(name, rowAbove)
	namesGroup = namesGroup && strings.HasPrefix(rest, " ")
	return isOneOf(name, subtotalWords) || namesGroup && (rest == " Total" || rest == " 汇总")
}

// endsInTotals reports whether the first of a file's last rows sums up those before, and no data follows it.
func (t *Table) endsInTotals(foot []row) bool {
	for _, later := range foot[1:] {
		isStatistic := isOneOf(firstFilled(later.cells), statisticWords) && t.isCalledTotal(foot[0].cells)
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
		first := firstFilled(cells)
		return isOneOf(first, noteWords) || strings.Contains(first, ": ") || strings.Contains(first, "：")
	}
	return isLikeNote(cells) && !slices.ContainsFunc(t.sample, isLikeNote)
}

// knowing returns the table as it ends for a network that has learnt these texts, by column. None of them names a total.
func (t *Table) knowing(learnt map[int][]string) *Table {
	known := *t
	known.learnt = learnt
	known.totalsLine = 0
	for i, r := range t.totals {
		if known.endsInTotals(t.totals[i:]) {
			known.totalsLine = r.line
			break
		}
		known.Rows++
	}
	return &known
}

// takeTotals ends the data before the first of these rows. Its large numbers may still show the decimal mark.
func (t *Table) takeTotals(foot []row) {
	totals := foot[0]
	t.totals = foot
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
		if !seen && isOneOf(cell, totalWords) && !isOneOf(cell, t.learnt[column]) {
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
