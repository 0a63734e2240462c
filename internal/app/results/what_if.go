package results

import (
	"cmp"
	"slices"
	"strconv"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/figure/ticks"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

const (
	// pageColumns is how many columns have a control at once. The workspace keeps the first of them as pageChoice.
	pageColumns = 8
	pageChoice  = "what-if-page"
	// mostBars is how many classes' shares are shown.
	mostBars = 5
)

// whatIf lets the user change the chosen row's cells, and shows what the network then says.
type whatIf struct {
	env      *panel.Env
	question report.Question
	// answerHeight is that of the last layout.
	answerHeight float32

	// These are room that each pass uses again.
	stops   []float32
	options []ui.Option
	classes []int
}

func (v *whatIf) layout(area *paint.Rect) {
	if area.W < leastForColumns {
		v.layOutStacked(area)
	} else {
		v.layOutSideBySide(area)
	}
	v.offerNewRows(area)
}

// layOutSideBySide begins the answer beside the title, and slides it down beside the controls as they scroll.
func (v *whatIf) layOutSideBySide(area *paint.Rect) {
	env := v.env
	top := area.Y
	left := area.Column(0, 2, columnGap)
	right := area.Column(1, 2, columnGap)
	title := left.CutTop(widget.SnugHeight(env), space.Medium)
	v.title(&title)
	v.controls(&left)
	slid := paint.Clamp(env.UI.List.Visible().Y+space.Medium-top, 0, max(left.Y-top-v.answerHeight, 0))
	right.CutTop(slid, 0)
	v.answer(&right)
	v.offerReset(widget.LinkRow(env, &right, 0))
	v.answerHeight = right.Y - top - slid
	area.CutTop(max(left.Y-top, v.answerHeight), 0)
}

// layOutStacked puts the answer above the controls. Once it scrolls away, a line that repeats it stays over them.
func (v *whatIf) layOutStacked(area *paint.Rect) {
	const pinnedHeight = 32
	env := v.env
	c := env.UI
	title := area.CutTop(widget.SnugHeight(env), space.Medium)
	v.title(&title)
	v.offerReset(title)
	ui.CoverTop(c, pinnedHeight)
	visible := c.List.Visible()
	scrolledAway := area.Y < visible.Y
	v.answer(area)
	area.CutTop(space.Large, 0)
	if !scrolledAway {
		v.controls(area)
		return
	}
	line := visible.CutTop(pinnedHeight, 0)
	former := c.List.Clip(visible)
	v.controls(area)
	c.List.RestoreClip(former)
	line.Y = min(line.Y, area.Y-line.H) // It leaves with the last control.
	insideBorder := line.Inset(space.Line, 0)
	c.List.Box(insideBorder, 0, c.Theme.Card)
	line.X = area.X
	line.W = area.W
	c.List.Box(line.CutBottom(space.Line, 0), 0, c.Theme.Border)
	c.Caption(v.answerText(env.Text), line, ui.Strong, paint.Left, c.Theme.Accent)
}

// offerNewRows asks for a file, which the importer then puts to the network.
func (v *whatIf) offerNewRows(area *paint.Rect) {
	env := v.env
	if !env.Can.Navigate || env.Player != nil || env.Data().Table == nil {
		return
	}
	row := widget.LinkRow(env, area, 0)
	if env.UI.ButtonLeft(env.StyledButton("predict-rows", ui.Linked), &row, 0) {
		env.Host.PickFile()
	}
}

// title cuts the heading and the choice of a row off the left of row.
func (v *whatIf) title(row *paint.Rect) {
	env := v.env
	c := env.UI
	title := env.Words.Get("results.what-if")
	c.Heading("results.what-if", title, row.CutLeft(c.Type.Width(title, ui.Heading)+1, space.Gap), ui.Heading)
	widget.RowField(env, "what-if-row", row)
	next := env.IconButton("next-row", ui.IconRight, ui.Quiet)
	if !env.Hides("row") && c.Button(next, row.CutLeft(row.H, space.Small)) {
		widget.ChooseRow(env, (env.Model().Slice.Row+1)%env.Data().Len())
	}
}

// offerReset offers to take the changes back, where there are any.
func (v *whatIf) offerReset(row paint.Rect) {
	env := v.env
	c := env.UI
	back := env.StyledButton("what-if-reset", ui.Linked)
	if env.Model().Slice.Changed && c.ButtonWidth(back) <= row.W && c.ButtonLeft(back, &row, 0) {
		env.Set("what-if", "")
	}
}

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
	if number, changed := widget.CellSlider(env, slider, env.Data().Column(column).Unit, area); changed && data.InRange(number) {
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

// answer cuts what the network says of the cells off the top of area.
func (v *whatIf) answer(area *paint.Rect) {
	const figureHeight = 28
	env := v.env
	c := env.UI
	set := env.Data()
	predicted := v.question.Ask(env.Run(), env.Model().Slice.Cells)
	bounds := *area
	if set.Regression() {
		c.Caption(legend.LabelName(env.Text, set), area.CutTop(space.SmallLine, 0), ui.Small, paint.Left, c.Theme.Muted)
		c.Caption(legend.Label(env.Text, set, predicted), area.CutTop(figureHeight, 0), ui.Figure, paint.Left, c.Theme.Accent)
	} else {
		v.drawShares(env.Pen(), area)
	}
	bounds.H = area.Y - bounds.Y
	c.Add(ui.Node{ID: "what-if-answer", Role: ui.RoleText, Label: v.answerText(env.Text), Bounds: bounds})
	area.CutTop(space.Tiny, 0)
	if caution := v.caution(env.Text); caution != "" {
		c.Paragraph("what-if-outside", caution, area, 0, ui.Small, c.Theme.Danger)
	}
	c.Paragraph("what-if-truth", v.truth(env.Text), area, 0, ui.Small, c.Theme.Muted)
}

// caution names the first cell that is far outside its column's numbers. It is empty where none is.
func (v *whatIf) caution(text *paint.Scratch) string {
	set := v.env.Data()
	for column, cell := range v.env.Model().Slice.Cells {
		if set.IsFarOutside(column, cell) {
			fit := set.Column(column).Fit
			return text.Words("results.outside", set.Columns[column], legend.Number(text, fit.Low), legend.Number(text, fit.High))
		}
	}
	return ""
}

// drawShares shows the classes in their order, or where there are many the likeliest.
func (v *whatIf) drawShares(pen figure.Pen, area *paint.Rect) {
	const (
		nameShare  = 0.36
		valueWidth = 42
	)
	names := v.env.Data().Classes
	v.classes = v.classes[:0]
	for class := range names {
		v.classes = append(v.classes, class)
	}
	if len(names) > mostBars {
		slices.SortStableFunc(v.classes, func(a, b int) int { return cmp.Compare(v.question.Share(b), v.question.Share(a)) })
	}
	for _, class := range v.classes[:min(len(names), mostBars)] {
		row := area.CutTop(space.HeadingLine, 0)
		legend.Class(pen, class, names[class], row.CutLeft(row.W*nameShare, space.Small))
		share := float64(v.question.Share(class))
		var length float32
		if report.Finite(share) {
			length = float32(share) * (row.W - valueWidth)
		}
		drawBar(pen, &row, length, pen.Theme.Classes[class])
		pen.Type.Line(pen.List, pen.Scratch.Percent(share, 0), row, ui.Small, paint.Left, pen.Theme.Text)
	}
}

// answerText says what the network makes of the cells.
func (v *whatIf) answerText(text *paint.Scratch) string {
	set := v.env.Data()
	predicted := v.question.Ask(v.env.Run(), v.env.Model().Slice.Cells)
	answer := legend.Label(text, set, predicted)
	if !set.Regression() {
		answer = text.Join(answer, " (", text.Percent(float64(v.question.Share(int(predicted))), 0), ")")
	}
	return text.Words("results.answer", answer)
}

// truth says what the row really is, and whether the network has seen it.
func (v *whatIf) truth(text *paint.Scratch) string {
	present := v.env.Run()
	set := present.Data()
	cut := v.env.Model().Slice
	key := "results.truth.training"
	switch {
	case cut.Changed:
		key = "results.truth.changed"
	case !present.Trains(cut.Row):
		key = "results.truth.held-out"
	}
	return text.Words(key, text.Count(cut.Row+1), legend.Label(text, set, set.Labels[cut.Row]))
}

// draw says in a few lines what was tried, and what came of it. A row that nobody chose has no place in a figure.
func (v *whatIf) draw(pen figure.Pen, r paint.Rect) {
	text := pen.Scratch
	set := v.env.Data()
	cut := v.env.Model().Slice
	if v.env.Lab.View().Row == 0 && !cut.Changed {
		return
	}
	line := text.Join(v.answerText(text), " ", v.truth(text))
	pen.Type.Line(pen.List, line, r.CutBottom(space.SmallLine, 0), ui.Small, paint.Left, pen.Theme.Text)
	if !cut.Changed {
		return
	}
	tried := text.Words("results.what-if")
	for _, cell := range v.env.Lab.View().WhatIf {
		if column := cell.Column - 1; column < set.Dims {
			tried = text.Join(tried, "   ", set.Columns[column], " = ", legend.Cell(text, set, column, cut.Cells[column]))
		}
	}
	pen.Type.Line(pen.List, tried, r, ui.Strong, paint.Left, pen.Theme.Text)
}
