// Package rowname knows the words by which a row is called a total or a note.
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
	// StatisticWords are no data under a total. Elsewhere they may be, as Max is a name.
	StatisticWords = []string{"min", "minimum", "max", "maximum", "sd", "std", "stdev", "std dev", "standard deviation", "variance",
		"count", "n", "最小值", "最大值", "中位数", "标准差", "方差", "计数"}
	subTotalWords = []string{"subtotal", "sub-total", "小计"}
	NoteWords     = []string{"source", "sources", "note", "notes", "quelle", "来源", "资料来源", "数据来源", "注", "备注"}
)

// IsOneOf overlooks letter case and a colon at the end.
func IsOneOf(cell string, list []string) bool {
	cell = strings.TrimRight(cell, ":： ")
	return slices.ContainsFunc(list, func(word string) bool { return strings.EqualFold(word, cell) })
}

// Of returns the first cell that is not empty, by which a row of sums is called.
func Of(cells []string) string { return cmp.Or(cells...) }

// IsSubtotal reports whether a row is called one, also as spreadsheets do: "North Total" under a row of "North".
func IsSubtotal(cells []string, rowAbove string) bool {
	name := Of(cells)
	rest, namesGroup := strings.CutPrefix(name, rowAbove)
	namesGroup = namesGroup && strings.HasPrefix(rest, " ")
	return IsOneOf(name, subTotalWords) || namesGroup && (rest == " Total" || rest == " 汇总")
}
