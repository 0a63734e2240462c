package handwriting

import (
	"slices"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// mistakes shows the confusion matrix of the test images, and the images of any of its cells.
type mistakes struct {
	env     *panel.Env
	matrix  widget.Matrix
	cell    panel.Cell
	wrong   int
	listed  []int // the images that the chosen cell counts
	gallery gallery
}

func (m *mistakes) Work(budget time.Duration) (busy bool) {
	news, busy := m.env.Work.Reader().Examine(budget)
	if news {
		m.env.Frame.Repaint()
	}
	return busy
}

// Stop leaves the answers with the workspace, where the figures find them too.
func (m *mistakes) Stop() {}

// count goes through the chosen network's answers. A chosen cell is given up once the classes are others.
func (m *mistakes) count() {
	set := m.env.Data()
	if !slices.Equal(m.matrix.Classes, set.Classes) {
		m.cell = panel.Cell{}
	}
	m.matrix.Classes = set.Classes
	m.matrix.Counts = run.Confusion{}
	m.wrong = 0
	m.listed = m.listed[:0]
	for i, answer := range m.env.Work.Reader().Answers() {
		image := digits.FirstTest(set) + i
		cell := panel.Cell{Chosen: true, Actual: set.Class(image), Predicted: int(answer)}
		m.matrix.Counts[cell.Actual][cell.Predicted]++
		if cell.Actual != cell.Predicted {
			m.wrong++
		}
		if cell == m.cell {
			m.listed = append(m.listed, image)
		}
	}
}

// lack returns the key of the words for what the matrix is still without, or "".
func (m *mistakes) lack() string {
	set := m.env.Data()
	switch {
	case set.Len() == digits.FirstTest(set):
		return "digits.no-tests"
	case m.env.Work.Reader().Model() == nil:
		return "digits.no-model"
	}
	return ""
}

func (m *mistakes) Layout(r paint.Rect) {
	env := m.env
	c := env.UI
	reader := env.Work.Reader()
	if lack := m.lack(); lack != "" {
		r = r.Inset(space.Gap, space.Gap)
		c.Paragraph("digits-note", env.Words.Get(lack), &r, 0, ui.Body, c.Theme.Muted)
		return
	}
	m.count()
	if m.cell.Chosen {
		m.cellImages(r.Inset(space.Gap, space.Medium))
		return
	}
	scroll := widget.Scrolling(env, "mistakes", r, space.Gap, space.Medium)
	text := env.Words.Get("digits.examining")
	if tests := len(reader.Answers()); tests > 0 {
		key := env.Text.Join("digits.mistakes.", string(reader.Chosen()))
		text = env.Text.Words(key, env.Text.Count(m.wrong), env.Text.Count(tests))
		text = widget.Dated(env, reader.Exam().Epoch, text)
	}
	c.Paragraph("digits-note", text, &scroll.Content, 0, ui.Small, c.Theme.Text)
	m.cell = m.matrix.Layout(env, &scroll.Content, scroll.Content.H-space.Gap, m.cell)
	if m.cell.Chosen {
		m.gallery.page = 0
		c.Post(ui.Event{Kind: ui.Focus, ID: "all-cells", Touch: true})
	}
	c.EndScroll(scroll)
}

// cellImages lists the images that the chosen cell counts. Each can be put on the pad.
func (m *mistakes) cellImages(r paint.Rect) {
	env := m.env
	c := env.UI
	text := env.Text
	set := env.Data()
	row := r.CutTop(c.RowHeight(), space.Medium)
	if c.ButtonLeft(env.Button("all-cells"), &row, space.Roomy) {
		m.cell = panel.Cell{}
	}
	title := text.Words("digits.cell", set.Classes[m.cell.Actual], set.Classes[m.cell.Predicted], text.Count(len(m.listed)))
	title = widget.Dated(env, env.Work.Reader().Exam().Epoch, title)
	c.Label("digits-note", title, row, ui.Strong, paint.Left, c.Theme.Text)
	page := m.gallery.pages(env, r, len(m.listed), imageSide)
	if env.Painting() {
		m.gallery.fill(env, page, m.cell, env.Work.Reader().Exam().Rounds, func(slot int) {
			m.gallery.images.PutPixels(c.Theme, slot, set.Image(m.listed[page.first+slot]))
		})
	}
	for slot := range page.count {
		image := m.listed[page.first+slot]
		square := page.square(slot)
		label := text.Words("digits.test-image", text.Int(image-digits.FirstTest(set)+1))
		in := c.Add(ui.Node{ID: c.ID("image-", text.Int(slot)), Role: ui.RoleButton, Label: label, Help: label, Bounds: square})
		if env.Painting() {
			m.gallery.images.Draw(env.Pen(), slot, square)
		}
		if in.Kind == ui.Activate {
			putOnPad(env, image)
		}
		c.FocusRing(in, square, space.Medium)
	}
}

func (m *mistakes) Illustration() panel.Drawing {
	if len(m.env.Work.Reader().Answers()) == 0 {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		m.count()
		m.matrix.Arrange(pen, &area, area.H)
		m.matrix.Draw(pen)
		return false
	}
}
