package maker

import (
	"reflect"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// startCheck remembers what is amiss with a task's goal at its start, because finding out sets its scene up.
type startCheck struct {
	task    assignment.DraftTask
	warning error
}

func (s *startCheck) warningOf(task assignment.DraftTask) error {
	// Typing these changes nothing in the goal.
	task.Title = ""
	task.Text = ""
	task.Hint = ""
	if !reflect.DeepEqual(task, s.task) {
		*s = startCheck{task: task.Clone(), warning: task.StartWarning()}
	}
	return s.warning
}

// warnOfStart says so if the chosen task can never be met, would earn its marks untried, begins past its last epoch,
// or has a worksheet that misleads.
// It stands below the buttons, which must not move between the press that leaves a field and its release.
func (d *Dialog) warnOfStart(area *paint.Rect) {
	env := d.env
	c := env.UI
	warning := d.start.warningOf(*d.task())
	if warning == nil {
		return
	}
	text := env.Words.Explain(warning)
	_, height := c.Type.Block(text, ui.Body, area.W)
	widget.Spoken(env, "maker-met-at-start", text, area.CutTop(height, space.Medium), ui.Body, c.Theme.Danger)
}
