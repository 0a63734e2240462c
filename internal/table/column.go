package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glassnet/internal/data"
)

const maxValues = 100 // that are told apart in a column

// What the last word of a column's name says of it.
var (
	labelWords = strings.Fields("label labels class classes target species category kind type group cluster outcome " +
		"variety diagnosis 标签 类别 类 分类 种类")
	indexWords = strings.Fields("id index idx no nr row rownames # 编号 序号 0")
	// bookkeepingWords name dates, and the columns that an export adds.
	bookkeepingWords = strings.Fields("date time timestamp datetime predicted set 日期 时间")
)

// Column is what a column holds.
type Column struct {
	Name string

	named bool // by the file
	// How many cells there are of each kind. Dates are texts too, and are counted only among the first.
	numbers, texts, dates int
	hasFractions          bool
	// values has the different cells, up to maxValues.
	values map[string]bool
	// consecutive says that the numbers so far are first, first+1, first+2…
	consecutive bool
	first       float64
	// commaVotes counts the numbers that need a decimal comma, less those that need a point.
	commaVotes int
	// ambiguousCell is the first whose value depends on that.
	ambiguousCell string
}

// Numeric reports whether the column can be an input.
func (c *Column) Numeric() bool { return c.numbers > c.texts }

func (c *Column) filledCells() int { return c.numbers + c.texts }

func (c *Column) add(cell string) {
	read := readCell(cell)
	switch {
	case read.isNumber():
		c.addNumber(cell, read)
	case isMissing(cell):
		return
	default:
		c.texts++
		if c.texts <= sampledRows && isDate(cell) {
			c.dates++
		}
	}
	if len(c.values) < maxValues {
		if key := classKey(cell, read, c.commaVotes > 0); !c.values[key] {
			c.values[strings.Clone(key)] = true
		}
	}
}

func (c *Column) addNumber(cell string, read reading) {
	value := read.value(c.commaVotes > 0)
	if c.numbers == 0 {
		c.first = value
		c.consecutive = true
	}
	if value != c.first+float64(c.numbers) {
		c.consecutive = false
	}
	if value != float64(int64(value)) {
		c.hasFractions = true
	}
	c.numbers++
	switch {
	case read.needsComma():
		c.commaVotes++
	case read.needsPoint():
		c.commaVotes--
	case read.ambiguous() && c.ambiguousCell == "":
		c.ambiguousCell = strings.Clone(cell)
	}
}

// lastWord returns that of the name, in lower case: "id" of PassengerId, and "0" of pandas' "Unnamed: 0".
func (c *Column) lastWord() string {
	if !c.named {
		return ""
	}
	name := strings.NewReplacer("Id", " id", "ID", " id").Replace(c.Name)
	name = strings.TrimRight(name, ". ")
	return strings.ToLower(name[strings.LastIndexAny(name, " _.-")+1:])
}

func (c *Column) namedAsLabel() bool {
	withoutID := strings.TrimSuffix(strings.ToLower(c.Name), "_id")
	return slices.Contains(labelWords, c.lastWord()) || slices.Contains(labelWords, withoutID)
}

func (c *Column) namedAsIndex() bool {
	if c.lastWord() == "0" {
		return strings.HasPrefix(c.Name, "Unnamed")
	}
	return slices.Contains(indexWords, c.lastWord())
}

// isBookkeeping reports whether the column holds dates, or what an export adds. A time in numbers is a measurement.
func (c *Column) isBookkeeping() bool {
	if c.dates > min(c.texts, sampledRows)/2 {
		return true
	}
	if c.lastWord() == "time" {
		return !c.Numeric()
	}
	return slices.Contains(bookkeepingWords, c.lastWord())
}

// looksLikeClasses reports whether the column has a few values that repeat.
func (c *Column) looksLikeClasses() bool {
	// How often each number must occur on average.
	const wholeRepeats, fractionRepeats = 2, 4
	distinct := len(c.values)
	switch {
	case distinct == 0 || distinct > 10:
		return false
	case !c.Numeric() || c.namedAsLabel():
		return true
	case c.hasFractions:
		return distinct*fractionRepeats <= c.filledCells()
	}
	return distinct <= 2 || distinct*wholeRepeats <= c.filledCells()
}

// repeats reports whether the column's values occur twice or more on average.
func (c *Column) repeats() bool { return len(c.values) < min(maxValues, c.filledCells()/2+1) }

func (c *Column) mostlyDistinct() bool { return len(c.values) >= min(c.filledCells(), maxValues)*3/4 }

// countsRows reports whether the column counts up from 0 or 1, for longer than chance would.
func (c *Column) countsRows() bool {
	const enoughRows = 5
	return c.consecutive && c.numbers >= enoughRows && (c.first == 0 || c.first == 1)
}

func shortened(name string) string {
	if len(name) <= data.MaxNameLength || utf8.RuneCountInString(name) <= data.MaxNameLength {
		return name
	}
	return string([]rune(name)[:data.MaxNameLength])
}
