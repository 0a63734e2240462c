package lessons

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/assignment"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// handIn saves the student's file, and then shows what it holds.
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
	receipt := &receipt{env: env, name: h.FileName(), content: content}
	for _, flaw := range h.Flaws(card.lesson) {
		receipt.flaws = append(receipt.flaws, env.Words.Explain(flaw))
	}
	env.Host.SaveFile(receipt.name, content)
	env.Frame.ShowDialog(receipt)
}

// receipt is the dialog that follows Hand in.
type receipt struct {
	env     *panel.Env
	name    string
	content []byte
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
	steps := env.Work.Assignment().Steps
	for i := range steps {
		if !steps[i].IsTask() {
			continue
		}
		standing := env.Work.Homework().StandingOf(i + 1)
		state := env.Words.Get(standingKeys[standing])
		ink := c.Theme.Danger
		if standing >= workspace.Recorded {
			ink = c.Theme.Accent
		}
		row := area.CutTop(space.TextLine, space.Small)
		title := env.Text.Join(env.Text.Int(i+1), ". ", steps[i].Title)
		c.Add(ui.Node{ID: c.ID("hand-in-task-", env.Text.Int(i+1)), Role: ui.RoleText, Label: env.Text.Join(title, ", ", state), Bounds: row})
		c.Caption(state, row.CutRight(c.Type.Width(state, ui.Strong)+1, space.Gap), ui.Strong, paint.Right, ink)
		c.Caption(title, row, ui.Body, paint.Left, c.Theme.Text)
	}
	area.CutTop(space.Large, 0)
}

// assignmentItems cuts what the step's menu offers for the whole assignment off the top of area.
func (m stepMenu) assignmentItems(area *paint.Rect) (chosen bool) {
	env := m.env
	c := env.UI
	if !env.Can.Navigate || !env.Work.Homework().CanMark() {
		return false
	}
	if c.MenuItem(env.Button("assignment-afresh"), area) {
		env.Leave(env.Desk.Assignments().StartAssignmentAfresh)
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
