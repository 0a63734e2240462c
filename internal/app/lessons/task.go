package lessons

import (
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment/audit"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// doingApart is [Card.doing] in a room that scrolls by itself.
func (card *Card) doingApart(r paint.Rect, margin float32, tight bool) {
	scroll := widget.Scrolling(card.env, "lesson-doing", r, margin, space.Large)
	card.doing(&scroll.Content, tight)
	card.env.UI.EndScroll(scroll)
}

// doing cuts off the top of area the task, the controls, and what follows from meeting the goal. Where room is
// tight, that takes the task's place.
func (card *Card) doing(area *paint.Rect, tight bool) {
	env := card.env
	step := card.step()
	if step.Task != nil || step.Choices != nil && card.asksQuestion() {
		card.tinted(area, func(inside *paint.Rect) { card.task(inside, tight) })
	}
	if !env.Player.AwaitsStudent() {
		if !env.Frame.HasDialog() { // A control's menu is laid out after the card, so its edit shows in a later pass.
			card.page.edits = env.Lab.Revisions().Edits
		}
		card.controls(area)
		if env.Lab.Revisions().Edits != card.page.edits {
			card.page.wantsScene = true
		}
	}
	if !tight || step.Task == nil && step.Choices == nil {
		card.conclusion(area, tight)
	}
}

// asksQuestion is false in an article, which has the question and the task in its own text.
func (card *Card) asksQuestion() bool { return !card.env.Hides("lesson-task") }

// tinted puts what is cut off the top of area on a tint. That is drawn first, and so as tall as in the pass before.
func (card *Card) tinted(area *paint.Rect, layout func(inside *paint.Rect)) {
	c := card.env.UI
	box := paint.Rect{X: area.X, Y: area.Y, W: area.W, H: card.tintHeight}
	c.List.Box(box, space.Roomy, c.Theme.Wash)
	inside := area.Inset(space.Gap, space.Large)
	layout(&inside)
	card.tintHeight = inside.Y + space.Small - area.Y
	area.Y += card.tintHeight + space.Large
}

func (card *Card) task(area *paint.Rect, tight bool) {
	env := card.env
	player := env.Player
	step := card.step()
	asks := card.asksQuestion() && (step.Task == nil || player.AwaitsPrediction())
	concludes := tight && player.Met() && !card.bare() && (step.After != nil || step.Worked != nil)
	card.goalState(area, asks && step.Task != nil)
	switch {
	case concludes:
		card.conclusion(area, tight)
	case asks:
		card.texts.show("lesson-question", step.Question, area, space.Small)
		card.choices(area)
	case card.asksQuestion():
		card.texts.show("lesson-task", step.Task, area, space.Small)
	}
	if asks && step.Task != nil || player.AwaitsStudent() {
		return
	}
	if step.Written {
		card.writtenAnswer(area)
	}
	if step.Goal.AsksForAnswer() && (!concludes || player.Assignment) {
		card.numberAnswer(area)
	}
	if !player.Met() || player.Assignment {
		card.conditions(area)
	}
	card.warnOfLimits(area)
	if !player.Met() {
		card.help(area)
	}
}

// goalState cuts the task's heading off the top of area, with whether it is done, and the offer of a hint.
func (card *Card) goalState(area *paint.Rect, predicts bool) {
	const markSide = 18
	env := card.env
	c := env.UI
	player := env.Player
	title := env.Words.Get("lesson.try")
	if predicts {
		title = env.Words.Get("lesson.predict")
	} else if player.Assignment {
		title = env.Words.Get("assignment.goal")
	}
	recorded := player.Assignment && env.Work.Homework().StandingOf(card.place.Step) == workspace.Recorded
	state := env.Words.Get("lesson.not-yet")
	ink := c.Theme.Muted
	switch {
	case recorded:
		state = env.Words.Get("standing.recorded")
		ink = c.Theme.Accent
	case player.Met():
		state = env.Words.Get("lesson.done")
		ink = c.Theme.Accent
	case player.Missed():
		state = env.Words.Get("lesson.not-quite")
		ink = c.Theme.Danger
	}
	row := area.CutTop(space.TextLine, space.Tiny)
	c.Caption(title, row.CutLeft(c.Type.Width(title, ui.Heading)+1, space.Gap), ui.Heading, paint.Left, c.Theme.Accent)
	stateRoom := row.CutRight(c.Type.Width(state, ui.Strong)+1, space.Medium)
	c.Add(ui.Node{ID: "lesson-goal", Role: ui.RoleStatus, Label: state, Bounds: stateRoom})
	c.Caption(state, stateRoom, ui.Strong, paint.Right, ink)
	card.mark(widget.Centered(row.CutRight(markSide, space.Large), markSide, markSide), player.Met() || recorded)
	showsWorking := player.ShowsWorking() && card.step().Worked != nil
	if !predicts && !player.Met() && !showsWorking && player.HintsShown < len(card.step().Hints) && !env.Hides("hint") {
		card.hintButton(row)
	}
}

// hintButton reaches beyond its row, so that a finger can hit it and it takes no room.
func (card *Card) hintButton(row paint.Rect) {
	const forFinger = 40
	env := card.env
	c := env.UI
	b := env.Button("hint")
	r := row.CutLeft(c.ButtonWidth(b), 0)
	shown := r
	if c.Large {
		r = widget.Centered(r, r.W, forFinger)
		r.Y -= space.Large
	}
	in := c.Add(ui.Node{ID: b.ID, Role: ui.RoleButton, Label: b.Label, Bounds: r, Cursor: ui.CursorPointer})
	c.List.Panel(shown, shown.H/2, c.Theme.Card, c.Theme.Border)
	c.Caption(b.Label, shown, ui.Small, paint.Center, c.Theme.Accent)
	c.FocusRing(in, shown, shown.H/2)
	if in.Kind == ui.Activate {
		env.Work.EditStep(func(player *lesson.Player) { player.HintsShown++ })
	}
}

// mark is a ring, or a tick for what is done.
func (card *Card) mark(r paint.Rect, done bool) {
	const ringWidth = 1.5
	c := card.env.UI
	if done {
		c.List.Box(r, r.H/2, c.Theme.Accent)
		c.Icon(ui.IconCheck, r.Center(), c.Theme.OnAccent)
	} else {
		ring := r.Inset(space.Line, space.Line)
		c.List.Ring(ring, ring.H/2, ringWidth, c.Theme.Accent)
	}
}

// conditions cuts a line for each of the goal's off the top of area, with its present value.
func (card *Card) conditions(area *paint.Rect) {
	const markSide = 14
	env := card.env
	c := env.UI
	for i, reading := range env.Player.Readings(env.Words) {
		row := area.CutTop(space.SmallLine, space.Tiny)
		now := env.Text.Words("lesson.now", reading.Now)
		spoken := env.Text.Join(reading.Condition, ", ", now)
		c.Add(ui.Node{ID: c.ID("condition-", env.Text.Int(i+1)), Role: ui.RoleText, Label: spoken, Bounds: row})
		card.mark(widget.Centered(row.CutLeft(markSide, space.Medium), markSide, markSide), reading.Holds)
		nowRoom := row.CutRight(min(c.Type.Width(now, ui.Small)+1, row.W/2), space.Medium)
		c.Caption(now, nowRoom, ui.Small, paint.Right, c.Theme.Text)
		c.Caption(reading.Condition, row, ui.Small, paint.Left, c.Theme.Muted)
	}
}

// help cuts the worked answer off the top of area once that is due, and until then the hints that were asked for.
func (card *Card) help(area *paint.Rect) {
	env := card.env
	step := card.step()
	if env.Player.ShowsWorking() && step.Worked != nil {
		card.worked(area)
		return
	}
	for i, hint := range step.Hints[:min(env.Player.HintsShown, len(step.Hints))] {
		widget.Rule(env, area, space.Small)
		card.texts.show(env.UI.ID("lesson-hint-", env.Text.Int(i+1)), hint, area, space.Small)
	}
}

func (card *Card) worked(area *paint.Rect) {
	env := card.env
	c := env.UI
	c.Caption(env.Words.Get("lesson.worked"), area.CutTop(space.TextLine, 0), ui.Heading, paint.Left, c.Theme.Accent)
	card.texts.show("lesson-worked", card.step().Worked, area, space.Small)
}

// choices cuts a button for each off the top of area.
func (card *Card) choices(area *paint.Rect) {
	env := card.env
	c := env.UI
	for i, choice := range card.step().Choices {
		layout, height := card.texts.set(choice, area.W-2*space.Roomy)
		r := area.CutTop(max(height+2*space.Small, widget.SnugHeight(env)), space.Small)
		b := ui.Button{ID: c.ID("choice-", env.Text.Int(i+1)), Label: layout.Plain, Style: ui.Tile, Toggle: true, On: env.Player.Choice == i+1}
		if c.Button(b, r) {
			env.Work.EditStep(func(player *lesson.Player) { player.Choose(i + 1) })
			card.page.wantsScene = card.step().Task != nil // The task that follows a prediction is done there.
		}
		layout.Draw(&c.List, paint.Point{X: r.X + space.Roomy, Y: paint.Round(r.Center().Y - height/2)}, c.Theme.Text, c.Theme.Accent)
	}
}

// questionAndChoice cuts a prediction's question off the top of area, with what the reader chose. One who has met the
// goal without choosing gets the question alone.
func (card *Card) questionAndChoice(area *paint.Rect) {
	env := card.env
	step := card.step()
	card.texts.show("lesson-question", step.Question, area, space.Small)
	choice := env.Player.Choice
	if choice < 1 || choice > len(step.Choices) {
		return
	}
	chosen, _ := card.texts.set(step.Choices[choice-1], area.W)
	text := env.Text.Words("lesson.your-prediction", chosen.Plain)
	env.UI.Paragraph("lesson-prediction", text, area, space.Small, ui.Body, env.UI.Theme.Muted)
}

// conclusion cuts off the top of area what a reader who has met the goal is told. Unless room is
// tight, a prediction's question stands before its verdict.
func (card *Card) conclusion(area *paint.Rect, tight bool) {
	env := card.env
	c := env.UI
	step := card.step()
	if !env.Player.Met() || card.bare() {
		return
	}
	if choice := env.Player.Choice; step.Task != nil && choice > 0 && choice <= len(step.Choices) {
		verdict := env.Words.Get("lesson.predicted")
		if choice != step.RightChoice {
			right, _ := card.texts.set(step.Choices[step.RightChoice-1], area.W)
			verdict = env.Text.Words("lesson.surprise", right.Plain)
		}
		if card.asksQuestion() && !tight {
			card.questionAndChoice(area)
		}
		c.Paragraph("lesson-verdict", verdict, area, space.Small, ui.Strong, c.Theme.Accent)
	}
	card.texts.show("lesson-worked", step.Worked, area, space.Medium)
	card.texts.show("lesson-after", step.After, area, space.Large)
}

func (card *Card) controls(area *paint.Rect) {
	for _, name := range card.step().Controls {
		switch name {
		case lesson.Correct, lesson.AddLine:
			card.figureButton(name, area.CutTop(card.env.UI.RowHeight(), space.Large))
		case lesson.Script:
			card.downloads.layout(card.env, area)
		case audit.NewWeights, audit.Weights, audit.Tools: // The scene has these.
		default:
			widget.Settings(card.env, area, name)
		}
	}
	card.runButtons(area)
}

func (card *Card) figureButton(name string, row paint.Rect) {
	env := card.env
	b := env.StyledButton(name, ui.Primary)
	edit := (*lesson.Player).Correct
	b.Disabled = env.Figure() == ""
	if name == lesson.AddLine {
		edit = (*lesson.Player).AddLine
		b.Disabled = !env.Player.CanAddLine()
	}
	if env.UI.ButtonLeft(b, &row, 0) {
		env.BeginGesture()
		env.Work.EditStep(edit)
	}
}
