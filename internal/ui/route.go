package ui

import (
	"slices"

	"glassnet/internal/paint"
)

// Slop is how far a pointer may wander and still count as a tap.
const Slop = 8

// capture ties a pressed pointer to the node on which it went down.
type capture struct {
	pointer     int
	id, scroll  string
	start, last paint.Point
	// scrolling is set once a finger has left its node for the scroll area; settled, once it cannot.
	scrolling, settled bool
}

func (c *Context) pressed(id string) bool {
	return slices.ContainsFunc(c.captures, func(p capture) bool { return p.id == id && !p.scrolling })
}

// hit returns the topmost node that takes pointers at a place, or an empty one.
func (c *Context) hit(at paint.Point) Node {
	for i := len(c.previous) - 1; i >= 0; i-- {
		n := &c.previous[i]
		if n.Role == RoleDialog || n.visible.Contains(at) && (n.Role.focusable() || n.Role == roleScroll || n.Role == roleSurface) {
			return *n
		}
	}
	return Node{}
}

func (c *Context) route() {
	switch e := c.event; e.Kind {
	case PointerDown:
		c.routeDown(e)
	case PointerMove, PointerUp, PointerCancel:
		c.routeCaptured(e)
	case PointerLeave:
		c.hovering = false
	case Wheel:
		if n := c.hit(e.At); n.Zooms && (!c.Guest || e.Modifiers&Control != 0) {
			c.target = n.ID
		} else {
			c.used = c.scrollBy(n.scroll, e.Delta.Y)
		}
	case Key, Typed:
		c.routeKey(e)
	case Focus:
		if e.ID != c.focus {
			c.focusVisible = !e.Touch
			c.SetFocus(e.ID)
		}
	case Activate, Change:
		c.target = e.ID
	case None:
	}
	c.updateHot()
}

func (c *Context) updateHot() {
	var hot string
	switch {
	case c.hovering && len(c.captures) > 0:
		hot = c.captures[0].id
	case c.hovering:
		hot = c.hit(c.pointer).ID
	}
	if hot != c.hot {
		keep(&c.hot, hot)
		c.hotSince, c.explained = c.Now, false
	}
}

func (c *Context) routeDown(e Event) {
	n := c.hit(e.At)
	c.pointer, c.hovering, c.focusVisible = e.At, !e.Touch, false
	c.captures = slices.DeleteFunc(c.captures, func(p capture) bool { return p.pointer == e.Pointer })
	p := capture{pointer: e.Pointer, start: e.At, last: e.At, settled: !e.Touch && n.Role != roleScroll || n.Holds}
	keep(&p.id, n.ID)
	keep(&p.scroll, n.scroll)
	c.captures, c.target = append(c.captures, p), p.id
	// A finger may be about to scroll, and must not call up a phone's keyboard yet.
	if !e.Touch {
		c.focusByPointer(&n)
	}
}

func (c *Context) focusByPointer(n *Node) {
	if n.Role.focusable() && !n.Disabled {
		c.setFocus(n.ID)
	} else if focused := find(c.previous, c.focus); focused != nil && focused.Role == RoleField {
		c.setFocus("")
	}
}

func (c *Context) routeCaptured(e Event) {
	c.pointer, c.hovering = e.At, !e.Touch
	i := slices.IndexFunc(c.captures, func(p capture) bool { return p.pointer == e.Pointer })
	if i < 0 {
		return
	}
	p := c.captures[i]
	switch moved := e.At.Sub(p.start); {
	case p.scrolling:
		c.scrollBy(p.scroll, p.last.Y-e.At.Y)
	case !p.settled && e.Kind == PointerMove && moved.Len() > Slop:
		p.settled, p.scrolling = true, paint.Abs(moved.Y) > paint.Abs(moved.X) && c.canScroll(p.scroll)
		if c.target = p.id; p.scrolling {
			c.event.Kind = PointerCancel
		}
	default:
		c.target = p.id
	}
	p.last = e.At
	c.captures[i] = p
	if e.Kind != PointerMove {
		c.captures = slices.Delete(c.captures, i, i+1)
	}
	if n := find(c.previous, c.target); e.Kind == PointerUp && n != nil {
		if e.Touch {
			c.focusByPointer(n)
		}
		if n.Role.pressable() && !e.Secondary && (n.visible.Contains(e.At) || e.At.Sub(p.start).Len() <= Slop) {
			c.event.Kind, c.explained = Activate, true
		}
	}
}

// Dragging reports whether the pass's pointer is surely not scrolling.
func (c *Context) Dragging() bool {
	return slices.ContainsFunc(c.captures, func(p capture) bool { return p.pointer == c.event.Pointer && p.settled && !p.scrolling })
}

func (c *Context) routeKey(e Event) {
	c.target = c.focus
	switch n := find(c.previous, c.focus); {
	case e.Is("Tab"):
		c.target, c.used, c.focusVisible = "", true, true
		if e.Modifiers&Shift != 0 {
			c.stepFocus(-1)
		} else {
			c.stepFocus(1)
		}
	case n != nil && n.Role.pressable() && (e.Is("Enter") || e.Is(" ")):
		c.event.Kind, c.used, c.focusVisible = Activate, true, true
	default:
		if dx, dy := e.Arrow(); dx != 0 || dy != 0 {
			c.focusVisible = true
		}
	}
}
