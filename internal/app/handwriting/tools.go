package handwriting

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// These are the parts that the tools have in common.

// sharp is how many texels wide a number is in a large picture of numbers.
const sharp = 8

// leastWideTool is the narrowest room in which a tool has large pictures and words.
const leastWideTool = 520

// awaitsDrawing reports whether a tool has nothing to work on, and then asks for a drawing, or says what else is lacking.
func awaitsDrawing(env *panel.Env, r paint.Rect, key string) bool {
	const width = 420
	reader := env.Work.Reader()
	if _, confidences := reader.Answer(); confidences != nil {
		return false
	}
	switch {
	case env.Data().Drawn() && env.Data().Len() == 0:
		key = "tool.untaught"
	case reader.Model() == nil:
		key = "digits.no-model"
	}
	c := env.UI
	scroll := widget.Scrolling(env, "awaits-drawing", r, max(space.Padding, (r.W-width)/2), max(space.Medium, r.H/2-width/4))
	area := &scroll.Content
	c.Paragraph("digits-note", env.Words.Get(key), area, space.Gap, ui.Body, c.Theme.Text)
	if example := env.StyledButton("tool-example", ui.Primary); env.Data().Len() > 0 && reader.Pad.Blank() && !env.Hides(example.ID) {
		row := area.CutTop(c.RowHeight(), 0)
		if c.Button(example, row.CutLeft(min(c.ButtonWidth(example), row.W), 0)) {
			putOnPad(env, digits.FirstTest(env.Data())%env.Data().Len())
		}
	}
	c.EndScroll(scroll)
	return true
}

// note cuts a tinted box of text off the top of area. A screen reader hears it when it changes.
func note(env *panel.Env, area *paint.Rect, text string) {
	c := env.UI
	_, height := c.Type.Block(text, ui.Body, area.W-2*space.Gap)
	box := area.CutTop(height+2*space.Roomy, space.Large)
	c.List.Box(box, ui.Radius, c.Theme.Wash)
	widget.Spoken(env, "digits-note", text, box.Inset(space.Gap, space.Roomy), ui.Body, c.Theme.Text)
}
