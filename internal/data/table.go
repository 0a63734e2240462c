package data

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"glassnet/internal/number"
)

// MaxMissingWords limits how many words for "missing" a user may name.
const MaxMissingWords = 100

// MaxValues limits the different texts of one input. A gap counts as one more.
const MaxValues = 64

// OtherValue stands for the rarer texts of a column that has more than [MaxValues].
const OtherValue = "other"

// Unseen is the cell of a text that is none of its column's values. It lights none of the column's inputs.
const Unseen = -1

// MissingWords mean "no value" in any letter case, unless the user names others. An empty cell always does.
var MissingWords = []string{"NA", "N/A", "NaN", "null", "?", "<NA>", "#N/A", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!"}

// Gap is the cell of a missing value. It is NaN, so only [IsGap] tells it.
var Gap = float32(math.NaN())

// IsGap reports whether a cell is missing.
func IsGap(cell float32) bool { return math.IsNaN(float64(cell)) }

// Table describes a set that was read from a table. Such a set still has one number, a cell, for each column of a point:
// the number itself, the index of a text among its column's values, or [Gap].
type Table struct {
	Name      string // of the file; may be empty
	LabelUnit string
	Columns   []Column // one for each input
	// FillsGaps says that rows which lack an input were kept, and so are answered too.
	FillsGaps bool
	// Missing, unless it is nil, takes the place of [MissingWords].
	Missing []string
	// Decimal is the mark that the file's numbers were written with, or "" where that is not known.
	Decimal number.Mark
}

// MissingWords returns those that stood for gaps.
func (t *Table) MissingWords() []string {
	if t.Missing == nil {
		return MissingWords
	}
	return t.Missing
}

// Column describes one of a table's inputs.
type Column struct {
	Unit string
	// Values are the texts of a column of text, and nil in one of numbers. Where the column has gaps, the last is "".
	Values []string
	// Pooled says that any text which is not among the values counts as [OtherValue].
	Pooled bool
	Fit
}

// IsText reports whether the cells are indices into Values.
func (c *Column) IsText() bool { return c.Values != nil }

// Width returns how many of the network's inputs the column becomes: one, or one for each text.
func (c *Column) Width() int { return max(len(c.Values), 1) }

// Fill returns the cell that takes the place of a gap: the median, or for text a value of its own.
// A column of text that had no gaps has no such value, and gives [Unseen].
func (c *Column) Fill() float32 {
	if c.IsText() {
		return float32(slices.Index(c.Values, ""))
	}
	return c.Typical
}

// Other returns the cell of a text that is none of the values.
func (c *Column) Other() int {
	if c.Pooled {
		return slices.Index(c.Values, OtherValue)
	}
	return Unseen
}

// plainColumn describes each input of a set that is no table.
var plainColumn Column

// Column returns the description of an input, which must not be changed. Without a table it is one of numbers,
// with no unit and no fit.
func (s *Set) Column(column int) *Column {
	if s.Table == nil {
		return &plainColumn
	}
	return &s.Table.Columns[column]
}

// HasText reports whether any input is a column of text.
func (s *Set) HasText() bool {
	return s.Table != nil && slices.ContainsFunc(s.Table.Columns, func(c Column) bool { return c.IsText() })
}

// Width returns how many numbers a point becomes once each text has an input of its own.
func (s *Set) Width() int {
	width := 0
	for column := range s.Dims {
		width += s.Column(column).Width()
	}
	return width
}

// HasInputsOf reports whether a network for another set takes this one's points too.
func (s *Set) HasInputsOf(other *Set) bool {
	return s.Dims == other.Dims && s.Width() == other.Width() && s.HasText() == other.HasText()
}

// Filled returns a cell of point i, or for a gap what the network takes instead.
func (s *Set) Filled(i, column int) float32 {
	cell := s.Inputs[i*s.Dims+column]
	if IsGap(cell) {
		return s.Column(column).Fill()
	}
	return cell
}

// CellText spells a cell as a table would. A gap and an unseen text are empty.
func (s *Set) CellText(column int, cell float32) string {
	c := s.Column(column)
	switch {
	case IsGap(cell), c.IsText() && cell == Unseen:
		return ""
	case c.IsText():
		return c.Values[int(cell)]
	}
	return strconv.FormatFloat(float64(cell), 'f', -1, 32)
}

// Nearest returns the cell that a place on a column's axis stands for: the place itself, or the nearest text.
func (s *Set) Nearest(column int, place float32) float32 {
	c := s.Column(column)
	if !c.IsText() {
		return place
	}
	return float32(int(min(max(place+0.5, 0), float32(len(c.Values)-1))))
}

// Typical returns a new point with a table's medians and commonest texts. Without a table it lies in the middle of the bounds.
func (s *Set) Typical() []float32 {
	point := make([]float32, s.Dims)
	for column, bounds := range s.Bounds {
		point[column] = (bounds.Min + bounds.Max) / 2
		if s.Table != nil {
			point[column] = s.Column(column).Typical
		}
	}
	return point
}

// Title returns an input's name with its unit, as in "Mass (g)".
func (s *Set) Title(column int) string { return withUnit(s.Columns[column], s.Column(column).Unit) }

// LabelTitle returns the name of what is predicted, with its unit.
func (s *Set) LabelTitle() string {
	if s.Table == nil {
		return s.Label
	}
	return withUnit(s.Label, s.Table.LabelUnit)
}

func withUnit(name, unit string) string {
	if unit == "" || tellsUnit(name, unit) {
		return name
	}
	return name + " (" + unit + ")"
}

// tellsUnit reports whether a name has a unit's sign anywhere, as "% fat" does, or ends in its word, as "Mass in kg" does.
func tellsUnit(name, unit string) bool {
	if !strings.ContainsFunc(unit, unicode.IsLetter) {
		return strings.Contains(name, unit)
	}
	before, endsInUnit := strings.CutSuffix(strings.TrimRight(name, ")]）"), unit)
	last, _ := utf8.DecodeLastRuneInString(before)
	return endsInUnit && !unicode.IsLetter(last)
}

// Allows reports whether a point of the set may have these cells.
func (s *Set) Allows(point []float32) bool {
	for column, cell := range point {
		switch {
		case IsGap(cell):
			if s.Table == nil {
				return false
			}
		case !InRange(cell) || s.Nearest(column, cell) != cell:
			return false
		}
	}
	return true
}

// Same reports whether two tables, of which either may be nil, are described alike.
func (t *Table) Same(other *Table) bool {
	if t == nil || other == nil {
		return t == other
	}
	sameColumn := func(a, b Column) bool {
		return a.Unit == b.Unit && slices.Equal(a.Values, b.Values) && a.Pooled == b.Pooled && a.Fit == b.Fit
	}
	return t.Name == other.Name && t.LabelUnit == other.LabelUnit && t.FillsGaps == other.FillsGaps && t.Decimal == other.Decimal &&
		slices.Equal(t.MissingWords(), other.MissingWords()) && slices.EqualFunc(t.Columns, other.Columns, sameColumn)
}
