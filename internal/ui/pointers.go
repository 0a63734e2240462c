package ui

import (
	"slices"

	"glassnet/internal/paint"
)

// pointers is the mouse and the fingers.
type pointers struct {
	// at is where the mouse or the last finger is, and hovering says that it is a mouse over the screen.
	at       paint.Point
	hovering bool
	// hot is the node that the mouse is over, or has pressed.
	hot     string
	presses []press
	// cancelled says that the pass's event has called a gesture off.
	cancelled bool
}

// pressOf returns nil for a pointer that is not down.
func (ps *pointers) pressOf(pointer int) *press {
	for i := range ps.presses {
		if ps.presses[i].pointer == pointer {
			return &ps.presses[i]
		}
	}
	return nil
}

// pressOn returns a press that a node has, or nil.
func (ps *pointers) pressOn(id string) *press {
	for i := range ps.presses {
		if p := &ps.presses[i]; p.node == id && p.intent != scrolling {
			return p
		}
	}
	return nil
}

// release forgets a pointer's press, and returns it if it was still its node's.
func (ps *pointers) release(pointer int) (ended press, forNode bool) {
	p := ps.pressOf(pointer)
	if p == nil {
		return press{}, false
	}
	ended = *p
	ps.presses = slices.DeleteFunc(ps.presses, func(other press) bool { return other.pointer == pointer })
	return ended, ended.intent != scrolling
}

func (ps *pointers) follow(e Event) {
	ps.at = e.At
	ps.hovering = !e.Touch
}

// SetZoom changes [Context.Zoom]. The mouse keeps its place in the window, which is then another one on the screen.
func (c *Context) SetZoom(zoom float32) {
	c.pointers.at = c.pointers.at.Mul(c.Zoom / zoom)
	c.tooltip.pressedAt = c.tooltip.pressedAt.Mul(c.Zoom / zoom)
	c.Zoom = zoom
}

func (ps *pointers) down(c *Context) {
	ps.follow(c.event)
	ps.release(c.event.Pointer) // in case the host missed the end of an earlier press
	n := c.previous.nodes.at(c.event.At)
	ps.presses = append(ps.presses, beginPress(c, &n))
	c.target = n.ID
	c.focus.visible = false
	c.tooltip.held = ""
	// A finger may be about to scroll, and must not call up a phone's keyboard yet.
	if !c.event.Touch {
		c.focus.followPointer(c, &n)
	}
}

func (ps *pointers) move(c *Context) {
	ps.follow(c.event)
	p := ps.pressOf(c.event.Pointer)
	if p == nil {
		return
	}
	from := p.last
	p.last = c.event.At
	if p.intent == scrolling {
		p.scrollFrom(c, from)
		return
	}
	if p.intent == undecided {
		p.decide(c)
	}
	c.target = p.node
	c.used = p.intent == dragging
	if p.intent == scrolling {
		p.scrollFrom(c, p.start)
		ps.callOff(c, from)
	}
}

func (ps *pointers) up(c *Context) {
	e := c.event
	ps.follow(e)
	p, forNode := ps.release(e.Pointer)
	n := c.previous.nodes.find(p.node)
	if !forNode || n == nil {
		return
	}
	c.target = n.ID
	if p.asksForHelp(p.age(c)) {
		c.tooltip.held = n.ID
		ps.callOff(c, p.last)
		return
	}
	if e.Touch {
		c.focus.followPointer(c, n)
	}
	stillOnIt := n.visible.Contains(e.At) || e.At.Sub(p.start).Len() <= Slop
	if n.Role.pressable() && !e.Secondary && stillOnIt {
		c.event.Kind = Activate
		c.tooltip.needless = true
		c.tooltip.pressedAt = e.At
	}
}

// cancel ignores the event's place, which browsers give as 0, 0.
func (ps *pointers) cancel(c *Context) {
	if p, forNode := ps.release(c.event.Pointer); forNode {
		c.target = p.node
		if p.asksForHelp(p.age(c)) { // A browser may take a long press for itself.
			c.tooltip.held = p.node
		}
		ps.callOff(c, p.last)
	}
}

// callOff tells the pass's target that its press is over, and came to nothing.
func (ps *pointers) callOff(c *Context, last paint.Point) {
	c.event.Kind = PointerCancel
	c.event.At = last
	// A gesture belongs to all its fingers, and a stray one does not spoil what another is doing.
	ps.cancelled = !slices.ContainsFunc(ps.presses, func(p press) bool { return p.intent == dragging })
}

func (ps *pointers) findHot(c *Context) {
	var hot string
	switch {
	case ps.hovering && len(ps.presses) > 0:
		hot = ps.presses[0].node
	case ps.hovering:
		hot = c.previous.nodes.at(ps.at).ID
	}
	if hot != ps.hot {
		ps.hot = hot
		c.tooltip.since = c.Now
		if ps.at.Sub(c.tooltip.pressedAt).Len() > Slop {
			c.tooltip.needless = false
		}
	}
}

// routeWheel gives the wheel to a canvas that zooms, which in an embed takes Control, or else scrolls.
func routeWheel(c *Context) {
	e := c.event
	n := c.previous.nodes.at(e.At)
	if n.Zooms && (!c.Guest || e.Modifiers&Control != 0) {
		c.target = n.ID
	} else {
		c.used = c.scrolls.scrollBy(n.scroll, e.Delta.Y)
	}
}

// Pointer returns where the mouse or the last finger is.
func (c *Context) Pointer() paint.Point { return c.pointers.at }

// Holding reports whether a pointer is down.
func (c *Context) Holding() bool { return len(c.pointers.presses) > 0 }

// Dragging reports whether the pass's pointer is down, and surely not scrolling.
func (c *Context) Dragging() bool {
	p := c.pointers.pressOf(c.event.Pointer)
	return p != nil && p.intent == dragging
}

// PointsAt reports whether a widget's event names a place for a knob to go to: a drag, or the end of a tap.
func (c *Context) PointsAt(in Input) bool {
	return in.Kind == PointerUp || (in.Kind == PointerDown || in.Kind == PointerMove) && c.Dragging()
}

// Cancelled reports whether the pass's event has called a press off: the browser took it, or it became a scroll.
// Whatever the gesture has changed must then be undone.
func (c *Context) Cancelled() bool { return c.pointers.cancelled }

// Draggable says that the pass's PointerDown, on a Guarded canvas, is on something that can be dragged.
// A finger drags that at once if it was tapped before, and else after resting on it for HoldTime.
func (c *Context) Draggable(tapped bool) {
	p := c.pointers.pressOf(c.event.Pointer)
	if p == nil {
		return
	}
	p.draggable = true
	if tapped {
		p.intent = dragging
	}
}

// Cursor returns the cursor for what the mouse is over.
func (c *Context) Cursor() Cursor {
	n := c.tree.nodes.find(c.pointers.hot)
	switch {
	case n == nil || n.Disabled:
		return CursorDefault
	case n.Cursor != "":
		return n.Cursor
	case n.Role == RoleField:
		return CursorText
	case n.Role.pressable() || n.Role == RoleSlider:
		return CursorPointer
	}
	return CursorDefault
}
