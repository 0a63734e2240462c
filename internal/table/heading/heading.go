// Package heading knows the words by which a column's name tells what it holds.
package heading

import (
	"strings"
	"unicode"
)

// What the last word of a column's name says of it.
var (
	TargetWords = strings.Fields("label labels target outcome survived churn diagnosis 标签")
	ClassWords  = strings.Fields("label labels class classes species category kind cluster variety diagnosis 标签 类别 类 分类 种类")
	// GroupWords name inputs as often as labels.
	GroupWords = strings.Fields("type group 类型")
	PriceWords = strings.Fields("price rent charges mpg medv 价格 房价 租金 房租")
	MoneyWords = strings.Fields("cost costs fee fees amount revenue sales profit salary wage total 成本 费用 金额 销售额 利润 工资")
	SexWords   = strings.Fields("sex gender male female 性别")
	IndexWords = strings.Fields("id ids index idx no nr num number row rownames # 编号 序号 学号")
	// AxisWords name what is an input even where it counts up.
	AxisWords   = strings.Fields("x x1 x0 y t time day week month year age step epoch hour hours n 时间")
	DateWords   = strings.Fields("date timestamp datetime 日期")
	RemarkWords = strings.Fields("note notes remark remarks comment comments description 备注 说明 注释")
)

// LastWord returns that of a name, in lower case: "id" of PassengerId, and "price" of "Sale price ($)".
func LastWord(name string) string {
	if bracket := strings.IndexAny(name, "([（"); bracket > 0 {
		name = name[:bracket]
	}
	letters := []rune(strings.TrimRight(name, ". "))
	start := len(letters)
	for start > 0 && !strings.ContainsRune(" \n_.-", letters[start-1]) {
		start--
		if start > 0 && unicode.IsUpper(letters[start]) && unicode.IsLower(letters[start-1]) {
			break
		}
	}
	return strings.ToLower(string(letters[start:]))
}
