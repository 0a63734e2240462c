package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// hoveredOpacity is that of the ring round a cell under the mouse.
const hoveredOpacity = 0.5

// Sentence says what a cell counts.
func (m *Matrix) Sentence(env *panel.Env, cell panel.Cell) string {
	points := env.Text.Count(m.Counts[cell.Actual][cell.Predicted])
	return env.Text.Words("confusion.cell", m.Classes[cell.Actual], m.Classes[cell.Predicted], points)
}

// Layout cuts the matrix off the top of area, with cells that can be chosen. It returns the cell that is chosen
// now, which is none if the matrix no longer has the one that was.
func (m *Matrix) Layout(env *panel.Env, area *paint.Rect, height float32, chosen panel.Cell) panel.Cell {
	m.Arrange(env.Pen(), area, height)
	if env.Painting() {
		m.Draw(env.Pen())
	}
	if max(chosen.Actual, chosen.Predicted) >= len(m.Classes) {
		chosen = panel.Cell{}
	}
	if m.crowded() || m.side() < leastControl {
		chosen = m.canvas(env, chosen)
	} else {
		chosen = m.buttons(env, chosen)
	}
	m.RingCell(env.Pen(), chosen, env.UI.Theme.Accent)
	if m.Scored {
		m.speakScores(env)
	}
	return chosen
}

// pressed returns the cell that is chosen after a press on one.
func pressed(cell, chosen panel.Cell) panel.Cell {
	if cell == chosen {
		return panel.Cell{}
	}
	return cell
}

func (m *Matrix) buttons(env *panel.Env, chosen panel.Cell) panel.Cell {
	c := env.UI
	for actual := range m.Classes {
		for predicted := range m.Classes {
			cell := panel.Cell{Chosen: true, Actual: actual, Predicted: predicted}
			box := m.box(actual, predicted)
			id := c.ID("confusion-", env.Text.Int(actual), "-", env.Text.Int(predicted))
			in := c.Add(ui.Node{ID: id, Role: ui.RoleToggle, Label: m.Sentence(env, cell), On: cell == chosen, Bounds: box})
			if in.Kind == ui.Activate {
				chosen = pressed(cell, chosen)
			}
			if in.Hovered {
				m.RingCell(env.Pen(), cell, c.Theme.Accent.Fade(hoveredOpacity))
			}
			c.FocusRing(in, box.Inset(space.Line, space.Line), m.radius())
		}
	}
	return chosen
}

// canvas makes the whole matrix one control, in which the arrow keys move the choice.
func (m *Matrix) canvas(env *panel.Env, chosen panel.Cell) panel.Cell {
	c := env.UI
	in := c.Add(ui.Node{
		ID:     "confusion-cells",
		Role:   ui.RoleCanvas,
		Label:  env.Words.Get("results.confusion"),
		Help:   env.Words.Get("results.confusion.keys"),
		Bounds: m.cells,
		Cursor: ui.CursorPointer,
	})
	dx, dy := in.Arrow()
	switch {
	case in.Kind == ui.PointerUp:
		chosen = pressed(m.cellAt(in.At), chosen)
	case dx != 0 || dy != 0:
		chosen = m.cellAt(m.box(chosen.Actual+dy, chosen.Predicted+dx).Center())
		c.Use()
	case in.Is("Escape") && chosen.Chosen:
		chosen = panel.Cell{}
		c.Use()
	}
	if in.Hovered {
		cell := m.cellAt(c.Pointer())
		m.RingCell(env.Pen(), cell, c.Theme.Accent.Fade(hoveredOpacity))
		c.Tooltip(m.Sentence(env, cell), m.box(cell.Actual, cell.Predicted))
	}
	c.FocusRing(in, m.cells, m.radius())
	return chosen
}

// cellAt returns the cell that is nearest to a place.
func (m *Matrix) cellAt(at paint.Point) panel.Cell {
	last := float32(len(m.Classes) - 1)
	actual := paint.Clamp((at.Y-m.cells.Y)/m.cell.Y, 0, last)
	predicted := paint.Clamp((at.X-m.cells.X)/m.cell.X, 0, last)
	return panel.Cell{Chosen: true, Actual: int(actual), Predicted: int(predicted)}
}

// speakScores gives screen readers the recalls and precisions.
func (m *Matrix) speakScores(env *panel.Env) {
	text := env.Text
	for class, name := range m.Classes {
		recall := text.WholePercent(report.Recall(&m.Counts, class))
		precision := text.WholePercent(report.Precision(&m.Counts, class))
		bounds := m.box(class, len(m.Classes))
		bounds.W = scoreWidth
		label := text.Words("results.class-scores", name, recall, precision)
		env.UI.Add(ui.Node{ID: env.UI.ID("class-scores-", text.Int(class)), Role: ui.RoleText, Label: label, Bounds: bounds})
	}
}
