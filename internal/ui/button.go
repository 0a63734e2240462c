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
	// Small is for a crowded row. The label has no padding, and is in SmallStrong, or for a Tab in Strong.
	Small bool
	// ShowsHelp is for a Tile whose owner writes the Help on it, so that it needs no tooltip.
	ShowsHelp bool
	// Opens adds a chevron, for a button that opens a menu.
	Opens bool
	// FormerIDs are released ids that scripts may still use for this button.
	FormerIDs []string
}

const (
	buttonPadding = 12
	// squeezedPadding is what is left of it in a button that is narrower than it would like.
	squeezedPadding = 4
	linkPadding     = 8
	// markerRoom and chevronRoom are what a marker or a chevron adds to a button's width.
	markerRoom, chevronRoom = 17, 12
	terseMarkerRadius       = 5.5

	underlinePadding, underlineHeight = 10, 3
	tabFocusInsetX, tabFocusInsetY    = 4, 12
)

func (b *Button) hasMarker() bool { return b.MarkerColor.A > 0 }

func (b *Button) hidesLabel() bool { return b.Icon != NoIcon || b.Terse }

func (b *Button) node(r paint.Rect) Node {
	n := Node{ID: b.ID, Role: RoleButton, Label: b.Label, Help: b.Help, On: b.On, Disabled: b.Disabled, Bounds: r}
	n.FormerIDs = b.FormerIDs
	n.quiet = b.ShowsHelp
	if b.Toggle {
		n.Role = RoleToggle
	} else if b.Address != "" {
		n.Role = RoleLink
		n.Value = b.Address
	}
	n.unlabelled = b.hidesLabel()
	return n
}

// ButtonWidth returns the width that a button would like.
func (c *Context) ButtonWidth(b Button) float32 {
	if b.hidesLabel() {
		return c.RowHeight()
	}
	width := paint.Round(c.Type.Width(b.Label, Strong)) + 2*buttonPadding
	if b.hasMarker() {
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
			pressed = c.ID(b.ID)
		}
	}
	return pressed
}

// Button draws a button, and reports whether it was pressed.
func (c *Context) Button(b Button, r paint.Rect) bool {
	in := c.Add(b.node(r))
	switch {
	case c.List.Mute:
	case b.Style == Tab:
		b.drawTab(c, r, in)
	default:
		b.draw(c, r, in)
	}
	return in.Kind == Activate
}

type buttonColors struct{ fill, edge, ink paint.Color }

func (b *Button) restingColors(t *paint.Theme) buttonColors {
	switch {
	case (b.Style == Primary || b.Style == Round) && !b.Disabled:
		return buttonColors{fill: t.Accent, ink: t.OnAccent}
	case b.On && b.Style == Tile:
		return buttonColors{fill: t.Wash, edge: t.Accent, ink: t.Text}
	case b.On:
		return buttonColors{fill: t.Wash, ink: t.Accent}
	case b.Style == Quiet:
		return buttonColors{fill: t.Card, ink: t.Text}
	case b.Style == Linked:
		return buttonColors{fill: t.Card, ink: t.Accent}
	}
	return buttonColors{fill: t.Card, edge: t.Border, ink: t.Text}
}

func (b *Button) draw(c *Context, r paint.Rect, in Input) {
	colors := b.restingColors(c.Theme)
	switch {
	case b.Disabled:
		colors.ink = colors.ink.Fade(disabledOpacity)
	case in.Pressed:
		colors.fill = colors.fill.Mix(c.Theme.Text, pressedTint)
	case in.Hovered:
		colors.fill = colors.fill.Mix(c.Theme.Text, hoveredTint)
	}
	radius := float32(Radius)
	if b.Style == Round {
		radius = r.H / 2
	}
	if colors.fill != c.Theme.Card || colors.edge.A > 0 {
		c.List.Panel(r, radius, colors.fill, colors.edge)
	}
	c.FocusRing(in, r, radius)
	b.drawContent(c, r, colors)
}

func (b *Button) drawContent(c *Context, r paint.Rect, colors buttonColors) {
	inner := r.Inset(squeezedPadding, 0)
	if b.Opens {
		// The label may run into the blank part of the chevron's strip.
		strip := inner.CutRight(chevronRoom+2*squeezedPadding, -squeezedPadding)
		c.Icon(IconChevron, strip.Center(), c.Theme.Muted)
	}
	switch {
	case b.Icon != NoIcon:
		c.Icon(b.Icon, r.Center(), colors.ink)
	case b.Style == Tile:
	case b.Terse:
		c.List.Marker(b.Marker, r.Center(), terseMarkerRadius, b.MarkerColor, 0, colors.fill)
	case b.hasMarker():
		const leastIndent, markerMiddle = 2, 5
		inner.CutLeft(max(leastIndent, (inner.W-markerRoom-c.Type.Width(b.Label, Strong))/2), 0)
		marker := paint.Point{X: inner.CutLeft(markerRoom, 0).X + markerMiddle, Y: r.Center().Y}
		c.List.Marker(b.Marker, marker, labelMarkerRadius, b.MarkerColor, 0, colors.fill)
		c.Caption(b.Label, inner, Strong, paint.Left, c.Theme.Text)
	case b.Small:
		c.Caption(b.Label, r, SmallStrong, paint.Center, colors.ink)
	case b.Style == Linked:
		c.Caption(b.Label, r.Inset(linkPadding, 0), Strong, paint.Left, colors.ink)
	default:
		c.Caption(b.Label, inner, Strong, paint.Center, colors.ink)
	}
}

func (b *Button) drawTab(c *Context, r paint.Rect, in Input) {
	ink := c.Theme.Muted
	if b.On {
		ink = c.Theme.Accent
		underline := r.Inset(min(underlinePadding, (r.W-c.Type.Width(b.Label, Strong))/2), 0)
		c.List.Box(underline.CutBottom(underlineHeight, 0), underlineHeight/2.0, ink)
	} else if in.Hovered {
		ink = c.Theme.Text
	}
	font := tabFont
	if b.Small {
		font = Strong
	}
	c.Caption(b.Label, r, font, paint.Center, ink)
	c.FocusRing(in, r.Inset(tabFocusInsetX, tabFocusInsetY), Radius)
}
