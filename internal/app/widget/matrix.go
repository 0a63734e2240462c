package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/figure"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// The sizes of a confusion matrix.
const (
	matrixTitle   = space.TextLine
	matrixHeads   = space.SectionLine
	leastCellSide = 24
	mostCellSide  = 132
	markerWidth   = 12
)

// Matrix is a confusion matrix: points counted by their own class, and by the one that the network gives them.
type Matrix struct {
	Counts  run.Confusion
	Classes []string

	names paint.Rect // the column of the classes' names, with the room above them
	cells paint.Rect
	side  float32
}

// Arrange cuts a matrix of about the given height off the top of area.
func (m *Matrix) Arrange(pen figure.Pen, area *paint.Rect, height float32) {
	const (
		nameRoom  = 22
		nameShare = 0.2
		headRoom  = matrixTitle + matrixHeads
	)
	nameWidth := pen.Type.Width(pen.Scratch.Language.Get("confusion.actual"), ui.Small) + space.Tiny
	for _, name := range m.Classes {
		nameWidth = max(nameWidth, min(pen.Type.Width(name, ui.Small)+nameRoom, area.W*nameShare))
	}
	classes := float32(len(m.Classes))
	m.side = paint.Clamp((height-headRoom-space.Medium)/classes, leastCellSide, mostCellSide)
	m.side = min(m.side, (area.W-nameWidth-space.Small)/classes)
	r := area.CutTop(headRoom+m.side*classes, space.Large)
	r = Centered(r, nameWidth+space.Small+m.side*classes, r.H)
	m.names = r.CutLeft(nameWidth, space.Small)
	r.CutTop(headRoom, 0)
	m.cells = r
}

func (m *Matrix) box(actual, predicted int) paint.Rect {
	return paint.Rect{X: m.cells.X + m.side*float32(predicted), Y: m.cells.Y + m.side*float32(actual), W: m.side, H: m.side}
}

func (m *Matrix) radius() float32 { return min(ui.Radius, m.side/6) }

// Draw draws a matrix that has been arranged.
func (m *Matrix) Draw(pen figure.Pen) {
	language := pen.Scratch.Language
	names := m.names
	above := paint.Rect{X: m.cells.X, Y: names.Y, W: m.cells.W, H: names.H}
	pen.Type.Line(pen.List, language.Get("confusion.predicted"), above.CutTop(matrixTitle, 0), ui.Small, paint.Center, pen.Theme.Muted)
	names.CutTop(matrixTitle, 0)
	pen.Type.Line(pen.List, language.Get("confusion.actual"), names.CutTop(matrixHeads, 0), ui.Small, paint.Right, pen.Theme.Muted)
	heads := above.CutTop(matrixHeads, 0)
	for actual, name := range m.Classes {
		head := heads.Column(actual, len(m.Classes), 0)
		head.CutLeft(spareWidth(pen, name, head)/2, 0)
		className(pen, actual, name, head)
		side := names.CutTop(m.side, 0)
		side.CutLeft(spareWidth(pen, name, side), 0)
		className(pen, actual, name, side)
		m.drawRow(pen, actual)
	}
}

func spareWidth(pen figure.Pen, name string, r paint.Rect) float32 {
	return max(0, r.W-pen.Type.Width(name, ui.Small)-markerWidth-space.Medium)
}

// className writes a class's marker and name.
func className(pen figure.Pen, class int, name string, r paint.Rect) {
	const (
		radius = 4.5
		gap    = 3
	)
	pen.List.Marker(paint.ClassMarker(class), r.CutLeft(markerWidth, gap).Center(), radius, pen.Theme.Classes[class], 0, pen.Theme.Card)
	pen.Type.Line(pen.List, name, r, ui.Small, paint.Left, pen.Theme.Text)
}

func (m *Matrix) drawRow(pen figure.Pen, actual int) {
	const (
		// Even a few mistakes must show.
		mistakeGain = 6
		emptyTint   = 0.035
		leastTint   = 0.1
		tintRange   = 0.28
	)
	theme := pen.Theme
	total := 0
	for _, points := range m.Counts[actual] {
		total += points
	}
	font := paint.Font{Size: uint8(paint.Clamp(m.side/3.2, 9, 18)), Weight: paint.Medium}
	for predicted := range m.Classes {
		points := m.Counts[actual][predicted]
		share := float32(points) / float32(max(total, 1))
		fill := theme.Card.Mix(theme.Accent, leastTint+tintRange*share)
		ink := theme.Text
		if points == 0 {
			fill = theme.Card.Mix(theme.Text, emptyTint)
			ink = theme.Muted
		} else if actual != predicted {
			fill = theme.Card.Mix(theme.Danger, leastTint+tintRange*min(1, mistakeGain*share))
		}
		box := m.box(actual, predicted)
		pen.List.Box(box.Inset(space.Line, space.Line), m.radius(), fill)
		pen.Type.Line(pen.List, pen.Scratch.Count(points), box, font, paint.Center, ink)
	}
}

// Sentence says what a cell counts.
func (m *Matrix) Sentence(env *panel.Env, cell panel.Cell) string {
	points := env.Text.Count(m.Counts[cell.Actual][cell.Predicted])
	return env.Text.Words("confusion.cell", m.Classes[cell.Actual], m.Classes[cell.Predicted], points)
}

// Layout cuts the matrix off the top of area, with cells that can be chosen. It returns the cell that is chosen
// now, which is none if the matrix no longer has the one that was.
func (m *Matrix) Layout(env *panel.Env, area *paint.Rect, height float32, chosen panel.Cell) panel.Cell {
	c := env.UI
	m.Arrange(env.Pen(), area, height)
	if env.Painting() {
		m.Draw(env.Pen())
	}
	if max(chosen.Actual, chosen.Predicted) >= len(m.Classes) {
		chosen = panel.Cell{}
	}
	for actual := range m.Classes {
		for predicted := range m.Classes {
			cell := panel.Cell{Chosen: true, Actual: actual, Predicted: predicted}
			box := m.box(actual, predicted)
			id := c.ID("confusion-", env.Text.Int(actual), "-", env.Text.Int(predicted))
			in := c.Add(ui.Node{ID: id, Role: ui.RoleToggle, Label: m.Sentence(env, cell), On: cell == chosen, Bounds: box})
			if in.Kind == ui.Activate && cell == chosen {
				chosen = panel.Cell{}
			} else if in.Kind == ui.Activate {
				chosen = cell
			}
			if cell == chosen {
				c.List.Ring(box, m.radius()+space.Line, space.Tiny, c.Theme.Accent)
			} else if in.Hovered {
				c.List.Ring(box, m.radius()+space.Line, space.Tiny, c.Theme.Accent.Fade(0.5))
			}
			c.FocusRing(in, box.Inset(space.Line, space.Line), m.radius())
		}
	}
	return chosen
}
