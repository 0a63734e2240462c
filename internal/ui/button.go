package ui

import "glassnet/internal/paint"

// Style is how much a button stands out.
type Style uint8

// The styles.
const (
	Outlined Style = iota
	Primary
	Round  // primary, and circular
	Quiet  // no background until hovered
	Linked // quiet, in the accent colour, set to the left
	Tab    // bare, and underlined when chosen
	Tile   // outlined, and strongly when chosen; its owner draws the content
)

// Button describes a button. With an Icon, the Label is only spoken and shown as a tooltip.
type Button struct {
	ID, Label, Help string
	Icon            Icon
	Style           Style
	// Toggle makes it one of a set, of which the one that is On is chosen.
	Toggle, On bool
	Disabled   bool
	// Address makes it a link, which the browser opens itself.
	Address string
	// A Marker is shown before the label where MarkerColor is set; Terse leaves the label out.
	Marker      paint.Marker
	MarkerColor paint.Color
	Terse       bool
	// Opens adds a chevron, for a button that opens a menu.
	Opens bool
}

const (
	buttonPadding = 12
	markerRoom    = 17
	chevronRoom   = 12
)

// ButtonWidth returns the width that a button would like.
func (c *Context) ButtonWidth(b Button) float32 {
	if b.Icon != NoIcon || b.Terse {
		return c.RowHeight()
	}
	width := paint.Round(c.Type.Width(b.Label, Strong)) + 2*buttonPadding
	if b.MarkerColor.A > 0 {
		width += markerRoom
	}
	if b.Opens {
		width += chevronRoom
	}
	return max(width, c.RowHeight())
}

// ButtonLeft cuts a button off the left of a row, and reports whether it was pressed.
func (c *Context) ButtonLeft(b Button, row *paint.Rect, gap float32) bool {
	return c.Button(b, row.CutLeft(c.ButtonWidth(b), gap))
}

// ButtonsWidth returns the width of buttons in a row, with a gap between them.
func (c *Context) ButtonsWidth(buttons []Button, gap float32) float32 {
	width := -gap
	for _, b := range buttons {
		width += c.ButtonWidth(b) + gap
	}
	return max(width, 0)
}

// ButtonsRight cuts buttons off the right of a row, in reading order, and returns the pressed one's ID or "".
func (c *Context) ButtonsRight(buttons []Button, row *paint.Rect, gap float32) (pressed string) {
	strip := row.CutRight(c.ButtonsWidth(buttons, gap), gap)
	for _, b := range buttons {
		if c.ButtonLeft(b, &strip, gap) {
			pressed = b.ID
		}
	}
	return pressed
}

// Button draws a button, and reports whether it was pressed.
func (c *Context) Button(b Button, r paint.Rect) bool {
	n := Node{ID: b.ID, Role: RoleButton, Label: b.Label, Help: b.Help, On: b.On, Disabled: b.Disabled, Bounds: r, Value: b.Address}
	if b.Toggle {
		n.Role = RoleToggle
	} else if b.Address != "" {
		n.Role = RoleLink
	}
	if n.Help == "" && (b.Icon != NoIcon || b.Terse) {
		n.Help = b.Label
	}
	in := c.Add(n)
	if !c.List.Mute {
		c.paintButton(&b, r, in)
	}
	return in.Kind == Activate
}

func (c *Context) paintButton(b *Button, r paint.Rect, in Input) {
	t := c.Theme
	fill, edge, ink, radius := t.Card, t.Border, t.Text, float32(Radius)
	switch {
	case b.Style == Primary || b.Style == Round:
		fill, edge, ink = t.Accent, paint.Color{}, t.OnAccent
	case b.Style == Tab:
		c.paintTab(b, r, in)
		return
	case b.On && b.Style == Tile:
		fill, edge = t.Wash, t.Accent
	case b.On:
		fill, edge, ink = t.Wash, paint.Color{}, t.Accent
	case b.Style == Quiet:
		edge = paint.Color{}
	case b.Style == Linked:
		edge, ink = paint.Color{}, t.Accent
	}
	switch {
	case b.Disabled:
		ink = ink.Fade(0.35)
	case in.Pressed:
		fill = fill.Mix(t.Text, 0.12)
	case in.Hovered:
		fill = fill.Mix(t.Text, 0.05)
	}
	if b.Style == Round {
		radius = r.H / 2
	}
	if fill != t.Card || edge.A > 0 {
		c.List.Panel(r, radius, fill, edge)
	}
	c.FocusRing(in, r, radius)

	inner := r.Inset(4, 0)
	if b.Opens {
		c.Icon(IconChevron, inner.CutRight(chevronRoom+8, -4).Center(), t.Muted)
	}
	switch {
	case b.Icon != NoIcon:
		c.Icon(b.Icon, r.Center(), ink)
	case b.Style == Tile:
	case b.Terse:
		c.List.Marker(b.Marker, r.Center(), 5.5, b.MarkerColor, 0, fill)
	case b.MarkerColor.A > 0:
		inner.CutLeft(max(2, (inner.W-markerRoom-c.Type.Width(b.Label, Strong))/2), 0)
		c.List.Marker(b.Marker, paint.Point{X: inner.X + 5, Y: r.Center().Y}, 5.25, b.MarkerColor, 0, fill)
		inner.CutLeft(markerRoom, 0)
		c.Caption(b.Label, inner, Strong, paint.Left, t.Text)
	case b.Style == Linked:
		c.Caption(b.Label, r.Inset(8, 0), Strong, paint.Left, ink)
	default:
		c.Caption(b.Label, inner, Strong, paint.Center, ink)
	}
}

func (c *Context) paintTab(b *Button, r paint.Rect, in Input) {
	ink := c.Theme.Muted
	if b.On {
		ink = c.Theme.Accent
		c.List.Box(paint.Rect{X: r.X + buttonPadding - 2, Y: r.Bottom() - 3, W: r.W - 2*buttonPadding + 4, H: 3}, 1.5, ink)
	} else if in.Hovered {
		ink = c.Theme.Text
	}
	c.Caption(b.Label, r, paint.Font{Size: 14, Weight: paint.Medium}, paint.Center, ink)
	c.FocusRing(in, r.Inset(4, 12), Radius)
}

// Checkbox draws a box with a label after it, and reports whether it was flipped.
func (c *Context) Checkbox(id, label, help string, on bool, r paint.Rect) bool {
	in := c.Add(Node{ID: id, Role: RoleCheckbox, Label: label, Help: help, On: on, Bounds: r})
	box := paint.Around(r.CutLeft(18, 8).Center(), 18, 18)
	if on {
		c.List.Box(box, 5, c.Theme.Accent)
		c.Icon(IconCheck, box.Center(), c.Theme.OnAccent)
	} else {
		c.List.Panel(box, 5, c.Theme.Card, c.Theme.Muted)
	}
	c.FocusRing(in, box, 5)
	c.Caption(label, r, Body, paint.Left, c.Theme.Text)
	return in.Kind == Activate
}
