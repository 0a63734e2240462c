// Package rowname tells totals and notes from rows of data, by their words and their empty cells.
package rowname

import (
	"cmp"
	"slices"
	"strings"
)

// What a row is called that is no data.
var (
	TotalWords = []string{"total", "totals", "grand total", "sum", "mean", "average", "avg", "median", "summe", "gesamt",
		"合计", "总计", "合 计", "总 计", "总和", "平均", "平均值", "均值", "汇总"}
	// statisticWords are no data under a total. Elsewhere they may be, as Max is a name.
	statisticWords = []string{"min", "minimum", "max", "maximum", "sd", "std", "stdev", "std dev", "standard deviation", "variance",
		"count", "n", "最小值", "最大值", "中位数", "标准差", "方差", "计数"}
	subTotalWords = []string{"subtotal", "sub-total", "小计"}
	noteWords     = []string{"source", "sources", "note", "notes", "quelle", "来源", "资料来源", "数据来源", "注", "备注"}
)

// IsOneOf overlooks letter case and a colon at the end.
func IsOneOf(cell string, list []string) bool {
	cell = strings.TrimRight(cell, ":： ")
	return slices.ContainsFunc(list, func(word string) bool { return strings.EqualFold(word, cell) })
}

// BeginsAsTotal reports whether a cell's first word names a total, as in "Total invoiced".
func BeginsAsTotal(cell string) bool {
	first, _, _ := strings.Cut(cell, " ")
	return IsOneOf(first, TotalWords)
}

// IsStatistic reports whether a cell names a figure that may stand under a total.
func IsStatistic(cell string) bool { return IsOneOf(cell, statisticWords) || IsOneOf(cell, TotalWords) }

// Of returns the first cell that is not empty, by which a row of sums is called.
func Of(cells []string) string { return cmp.Or(cells...) }

// IsSubtotal reports whether a row is called one, also as spreadsheets do: "North Total" under a row of "North".
func IsSubtotal(cells []string, rowAbove string) bool {
	name := Of(cells)
	rest, namesGroup := strings.CutPrefix(name, rowAbove)
	namesGroup = namesGroup && strings.HasPrefix(rest, " ")
	return IsOneOf(name, subTotalWords) || namesGroup && (rest == " Total" || rest == " 汇总")
}

// IsNote reports whether a row begins as "Source: office" does, while those in a sample of the data do not.
func IsNote(cells []string, sample [][]string) bool {
	isLikeNote := func(cells []string) bool {
		first := Of(cells)
		return IsOneOf(first, noteWords) || strings.Contains(first, ": ") || strings.Contains(first, "：")
	}
	return isLikeNote(cells) && !slices.ContainsFunc(sample, isLikeNote)
}

// IsSparse reports whether a row fills at most half as many cells as each row in a sample of the data.
func IsSparse(cells []string, sample [][]string) bool {
	filled := countFilled(cells)
	isAlike := func(data []string) bool { return countFilled(data) < 2*filled }
	return !slices.ContainsFunc(sample, isAlike)
}

func countFilled(cells []string) int {
	filled := 0
	for _, cell := range cells {
		if cell != "" {
			filled++
		}
	}
	return filled
}
