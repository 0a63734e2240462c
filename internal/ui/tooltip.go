package ui

import (
	"time"

	"glassnet/internal/paint"
)

const tooltipDelay = 450 * time.Millisecond

// explain explains the control under the mouse, or else the one that the keyboard has reached.
func (c *Context) explain() {
	n := find(c.nodes, c.hot)
	if c.focusVisible {
		n = find(c.nodes, c.focus)
	} else if c.explained {
		return
	}
	if n == nil || n.Help == "" || n.quiet || n.Role == RoleCanvas || len(c.captures) > 0 || n.visible.Empty() {
		return
	}
	if c.Now-c.hotSince < tooltipDelay {
		c.Animating = true
		return
	}
	c.Tooltip(n.Help, n.visible)
}

type tooltip struct {
	text   string
	anchor paint.Rect
}

// Tooltip shows a text below or above an anchor, over all else of this pass.
func (c *Context) Tooltip(text string, anchor paint.Rect) { c.tooltip = tooltip{text, anchor} }

func (c *Context) showTooltip() {
	text, anchor := c.tooltip.text, c.tooltip.anchor
	if c.tooltip = (tooltip{}); text == "" {
		return
	}
	room := c.Screen.Inset(screenMargin, screenMargin)
	w, h := c.Type.Block(text, Small, min(280, room.W-20))
	r := paint.Rect{X: anchor.Center().X - w/2 - 10, Y: anchor.Bottom() + 6, W: w + 21, H: h + 12}
	if r.Bottom() > room.Bottom() {
		r.Y = anchor.Y - 6 - r.H
	}
	r = r.Within(room)
	c.List.Box(r, 6, c.Theme.Text.Fade(0.94))
	c.Type.Paragraph(&c.List, text, r.Inset(10, 6), Small, paint.Left, c.Theme.Card)
}
