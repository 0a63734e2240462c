// Package marks is the screen on which a teacher sees a class's hand-ins marked.
package marks

import (
	"slices"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment"
	"glassnet/internal/data"
	"glassnet/internal/job/crew"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// leastWide is the width from which the marks are a table. Below it each hand-in is a few lines.
const leastWide = 700

// Panel shows the marks, and has the hand-ins judged while it does.
type Panel struct {
	env   *panel.Env
	class *assignment.Class
	batch *crew.Batch // nil while nothing is being judged
	// needsImages says that judging waits for MNIST.
	needsImages bool

	sheet sheet
}

// New returns the panel of the assignment on the screen.
func New(env *panel.Env) *Panel {
	class := env.Work.Homework().Class()
	return &Panel{env: env, class: class, needsImages: class.NeedsImages(), sheet: newSheet(env, class)}
}

func (p *Panel) isComplete() bool {
	return !slices.ContainsFunc(p.class.Rows, func(row *assignment.Row) bool { return !row.IsJudged() })
}

// Work implements [panel.Worker].
func (p *Panel) Work(budget time.Duration) (busy bool) {
	if p.batch == nil && !p.begin() {
		return false
	}
	revision := p.class.Revision()
	done := p.batch.Advance(budget)
	if p.class.Revision() != revision {
		p.env.Frame.Repaint()
	}
	if done {
		p.batch = nil
		return true // More files may have come meanwhile.
	}
	return p.batch.Busy()
}

func (p *Panel) begin() (began bool) {
	if p.isComplete() {
		return false
	}
	var images *data.Set
	if p.needsImages {
		images = p.env.Desk.Library.MNIST()
		if images == nil {
			return false
		}
	}
	p.batch = p.class.Mark(p.env.Host.Crew(), images)
	return true
}

// Stop implements [panel.Worker].
func (p *Panel) Stop() {
	if p.batch != nil {
		p.batch.Cancel()
		p.batch = nil
	}
}

// Layout fills the screen.
func (p *Panel) Layout(r paint.Rect) {
	env := p.env
	c := env.UI
	p.sheet.follow()
	r = r.Inset(space.Gap, space.Roomy)
	c.Card(r)
	scroll := widget.Scrolling(env, "marks", r.Inset(0, space.Line), space.Padding, space.Gap)
	area := &scroll.Content
	wide := r.W >= leastWide
	p.heading(area, wide)
	if len(p.class.Rows) == 0 {
		c.Paragraph("marks-empty", env.Words.Get("marks.empty"), area, space.Gap, ui.Body, c.Theme.Text)
	} else {
		p.progress(area)
		p.figures(area)
		p.sheet.layout(area, wide)
		c.Paragraph("marks-help", env.Words.Get("marks.help"), area, space.Small, ui.Small, c.Theme.Muted)
	}
	c.Paragraph("marks-proof", env.Words.Get("marks.proof"), area, space.Gap, ui.Small, c.Theme.Muted)
	c.EndScroll(scroll)
}

func (p *Panel) heading(area *paint.Rect, wide bool) {
	const titleHeight = 28
	env := p.env
	c := env.UI
	save := env.StyledButton("marks-save", ui.Primary)
	save.Disabled = len(p.class.Rows) == 0 || !p.isComplete()
	buttons := []ui.Button{env.Button("marks-back"), env.Button("marks-add"), save}
	var strip, title paint.Rect
	if wide {
		title = area.CutTop(c.RowHeight(), space.Large)
		strip = title.CutRight(c.ButtonsWidth(buttons, space.Large), space.Gap)
	} else {
		title = area.CutTop(titleHeight, space.Small)
		strip = area.CutTop(c.RowHeight(), space.Large)
		strip.W = min(strip.W, c.ButtonsWidth(buttons, space.Large))
	}
	c.Heading("marks-title", p.class.Lesson.Title, title, ui.Figure)
	switch c.ButtonsRight(buttons, &strip, space.Large) {
	case "marks-back":
		env.Work.Homework().ShowMarks(false)
	case "marks-add":
		env.Host.PickFile()
	case "marks-save":
		content := widget.ForSpreadsheets(p.class.CSV(p.sheet.lines))
		env.Host.SaveFile(assignment.SafeName(p.class.Lesson.Title)+".marks.csv", content)
	}
}

func (p *Panel) progress(area *paint.Rect) {
	env := p.env
	c := env.UI
	if p.isComplete() {
		return
	}
	total := len(p.class.Rows)
	text := env.Text.Words("marks.progress", env.Text.Count(p.sheet.judged), env.Text.Count(total))
	if p.needsImages && p.batch == nil {
		text = env.Words.Get("marks.fetching")
		if failure := env.Desk.Library.Failure(); failure != nil {
			text = env.Words.Explain(failure)
		}
	}
	widget.Spoken(env, "marks-progress", text, area.CutTop(space.TextLine, space.Small), ui.Body, c.Theme.Text)
	widget.ProgressBar(env, area, float32(p.sheet.judged)/float32(total))
}

// figures cuts the class's counts off the top of area, in as many rows as they need.
func (p *Panel) figures(area *paint.Rect) {
	const height, between = 46, 28
	env := p.env
	c := env.UI
	var row paint.Rect
	for _, f := range p.sheet.figures {
		title := env.Words.Get(f.key)
		width := max(c.Type.Width(title, ui.Small), c.Type.Width(f.value, ui.Figure)) + 1
		if width > row.W {
			row = area.CutTop(height, space.Medium)
		}
		r := row.CutLeft(width, between)
		ink := c.Theme.Text
		if f.alarming {
			ink = c.Theme.Danger
		}
		c.Add(ui.Node{ID: f.key, Role: ui.RoleText, Label: env.Text.Join(title, " ", f.value), Bounds: r})
		c.Caption(title, r.CutTop(space.SmallLine, 0), ui.Small, paint.Left, c.Theme.Muted)
		c.Caption(f.value, r, ui.Figure, paint.Left, ink)
	}
}
