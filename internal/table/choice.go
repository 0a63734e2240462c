package table

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// NoLabel is the Label of rows that are only to be predicted.
const NoLabel = -1

// Choice says which columns are used, counting from 0.
type Choice struct {
	Inputs     []int
	Label      int
	Regression bool
}

var (
	labelNames = strings.Fields("label labels class classes target species category kind type group cluster outcome variety diagnosis 标签 类别 类 分类 种类")
	indexNames = strings.Fields("id index idx no nr row rownames # 编号 序号 0")
	asideNames = strings.Fields("date time timestamp datetime predicted set 日期 时间")
)

// lastWord returns a name's, in lower case: "id" of PassengerId, and "0" of pandas' "Unnamed: 0".
func (c *Column) lastWord() string {
	name := strings.TrimRight(strings.NewReplacer("Id", " id", "ID", " id").Replace(c.Name), ". ")
	if !c.named {
		return ""
	}
	return strings.ToLower(name[strings.LastIndexAny(name, " _.-")+1:])
}

func (c *Column) namedAsLabel() bool {
	return slices.Contains(labelNames, c.lastWord()) || slices.Contains(labelNames, strings.TrimSuffix(strings.ToLower(c.Name), "_id"))
}

// few reports whether a column has a few values that repeat, as a label does.
func (c *Column) few() bool {
	distinct, cells := len(c.values), c.numbers+c.texts
	return distinct > 0 && distinct <= data.MaxClasses && (!c.Numeric() || c.namedAsLabel() || distinct*(2+2*count(c.fractions)) <= cells || distinct <= 2 && !c.fractions)
}

// aside reports whether a column only tells rows apart, or dates them.
func (t *Table) aside(column int) bool {
	c := &t.Columns[column]
	switch word := c.lastWord(); {
	case c.namedAsLabel():
		return false
	case slices.Contains(asideNames, word) && (word != "time" || !c.Numeric()), c.dates > min(c.texts, sampledRows)/2:
		return true
	case slices.Contains(indexNames, word) && (word != "0" || strings.HasPrefix(c.Name, "Unnamed")):
		return !c.fractions && len(c.values) >= min(c.numbers+c.texts, mostValues)*3/4
	}
	return column == 0 && (t.layout.headed && !c.named && !c.fractions && !c.few() || c.counts && c.numbers >= 5 && (c.first == 0 || c.first == 1) && len(t.Columns) > 3)
}

// DefaultLabel returns the column that is likeliest to be what is predicted, of those that are not inputs.
func (t *Table) DefaultLabel(inputs []int) int {
	best, bestScore, last := len(t.Columns)-1, 0, len(t.Columns)-1
	for i := range t.Columns {
		c, score := &t.Columns[i], 0
		repeats := len(c.values) < min(mostValues, (c.numbers+c.texts)/2+1)
		switch {
		case t.aside(i) || len(c.values) == 0 || slices.Contains(inputs, i):
		case c.namedAsLabel() && (c.few() || repeats || c.Numeric()):
			score = 20 + count(c.few())
		case c.few() && (len(c.values) > 1 || !c.Numeric()):
			score = 4 + 4*count(len(c.values) > 1)*(1+count(!c.Numeric())) + 3*count(i == last) + 2*count(i == 0) - 2*count(!repeats)
		case !c.Numeric() && repeats:
			score = 2 // It will be refused, which is better than a regression that nobody meant.
		case c.Numeric():
			score = 1
		}
		if score > 0 && score >= bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// Default returns the first measurements as inputs, so many at most, for a label or NoLabel.
func (t *Table) Default(label, inputs int) Choice {
	choice := Choice{Label: label}
	if label != NoLabel {
		c := &t.Columns[label]
		choice.Regression = c.Numeric() && !c.few() && (c.fractions || !c.namedAsLabel() || c.lastWord() == "target")
	}
	for _, wantAside := range []bool{false, true} {
		for i := range t.Columns {
			if i != label && t.Columns[i].Numeric() && t.aside(i) == wantAside && len(choice.Inputs) < inputs {
				choice.Inputs = append(choice.Inputs, i)
			}
		}
		if len(choice.Inputs) > 0 {
			break
		}
	}
	return choice
}

// Named returns the column of that name, in any letter case, or -1.
func (t *Table) Named(name string) int {
	if exact := slices.IndexFunc(t.Columns, func(c Column) bool { return c.Name == name }); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(t.Columns, func(c Column) bool { return strings.EqualFold(c.Name, strings.TrimSpace(name)) })
}

// Find returns the column of a name, or of a number from 1.
func (t *Table) Find(name string) (int, error) {
	if column := t.Named(name); column >= 0 {
		return column, nil
	}
	if number, _ := strconv.Atoi(strings.TrimSpace(name)); number >= 1 && number <= len(t.Columns) {
		return number - 1, nil
	}
	var names []string
	for _, c := range t.Columns[:min(len(t.Columns), 30)] {
		names = append(names, strconv.Quote(c.Name))
	}
	return 0, words.Errorf("table.no-such-column", strconv.Quote(name), strings.Join(names, ", "), len(t.Columns))
}

// Headed reports whether the file names its columns.
func (t *Table) Headed() bool { return t.layout.headed }

func (t *Table) check(choice Choice) error {
	if len(choice.Inputs) == 0 {
		return words.Errorf("table.no-inputs")
	}
	for i, column := range choice.Inputs {
		if name := strconv.Quote(t.Columns[column].Name); column == choice.Label || slices.Contains(choice.Inputs[:i], column) {
			return words.Errorf("table.used-twice", name)
		} else if !t.Columns[column].Numeric() {
			return words.Errorf("table.not-numeric", name)
		}
	}
	if choice.Regression && !t.Columns[choice.Label].Numeric() {
		return words.Errorf("table.not-numeric", strconv.Quote(t.Columns[choice.Label].Name))
	}
	return nil
}
