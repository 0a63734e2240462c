// Package sheet draws a table's rows with what the network makes of each.
package sheet

import (
	"strings"
	"unicode"

	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

var (
	cellFont   = paint.Font{Size: 12}
	strongFont = paint.Font{Size: 12, Weight: paint.Medium}
)

const (
	cellGap = 10
	// The widths of a column, with its gap.
	leastWidth = 36
	mostWidth  = 104
	// heldOutRoom is for the hollow mark beside the number of a row that is held out.
	heldOutRoom = 16
)

// Sheet is a table that is drawn a line at a time. The row's number, its label and the prediction come first, and
// then as many inputs as there is room for.
type Sheet struct {
	// Order has the points in the order of the lines, or is nil for the table's own.
	Order []int32
	// FirstInput is the first input's column that is shown, and Inputs how many are. Arrange keeps both in range.
	FirstInput, Inputs int

	run      *run.Run
	question report.Question

	// The widths are measured once for a set.
	measured                    *data.Set
	number, label, answer, miss float32
	inputWidths                 []float32
}

// PointAt returns the point that is on a line.
func (s *Sheet) PointAt(line int) int {
	if s.Order == nil {
		return line
	}
	return int(s.Order[line])
}

// Arrange chooses the inputs of a run's table that fit a width.
func (s *Sheet) Arrange(pen figure.Pen, r *run.Run, width float32) {
	s.run = r
	set := r.Data()
	if s.measured != set {
		s.measure(pen, set)
	}
	s.FirstInput = min(max(s.FirstInput, 0), set.Dims-1)
	s.Inputs = 0
	room := width + cellGap/2 - s.number - s.label - s.answer - s.miss
	// Once the user has moved on from the first inputs, they have the room of how sure or how far off each answer is.
	if s.FirstInput > 0 {
		room += s.miss
	}
	for column := s.FirstInput; column < set.Dims && (s.inputWidth(pen, column) <= room || s.Inputs == 0); column++ {
		room -= s.inputWidth(pen, column)
		s.Inputs++
	}
}

func (s *Sheet) measure(pen figure.Pen, set *data.Set) {
	const mostLabelWidth = 92
	text := pen.Scratch
	s.measured = set
	s.inputWidths = make([]float32, set.Dims)
	s.number = max(widthOf(pen, text.Words("setting.row")), widthOf(pen, text.Count(set.Len()))+heldOutRoom)
	var cells float32
	for _, name := range set.Classes {
		cells = max(cells, widthOf(pen, name)+legend.MarkerRoom)
	}
	s.miss = widthOf(pen, s.missTitle(text))
	if set.Regression() {
		low := s.run.Encoder().Value(-1)
		high := s.run.Encoder().Value(1)
		cells = widthOfAny(pen, legend.Value(text, set, -max(paint.Abs(low), paint.Abs(high))))
		s.miss = max(s.miss, cells)
	} else {
		s.miss = max(s.miss, widthOf(pen, text.Percent(1, 0)))
	}
	s.label = min(max(cells, widthOf(pen, legend.LabelName(text, set))), mostLabelWidth)
	s.answer = min(max(cells, widthOf(pen, text.Words("results.predicted"))), mostLabelWidth)
}

func widthOf(pen figure.Pen, text string) float32 {
	return max(pen.Type.Width(text, strongFont)+1+cellGap, leastWidth)
}

// widthOfAny returns the room for any number that has the form of the given one. Digits differ in width.
func widthOfAny(pen figure.Pen, number string) float32 {
	const widestDigit = '4'
	widen := func(r rune) rune {
		if unicode.IsDigit(r) {
			return widestDigit
		}
		return r
	}
	return widthOf(pen, strings.Map(widen, number))
}

func (s *Sheet) inputWidth(pen figure.Pen, column int) float32 {
	if s.inputWidths[column] > 0 {
		return s.inputWidths[column]
	}
	const measuredRows = 50
	set := s.measured
	width := widthOf(pen, set.Columns[column])
	for i := range min(set.Len(), measuredRows) {
		width = max(width, widthOf(pen, legend.Cell(pen.Scratch, set, column, set.Point(i)[column])))
	}
	for _, value := range set.Column(column).Values {
		width = max(width, widthOf(pen, value))
	}
	s.inputWidths[column] = min(width, mostWidth)
	return s.inputWidths[column]
}

func (s *Sheet) missTitle(text *paint.Scratch) string {
	if s.measured.Regression() {
		return text.Words("rows.off-by")
	}
	return text.Words("rows.sure")
}

// alignment sets numbers to the right, and texts to the left.
func alignment(isNumber bool) paint.Align {
	if isNumber {
		return paint.Right
	}
	return paint.Left
}

// cutCell cuts a column's room off the left of a line. The last may get less than it would like.
func cutCell(line *paint.Rect, width float32) paint.Rect {
	return line.CutLeft(min(width, line.W+cellGap/2), 0).Inset(cellGap/2, 0)
}

// DrawHead writes the columns' names.
func (s *Sheet) DrawHead(pen figure.Pen, line paint.Rect) {
	text := pen.Scratch
	set := s.measured
	pen.List.Box(paint.Rect{X: line.X, Y: line.Bottom() - 1, W: line.W, H: 1}, 0, pen.Theme.Border)
	write := func(title string, width float32, isNumber bool) {
		pen.Type.Line(pen.List, title, cutCell(&line, width), strongFont, alignment(isNumber), pen.Theme.Muted)
	}
	write(text.Words("setting.row"), s.number, false)
	write(legend.LabelName(text, set), s.label, set.Regression())
	write(text.Words("results.predicted"), s.answer, set.Regression())
	if s.FirstInput == 0 {
		write(s.missTitle(text), s.miss, true)
	}
	for column := s.FirstInput; column < s.FirstInput+s.Inputs; column++ {
		write(set.Columns[column], s.inputWidth(pen, column), !set.Column(column).IsText())
	}
}

// DrawRow writes point i on a line.
func (s *Sheet) DrawRow(pen figure.Pen, i int, line paint.Rect, chosen bool) {
	const (
		cornerRadius = 6
		mistakeTint  = 0.09
	)
	text := pen.Scratch
	set := s.measured
	predicted := s.question.Ask(s.run, set.Point(i))
	mistaken := !set.Regression() && predicted != set.Labels[i]
	if mistaken {
		pen.List.Box(line.Inset(0, 1), cornerRadius, pen.Theme.Card.Mix(pen.Theme.Danger, mistakeTint))
	} else if chosen {
		pen.List.Box(line.Inset(0, 1), cornerRadius, pen.Theme.Wash)
	}
	if chosen {
		pen.List.Ring(line.Inset(0, 1), cornerRadius, 1.5, pen.Theme.Accent)
	}
	s.drawNumber(pen, i, cutCell(&line, s.number))
	s.drawLabel(pen, set.Labels[i], cutCell(&line, s.label))
	s.drawLabel(pen, predicted, cutCell(&line, s.answer))
	if s.FirstInput == 0 {
		color := pen.Theme.Muted
		if mistaken {
			color = pen.Theme.Danger
		}
		pen.Type.Line(pen.List, s.missText(text, i, predicted), cutCell(&line, s.miss), cellFont, paint.Right, color)
	}
	for column := s.FirstInput; column < s.FirstInput+s.Inputs; column++ {
		cell := legend.Cell(text, set, column, set.Point(i)[column])
		room := cutCell(&line, s.inputWidth(pen, column))
		pen.Type.Line(pen.List, cell, room, cellFont, alignment(!set.Column(column).IsText()), pen.Theme.Text)
	}
}

// missText says how sure the last answer is, or how far from point i's value.
func (s *Sheet) missText(text *paint.Scratch, i int, predicted float32) string {
	if !s.measured.Regression() {
		return text.Percent(float64(s.question.Share(int(predicted))), 0)
	}
	return legend.Signed(text, legend.Value(text, s.measured, predicted-s.measured.Labels[i]))
}

func (s *Sheet) drawNumber(pen figure.Pen, i int, r paint.Rect) {
	const radius, rim = 2.5, 1.25
	mark := r.CutRight(heldOutRoom-cellGap/2, 0).Center()
	pen.Type.Line(pen.List, pen.Scratch.Count(i+1), r, cellFont, paint.Left, pen.Theme.Muted)
	if s.measured.HeldOut[i] {
		pen.List.Marker(paint.Disc, mark, radius, paint.Color{}, rim, pen.Theme.Muted)
	}
}

func (s *Sheet) drawLabel(pen figure.Pen, label float32, r paint.Rect) {
	if s.measured.Regression() {
		pen.Type.Line(pen.List, legend.Value(pen.Scratch, s.measured, label), r, cellFont, paint.Right, pen.Theme.Text)
		return
	}
	legend.Class(pen, int(label), s.measured.ClassName(int(label)), r)
}

// Spoken says what point i's line shows.
func (s *Sheet) Spoken(text *paint.Scratch, i int) string {
	set := s.measured
	predicted := s.question.Ask(s.run, set.Point(i))
	said := text.Words("results.row-tip", text.Count(i+1), legend.Label(text, set, set.Labels[i]), legend.Label(text, set, predicted))
	for column := s.FirstInput; column < s.FirstInput+s.Inputs; column++ {
		said = text.Join(said, "; ", set.Columns[column], " ", legend.Cell(text, set, column, set.Point(i)[column]))
	}
	return said
}
