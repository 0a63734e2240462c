package marks

import (
	"errors"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const dialogWidth = 520

// details is the dialog with all that is known of one file.
type details struct {
	env   *panel.Env
	sheet *sheet
	line  assignment.Line
}

// follow takes the file's present line, since the marking goes on behind the dialog.
func (d *details) follow() {
	d.sheet.follow()
	for _, line := range d.sheet.lines {
		if line.Row == d.line.Row {
			d.line = line
		}
	}
}

// Layout implements [panel.Dialog].
func (d *details) Layout() bool {
	env := d.env
	c := env.UI
	d.follow()
	row := d.line.Row
	dialog, stays := c.BeginDialog("details-dialog", nameOf(row), dialogWidth)
	area := &dialog.Content
	if row.File != "" {
		c.Paragraph("details-file", row.File, area, space.Large, ui.Small, c.Theme.Muted)
	}
	if d.line.FileNote != "" {
		c.Paragraph("details-note", d.line.FileNote, area, space.Large, ui.Body, c.Theme.Text)
	}
	if row.Refusal == nil {
		for task := range d.line.Tasks {
			d.task(area, task)
		}
	}
	buttons := area.CutTop(c.RowHeight(), space.Small)
	if c.ButtonLeft(env.Button("marks-remove"), &buttons, 0) {
		env.Desk.Message.OfferUndo(words.Errorf("marks.removed", nameOf(row)), env.Work.Homework().RemoveHandIn(row))
		stays = false
	}
	c.EndDialog(dialog)
	return stays
}

func (d *details) task(area *paint.Rect, task int) {
	env := d.env
	c := env.UI
	line := d.line.Tasks[task]
	outcome := &d.line.Row.Outcomes[task]
	number := env.Text.Int(task + 1)
	heading := area.CutTop(c.RowHeight(), space.Tiny)
	open := env.Button("marks-open")
	open.ID = c.ID("details-open-", number)
	class := env.Work.Homework().Class()
	// Work by hand trains nothing, so it has no run to look at.
	hasRun := class.HasRun(d.line.Row, task) && class.Step(task).Figure != lesson.Worksheet
	var buttonRoom paint.Rect
	if hasRun {
		buttonRoom = heading.CutRight(c.ButtonWidth(open), space.Medium)
	}
	if outcome.Judged {
		_, icon, ink := verdict(c, outcome)
		c.Icon(icon, heading.CutLeft(space.TextLine, space.Small).Center(), ink)
	}
	c.Heading(c.ID("details-title-", number), line.Title, heading, ui.Heading)
	if hasRun && c.Button(open, buttonRoom) {
		openRun(env, d.line, task)
	}
	if outcome.Answer != "" {
		c.Paragraph(c.ID("details-answer-", number), env.Text.Words("marks.answer", outcome.Answer), area, space.Small, ui.Body, c.Theme.Text)
	}
	if outcome.IsToBeRead() {
		c.Paragraph(c.ID("details-text-", number), line.Text, area, space.Small, ui.Body, c.Theme.Text)
	}
	if line.OwnNote != "" {
		c.Paragraph(c.ID("details-note-", number), line.OwnNote, area, space.Small, ui.Small, c.Theme.Muted)
	}
	area.CutTop(space.Small, 0)
	widget.Rule(env, area, space.Medium)
}

// openRun shows a student's run in the playground. The marks wait under Lessons.
func openRun(env *panel.Env, line assignment.Line, task int) {
	run, err := env.Work.Homework().Class().Run(line.Row, task)
	if errors.Is(err, assignment.ErrNoRun) {
		env.Desk.Message.Tell(err)
		return
	}
	if err != nil {
		env.Desk.Message.Refuse(err)
		return
	}
	look := *env.Lab.View()
	env.Leave(func() {
		env.Desk.Load(run)
		env.Desk.Present().AdoptLook(&look)
		env.Desk.Message.Advise(words.Errorf("marks.opened", line.Student, line.Tasks[task].Title, line.Tasks[task].Note))
	})
}

// Question asks what a single hand-in is for, which has come while its assignment's tasks were on the screen.
type Question struct {
	env     *panel.Env
	content []byte
	row     *assignment.Row
}

// NewQuestion returns the dialog for the one file that the class has.
func NewQuestion(env *panel.Env) *Question {
	class := env.Work.Homework().Class()
	return &Question{env: env, content: class.Files()[0].Content, row: class.Rows[0]}
}

// Layout implements [panel.Dialog].
func (q *Question) Layout() bool {
	env := q.env
	c := env.UI
	dialog, stays := c.BeginDialog("hand-in-question", env.Text.Words("marks.question", nameOf(q.row)), dialogWidth)
	if c.MenuItem(env.Button("hand-in-continue"), &dialog.Content) {
		env.Leave(func() { env.Desk.Message.RefuseAny(env.Desk.Assignments().OpenHandIn(q.content)) })
		stays = false
	}
	marks := c.MenuItem(env.Button("hand-in-mark"), &dialog.Content)
	if marks {
		env.Work.Homework().ShowMarks(true)
	} else if !stays {
		env.Work.Homework().RemoveHandIn(q.row)
	}
	c.EndDialog(dialog)
	return stays && !marks
}
