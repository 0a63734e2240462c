package lessons

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// previous returns the step before this one, if the reader may go there.
func (card *Card) previous() (place workspace.Place, exists bool) {
	place = card.place
	if place.Step > 1 {
		place.Step--
		return place, true
	}
	return workspace.Place{Lesson: place.Lesson - 1, Step: workspace.LastStep}, place.Lesson > 1 && card.env.Can.Navigate
}

// next returns the step after this one, if there is one.
func (card *Card) next() (place workspace.Place, exists bool) {
	place = card.place
	if place.Step < len(card.lesson.Steps) {
		place.Step++
		return place, true
	}
	return workspace.Place{Lesson: place.Lesson + 1, Step: 1}, place.Lesson > 0 && place.Lesson < scene.Lessons
}

func (card *Card) navigation(row paint.Rect, foldable bool) {
	env := card.env
	c := env.UI
	previous, hasPrevious := card.previous()
	back := env.Button("lesson-back")
	back.Disabled = !hasPrevious
	// Where room is short, an assignment's numbered tasks stand in for Back.
	hasBack := !card.lesson.IsAssignment() || !foldable
	if foldable && !card.wordsFit(back, row) {
		back.Icon = ui.IconLeft
	}
	if hasBack && c.ButtonLeft(back, &row, space.Medium) {
		card.goTo(previous)
	}
	if r := row.CutLeft(row.H, space.Medium); c.Button(env.IconButton("lesson-menu", ui.IconMore, ui.Outlined), r) {
		env.Frame.ShowDialog(stepMenu{env: env, anchor: r})
	}
	if foldable {
		width := min(c.ButtonWidth(card.foldButton()), row.W-card.onwardWidth()-space.Medium)
		if c.Button(card.foldButton(), row.CutLeft(width, 0)) {
			card.fold()
		}
	}
	if card.lesson.IsAssignment() {
		card.handInButtons(row)
	} else if onward := card.nextButton(); c.Button(onward, row.CutRight(c.ButtonWidth(onward), 0)) {
		card.goOn()
	}
}

// wordsFit reports whether the row can hold all its buttons with their words.
func (card *Card) wordsFit(back ui.Button, row paint.Rect) bool {
	menuRoom := row.H + 2*space.Medium
	wanted := card.env.UI.ButtonsWidth([]ui.Button{back, card.foldButton()}, space.Medium)
	return wanted+menuRoom+card.onwardWidth() <= row.W
}

// onwardWidth is that of the buttons at the right end of the row.
func (card *Card) onwardWidth() float32 {
	env := card.env
	if card.lesson.IsAssignment() {
		return env.UI.ButtonsWidth([]ui.Button{env.Button("lesson-next"), env.Button("hand-in")}, space.Medium)
	}
	return env.UI.ButtonWidth(card.nextButton())
}

func (card *Card) handInButtons(row paint.Rect) {
	env := card.env
	next, hasNext := card.next()
	buttons := [...]ui.Button{env.Button("lesson-next"), env.StyledButton("hand-in", ui.Primary)}
	buttons[0].Disabled = !hasNext
	switch env.UI.ButtonsRight(buttons[:], &row, space.Medium) {
	case "lesson-next":
		card.goTo(next)
	case "hand-in":
		card.handIn()
	}
}

// goTo leaves the step, and with it any news of what was done or refused there.
func (card *Card) goTo(place workspace.Place) {
	env := card.env
	env.Leave(func() {
		env.Desk.Message.Outdate()
		if !env.Desk.Message.Failed {
			env.Desk.Message.Dismiss()
		}
		env.Work.GoTo(place)
	})
}

func (card *Card) nextButton() ui.Button {
	env := card.env
	next, hasNext := card.next()
	b := env.Button("lesson-next")
	if !hasNext {
		b.Label = env.Words.Get("lesson.finish")
		b.Disabled = !env.Can.Navigate
	} else if next.Lesson != card.place.Lesson {
		b.Label = env.Words.Get("lesson.following")
	}
	if env.Player.Met() {
		b.Style = ui.Primary
	}
	return b
}

// goOn leads to the next step, or after the course's last to its list. A lesson from a file is no part of the course,
// and stays on the screen.
func (card *Card) goOn() {
	env := card.env
	switch next, hasNext := card.next(); {
	case hasNext:
		card.goTo(next)
	case env.Work.HasOwnLesson():
		env.Desk.Message.Tell(words.Errorf("lesson.ended", card.lesson.Title))
	default:
		env.Leave(env.Desk.ListLessons)
	}
}

// stepMenu has what is seldom done with a step.
type stepMenu struct {
	env    *panel.Env
	anchor paint.Rect
}

func (m stepMenu) Layout() bool {
	env := m.env
	c := env.UI
	menu, open := c.BeginPopover("lesson-dialog", env.Words.Get("button.lesson-menu"), m.anchor, widget.Menu)
	// Each of these leads to another lab, and so to a screen without this menu.
	if c.MenuItem(env.Button("step-again"), &menu.Content) {
		env.Leave(env.Desk.RestartStep)
	}
	if env.Can.Navigate && c.MenuItem(env.Button("step-free"), &menu.Content) {
		env.Leave(func() { env.Desk.Load(env.Player.Free()) })
	}
	if env.Can.Navigate && c.MenuItem(env.Button("all-lessons"), &menu.Content) {
		env.Leave(env.Desk.ListLessons)
	}
	if m.assignmentItems(&menu.Content) {
		open = false
	}
	c.EndDialog(menu)
	return open
}
