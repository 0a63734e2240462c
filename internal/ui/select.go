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

const (
	dropdownPadding                          = 10
	dropdownChevronWidth, dropdownChevronGap = 10, 2
	hoveredEdgeTint                          = 0.2
)

// Select draws a select, and returns the value chosen and whether one was.
func (c *Context) Select(s Select, r paint.Rect) (string, bool) {
	in := c.Add(Node{ID: s.ID, Role: RoleSelect, Label: s.Label, Help: s.Help, Value: s.Value, Options: s.Options, Bounds: r})
	chosen := slices.IndexFunc(s.Options, func(o Option) bool { return o.Value == s.Value })
	shown := s.Value
	if chosen >= 0 {
		shown = s.Options[chosen].Label
	}
	c.Dropdown(shown, r, in)

	_, dy := in.Arrow()
	switch {
	case in.Kind == Change:
		return in.Text, true
	case in.Kind == Activate:
		c.menu.open(c, &s, r)
	case dy != 0:
		c.Use()
		if next := chosen + dy; next >= 0 && next < len(s.Options) {
			return c.ID(s.Options[next].Value), true
		}
	}
	return "", false
}

// Dropdown draws the closed face of a select, or of a button that opens a popover.
func (c *Context) Dropdown(shown string, r paint.Rect, in Input) {
	edge := c.Theme.Border
	if in.Hovered {
		edge = edge.Mix(c.Theme.Text, hoveredEdgeTint)
	}
	c.List.Panel(r, Radius, c.Theme.Card, edge)
	c.FocusRing(in, r, Radius)
	inner := r.Inset(dropdownPadding, 0)
	c.Icon(IconChevron, inner.CutRight(dropdownChevronWidth, dropdownChevronGap).Center(), c.Theme.Muted)
	c.Caption(shown, inner, Strong, paint.Left, c.Theme.Text)
}
