package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Strip is a few words above the screen, with buttons: the welcome, a stop of the tour, or a question of the gallery.
// It takes room of its own, so it covers nothing.
type Strip struct {
	// ID begins those of its title and its text, "ID-title" and "ID-text".
	ID          string
	Title, Text string
	// Later is a text that may take the place of Text. There is room for both, so that nothing below moves then.
	Later   string
	Buttons []ui.Button
	// Spoken has a screen reader read out the text whenever it changes.
	Spoken bool
}

const (
	leastStripHeight = 48
	// leastWideStrip is the narrowest that has all its words beside its buttons.
	leastWideStrip = 680
	// leastTitleWidth is what a narrow strip's buttons must leave, to stand beside the title.
	leastTitleWidth = 150
)

// stripParts are the places of what a strip holds.
type stripParts struct{ title, text, buttons paint.Rect }

// StripIsNarrow reports whether a strip across an area has its text below its title and buttons.
func StripIsNarrow(area paint.Rect) bool { return area.W < leastWideStrip }

// Layout cuts the strip off the top of area, and returns the id of the button that was pressed, or "".
func (s *Strip) Layout(env *panel.Env, area *paint.Rect) (pressed string) {
	c := env.UI
	margin := float32(space.Gap)
	if !env.Can.FillScreen {
		margin = space.Large
	}
	area.CutTop(space.Large, 0)
	card := area.Inset(margin, 0)
	font := ui.Body
	var parts stripParts
	if StripIsNarrow(*area) {
		font = ui.Small
		parts, card.H = s.arrangeNarrow(c, card, font)
	} else {
		parts, card.H = s.arrangeWide(c, card, font)
	}
	area.CutTop(card.H, 0)

	c.List.Box(card, ui.CardRadius, c.Theme.Wash)
	c.Add(ui.Node{ID: c.ID(s.ID, "-title"), Role: ui.RoleHeading, Label: s.Title, Bounds: parts.title})
	c.Type.Paragraph(&c.List, s.Title, parts.title, ui.Heading, paint.Left, c.Theme.Text)
	switch id := c.ID(s.ID, "-text"); {
	case s.Spoken:
		Spoken(env, id, s.Text, parts.text, font, c.Theme.Text)
	case s.Text != "":
		c.Paragraph(id, s.Text, &parts.text, 0, font, c.Theme.Text)
	}
	return c.ButtonsRight(s.Buttons, &parts.buttons, space.Medium)
}

func (s *Strip) textHeight(c *ui.Context, font paint.Font, width float32) float32 {
	_, now := c.Type.Block(s.Text, font, width)
	_, later := c.Type.Block(s.Later, font, width)
	return max(now, later)
}

// arrangeWide puts the words beside the buttons: on one line if they fit, and else the text below the title.
func (s *Strip) arrangeWide(c *ui.Context, card paint.Rect, font paint.Font) (parts stripParts, height float32) {
	card.CutLeft(space.Padding, 0)
	card.CutRight(space.Large, 0)
	parts.buttons = card.CutRight(c.ButtonsWidth(s.Buttons, space.Medium), space.Gap)
	titleWidth, titleHeight := c.Type.Block(s.Title, ui.Heading, card.W)
	textsWidth := max(c.Type.Width(s.Text, font), c.Type.Width(s.Later, font))
	isOneLine := titleWidth+space.Large+textsWidth+1 <= card.W
	wordsHeight := titleHeight
	if !isOneLine {
		wordsHeight += s.textHeight(c, font, card.W)
	}
	height = max(leastStripHeight, c.RowHeight()+2*space.Small, wordsHeight+2*space.Small)
	card.H = height
	parts.buttons.H = height
	parts.buttons = Centered(parts.buttons, parts.buttons.W, c.RowHeight())
	parts.text = Centered(card, card.W, wordsHeight)
	if isOneLine {
		parts.title = parts.text.CutLeft(titleWidth+1, space.Large-1)
	} else {
		parts.title = parts.text.CutTop(titleHeight, 0)
	}
	return parts, height
}

// arrangeNarrow puts the buttons beside the title, or where they are too wide for that below the text.
func (s *Strip) arrangeNarrow(c *ui.Context, card paint.Rect, font paint.Font) (parts stripParts, height float32) {
	top := card.Y
	card.CutLeft(space.Gap, 0)
	card.CutRight(space.Medium, 0)
	card.CutTop(space.Small, 0)
	buttonsWidth := c.ButtonsWidth(s.Buttons, space.Medium)
	textHeight := s.textHeight(c, font, card.W)
	if card.W-buttonsWidth < leastTitleWidth {
		_, titleHeight := c.Type.Block(s.Title, ui.Heading, card.W)
		card.CutTop(space.Small, 0)
		parts.title = card.CutTop(titleHeight, 0)
		parts.text = card.CutTop(textHeight, space.Small)
		parts.buttons = card.CutTop(c.RowHeight(), space.Medium)
		return parts, card.Y - top
	}
	titleWidth := card.W - buttonsWidth - space.Medium
	_, titleHeight := c.Type.Block(s.Title, ui.Heading, titleWidth)
	rowHeight := titleHeight + space.Small
	if len(s.Buttons) > 0 {
		rowHeight = max(titleHeight, c.RowHeight())
	}
	row := card.CutTop(rowHeight, space.Tiny)
	parts.buttons = Centered(row, row.W, c.RowHeight())
	parts.title = Centered(row.CutLeft(titleWidth, 0), titleWidth, titleHeight)
	parts.text = card.CutTop(textHeight, min(textHeight, space.Small))
	return parts, card.Y - top + space.Tiny
}
