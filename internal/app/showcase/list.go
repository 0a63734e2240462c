// Package showcase has the gallery's panels: the list of its scenes, and the question above one that is open.
package showcase

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/gallery"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// The sizes of the list.
const (
	mostListWidth  = 1280
	leastCardWidth = 280
	mostAcross     = 4
	listMargin     = 16
	titleHeight    = 30
	// mostPictureSide is that of each half of a card's picture.
	mostPictureSide = 180
)

var (
	pageFont     = paint.Font{Size: 22, Weight: paint.Bold}
	partFont     = paint.Font{Size: 15, Weight: paint.Bold}
	questionFont = paint.Font{Size: 14, Weight: paint.Bold}
)

// List offers the gallery's scenes. It trains those whose pictures are in sight.
type List struct {
	env      *panel.Env
	pictures map[*gallery.Entry]*picture
	// awaited are the entries that the last pass had in sight without their pictures.
	awaited []*gallery.Entry
}

// NewList returns the list.
func NewList(env *panel.Env) *List { return &List{env: env, pictures: map[*gallery.Entry]*picture{}} }

// IsDue reports whether the work on the screen is the list.
func (l *List) IsDue() bool {
	return l.env.Work.Activity() == workspace.Gallery && gallery.Of(l.env.Work) == nil && l.env.Can.Navigate
}

// Work trains for the first picture that is missing. It implements [panel.Worker].
func (l *List) Work(budget time.Duration) (busy bool) {
	if len(l.awaited) == 0 {
		return false
	}
	if l.env.Desk.Gallery.Outcome(l.awaited[0]).Advance(budget) {
		l.awaited = l.awaited[1:]
		l.env.Frame.Repaint()
	}
	return true
}

// Stop leaves the runs with the desk, where they go on from next time.
func (l *List) Stop() {}

// Layout fills the screen.
func (l *List) Layout(r paint.Rect) {
	env := l.env
	c := env.UI
	l.awaited = l.awaited[:0]
	scroll := widget.Scrolling(env, "gallery-list", r, max(space.Gap, (r.W-mostListWidth)/2), listMargin)
	area := &scroll.Content
	c.Heading("gallery-heading", env.Words.Get("button.gallery"), area.CutTop(titleHeight, space.Tiny), pageFont)
	c.Paragraph("gallery-about", env.Words.Get("gallery.about"), area, space.Large, ui.Body, c.Theme.Muted)
	across := min(max(int(area.W/leastCardWidth), 1), mostAcross)
	for number, part := range gallery.Parts() {
		c.Heading(c.ID("gallery-part-", env.Text.Int(number+1)), part.Title.In(env.Words), area.CutTop(titleHeight, space.Small), partFont)
		for first := 0; first < len(part.Entries); first += across {
			l.row(part.Entries[first:min(first+across, len(part.Entries))], area, across)
		}
	}
	area.CutTop(listMargin, 0)
	c.EndScroll(scroll)
}

// row cuts some cards off the top of area, all as tall as the one with the most words.
func (l *List) row(entries []*gallery.Entry, area *paint.Rect, across int) {
	env := l.env
	width := area.Column(0, across, space.Gap).W - 2*space.Gap
	var wordsHeight float32
	for _, entry := range entries {
		_, question := env.UI.Type.Block(entry.Question.In(env.Words), questionFont, width)
		_, answer := env.UI.Type.Block(entry.Answer.In(env.Words), ui.Body, width)
		wordsHeight = max(wordsHeight, question+space.Small+answer)
	}
	row := area.CutTop(pictureSide(width)+space.Roomy+wordsHeight+2*space.Gap, space.Gap)
	for i, entry := range entries {
		l.card(entry, row.Column(i, across, space.Gap))
	}
}

func pictureSide(width float32) float32 {
	return min(paint.Round((width-space.Large)/2), mostPictureSide)
}

func (l *List) card(entry *gallery.Entry, r paint.Rect) {
	env := l.env
	c := env.UI
	question := entry.Question.In(env.Words)
	answer := entry.Answer.In(env.Words)
	if c.Button(ui.Button{ID: c.ID("gallery-", entry.Name), Label: question, Help: answer, ShowsHelp: true, Style: ui.Tile}, r) {
		env.Leave(func() { env.Desk.Gallery.Open(entry) })
	}
	if r.Intersect(c.List.Visible()).Empty() {
		return
	}
	r = r.Inset(space.Gap, space.Gap)
	l.picture(entry, r.CutTop(pictureSide(r.W), space.Roomy))
	c.Paragraph("", question, &r, space.Small, questionFont, c.Theme.Text)
	c.Paragraph("", answer, &r, 0, ui.Body, c.Theme.Muted)
}

func (l *List) picture(entry *gallery.Entry, r paint.Rect) {
	env := l.env
	if l.pictures[entry] == nil {
		l.pictures[entry] = newPicture(entry, &env.Desk.Gallery)
	}
	p := l.pictures[entry]
	if !p.isReady() {
		l.awaited = append(l.awaited, entry)
	}
	if env.Painting() {
		env.WantFrame(p.draw(env.Pen(), r))
	}
}
