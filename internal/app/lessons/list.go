// Package lessons has the panels of the course: the list of lessons, a step's card, and the figures that stand for
// the plane.
package lessons

import (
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

// The sizes of the list.
const (
	mostListWidth  = 1080
	leastCardWidth = 310
	mostAcross     = 3
	cardHeight     = 112
	cardPadding    = 14
	badgeSide      = 34
)

var cardFont = paint.Font{Size: 15, Weight: paint.Bold}

// List offers the built-in lessons.
type List struct {
	env       *panel.Env
	summaries [scene.Lessons]prose.Layout
}

// NewList returns the list.
func NewList(env *panel.Env) *List { return &List{env: env} }

// Layout fills the screen.
func (l *List) Layout(r paint.Rect) {
	const (
		margin      = 20
		titleHeight = 30
	)
	env := l.env
	c := env.UI
	scroll := widget.Scrolling(env, "lesson-list", r, max(space.Gap, (r.W-mostListWidth)/2), margin)
	area := &scroll.Content
	title := paint.Font{Size: 22, Weight: paint.Bold}
	if c.Large {
		title = ui.Figure
	}
	c.Heading("course-title", env.Words.Get("course.title"), area.CutTop(titleHeight, space.Small), title)
	c.Paragraph("course-text", env.Words.Get("course.about"), area, cardPadding, paint.Font{Size: proseSize}, c.Theme.Muted)

	across := min(max(int(area.W/leastCardWidth), 1), mostAcross)
	var row paint.Rect
	for _, part := range lesson.Parts(env.Words) {
		c.Heading(part.Key, env.Words.Get(part.Key), area.CutTop(titleHeight, space.Small), cardFont)
		for i, listed := range part.Lessons {
			if i%across == 0 {
				row = area.CutTop(cardHeight, space.Gap)
			}
			l.card(listed, row.Column(i%across, across, space.Gap))
		}
	}

	row = area.CutTop(c.RowHeight(), margin)
	// Only a browser can follow a link.
	if c.NativeText {
		articles := env.Button("articles")
		articles.Address = env.Text.Join(env.Host.Address(), "course/", env.Words.String(), "/")
		c.ButtonLeft(articles, &row, space.Large)
	}
	if c.ButtonLeft(env.Button("open-lesson"), &row, space.Large) {
		env.Host.PickFile()
	}
	l.forTeachers(area)
	c.EndScroll(scroll)
}

func (l *List) hasMet(listed *lesson.Lesson, step int) bool {
	return l.env.Desk.Preferences.HasMet(workspace.Place{Lesson: listed.Number, Step: step})
}

// progress counts a lesson's steps whose goals were met. Next is the first of the others, or else the first step.
func (l *List) progress(listed *lesson.Lesson) (met, next int) {
	next = 1
	for step := len(listed.Steps); step >= 1; step-- {
		if l.hasMet(listed, step) {
			met++
		} else {
			next = step
		}
	}
	return met, next
}

func (l *List) card(listed *lesson.Lesson, r paint.Rect) {
	env := l.env
	c := env.UI
	text := env.Text
	steps := len(listed.Steps)
	met, next := l.progress(listed)
	number := text.Int(listed.Number)
	label := text.Join(number, ". ", listed.Title, ", ", text.Words("course.progress", text.Int(met), text.Int(steps)))
	if c.Button(ui.Button{ID: c.ID("lesson-", number), Label: label, Style: ui.Tile}, r) {
		env.Leave(func() { env.Desk.OpenLesson(workspace.Place{Lesson: listed.Number, Step: next}) })
	}

	r = r.Inset(cardPadding, cardPadding)
	badge := r.CutLeft(badgeSide, cardPadding)
	badge.H = badgeSide
	if met == steps {
		c.List.Box(badge, badgeSide/2, c.Theme.Accent)
		c.Icon(ui.IconCheck, badge.Center(), c.Theme.OnAccent)
	} else {
		c.List.Box(badge, badgeSide/2, c.Theme.Wash)
		c.Caption(number, badge, cardFont, paint.Center, c.Theme.Accent)
	}
	c.Caption(listed.Title, r.CutTop(space.TextLine, 0), cardFont, paint.Left, c.Theme.Text)
	summary := &l.summaries[listed.Number-1]
	summary.Set(c.Type, listed.Summary, r.W, ui.Body.Size)
	summary.Draw(&c.List, paint.Point{X: r.X, Y: r.Y}, c.Theme.Muted, c.Theme.Accent)

	bar := r.CutBottom(space.Small, 0)
	for i := range steps {
		color := c.Theme.Track
		if l.hasMet(listed, i+1) {
			color = c.Theme.Accent
		}
		c.List.Box(bar.Column(i, steps, space.Small), bar.H/2, color)
	}
}
