package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// The sizes of a confusion matrix.
const (
	matrixTitle   = space.SmallLine
	matrixHeads   = space.HeadingLine
	leastCellSide = 24
	mostCellSide  = 132
	scoreWidth    = 52
	// A matrix of more classes is too crowded for each cell to be a button, and is one picture with a cursor.
	mostRoomyClasses = 10
	// leastControl is the smallest cell that can be a button, and leastWritten the lowest that has its texts.
	leastControl = 16
	leastWritten = 11
)

// Matrix is a confusion matrix: points counted by their own class, and by the one that the network gives them.
type Matrix struct {
	Counts  run.Confusion
	Classes []string
	// Scored adds each class's recall and precision, where they leave the cells room.
	Scored bool

	showsScores bool

	names paint.Rect // the column of the classes' names, with the room above them
	cells paint.Rect
	cell  paint.Point // the size of one
}

// HeightFor returns the height of a matrix whose rows are so high.
func (m *Matrix) HeightFor(rowHeight float32) float32 {
	return matrixTitle + matrixHeads + space.Medium + rowHeight*float32(len(m.Classes))
}

func (m *Matrix) crowded() bool { return len(m.Classes) > mostRoomyClasses }

// precisionBelow reports whether the precisions stand under their columns. Where those are too narrow, they stand
// beside the recalls.
func (m *Matrix) precisionBelow() bool {
	const leastWidth = 34
	return m.showsScores && m.cell.X >= leastWidth
}

// Arrange cuts a matrix of about the given height off the top of area.
func (m *Matrix) Arrange(pen figure.Pen, area *paint.Rect, height float32) {
	const (
		nameShare      = 0.28
		mostRatio      = 2 // of a scored cell's width to its height
		leastForScores = 2*scoreWidth + space.Large + 2*leastControl
	)
	nameWidth := pen.Type.Width(pen.Scratch.Words("confusion.actual"), ui.Small) + space.Tiny
	if m.Scored {
		nameWidth = max(nameWidth, pen.Type.Width(pen.Scratch.Words("results.precision"), ui.Small)+space.Tiny)
	}
	for _, name := range m.Classes {
		nameWidth = max(nameWidth, min(pen.Type.Width(name, ui.Small)+legend.MarkerRoom+space.Small, area.W*nameShare))
	}
	classes := float32(len(m.Classes))
	room := area.W - nameWidth - space.Small
	m.showsScores = m.Scored && room >= leastForScores
	m.cell.Y = min((height-m.HeightFor(0))/classes, mostCellSide)
	if !m.crowded() {
		m.cell.Y = max(m.cell.Y, leastCellSide)
	}

	var beside, below float32
	switch {
	case m.cell.Y < leastWritten:
		m.cell.X = min(room/classes, m.cell.Y)
	case m.showsScores:
		beside = scoreWidth
		m.cell.X = min((room-beside)/classes, mostRatio*m.cell.Y)
		if m.precisionBelow() {
			below = matrixHeads
		} else {
			beside += scoreWidth + space.Large
			m.cell.X = min(m.cell.X, (room-beside)/classes)
		}
	default:
		m.cell.X = min(room/classes, m.cell.Y)
		m.cell.Y = min(m.cell.Y, max(m.cell.X, leastControl))
	}
	r := area.CutTop(matrixTitle+matrixHeads+m.cell.Y*classes+below, space.Large)
	if !m.Scored {
		r = Centered(r, nameWidth+space.Small+m.cell.X*classes, r.H)
	}
	m.names = r.CutLeft(nameWidth, space.Small)
	r.CutTop(matrixTitle+matrixHeads, 0)
	m.cells = paint.Rect{X: r.X, Y: r.Y, W: m.cell.X * classes, H: m.cell.Y * classes}
}

func (m *Matrix) box(actual, predicted int) paint.Rect {
	return paint.Rect{X: m.cells.X + m.cell.X*float32(predicted), Y: m.cells.Y + m.cell.Y*float32(actual), W: m.cell.X, H: m.cell.Y}
}

func (m *Matrix) side() float32   { return min(m.cell.X, m.cell.Y) }
func (m *Matrix) radius() float32 { return min(ui.Radius, m.side()/6) }

// Draw draws a matrix that has been arranged.
func (m *Matrix) Draw(pen figure.Pen) {
	names := m.names
	above := paint.Rect{X: m.cells.X, Y: names.Y, W: m.cells.W, H: names.H}
	note(pen, pen.Scratch.Words("confusion.predicted"), above.CutTop(matrixTitle, 0), paint.Center)
	names.CutTop(matrixTitle, 0)
	note(pen, pen.Scratch.Words("confusion.actual"), names.CutTop(matrixHeads, 0), paint.Left)
	heads := above.CutTop(matrixHeads, 0)
	var widest float32
	for _, name := range m.Classes {
		widest = max(widest, pen.Type.Width(name, ui.Small)+space.Small)
	}
	for actual, name := range m.Classes {
		drawHead(pen, actual, name, widest, heads.Column(actual, len(m.Classes), 0))
		row := names.CutTop(m.cell.Y, 0)
		if m.cell.Y >= leastWritten {
			legend.Class(pen, actual, name, row)
		}
		m.drawRow(pen, actual)
	}
	if m.showsScores && m.cell.Y >= leastWritten {
		m.drawScores(pen)
	}
}

func note(pen figure.Pen, text string, r paint.Rect, align paint.Align) {
	pen.Type.Line(pen.List, text, r, ui.Small, align, pen.Theme.Muted)
}

// drawHead names a column by as much of its class's marker and name as would fit for the widest name.
func drawHead(pen figure.Pen, class int, name string, widest float32, r paint.Rect) {
	const (
		largestRadius  = 4.5
		widthPerRadius = 3
	)
	width := pen.Type.Width(name, ui.Small) + 1
	switch {
	case widest+legend.MarkerRoom <= r.W:
		legend.Class(pen, class, name, Centered(r, width+legend.MarkerRoom, r.H))
	case widest <= r.W:
		pen.Type.Line(pen.List, name, r, ui.Small, paint.Center, pen.Theme.Text)
	default:
		radius := min(largestRadius, r.W/widthPerRadius)
		pen.List.Marker(paint.ClassMarker(class), r.Center(), radius, pen.Theme.Classes[class], 0, pen.Theme.Card)
	}
}

func (m *Matrix) drawScores(pen figure.Pen) {
	text := pen.Scratch
	recalls := paint.Rect{X: m.cells.Right(), Y: m.cells.Y - matrixHeads, W: scoreWidth, H: m.cells.H + matrixHeads}
	precisions := recalls
	precisions.X += scoreWidth
	precisions.W += space.Large
	note(pen, text.Words("results.recall"), recalls.CutTop(matrixHeads, 0), paint.Right)
	if m.precisionBelow() {
		note(pen, text.Words("results.precision"), paint.Rect{X: m.names.X, Y: m.cells.Bottom(), W: m.names.W, H: matrixHeads}, paint.Left)
	} else {
		note(pen, text.Words("results.precision"), precisions.CutTop(matrixHeads, 0), paint.Right)
	}
	for class := range m.Classes {
		recall := text.WholePercent(report.Recall(&m.Counts, class))
		pen.Type.Line(pen.List, recall, recalls.CutTop(m.cell.Y, 0), ui.Small, paint.Right, pen.Theme.Text)
		room := precisions.CutTop(m.cell.Y, 0)
		align := paint.Right
		if m.precisionBelow() {
			room = m.box(len(m.Classes), class)
			room.H = matrixHeads
			align = paint.Center
		}
		precision := text.WholePercent(report.Precision(&m.Counts, class))
		pen.Type.Line(pen.List, precision, room, ui.Small, align, pen.Theme.Text)
	}
}

func (m *Matrix) drawRow(pen figure.Pen, actual int) {
	const (
		// Even a few mistakes must show.
		mistakeGain = 6
		emptyTint   = 0.035
		leastTint   = 0.1
		tintRange   = 0.28
		// A cell with no room for its number has only its colour to speak with.
		muteGain   = 2.4
		sidePerGap = 12
	)
	theme := pen.Theme
	total := 0
	for _, points := range &m.Counts[actual] {
		total += points
	}
	gap := min(space.Line, m.side()/sidePerGap)
	if m.crowded() {
		row := m.box(actual, 0)
		row.W = m.cells.W
		pen.List.Box(row.Inset(0, gap), m.radius(), theme.Card.Mix(theme.Text, emptyTint))
	}
	font := paint.Font{Size: uint8(paint.Clamp(m.side()/2.1, 9, 17)), Weight: paint.Medium}
	for predicted := range m.Classes {
		points := m.Counts[actual][predicted]
		if points == 0 && m.crowded() {
			continue
		}
		box := m.box(actual, predicted)
		number := pen.Scratch.Count(points)
		gain := float32(1)
		if pen.Type.Width(number, font)+space.Tiny > box.W || box.H < leastWritten {
			number = ""
			gain = muteGain
		}
		share := float32(points) / float32(max(total, 1))
		fill := theme.Card.Mix(theme.Accent, gain*(leastTint+tintRange*share))
		ink := theme.Text
		if points == 0 {
			fill = theme.Card.Mix(theme.Text, emptyTint)
			ink = theme.Muted
		} else if actual != predicted {
			fill = theme.Card.Mix(theme.Danger, gain*(leastTint+tintRange*min(1, mistakeGain*share)))
		}
		pen.List.Box(box.Inset(gap, gap), m.radius(), fill)
		pen.Type.Line(pen.List, number, box, font, paint.Center, ink)
	}
}

// RingCell marks a cell, if it is one that is chosen.
func (m *Matrix) RingCell(pen figure.Pen, cell panel.Cell, color paint.Color) {
	if cell.Chosen {
		pen.List.Ring(m.box(cell.Actual, cell.Predicted), m.radius()+space.Line, space.Tiny, color)
	}
}
