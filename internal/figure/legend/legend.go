// Package legend says what a picture of a table shows, in the table's own names and units. The screen and the
// exported pictures share it.
package legend

import (
	"cmp"
	"math"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene/slicing"
)

// Gap stands for a missing cell.
const Gap = "?"

// Cell spells a cell of an input's column.
func Cell(text *paint.Scratch, set *data.Set, column int, cell float32) string {
	switch {
	case data.IsGap(cell):
		return Gap
	case set.Column(column).IsText():
		return cmp.Or(set.CellText(column, cell), Gap)
	}
	return Number(text, cell)
}

// Number spells one of a table's own numbers, which may need more digits than a prediction deserves.
func Number(text *paint.Scratch, cell float32) string {
	const digits, large = 6, 1e4
	if paint.Abs(cell) < large {
		return text.Short(cell, digits)
	}
	return text.Amount(cell)
}

// Value spells a prediction or a miss to a thousandth of the labels' range or finer, so that a column of them lines up.
func Value(text *paint.Scratch, set *data.Set, value float32) string {
	const digits, mostDecimals = 3, 8
	decimals := digits
	if InUnits(set) {
		decimals -= int(math.Floor(math.Log10(float64(set.Values.Max - set.Values.Min))))
	}
	switch {
	case decimals > mostDecimals || !data.InRange(value):
		return text.Amount(value)
	case decimals < 0:
		return withThousands(text, paint.Round(value))
	case decimals == 0:
		return text.Amount(paint.Round(value))
	}
	return text.Fixed(value, decimals)
}

// withThousands sets even a single thousand apart, as it stands among larger numbers.
func withThousands(text *paint.Scratch, whole float32) string {
	const group, least, most = 3, 1000, 9999
	spelt := text.Amount(whole)
	if size := paint.Abs(whole); size < least || size > most {
		return spelt
	}
	return text.Join(spelt[:len(spelt)-group], ",", spelt[len(spelt)-group:])
}

// Signed puts a plus before a spelt number that is above 0.
func Signed(text *paint.Scratch, number string) string {
	if strings.HasPrefix(number, "−") || !strings.ContainsAny(number, "123456789") {
		return number
	}
	return text.Join("+", number)
}

// Label spells a label or a prediction: a class's name, or a value with its unit.
func Label(text *paint.Scratch, set *data.Set, label float32) string {
	switch {
	case !set.Regression():
		return set.ClassName(int(label))
	case set.Table == nil || set.Table.LabelUnit == "" || math.IsNaN(float64(label)):
		return text.Amount(label)
	}
	return withUnit(text, text.Amount(label), set.Table.LabelUnit)
}

func withUnit(text *paint.Scratch, amount, unit string) string {
	switch unit {
	case "$", "€", "£", "¥", "￥":
		if size, isNegative := strings.CutPrefix(amount, "−"); isNegative {
			return text.Join("−", unit, size)
		}
		return text.Join(unit, amount)
	case "%":
		return text.Join(amount, unit)
	}
	return text.Join(amount, " ", unit)
}

// LabelName returns the name of what is predicted, or a word for it where the set has none.
func LabelName(text *paint.Scratch, set *data.Set) string {
	switch {
	case set.Label != "":
		return set.LabelTitle()
	case set.Regression():
		return text.Words("plane.value")
	}
	return text.Words("legend.class")
}

// InUnits reports whether a set's values have units of their own, in which a miss says more than the loss does.
func InUnits(set *data.Set) bool { return set.Regression() && set.Values != data.Range{} }

// InputName returns the name of one of a network's inputs. Features of named columns carry the columns' names.
func InputName(text *paint.Scratch, r *run.Run, input int) string {
	name := r.Encoder().Names[input]
	if !r.Setup().UsesFeatures() {
		return name
	}
	columns := r.Data().Columns
	x := columns[0]
	y := columns[len(columns)-1]
	if x == "x" && (len(columns) == 1 || y == "y") {
		return text.Words(text.Join("setting.features.", name))
	}
	return text.Words(text.Join("legend.feature.", name), x, y)
}

// InputNames appends those of all the inputs to dst.
func InputNames(dst []string, text *paint.Scratch, r *run.Run) []string {
	for input := range r.Encoder().Names {
		dst = append(dst, InputName(text, r, input))
	}
	return dst
}

// SliceNote says where the plane cuts the inputs that are not its axes, or returns "" where there are none.
func SliceNote(text *paint.Scratch, set *data.Set, cut *slicing.Slice) string {
	const axes = 2
	if !slicing.Needed(set) {
		return ""
	}
	others := text.Words("legend.others", text.Count(set.Dims-axes))
	if set.Dims == axes+1 {
		// The three columns' numbers add up to 0 + 1 + 2.
		others = set.Columns[set.Dims-cut.Across-cut.Up]
	}
	row := text.Count(cut.Row + 1)
	switch {
	case cut.Row == slicing.NoRow:
		return text.Words("legend.slice.typical", others)
	case cut.Changed:
		return text.Words("legend.slice.changed", others)
	}
	return text.Words("legend.slice", others, row)
}

// SampleNote adds to a note how few of the rows are drawn, where that is only one in so many.
func SampleNote(text *paint.Scratch, note string, stride int) string {
	if stride == 1 {
		return note
	}
	return text.Words("legend.sample", note, text.Count(stride))
}
