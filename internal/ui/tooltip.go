package ui

import (
	"time"

	"glassnet/internal/paint"
)

const (
	tooltipDelay = 450 * time.Millisecond

	tooltipTextWidth                 = 280
	tooltipPaddingX, tooltipPaddingY = 10, 6
	tooltipGap                       = 6
	tooltipRadius                    = 6
	tooltipOpacity                   = 0.94
)

type tooltip struct {
	// text and anchor are what this pass is to show.
	text   string
	anchor paint.Rect
	// since is when the mouse or the focus reached its node.
	since time.Duration
	// needless says that the node under the mouse has been pressed, and needs explaining no longer.
	needless bool
	// pressedAt is where that press ended. A node that comes under a mouse resting there has not been asked about.
	pressedAt paint.Point
	// held is the node that a finger has rested on and left. Its help stays until the next press or key.
	held string
	// above asks for this pass's text above its anchor, where the hand does not cover it.
	above bool
}

// Tooltip shows a text below or above an anchor, over all else of this pass.
func (c *Context) Tooltip(text string, anchor paint.Rect) {
	c.tooltip.text = text
	c.tooltip.anchor = anchor
}

// subject returns the node that the keyboard has reached, or else the one under the mouse, or nil.
func (t *tooltip) subject(c *Context) *Node {
	switch {
	case c.Holding(), c.focus.visible && c.focus.unasked:
		return nil
	case c.focus.visible:
		return c.tree.nodes.find(c.focus.id)
	case t.needless:
		return nil
	}
	return c.tree.nodes.find(c.pointers.hot)
}

// offerHelp explains a control on which the user has lingered.
func (t *tooltip) offerHelp(c *Context) {
	if c.event.Kind == Key {
		t.held = ""
	}
	if held := t.heldForHelp(c); held != nil && !held.visible.Empty() {
		c.Tooltip(held.Help, held.visible)
		t.above = true
		return
	}
	n := t.subject(c)
	if n == nil || !n.explains() || n.oneOfMany || n.visible.Empty() {
		return
	}
	if n.ID == c.focus.id && c.focus.filled {
		return // The help has done its work, and would cover the reply.
	}
	if c.Now-t.since < tooltipDelay {
		c.Animating = true
		return
	}
	c.Tooltip(n.Help, n.visible)
}

func (t *tooltip) show(c *Context) {
	text := t.text
	above := t.above
	t.text = ""
	t.above = false
	if text == "" {
		return
	}
	room := c.Screen.Inset(screenMargin, screenMargin)
	w, h := c.Type.Block(text, Small, min(tooltipTextWidth, room.W-2*tooltipPaddingX))
	r := paint.Rect{
		X: t.anchor.Center().X - w/2 - tooltipPaddingX,
		Y: t.anchor.Bottom() + tooltipGap,
		W: w + (2*tooltipPaddingX + 1), // with a pixel to spare, so that the text wraps as it was measured
		H: h + 2*tooltipPaddingY,
	}
	if top := t.anchor.Y - tooltipGap - r.H; r.Bottom() > room.Bottom() || above && top >= room.Y {
		r.Y = top
	}
	r = r.Within(room)
	c.List.Box(r, tooltipRadius, c.Theme.Text.Fade(tooltipOpacity))
	c.Type.Paragraph(&c.List, text, r.Inset(tooltipPaddingX, tooltipPaddingY), Small, paint.Left, c.Theme.Card)
}
