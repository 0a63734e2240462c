package lessons

import (
	"math"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/prose"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

const proseSize = 14

// Card is a step's text, its task, its controls, and the way to the other steps.
type Card struct {
	env    *panel.Env
	lesson *lesson.Lesson
	place  workspace.Place
	// folded leaves the text out, to make room on a narrow screen.
	folded bool

	text  prose.Layout
	task  prose.Layout
	after prose.Layout
}

// NewCard returns the card of the step that is being played.
func NewCard(env *panel.Env) *Card {
	return &Card{env: env, lesson: env.Work.Lesson(env.Words), place: env.Work.Place()}
}

func (card *Card) step() *lesson.Step { return &card.lesson.Steps[card.place.Step-1] }

// bare reports whether the text stands elsewhere, as it does in an article.
func (card *Card) bare() bool { return card.env.Hides("lesson-text") }

// Layout cuts the card off area: at its left, or on a narrow screen at its top.
func (card *Card) Layout(area *paint.Rect) {
	const (
		leastBeside        = 820
		leastBesideIfShort = 640
		shortRatio         = 1.4
		share              = 0.3
		leastWidth         = 300
		mostWidth          = 440
	)
	env := card.env
	if env.Work.GoalMet() && !env.Work.HasOwnLesson() {
		env.Desk.Meet(card.place)
	}
	short := area.W >= leastBesideIfShort && area.W > shortRatio*area.H
	if area.W >= leastBeside || short && !card.bare() {
		r := area.CutLeft(paint.Clamp(area.W*share, leastWidth, mostWidth), 0).Inset(0, space.Roomy)
		r.CutLeft(space.Gap, 0)
		card.fill(r, besideMargins, false)
	} else {
		card.fill(card.cutAbove(area), aboveMargins, true)
	}
}

// margins are the room round a card's text, and round its buttons.
type margins struct {
	text    paint.Point
	buttons paint.Point
}

var (
	besideMargins = margins{text: paint.Point{X: 18, Y: 16}, buttons: paint.Point{X: 14, Y: 10}}
	aboveMargins  = margins{text: paint.Point{X: 14, Y: 10}, buttons: paint.Point{X: 8, Y: 6}}
)

// cutAbove cuts as much as the text needs, up to a share of the screen.
func (card *Card) cutAbove(area *paint.Rect) paint.Rect {
	const (
		share      = 0.5
		briefShare = 0.38
	)
	c := card.env.UI
	height := c.ContentHeight("lesson-card") + 2*space.Line
	limit := area.H * share
	if card.folded || card.bare() {
		limit = area.H * briefShare
	}
	if !card.bare() {
		height += c.RowHeight() + 2*aboveMargins.buttons.Y
	}
	margin := float32(space.Large)
	if card.env.Can.FillScreen {
		margin = space.Gap
	}
	area.CutTop(space.Large, 0)
	return area.CutTop(paint.Round(min(height, limit)), 0).Inset(margin, 0)
}

func (card *Card) fill(r paint.Rect, margin margins, foldable bool) {
	env := card.env
	c := env.UI
	c.Card(r)
	var navigation paint.Rect
	if !card.bare() {
		navigation = r.CutBottom(c.RowHeight()+2*margin.buttons.Y, 0)
	}
	heightBefore := c.ContentHeight("lesson-card")
	scroll := widget.Scrolling(env, "lesson-card", r.Inset(0, space.Line), margin.text.X, margin.text.Y)
	if !card.bare() && (!card.folded || !foldable) {
		card.reading(&scroll.Content)
	}
	card.doing(&scroll.Content)
	c.EndScroll(scroll)
	env.WantFrame(heightBefore != c.ContentHeight("lesson-card"))
	if !card.bare() {
		c.List.Box(paint.Rect{X: navigation.X, Y: navigation.Y, W: navigation.W, H: space.Line}, 0, c.Theme.Border)
		card.navigation(navigation.Inset(margin.buttons.X, margin.buttons.Y), foldable)
	}
}

// showProse cuts a text off the top of area, and mirrors it.
func (card *Card) showProse(id string, layout *prose.Layout, text prose.Text, area *paint.Rect, gap float32) {
	c := card.env.UI
	r := area.CutTop(layout.Set(c.Type, text, area.W, proseSize), gap)
	c.Add(ui.Node{ID: id, Role: ui.RoleText, Label: layout.Plain, Bounds: r})
	layout.Draw(&c.List, paint.Point{X: r.X, Y: r.Y}, c.Theme.Text)
}

// reading cuts the titles and the step's text off the top of area.
func (card *Card) reading(area *paint.Rect) {
	const placeHeight = 17
	env := card.env
	c := env.UI
	text := env.Text
	place := text.Words("lesson.step", text.Int(card.place.Step), text.Int(len(card.lesson.Steps)))
	if card.lesson.Number > 0 {
		place = text.Join(text.Words("lesson.number", text.Int(card.lesson.Number), text.Int(scene.Lessons)), " · ", place)
	}
	c.Label("lesson-place", place, area.CutTop(placeHeight, space.Tiny), ui.Small, paint.Left, c.Theme.Muted)

	font := paint.Font{Size: 21, Weight: paint.Bold}
	belowTitles := float32(space.Medium)
	if c.Large {
		font = ui.Title
		belowTitles = space.Tiny
	}
	_, height := c.Type.Block(card.lesson.Title, font, area.W)
	title := area.CutTop(height, space.Small)
	c.Add(ui.Node{ID: "lesson-title", Role: ui.RoleHeading, Label: card.lesson.Title, Bounds: title})
	c.Type.Paragraph(&c.List, card.lesson.Title, title, font, paint.Left, c.Theme.Text)
	c.Heading("step-title", card.step().Title, area.CutTop(space.HeadingLine, belowTitles), paint.Font{Size: proseSize, Weight: paint.Bold})
	card.showProse("lesson-text", &card.text, card.step().Text, area, space.Gap)
}

// doing cuts the task, the controls, and what follows from meeting the goal off the top of area.
func (card *Card) doing(area *paint.Rect) {
	step := card.step()
	if step.Task != nil {
		card.taskBox(area)
	}
	for _, name := range step.Controls {
		if name == lesson.Correct || name == lesson.AddLine {
			card.figureButton(name, area.CutTop(card.env.UI.RowHeight(), space.Large))
		} else {
			widget.Settings(card.env, area, name)
		}
	}
	if card.env.Player.Met() && step.After != nil && !card.bare() {
		card.showProse("lesson-after", &card.after, step.After, area, space.Roomy)
	}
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

func (card *Card) taskBox(area *paint.Rect) {
	c := card.env.UI
	step := card.step()
	height := space.TextLine + card.task.Set(c.Type, step.Task, area.W-2*space.Gap, proseSize) + 2*space.Roomy
	if step.Goal.AsksForAnswer() {
		height += c.RowHeight() + space.Large
	}
	r := area.CutTop(height, space.Roomy)
	c.List.Box(r, space.Roomy, c.Theme.Wash)
	r = r.Inset(space.Gap, space.Roomy)
	card.goalState(r.CutTop(space.TextLine, 0))
	card.showProse("lesson-task", &card.task, step.Task, &r, space.Medium)
	if step.Goal.AsksForAnswer() {
		card.answerField(r.CutTop(c.RowHeight(), 0))
	}
}

func (card *Card) goalState(row paint.Rect) {
	const markSide = 18
	env := card.env
	c := env.UI
	state := env.Words.Get("lesson.not-yet")
	ink := c.Theme.Muted
	if env.Player.Met() {
		state = env.Words.Get("lesson.done")
		ink = c.Theme.Accent
	} else if !math.IsNaN(env.Player.Answer) {
		state = env.Words.Get("lesson.not-quite")
	}
	c.Caption(env.Words.Get("lesson.try"), row, ui.Heading, paint.Left, c.Theme.Accent)
	c.Add(ui.Node{ID: "lesson-goal", Role: ui.RoleStatus, Label: state, Bounds: row})
	c.Caption(state, row.CutRight(c.Type.Width(state, ui.Strong)+1, space.Medium), ui.Strong, paint.Right, ink)
	mark := widget.Centered(row.CutRight(markSide, 0), markSide, markSide)
	if env.Player.Met() {
		c.List.Box(mark, mark.H/2, c.Theme.Accent)
		c.Icon(ui.IconCheck, mark.Center(), c.Theme.OnAccent)
	} else {
		ring := mark.Inset(space.Line, space.Line)
		c.List.Ring(ring, ring.H/2, 1.5, c.Theme.Accent)
	}
}

func (card *Card) answerField(r paint.Rect) {
	env := card.env
	field := ui.Field{ID: "answer", Label: env.Words.Get("lesson.answer")}
	if math.IsNaN(env.Player.Answer) {
		field.Shown = field.Label
	} else {
		field.Value = env.Text.Exact(float32(env.Player.Answer))
	}
	text, typed := env.UI.Field(field, r)
	if !typed {
		return
	}
	if answer, valid := widget.ReadNumber(env, field.Label, text); valid {
		env.Work.EditStep(func(player *lesson.Player) { player.Answer = float64(answer) })
	}
}
