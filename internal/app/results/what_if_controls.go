package results

import (
	"cmp"
	"strconv"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure/legend"
	"glassnet/internal/figure/ticks"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

const (
	// pageColumns is how many columns have a control at once. The workspace keeps the first of them as pageChoice.
	pageColumns = 8
	pageChoice  = "what-if-page"
)

func (v *whatIf) controls(area *paint.Rect) {
	set := v.env.Data()
	if v.env.Hides("what-if") {
		return
	}
	first := v.pager(area)
	for column := first; column < min(first+pageColumns, set.Dims); column++ {
		if set.Column(column).IsText() {
			v.textControl(column, area)
		} else {
			v.numberControl(column, area)
		}
	}
}

// pager offers the other columns where there are many, and returns the first of those that are shown.
func (v *whatIf) pager(area *paint.Rect) (first int) {
	env := v.env
	text := env.Text
	set := env.Data()
	if set.Dims <= pageColumns {
		return 0
	}
	v.options = v.options[:0]
	for start := 0; start < set.Dims; start += pageColumns {
		value := text.Int(start)
		last := min(start+pageColumns, set.Dims) - 1
		label := set.Columns[start]
		if last > start {
			label = text.Join(label, " … ", set.Columns[last])
		}
		v.options = append(v.options, ui.Option{Value: value, Label: label})
		if value == env.Work.Choice(pageChoice) {
			first = start
		}
	}
	list := ui.Select{ID: pageChoice, Label: env.Words.Get("results.columns"), Value: text.Int(first), Options: v.options}
	if value, changed := v.labelledSelect(list, area); changed {
		env.Work.SetChoice(pageChoice, value)
	}
	return first
}

func (v *whatIf) labelledSelect(list ui.Select, area *paint.Rect) (value string, changed bool) {
	c := v.env.UI
	label, control := widget.LabelledRow(v.env, area)
	label.W -= space.Small
	c.Caption(list.Label, label, ui.Body, paint.Left, c.Theme.Muted)
	return c.Select(list, control)
}

func (v *whatIf) controlID(column int) string {
	return v.env.UI.ID("what-if-", v.env.Text.Int(column+1))
}

func (v *whatIf) textControl(column int, area *paint.Rect) {
	env := v.env
	set := env.Data()
	v.options = v.options[:0]
	for place, value := range set.Column(column).Values {
		v.options = append(v.options, ui.Option{Value: env.Text.Int(place), Label: cmp.Or(value, env.Words.Get("results.gap"))})
	}
	present := env.Text.Int(int(env.Model().Slice.Filled(column)))
	list := ui.Select{ID: v.controlID(column), Label: set.Title(column), Value: present, Options: v.options}
	value, changed := v.labelledSelect(list, area)
	if place, err := strconv.Atoi(value); changed && err == nil {
		v.try(column, float32(place))
	}
}

func (v *whatIf) numberControl(column int, area *paint.Rect) {
	env := v.env
	cut := env.Model().Slice
	slider := ui.Slider{
		ID:        v.controlID(column),
		Label:     env.Data().Title(column),
		Value:     cut.Filled(column),
		ValueText: legend.Number(env.Text, cut.Filled(column)),
		Stops:     v.stopsOf(column),
	}
	if data.IsGap(cut.Cells[column]) {
		slider.Label = env.Text.Words("results.filled", slider.Label)
	}
	if number, changed := widget.CellSlider(env, slider, env.Data().Column(column), area); changed && data.InRange(number) {
		v.try(column, number)
	}
}

// stopsOf returns round numbers across a column's range, which hold until the next call.
func (v *whatIf) stopsOf(column int) []float32 {
	const mostStops = 150
	set := v.env.Data()
	span := set.Bounds[column]
	if fit := set.Column(column).Fit; fit.Low < fit.High {
		span = data.Range{Min: fit.Low, Max: fit.High}
	}
	count := float32(mostStops)
	if looksWhole(set, column) {
		count = min(count, span.Max-span.Min)
	}
	round := ticks.For(span, count)
	v.stops = append(v.stops[:0], span.Min)
	for i := range round.Count {
		if stop := round.At(i); stop > v.stops[len(v.stops)-1] && stop < span.Max {
			v.stops = append(v.stops, stop)
		}
	}
	v.stops = append(v.stops, span.Max)
	return v.stops
}

// looksWhole reports whether a table's column begins with whole numbers alone, as one of counts does.
func looksWhole(set *data.Set, column int) bool {
	const looked = 200
	for i := range min(set.Len(), looked) {
		if cell := set.Point(i)[column]; !data.IsGap(cell) && cell != paint.Round(cell) {
			return false
		}
	}
	return set.Table != nil
}

// try changes a cell. The row is named too, since the typical one may change.
func (v *whatIf) try(column int, number float32) {
	env := v.env
	cells := env.Lab.View().WhatIf.With(scene.Cell{Column: column + 1, Number: number})
	env.Desk.Message.ForgetRefusal()
	env.Set("row", env.Text.Int(env.Model().Slice.Row+1))
	env.Set("what-if", cells.String())
}
