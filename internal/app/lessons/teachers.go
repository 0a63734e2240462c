package lessons

import (
	"glassnet/internal/app/space"
	"glassnet/internal/assignment"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// forTeachers cuts the ready assignments off the top of area.
func (l *List) forTeachers(area *paint.Rect) {
	const titleHeight, tileHeight = 26, 48
	env := l.env
	c := env.UI
	c.Heading("teachers-title", env.Words.Get("teachers.title"), area.CutTop(titleHeight, space.Tiny), ui.Title)
	c.Paragraph("teachers-text", env.Words.Get("teachers.about"), area, space.Roomy, ui.Body, c.Theme.Muted)
	across := min(max(int(area.W/leastCardWidth), 1), mostAcross)
	var row paint.Rect
	for i, ready := range assignment.Ready(env.Words) {
		if i%across == 0 {
			row = area.CutTop(tileHeight, space.Gap)
		}
		r := row.Column(i%across, across, space.Gap)
		if c.Button(ui.Button{ID: c.ID("assignment-", ready.Name), Label: ready.Title, Style: ui.Tile}, r) {
			env.Leave(func() { env.Desk.Message.RefuseAny(env.Desk.Open("", ready.Content)) })
		}
		c.Caption(ready.Title, r.Inset(cardPadding, 0), cardFont, paint.Left, c.Theme.Text)
	}
}
