package cli

import (
	"slices"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// input describes a column that the network learns from.
type input struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	Unit string `json:"unit"`
	Gaps int    `json:"gaps"`
	// Numbers have a range, and texts have values.
	Low    *float32 `json:"low,omitempty"`
	High   *float32 `json:"high,omitempty"`
	Values []string `json:"values,omitempty"`
}

func inputsOf(source *opened) []input {
	set := source.scene.Data
	fits := slices.Repeat([]data.Fit{{High: set.Bounds[0].Max}}, set.Dims) // of pixels
	if !set.HasImages() {
		fits = set.Fits()
	}
	inputs := make([]input, set.Dims)
	for i, fit := range fits {
		column := set.Column(i)
		inputs[i] = input{Name: set.Columns[i], Kind: "number", Unit: column.Unit, Gaps: fit.Gaps, Low: &fit.Low, High: &fit.High}
		if column.IsText() {
			values := slices.DeleteFunc(slices.Clone(column.Values), func(value string) bool { return value == "" })
			inputs[i] = input{Name: set.Columns[i], Kind: "text", Gaps: fit.Gaps, Values: values}
		}
		if set.Table != nil && source.gaps != nil {
			inputs[i].Gaps = source.gaps[i] // Those of skipped rows count too.
		}
	}
	return inputs
}

// describeColumns has a line for each of a table's columns.
func describeColumns(source *opened, language words.Language) (lines []string) {
	set := source.scene.Data
	if set.Table == nil {
		return nil
	}
	for i, in := range inputsOf(source) {
		name := strconv.Quote(set.Title(i))
		if in.Values != nil {
			lines = append(lines, language.Format("cli.inspect.text", name, usertext.QuoteList(in.Values), in.Gaps))
		} else {
			lines = append(lines, language.Format("cli.inspect.number", name, set.CellText(i, *in.Low), set.CellText(i, *in.High), in.Gaps))
		}
	}
	for _, unused := range source.unused {
		lines = append(lines, language.Format("cli.inspect.unused", strconv.Quote(unused.Name), language.Get("unused."+string(unused.Why))))
	}
	return append(lines, language.Format("cli.inspect.label", strconv.Quote(set.LabelTitle())))
}
