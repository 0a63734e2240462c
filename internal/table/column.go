package table

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/table/category"
	"glassnet/internal/table/numeral"
)

// How many different cells are told apart in a column.
const (
	maxNumbers = 100
	maxTexts   = 1000
)

// fewNumbers is the most different numbers that pass for classes, in a column whose name does not say so.
const fewNumbers = 10

// Column is what a column holds.
type Column struct {
	Name string

	named      bool   // by the file
	asText     bool   // by the user
	headedUnit string // from a row of units
	// How many cells there are of each kind. A number in the heading's unit is bare, and one in another unit than the first is a text.
	// Dates are texts too, and are counted only among the first.
	bare, measured, texts, dates, gaps int
	// unit is that of the measured numbers, and spelt says that it is a word.
	unit  string
	spelt bool
	// usualGaps counts the texts that would be gaps, had the user not named other words.
	usualGaps int

	numbers   numberSurvey
	spellings spellingSurvey
	// values are the different cells. See [Column.settle].
	values category.List
}

// numberSurvey describes a column's numbers.
type numberSurvey struct {
	count        int
	hasFractions bool
	// steps counts those that are one more than the one before, and sorted says that none is less.
	steps       int
	sorted      bool
	first, last float64
	// withPoint and withComma take the ambiguous ones in either way.
	withPoint, withComma extent
	// commaVotes counts those that need a decimal comma, less those that need a point.
	commaVotes int
	// ambiguousCell is the first whose value depends on that.
	ambiguousCell string
	// hasHundreds says that one has three digits or more, and no mark.
	hasHundreds bool
	// hasPaddedCode says that one is written as 01234 is.
	hasPaddedCode bool
}

type extent struct{ low, high, sum float64 }

// spellingSurvey counts a column's different cells, as far as there is room.
type spellingSurvey struct {
	places map[string]int
	found  []category.Value // with names as they are spelt, and no keys
	// looked is how many cells came before the first for which there was no room.
	looked int
	full   bool
}

func (c *Column) add(cell string, missing *missing) {
	read := numeral.Read(cell)
	switch {
	case missing.has(cell, read):
		c.gaps++
		return
	case read.IsNumber() && (read.Unit == "" || read.Spelt && numeral.SameUnit(read.Unit, c.headedUnit)):
		c.bare++
		c.numbers.add(cell, read)
	case read.IsNumber() && (c.measured == 0 || numeral.SameUnit(read.Unit, c.unit)):
		if c.measured == 0 {
			c.unit = strings.Clone(read.Unit)
			c.spelt = read.Spelt
		}
		c.measured++
		c.numbers.add(cell, read)
	default:
		c.addText(cell)
	}
	room := maxTexts
	if !c.asText && c.texts <= c.bare/fewNumbers {
		room = maxNumbers
	}
	if room == maxTexts || !c.spellings.full {
		c.spellings.add(cell, room)
	}
}

func (c *Column) addText(cell string) {
	c.texts++
	if c.texts <= sampledRows && numeral.IsDate(cell) {
		c.dates++
	}
	if isMissing(cell) {
		c.usualGaps++
	}
}

func (s *spellingSurvey) add(cell string, room int) {
	place, known := s.places[cell]
	switch {
	case known:
		s.found[place].Count++
	case len(s.found) >= room:
		s.full = true
	default:
		cell = strings.Clone(data.ShortenName(cell)) // A copy lets go of the row that the cell is part of.
		s.places[cell] = len(s.found)
		s.found = append(s.found, category.Value{Name: cell, Count: 1})
	}
	if !s.full {
		s.looked++
	}
}

func (s *numberSurvey) add(cell string, read numeral.Reading) {
	const hundred = 100
	amount := read.Value(s.commaVotes > 0)
	if s.count == 0 {
		empty := extent{low: math.Inf(1), high: math.Inf(-1)}
		*s = numberSurvey{sorted: true, first: amount, last: amount, withPoint: empty, withComma: empty}
	}
	if amount == s.last+1 {
		s.steps++
	}
	s.sorted = s.sorted && amount >= s.last
	s.hasFractions = s.hasFractions || amount != math.Trunc(amount)
	s.hasPaddedCode = s.hasPaddedCode || numeral.IsPaddedCode(cell)
	s.last = amount
	s.count++
	s.withPoint.add(read.Value(false))
	s.withComma.add(read.Value(true))
	s.vote(read)
	switch {
	case read.NeedsComma() || read.NeedsPoint():
	case !read.Ambiguous():
		s.hasHundreds = s.hasHundreds || math.Abs(amount) >= hundred
	case s.ambiguousCell == "":
		s.ambiguousCell = strings.Clone(cell)
	}
}

func (s *numberSurvey) vote(read numeral.Reading) {
	if read.NeedsComma() {
		s.commaVotes++
	} else if read.NeedsPoint() {
		s.commaVotes--
	}
}

func (e *extent) add(amount float64) {
	if amount < e.low {
		e.low = amount
	}
	if amount > e.high {
		e.high = amount
	}
	e.sum += amount
}

func (s *numberSurvey) extent(decimalComma bool) extent {
	if decimalComma {
		return s.withComma
	}
	return s.withPoint
}

// settle merges the spellings found so far into values. Each is named by its commonest.
func (c *Column) settle(decimalComma bool) {
	index := category.NewIndex(nil, decimalComma)
	commonestFirst := slices.Clone(c.spellings.found)
	slices.SortStableFunc(commonestFirst, func(a, b category.Value) int { return b.Count - a.Count })
	for _, spelling := range commonestFirst {
		v := category.Of(spelling.Name, decimalComma)
		place, known := index.Place(v)
		if !known {
			place = index.Add(v)
		}
		index.Values[place].Count += spelling.Count
	}
	c.values = category.ListOf(index.Values)
}

// hasUnit reports whether the numbers with a unit are meant as numbers. A word among bare numbers, as in "5more", is no unit.
func (c *Column) hasUnit() bool { return c.measured > 0 && (!c.spelt || c.measured >= c.bare) }

// Unit returns that of the numbers, or "".
func (c *Column) Unit() string {
	switch {
	case !c.Numeric():
		return ""
	case c.hasUnit():
		return c.unit
	}
	return c.headedUnit
}

// countedNumbers returns how many cells can be read as numbers.
func (c *Column) countedNumbers() int {
	if c.hasUnit() {
		return c.bare + c.measured
	}
	return c.bare
}

func (c *Column) filledCells() int { return c.bare + c.measured + c.texts }

// Numeric reports whether the column holds numbers, but for a few slips. Codes such as "2, 4, more" and
// "113803, PC 17599" are texts.
func (c *Column) Numeric() bool {
	const fewSlips = 5
	if c.asText {
		return false
	}
	numbers := c.countedNumbers()
	texts := c.filledCells() - numbers - c.usualGaps
	if numbers <= texts || texts < fewSlips {
		return numbers > texts
	}
	differentTexts := 0
	for v := range c.values.All {
		if math.IsNaN(numeral.Plain(v.Key)) {
			differentTexts++
		}
	}
	return c.values.Len() > fewNumbers && (differentTexts <= fewSlips || texts*fewNumbers <= numbers)
}

// Gaps returns how many cells have no value, or in a column of numbers no number.
func (c *Column) Gaps() int {
	if c.Numeric() {
		return c.gaps + c.filledCells() - c.countedNumbers()
	}
	return c.gaps
}

// Values returns the commonest texts, as many as an input may have, in order. Pooled says that there are others,
// for which the last stands.
func (c *Column) Values() (names []string, pooled bool) {
	values := slices.Collect(c.values.All)
	pooled = len(values) > data.MaxValues || c.spellings.full
	if pooled {
		values = slices.DeleteFunc(values, func(v category.Value) bool { return v.Key == data.OtherValue })
		slices.SortFunc(values, func(a, b category.Value) int { return cmp.Or(b.Count-a.Count, category.Compare(a, b)) })
		values = values[:min(len(values), data.MaxValues-1)]
	}
	slices.SortFunc(values, category.Compare)
	if pooled {
		values = append(values, category.Value{Name: data.OtherValue})
	}
	return category.Names(values), pooled
}

// differentShare returns the share of the cells that are unlike all before them.
func (c *Column) differentShare() float64 {
	return float64(c.values.Len()) / float64(max(c.spellings.looked, 1))
}

// repeats reports whether the column's values occur twice or more on average.
func (c *Column) repeats() bool { return 2*c.values.Len() <= c.spellings.looked+1 }

// isFlag reports whether the column holds 0 and 1, yes and no, or the like.
func (c *Column) isFlag() bool {
	if c.values.Len() != 2 {
		return false
	}
	both := slices.Collect(c.values.All)
	a, b := both[0].Key, both[1].Key
	return slices.Contains([]string{"0 1", "-1 1", "no yes", "n y", "false true", "f t", "否 是"}, min(a, b)+" "+max(a, b))
}

// looksLikeClasses reports whether the column has a few values that repeat.
func (c *Column) looksLikeClasses() bool {
	// How often each number must occur on average.
	const wholeRepeats, fractionRepeats = 2, 4
	different := c.values.Len()
	switch {
	case different == 0 || different > data.MaxClasses:
		return false
	case !c.Numeric():
		return different <= fewNumbers || c.repeats() || c.namedAsClass()
	case different > fewNumbers:
		return c.namedAsClass() && !c.numbers.hasFractions
	case c.namedAsLabel():
		return true
	case c.numbers.hasFractions:
		return different*fractionRepeats <= c.filledCells()
	}
	return different <= 2 || different*wholeRepeats <= c.filledCells()
}

// looksLikeValues reports whether the column, as a label, calls for regression.
func (c *Column) looksLikeValues() bool {
	return c.Numeric() && !c.looksLikeClasses() && (c.numbers.hasFractions || !c.namedAsClass())
}

// LooksLikeCodes reports whether the column's numbers repeat, are whole, and would lose a zero at their start, as postcodes would.
func (c *Column) LooksLikeCodes() bool {
	return c.Numeric() && c.numbers.hasPaddedCode && !c.numbers.hasFractions && !c.nearlyAllDifferent()
}

// countsRows reports whether the column counts up from 0 or 1, for longer than chance would.
func (c *Column) countsRows() bool {
	const enoughRows = 5
	return c.numbers.steps == c.numbers.count-1 && c.numbers.count >= enoughRows && (c.numbers.first == 0 || c.numbers.first == 1)
}
