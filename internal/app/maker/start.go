package maker

import (
	"reflect"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// startCheck remembers whether a task's goal holds at its start, because finding out sets its scene up.
type startCheck struct {
	task  assignment.DraftTask
	isMet bool
}

func (s *startCheck) isMetAtStart(task assignment.DraftTask) bool {
	// Typing these changes nothing in the goal.
	task.Title = ""
	task.Text = ""
	task.Hint = ""
	if !reflect.DeepEqual(task, s.task) {
		*s = startCheck{task: task.Clone(), isMet: task.IsMetAtStart()}
	}
	return s.isMet
}

// warnOfStart says so if the chosen task would earn its marks untried. It stands below the buttons, which must not
// move between the press that leaves a field and its release.
func (d *Dialog) warnOfStart(area *paint.Rect) {
	env := d.env
	c := env.UI
	if !d.start.isMetAtStart(*d.task()) {
		return
	}
	text := env.Words.Get("maker.met-at-start")
	_, height := c.Type.Block(text, ui.Body, area.W)
	widget.Spoken(env, "maker-met-at-start", text, area.CutTop(height, space.Medium), ui.Body, c.Theme.Danger)
}
