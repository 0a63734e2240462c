package ui

import (
	"time"

	"glassnet/internal/paint"
)

const (
	// Slop is how far a pointer may wander and still count as a tap.
	Slop = 8
	// HoldTime is how long a finger must rest on something to take hold of it.
	HoldTime = 400 * time.Millisecond
)

// intent is what a press turns out to be.
type intent uint8

const (
	undecided intent = iota // a finger that has hardly moved, and may yet scroll
	dragging                // the moves are for the node
	scrolling               // the moves are for a scroll area, or for the page round an embed
)

// press is a pointer that is down. It belongs to the node on which it began, wherever it goes.
type press struct {
	pointer      int
	node, scroll string
	intent       intent
	start, last  paint.Point
	// began is by the context's clock, and stamp by that of the host's events.
	began, stamp time.Duration
	// guarded is the node's Guarded, and draggable says that the node has found something to drag at start.
	guarded, draggable bool
	// explained says that the press is a finger's, on a control that has a line of help.
	explained bool
	// leftToPage says that nothing here could follow the last move of a press that is scrolling.
	leftToPage bool
}

func beginPress(c *Context, n *Node) press {
	e := c.event
	p := press{pointer: e.Pointer, node: n.ID, scroll: n.scroll, start: e.At, last: e.At, began: c.Now, stamp: e.Time}
	p.guarded = n.Guarded
	p.explained = e.Touch && n.explains()
	// A mouse scrolls only by an area's bare background.
	mayScroll := (e.Touch || n.Role == roleScroll) && !n.Holds
	if !mayScroll || n.Guarded && !p.hasRoomToScroll(c) {
		p.intent = dragging
	}
	return p
}

func (p *press) hasRoomToScroll(c *Context) bool { return c.Guest || c.scrolls.overflows(p.scroll) }

func (p *press) mayHold() bool { return p.draggable && p.intent == undecided }

// grips reports whether the thing under the press will follow its next move.
func (p *press) grips(now time.Duration) bool {
	return p.draggable && p.intent == dragging || p.mayHold() && now-p.began >= HoldTime
}

// age returns how long after the press began the pass's event happened.
func (p *press) age(c *Context) time.Duration {
	if p.stamp != 0 {
		return c.event.Time - p.stamp
	}
	return c.Now - p.began
}

// decide settles an undecided press's intent, if the pass's move shows it.
func (p *press) decide(c *Context) {
	moved := c.event.At.Sub(p.start)
	upOrDown := paint.Abs(moved.Y) > paint.Abs(moved.X)
	switch {
	case p.mayHold() && p.age(c) >= HoldTime:
		p.intent = dragging
	case moved.Len() <= Slop:
	case p.hasRoomToScroll(c) && (upOrDown || p.guarded):
		p.intent = scrolling
	default:
		p.intent = dragging
	}
}

// scrollFrom moves the content as the pointer has moved since it was at a place.
func (p *press) scrollFrom(c *Context, from paint.Point) {
	if distance := from.Y - c.event.At.Y; distance != 0 {
		p.leftToPage = !c.scrolls.scrollBy(p.scroll, distance)
	}
	c.used = !p.leftToPage
}
