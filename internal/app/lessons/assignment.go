package lessons

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment/audit"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// standingKeys are the words for each standing.
var standingKeys = [...]string{
	workspace.Untried:  "standing.untried",
	workspace.Begun:    "standing.begun",
	workspace.Missed:   "lesson.not-quite",
	workspace.Recorded: "standing.recorded",
	workspace.Met:      "standing.met",
}

// assignmentHeading cuts the assignment's title, the student's id and the way to each task off the top of area.
func (card *Card) assignmentHeading(area *paint.Rect) {
	env := card.env
	c := env.UI
	text := env.Text
	card.heading("lesson-title", card.lesson.Title, ui.Strong, c.Theme.Muted, area)
	card.summary(area)
	card.studentField(area.CutTop(c.RowHeight(), space.Medium))
	card.taskChips(area)
	place := text.Words("assignment.place", text.Int(card.place.Step), text.Int(len(card.lesson.Steps)))
	if step := card.step(); step.IsTask() && !step.Written {
		place = text.Words("assignment.marks", place, text.Int(step.Marks))
	}
	c.Label("lesson-place", place, area.CutTop(space.SmallLine, 0), ui.Small, paint.Left, c.Theme.Muted)
}

func (card *Card) studentField(row paint.Rect) {
	env := card.env
	c := env.UI
	field := ui.Field{ID: "student", Label: env.Words.Get("assignment.student"), Value: env.Work.Homework().Student()}
	if field.Value == "" {
		field.Shown = env.Words.Get("assignment.student.prompt")
	}
	c.Caption(field.Label, row.CutLeft(c.Type.Width(field.Label, ui.Strong)+1, space.Gap), ui.Strong, paint.Left, c.Theme.Text)
	typed, entered := c.Field(field, row)
	if !entered {
		return
	}
	typed = strings.Clone(typed) // A pass's texts do not last.
	env.Leave(func() {
		env.Desk.Message.Outdate()
		undo, err := env.Work.Homework().SetStudent(typed)
		env.Desk.Message.RefuseAny(err)
		if undo != nil {
			env.Desk.Message.OfferUndo(words.Errorf("assignment.other-student"), undo)
		}
	})
}

// taskChips cuts a button for each step off the top of area, with a tick where nothing is left to do.
func (card *Card) taskChips(area *paint.Rect) {
	const width = 52
	env := card.env
	c := env.UI
	if len(card.lesson.Steps) == 1 {
		return
	}
	var row paint.Rect
	for i := range card.lesson.Steps {
		if row.W < width {
			row = area.CutTop(widget.SnugHeight(env), space.Medium)
		}
		step := &card.lesson.Steps[i]
		number := env.Text.Int(i + 1)
		standing := env.Work.Homework().StandingOf(i + 1)
		label := env.Text.Join(number, ". ", step.Title)
		if step.IsTask() {
			label = env.Text.Join(label, ", ", env.Words.Get(standingKeys[standing]))
		}
		r := row.CutLeft(width, space.Medium)
		b := ui.Button{ID: c.ID("task-", number), Label: label, Style: ui.Tile, Toggle: true, On: card.place.Step == i+1}
		if c.Button(b, r) && !b.On {
			card.goTo(workspace.Place{Step: i + 1})
		}
		if step.IsTask() && standing >= workspace.Recorded {
			r = r.Inset(space.Medium, 0)
			c.Icon(ui.IconCheck, r.CutRight(r.W/2, 0).Center(), c.Theme.Accent)
		}
		c.Caption(number, r, ui.Strong, paint.Center, c.Theme.Text)
	}
}

// awaitStudent stands for the scene of a personal task until there is an id.
func (card *Card) awaitStudent(r paint.Rect) {
	const mostWidth = 360
	env := card.env
	c := env.UI
	r = r.Inset(space.Gap, space.Roomy)
	c.Card(r)
	text := env.Words.Get("assignment.awaits-student")
	width, height := c.Type.Block(text, ui.Body, min(r.W-2*space.Gap, mostWidth))
	room := widget.Centered(r, width+1, height)
	room.Y = min(room.Y, r.Y+space.Padding+r.H/8)
	c.Paragraph("awaits-student", text, &room, 0, ui.Body, c.Theme.Muted)
}

// writtenAnswer cuts a field off the top of area, and below it the whole of a text that is too long for the field.
func (card *Card) writtenAnswer(area *paint.Rect) {
	env := card.env
	c := env.UI
	field := ui.Field{ID: "answer", Label: env.Words.Get("lesson.answer"), Value: env.Player.Text, Live: true}
	if field.Value == "" {
		field.Shown = field.Label
	}
	typed, entered := c.Field(field, area.CutTop(c.RowHeight(), space.Small))
	if c.Type.Width(field.Value, ui.Body) > area.W-2*space.Gap {
		c.Paragraph("", field.Value, area, space.Small, ui.Body, c.Theme.Text)
	}
	if !entered {
		return
	}
	letters := []rune(strings.TrimSpace(typed))
	if utf8.RuneCountInString(typed) > lesson.MaxWritten {
		letters = letters[:min(len(letters), lesson.MaxWritten)]
		env.Desk.Message.Refuse(words.Errorf("assignment.long-text", lesson.MaxWritten))
	}
	env.Work.EditStep(func(player *lesson.Player) { player.Text = string(letters) })
}

// runButtons cuts off the top of area what the run's own controls may have no room for: New weights, and Undo.
func (card *Card) runButtons(area *paint.Rect) {
	env := card.env
	c := env.UI
	offersWeights := slices.Contains(card.step().Controls, audit.NewWeights) && !c.Has(audit.NewWeights)
	offersUndo := env.Player.Assignment && !env.Shows("tools") && !card.step().Figure.StandsAlone() && !c.Has("undo")
	if !offersWeights && !offersUndo {
		return
	}
	row := area.CutTop(c.RowHeight(), space.Large)
	if offersWeights && c.ButtonLeft(env.Button(audit.NewWeights), &row, space.Medium) {
		env.Apply(lab.NewWeights{})
	}
	undo := env.Button("undo")
	undo.Disabled = !env.Lab.CanUndo()
	if offersUndo && c.ButtonLeft(undo, &row, space.Medium) {
		env.Apply(lab.Undo{})
	}
}

// warnOfLimits tells a student as soon as the run has become one that cannot be marked, or has trained too long for its goal.
func (card *Card) warnOfLimits(area *paint.Rect) {
	env := card.env
	if !env.Player.Assignment {
		return
	}
	start := env.Lab.History()[0].At
	var training audit.Training
	training.Add(env.Run().Setup(), env.Run().Epoch()-start.Epoch)
	var key string
	switch {
	case start != (run.Position{}) && start != env.Work.Homework().Rules().Scene.Position():
		key = "assignment.too-many-edits"
	case training.IsTooMuch():
		key = "assignment.too-long"
	case env.Player.IsPastLastEpoch():
		key = "assignment.past-last-epoch"
	default:
		return
	}
	env.UI.Paragraph("task-warning", env.Words.Get(key), area, space.Small, ui.Small, env.UI.Theme.Danger)
}
