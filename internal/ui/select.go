package ui

import (
	"slices"

	"glassnet/internal/paint"
)

// Select describes a choice among options.
type Select struct {
	ID, Label, Help string
	Value           string
	Options         []Option
}

// menu is the open list of a select.
type menu struct {
	owner   Select
	anchor  paint.Rect
	opening bool
}

// Select draws a select, and returns the value chosen and whether one was.
func (c *Context) Select(s Select, r paint.Rect) (string, bool) {
	in := c.Add(Node{ID: s.ID, Role: RoleSelect, Label: s.Label, Help: s.Help, Value: s.Value, Options: s.Options, Bounds: r})
	chosen := slices.IndexFunc(s.Options, func(o Option) bool { return o.Value == s.Value })
	shown := s.Value
	if chosen >= 0 {
		shown = s.Options[chosen].Label
	}
	c.Dropdown(shown, r, in)

	switch _, dy := in.Arrow(); {
	case in.Kind == Change:
		return in.Text, true
	case in.Kind == Activate:
		c.menu = menu{anchor: r, opening: true, owner: Select{Options: slices.Clone(s.Options)}}
		keep(&c.menu.owner.ID, s.ID)
		keep(&c.menu.owner.Label, s.Label)
		keep(&c.menu.owner.Value, s.Value)
	case dy != 0:
		c.Use()
		if next := chosen + dy; next >= 0 && next < len(s.Options) {
			return s.Options[next].Value, true
		}
	}
	return "", false
}

// Dropdown draws the closed face of a select, or of a button that opens a popover.
func (c *Context) Dropdown(shown string, r paint.Rect, in Input) {
	edge := c.Theme.Border
	if in.Hovered {
		edge = edge.Mix(c.Theme.Text, 0.2)
	}
	c.List.Panel(r, Radius, c.Theme.Card, edge)
	c.FocusRing(in, r, Radius)
	inner := r.Inset(10, 0)
	c.Icon(IconChevron, inner.CutRight(10, 2).Center(), c.Theme.Muted)
	c.Caption(shown, inner, Strong, paint.Left, c.Theme.Text)
}

func (c *Context) showMenu() {
	m := &c.menu
	if m.owner.ID == "" {
		return
	}
	popover, open := c.BeginPopover(c.Scratch.Join(m.owner.ID, "-menu"), m.owner.Label, m.anchor, 300)
	for _, option := range m.owner.Options {
		id, on := c.Scratch.Join(m.owner.ID, "-", option.Value), option.Value == m.owner.Value
		if c.MenuItem(Button{ID: id, Label: option.Label, Help: option.Help, Toggle: true, On: on}, &popover.Content) {
			c.Post(Event{Kind: Change, ID: m.owner.ID, Text: option.Value})
			open = false
		}
		if m.opening && on {
			c.Post(Event{Kind: Focus, ID: m.owner.ID + "-" + option.Value, Touch: !c.focusVisible})
		}
	}
	c.EndDialog(popover)
	m.opening = false
	if !open {
		*m = menu{}
	}
}

// MenuItem cuts a row with a label and its explanation off the top of area, and reports whether it was pressed.
func (c *Context) MenuItem(b Button, area *paint.Rect) bool {
	const padding = 10
	_, helpHeight := c.Type.Block(b.Help, Small, area.W-2*padding)
	r := area.CutTop(max(c.RowHeight(), Strong.LineHeight()+helpHeight+12), 0)
	n := Node{ID: b.ID, Role: RoleButton, Label: b.Label, Help: b.Help, On: b.On, Disabled: b.Disabled, Bounds: r, quiet: true}
	if b.Toggle {
		n.Role = RoleToggle
	}
	in := c.Add(n)
	if _, dy := in.Arrow(); dy != 0 {
		c.stepFocus(dy)
		c.Use()
	}

	ink := c.Theme.Text
	switch {
	case b.Disabled:
		ink = ink.Fade(0.35)
	case b.On:
		ink = c.Theme.Accent
		c.List.Box(r, Radius, c.Theme.Wash)
	case in.Hovered || in.Pressed:
		c.List.Box(r, Radius, c.Theme.Text.Fade(0.05))
	}
	c.FocusRing(in, r.Inset(3, 3), Radius-3)
	inner := r.Inset(padding, (r.H-Strong.LineHeight()-helpHeight)/2)
	title := inner.CutTop(Strong.LineHeight(), 0)
	if b.On {
		c.Icon(IconCheck, title.CutRight(12, 4).Center(), ink)
	}
	if b.MarkerColor.A > 0 {
		c.List.Marker(b.Marker, title.CutLeft(12, 6).Center(), 5.25, b.MarkerColor, 0, ink)
	}
	c.Caption(b.Label, title, Strong, paint.Left, ink)
	c.Type.Paragraph(&c.List, b.Help, inner, Small, paint.Left, c.Theme.Muted)
	return in.Kind == Activate
}
