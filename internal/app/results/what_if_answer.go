package results

import (
	"cmp"
	"slices"

	"glassnet/internal/app/space"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// mostBars is how many classes' shares are shown.
const mostBars = 5

// ask puts the chosen row's cells to the network.
func (v *whatIf) ask() { v.predicted = v.question.Ask(v.env.Run(), v.env.Model().Slice.Cells) }

// answer cuts what the network says of the cells off the top of area.
func (v *whatIf) answer(area *paint.Rect) {
	const figureHeight = 28
	env := v.env
	c := env.UI
	set := env.Data()
	v.ask()
	bounds := *area
	if set.Regression() {
		c.Caption(legend.LabelName(env.Text, set), area.CutTop(space.SmallLine, 0), ui.Small, paint.Left, c.Theme.Muted)
		c.Caption(legend.Label(env.Text, set, v.predicted), area.CutTop(figureHeight, 0), ui.Figure, paint.Left, c.Theme.Accent)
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

// answerText says what the network made of the cells when it was last asked.
func (v *whatIf) answerText(text *paint.Scratch) string {
	set := v.env.Data()
	answer := legend.Label(text, set, v.predicted)
	if !set.Regression() {
		answer = text.Join(answer, " (", text.Percent(float64(v.question.Share(int(v.predicted))), 0), ")")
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
// The lines are cut from the bottom of the area.
func (v *whatIf) draw(pen figure.Pen, area *paint.Rect) {
	text := pen.Scratch
	if caution := v.caution(text); caution != "" {
		pen.Type.Line(pen.List, caution, area.CutBottom(space.SmallLine, 0), ui.Small, paint.Left, pen.Theme.Danger)
	}
	r := area.CutBottom(2*space.SmallLine, space.Small)
	set := v.env.Data()
	cut := v.env.Model().Slice
	if v.env.Lab.View().Row == 0 && !cut.Changed {
		return
	}
	v.ask()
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
