package ui

import (
	"strings"

	"glassnet/internal/paint"
)

const (
	menuWidth                  = 300
	itemPaddingX, itemPaddingY = 10, 6
	// itemSignWidth is that of the marker before an item's label, and of the tick after it.
	itemSignWidth              = 12
	itemMarkerGap, itemTickGap = 6, 4
)

// menu is the open list of a select. With no owner it is closed.
type menu struct {
	owner, label string
	value        string
	options      []Option
	anchor       paint.Rect
	justOpened   bool
}

// open copies a select's texts, as the menu outlasts the pass.
func (m *menu) open(c *Context, s *Select, anchor paint.Rect) {
	*m = menu{owner: c.ID(s.ID), label: strings.Clone(s.Label), value: c.ID(s.Value), anchor: anchor, justOpened: true}
	for _, option := range s.Options {
		kept := Option{Value: c.ID(option.Value), Label: strings.Clone(option.Label), Help: strings.Clone(option.Help)}
		m.options = append(m.options, kept)
	}
}

func (m *menu) show(c *Context) {
	if !c.Has(m.owner) {
		*m = menu{}
		return
	}
	popover, open := c.BeginPopover(c.ID(m.owner, "-menu"), m.label, m.anchor, menuWidth)
	for _, option := range m.options {
		item := Button{ID: c.ID(m.owner, "-", option.Value), Label: option.Label, Help: option.Help, Toggle: true}
		item.On = option.Value == m.value
		if c.MenuItem(item, &popover.Content) {
			c.Post(Event{Kind: Change, ID: m.owner, Text: option.Value})
			open = false
		}
		if m.justOpened && item.On {
			c.Post(Event{Kind: Focus, ID: item.ID, Touch: !c.focus.visible})
		}
	}
	c.EndDialog(popover)
	m.justOpened = false
	if !open {
		*m = menu{}
	}
}

// MenuItem cuts a row with a label and its explanation off the top of area, and reports whether it was pressed.
func (c *Context) MenuItem(b Button, area *paint.Rect) bool {
	_, helpHeight := c.Type.Block(b.Help, Small, area.W-2*itemPaddingX)
	textHeight := Strong.LineHeight() + helpHeight
	r := area.CutTop(max(c.RowHeight(), textHeight+2*itemPaddingY), 0)
	n := b.node(r)
	n.Help = b.Help
	n.quiet = b.Help != ""
	in := c.Add(n)
	if _, dy := in.Arrow(); dy != 0 {
		c.focus.step(c, dy)
		c.Use()
	}

	ink := c.Theme.Text
	switch {
	case b.Disabled:
		ink = ink.Fade(disabledOpacity)
	case b.On:
		ink = c.Theme.Accent
		c.List.Box(r, Radius, c.Theme.Wash)
	case in.Hovered || in.Pressed:
		c.List.Box(r, Radius, c.Theme.Text.Fade(hoveredTint))
	}
	c.FocusRing(in, r.Inset(focusMargin, focusMargin), Radius-focusMargin)
	inner := r.Inset(itemPaddingX, (r.H-textHeight)/2)
	title := inner.CutTop(Strong.LineHeight(), 0)
	if b.On {
		c.Icon(IconCheck, title.CutRight(itemSignWidth, itemTickGap).Center(), ink)
	}
	if b.hasMarker() {
		c.List.Marker(b.Marker, title.CutLeft(itemSignWidth, itemMarkerGap).Center(), labelMarkerRadius, b.MarkerColor, 0, ink)
	}
	c.Caption(b.Label, title, Strong, paint.Left, ink)
	c.Type.Paragraph(&c.List, b.Help, inner, Small, paint.Left, c.Theme.Muted)
	return in.Kind == Activate
}
