package lessons

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/assignment"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// handIn saves the student's file, and then shows what it holds. It pauses, so that the screen stays as the file is.
func (card *Card) handIn() {
	env := card.env
	h, err := env.Work.Homework().HandIn()
	var content []byte
	if err == nil {
		content, err = h.Encode()
	}
	if err != nil {
		env.Desk.Message.Refuse(err)
		card.scrollTo(0)
		if env.Work.Homework().Student() == "" {
			env.UI.SetFocus("student")
		}
		return
	}
	env.Apply(lab.Pause{})
	receipt := &receipt{env: env, name: h.FileName(), content: content}
	for i, step := range env.Work.Assignment().Steps {
		if step.IsTask() {
			standing := env.Work.Homework().HandedStanding(i + 1)
			receipt.tasks = append(receipt.tasks, handedTask{number: i + 1, title: step.Title, standing: standing})
		}
	}
	for _, flaw := range h.Flaws(card.lesson) {
		receipt.flaws = append(receipt.flaws, env.Words.Explain(flaw))
	}
	env.Host.SaveFile(receipt.name, content)
	env.Frame.ShowDialog(receipt)
}

// handedTask is a task as it stood when the file was written.
type handedTask struct {
	number   int
	title    string
	standing workspace.Standing
}

// receipt is the dialog that follows Hand in. It tells of the file, whatever becomes of the work behind it.
type receipt struct {
	env     *panel.Env
	name    string
	content []byte
	tasks   []handedTask
	// flaws say which runs a marker would refuse.
	flaws []string
}

// Layout implements [panel.Dialog].
func (r *receipt) Layout() bool {
	const width = 480
	env := r.env
	c := env.UI
	dialog, stays := c.BeginDialog("hand-in-dialog", env.Words.Get("button.hand-in"), width)
	area := &dialog.Content
	c.Paragraph("hand-in-text", env.Text.Words("assignment.handed", r.name), area, space.Large, ui.Body, c.Theme.Text)
	r.standings(area)
	for i, flaw := range r.flaws {
		c.Paragraph(c.ID("hand-in-flaw-", env.Text.Int(i+1)), flaw, area, space.Medium, ui.Small, c.Theme.Danger)
	}
	row := area.CutTop(c.RowHeight(), space.Medium)
	if c.ButtonLeft(env.Button("hand-in-save"), &row, space.Large) {
		env.Host.SaveFile(r.name, r.content)
	}
	if c.ButtonLeft(env.Button("hand-in-copy"), &row, 0) {
		env.Host.Copy(string(r.content))
	}
	c.Paragraph("hand-in-help", env.Words.Get("assignment.handed.help"), area, space.Small, ui.Small, c.Theme.Muted)
	c.EndDialog(dialog)
	return stays
}

func (r *receipt) standings(area *paint.Rect) {
	env := r.env
	c := env.UI
	for _, task := range r.tasks {
		state := env.Words.Get(standingKeys[task.standing])
		ink := c.Theme.Danger
		if task.standing >= workspace.Recorded {
			ink = c.Theme.Accent
		}
		row := area.CutTop(space.TextLine, space.Small)
		title := env.Text.Join(env.Text.Int(task.number), ". ", task.title)
		c.Add(ui.Node{ID: c.ID("hand-in-task-", env.Text.Int(task.number)), Role: ui.RoleText, Label: env.Text.Join(title, ", ", state), Bounds: row})
		c.Caption(state, row.CutRight(c.Type.Width(state, ui.Strong)+1, space.Gap), ui.Strong, paint.Right, ink)
		c.Caption(title, row, ui.Body, paint.Left, c.Theme.Text)
	}
	area.CutTop(space.Large, 0)
}

// assignmentItems cuts what the step's menu offers for the whole assignment off the top of area.
func (m stepMenu) assignmentItems(area *paint.Rect) (chosen bool) {
	env := m.env
	c := env.UI
	if !env.Can.Navigate || env.Work.Assignment() == nil {
		return false
	}
	if c.MenuItem(env.Button("assignment-afresh"), area) {
		env.Leave(env.Desk.Assignments().StartAssignmentAfresh)
	}
	if !env.Work.Homework().CanMark() {
		return false
	}
	if c.MenuItem(env.Button("assignment-save"), area) {
		own := env.Work.Assignment()
		env.Host.SaveFile(assignment.SafeName(own.Title)+".md", []byte(own.Source))
		chosen = true
	}
	if c.MenuItem(env.Button("mark"), area) {
		env.Work.Homework().ShowMarks(true)
		chosen = true
	}
	return chosen
}
