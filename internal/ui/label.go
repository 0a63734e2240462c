package ui

import "glassnet/internal/paint"

// Caption draws a line that only repeats what a control's own node says.
func (c *Context) Caption(text string, r paint.Rect, font paint.Font, align paint.Align, color paint.Color) {
	if !c.List.Mute {
		c.Type.Line(&c.List, text, r, font, align, color)
	}
}

// Label draws a line of text, and mirrors it.
func (c *Context) Label(id, text string, r paint.Rect, font paint.Font, align paint.Align, color paint.Color) {
	c.Add(Node{ID: id, Role: RoleText, Label: text, Bounds: r})
	c.Caption(text, r, font, align, color)
}

// Heading draws the title of a group of controls.
func (c *Context) Heading(id, text string, r paint.Rect, font paint.Font) {
	c.Add(Node{ID: id, Role: RoleHeading, Label: text, Bounds: r})
	c.Caption(text, r, font, paint.Left, c.Theme.Text)
}

// Paragraph draws wrapped text, cut off the top of area with a gap after it. With an id it is mirrored.
func (c *Context) Paragraph(id, text string, area *paint.Rect, gap float32, font paint.Font, color paint.Color) {
	_, height := c.Type.Block(text, font, area.W)
	r := area.CutTop(height, gap)
	if id != "" {
		c.Add(Node{ID: id, Role: RoleText, Label: text, Bounds: r})
	}
	c.Type.Paragraph(&c.List, text, r, font, paint.Left, color)
}

// Card draws the background of a panel.
func (c *Context) Card(r paint.Rect) { c.List.Panel(r, CardRadius, c.Theme.Card, c.Theme.Border) }
