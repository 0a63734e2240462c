package lessons

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// Card is a step's text, its task, its controls, and the way to the other steps.
type Card struct {
	env    *panel.Env
	lesson *lesson.Lesson
	place  workspace.Place
	page   page
	// met says that the goal was met in the pass before.
	met bool
	// taskHeight is the room that the task has. It does not change under a pointer, as that would move the figure.
	taskHeight float32
	tintHeight float32
	// titlesHeight is that of all that stands above the step's text, as of the pass before.
	titlesHeight float32

	texts     texts
	nudge     nudgePlot
	chain     chain
	downloads downloads
}

// NewCard returns the card of the step that is being played.
func NewCard(env *panel.Env) *Card {
	return &Card{
		env:    env,
		lesson: env.Work.Lesson(env.Words),
		place:  env.Work.Place(),
		page:   page{edits: env.Lab.Revisions().Edits},
		met:    env.Player.Met(),
		texts:  newTexts(env),
	}
}

func (card *Card) step() *lesson.Step { return &card.lesson.Steps[card.place.Step-1] }

// bare reports whether the text stands elsewhere, as it does in an article.
func (card *Card) bare() bool { return card.env.Hides("lesson-text") }

// Layout fills area with the card and the step's scene. It calls showScene, unless a figure takes all that room.
// It reports whether the task is at the foot of the screen.
func (card *Card) Layout(area paint.Rect, showScene ShowScene) (taskAtFoot bool) {
	const (
		leastBeside        = 820
		leastBesideIfShort = 640
		shortRatio         = 1.4
	)
	env := card.env
	c := env.UI
	env.Player.Holding = c.Holding()
	met := env.Work.GoalMet()
	if met && !env.Work.HasOwnLesson() {
		env.Desk.Meet(card.place)
	}
	if met && !card.met && !env.Player.Assignment { // The conclusion speaks of the scene.
		card.page.wantsScene = true
	}
	card.met = met
	if env.Figure().StandsAlone() {
		showScene = func(r paint.Rect, _ Part) { card.figure(r) }
	}
	if env.Player.AwaitsStudent() {
		showScene = func(r paint.Rect, _ Part) { card.awaitStudent(r) }
	}
	heights := func() [2]float32 { return [2]float32{c.ContentHeight(pageID), c.ContentHeight("lesson-doing")} }
	before := heights()
	short := area.W >= leastBesideIfShort && area.W > shortRatio*area.H
	switch {
	case card.bare():
		card.layOutBare(area, showScene)
	case area.W >= leastBeside || short:
		card.layOutBeside(area, showScene)
	default:
		card.layOutNarrow(area, showScene)
		taskAtFoot = true
	}
	env.WantFrame(before != heights())
	return taskAtFoot
}

// The margins of a card that stands beside the scene.
const sideMargin, topMargin = 18, 14

// layOutBeside puts the card at the left.
func (card *Card) layOutBeside(area paint.Rect, showScene ShowScene) {
	const (
		share, leastWidth, mostWidth = 0.345, 300, 500
		// In less height, as on a phone that is turned sideways, a task at the foot would leave no room to read.
		leastForFoot = 280
	)
	c := card.env.UI
	r := area.CutLeft(paint.Round(paint.Clamp(area.W*share, leastWidth, mostWidth)), 0).Inset(0, space.Roomy)
	r.CutLeft(space.Gap, 0)
	c.Card(r)
	navigation := r.CutBottom(c.RowHeight()+2*space.Roomy, 0)
	r = r.Inset(0, space.Line)
	if r.H >= leastForFoot {
		card.textAboveTask(r)
	} else {
		card.textThenTask(r)
	}
	card.rule(navigation)
	card.navigation(navigation.Inset(space.Gap+space.Tiny, space.Roomy), false)
	showScene(area, Whole)
}

// textAboveTask keeps the task in sight: it follows the text, and stays at the foot where that is long.
func (card *Card) textAboveTask(r paint.Rect) {
	const leastTextShare, mostTitlesShare = 0.28, 0.5
	c := card.env.UI
	leastRoom := paint.Clamp(card.titlesHeight+2*topMargin, r.H*leastTextShare, r.H*mostTitlesShare)
	room := r.H - card.roomForTask(r.H-leastRoom)
	textHeight := c.ContentHeight(pageID)
	text := widget.Scrolling(card.env, pageID, r.CutTop(min(textHeight, room), 0), sideMargin, topMargin)
	card.reading(&text.Content)
	c.EndScroll(text)
	if textHeight > room {
		card.rule(r)
	}
	card.doingApart(r, sideMargin, false)
}

// textThenTask scrolls the text and the task as one.
func (card *Card) textThenTask(r paint.Rect) {
	scroll := widget.Scrolling(card.env, pageID, r, sideMargin, topMargin)
	card.reading(&scroll.Content)
	scroll.Content.Y += space.Large
	card.doing(&scroll.Content, true)
	card.env.UI.EndScroll(scroll)
}

// layOutBare puts the task above the scene. Nothing scrolls that need not, as the page round it does.
func (card *Card) layOutBare(area paint.Rect, showScene ShowScene) {
	const mostTaskShare = 0.38
	card.doingApart(area.CutTop(card.roomForTask(area.H*mostTaskShare), 0), space.Large, true)
	showScene(area, Whole)
}

func (card *Card) roomForTask(most float32) float32 {
	c := card.env.UI
	if !c.Holding() || card.taskHeight == 0 {
		card.taskHeight = max(c.ContentHeight("lesson-doing"), c.RowHeight())
	}
	return paint.Round(min(card.taskHeight, most))
}

// rule draws a line along the top of r.
func (card *Card) rule(r paint.Rect) { widget.Rule(card.env, &r, 0) }

// reading cuts the titles and the step's text off the top of area.
func (card *Card) reading(area *paint.Rect) {
	top := area.Y
	if card.lesson.IsAssignment() {
		card.assignmentHeading(area)
	} else {
		card.lessonHeading(area)
	}
	card.heading("step-title", card.step().Title, ui.Figure, card.env.UI.Theme.Text, area)
	card.titlesHeight = area.Y - top
	card.texts.show("lesson-text", card.step().Text, area, space.Small)
}

func (card *Card) lessonHeading(area *paint.Rect) {
	const placeHeight = 17
	env := card.env
	c := env.UI
	text := env.Text
	place := text.Words("lesson.step", text.Int(card.place.Step), text.Int(len(card.lesson.Steps)))
	if card.lesson.Number > 0 {
		place = text.Join(text.Words("lesson.number", text.Int(card.lesson.Number), text.Int(scene.Lessons)), " · ", place)
	}
	c.Label("lesson-place", place, area.CutTop(placeHeight, 0), ui.Small, paint.Left, c.Theme.Muted)
	card.heading("lesson-title", card.lesson.Title, ui.Strong, c.Theme.Muted, area)
	card.summary(area)
}

// summary shows the text that stands before the steps, in the first of them. A built-in lesson has it in the list.
func (card *Card) summary(area *paint.Rect) {
	if card.place.Step == 1 && card.lesson.Number == 0 {
		card.texts.show("lesson-summary", card.lesson.Summary, area, space.Small)
	}
}

func (card *Card) heading(id, title string, font paint.Font, ink paint.Color, area *paint.Rect) {
	c := card.env.UI
	_, height := c.Type.Block(title, font, area.W)
	r := area.CutTop(height, space.Tiny)
	c.Add(ui.Node{ID: id, Role: ui.RoleHeading, Label: title, Bounds: r})
	c.Type.Paragraph(&c.List, title, r, font, paint.Left, ink)
}

// figure shows one that stands alone.
func (card *Card) figure(r paint.Rect) {
	const mostWidth, mostHeight = 820, 640
	env := card.env
	r = r.Inset(space.Gap, space.Roomy)
	env.UI.Card(r)
	r = widget.Centered(r, min(r.W-2*space.Large, mostWidth), min(r.H-2*space.Large, mostHeight))
	switch env.Figure() {
	case lesson.Nudge:
		card.nudge.layout(env, r)
	case lesson.Chain:
		card.chain.layout(env, r)
	default:
		worksheet(env, r)
	}
}
