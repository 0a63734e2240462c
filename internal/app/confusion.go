package app

import (
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// confusionPanel counts the points by their own class and the one that the network gives them.
type confusionPanel struct {
	// part indexes confusionParts.
	part int
	cell confusionCell
}

// confusionCell is the chosen cell of a matrix, if any is.
type confusionCell struct {
	actual, predicted int
	chosen            bool
}

var confusionParts = [...]string{"confusion-all", "confusion-train", "confusion-test"}

// inChosenCell reports whether the chosen cell counts a point.
func (a *App) inChosenCell(i int) bool {
	p, set := &a.inside.confusion, a.lab.Data()
	return set.Class(i) == p.cell.actual && a.lab.Predicted(i) == p.cell.predicted && p.part != 2-count(set.HeldOut[i])
}

func (a *App) confusionBody(area *paint.Rect) {
	c, p, set := &a.ui, &a.inside.confusion, a.lab.Data()
	if set.Regression() {
		p.cell.chosen = false
		c.Paragraph("confusion-text", words.Get("confusion.values"), area, 0, ui.Body, c.Theme.Text)
		return
	}
	row := area.CutTop(c.RowHeight(), 8)
	for i, id := range confusionParts {
		b := a.button(id)
		if b.Toggle, b.On = true, p.part == i; c.ButtonLeft(b, &row, 4) {
			p.part = i
		}
	}
	train, test := a.lab.Confusion()
	var counts lab.Confusion
	for actual := range counts {
		for predicted := range counts {
			counts[actual][predicted] = train[actual][predicted]*count(p.part != 2) + test[actual][predicted]*count(p.part != 1)
		}
	}
	text := words.Get("confusion.hint")
	if a.confusionMatrix(area, area.H-30, &counts, set.Classes, &p.cell); p.cell.chosen {
		text = a.cellSentence(&counts, set.Classes, p.cell)
	}
	c.Paragraph("confusion-text", text, area, 0, ui.Small, c.Theme.Text)
}

func (a *App) cellSentence(counts *lab.Confusion, classes []string, cell confusionCell) string {
	s := &a.ui.Scratch
	return s.Words("confusion.cell", classes[cell.actual], classes[cell.predicted], s.Count(counts[cell.actual][cell.predicted]))
}

// confusionMatrix cuts a matrix of about the given height off the top of area. Its cells can be chosen.
func (a *App) confusionMatrix(area *paint.Rect, height float32, counts *lab.Confusion, classes []string, chosen *confusionCell) {
	c, t, n := &a.ui, a.ui.Theme, len(classes)
	chosen.chosen = chosen.chosen && max(chosen.actual, chosen.predicted) < n
	nameWidth := c.Type.Width(words.Get("confusion.actual"), ui.Small) + 2
	for _, name := range classes {
		nameWidth = max(nameWidth, min(c.Type.Width(name, ui.Small)+22, area.W/5))
	}
	side := min(paint.Clamp((height-50)/float32(n), 24, 132), (area.W-nameWidth-4)/float32(n))
	r := area.CutTop(44+side*float32(n), 8)
	r = paint.Around(r.Center(), nameWidth+4+side*float32(n), r.H)
	names := r.CutLeft(nameWidth, 4)
	c.Caption(words.Get("confusion.predicted"), r.CutTop(20, 0), ui.Small, paint.Center, t.Muted)
	names.CutTop(20, 0)
	c.Caption(words.Get("confusion.actual"), names.CutTop(24, 0), ui.Small, paint.Right, t.Muted)
	heads := r.CutTop(24, 0)
	for actual, name := range classes {
		a.className(actual, name, heads.Column(actual, n, 0), paint.Center)
		a.className(actual, name, names.CutTop(side, 0), paint.Right)
		row, total := r.CutTop(side, 0), 0
		for _, points := range counts[actual] {
			total += points
		}
		for predicted, points := range counts[actual][:n] {
			cell, box := confusionCell{actual, predicted, true}, row.Column(predicted, n, 0)
			id := c.Scratch.Join("confusion-", c.Scratch.Int(actual), "-", c.Scratch.Int(predicted))
			in := c.Add(ui.Node{ID: id, Role: ui.RoleToggle, Label: a.cellSentence(counts, classes, cell), On: *chosen == cell, Bounds: box})
			if in.Kind == ui.Activate {
				cell.chosen = *chosen != cell
				*chosen = cell
			}
			share, color, ink := float32(points)/float32(max(total, 1)), t.Accent, t.Text
			if actual != predicted {
				// Even a few mistakes must show.
				share, color = min(1, 6*share), t.Danger
			}
			fill := t.Card.Mix(color, 0.1+0.28*share)
			if points == 0 {
				fill, ink = t.Card.Mix(t.Text, 0.035), t.Muted
			}
			c.List.Box(box.Inset(1, 1), min(8, side/6), fill)
			c.Caption(c.Scratch.Count(points), box, paint.Font{Size: uint8(paint.Clamp(side/3.2, 9, 18)), Weight: paint.Medium}, paint.Center, ink)
			if cell.chosen && *chosen == cell || in.Hovered {
				c.List.Ring(box, min(8, side/6)+1, 2, t.Accent.Fade(0.5+0.5*float32(count(*chosen == cell))))
			}
			c.FocusRing(in, box.Inset(1, 1), min(8, side/6))
		}
	}
}

// className writes a class's marker and name.
func (a *App) className(class int, name string, r paint.Rect, align paint.Align) {
	c := &a.ui
	r.CutLeft(max(0, r.W-c.Type.Width(name, ui.Small)-18)*float32(align)/2, 0)
	c.List.Marker(paint.Marker(class), r.CutLeft(12, 3).Center(), 4.5, c.Theme.Classes[class], 0, c.Theme.Card)
	c.Caption(name, r, ui.Small, paint.Left, c.Theme.Text)
}
