// Package ui is a small immediate-mode widget set with focus handling and a semantics tree.
//
// A screen is a function that calls widgets between Begin and End. It runs once for each event, so that
// no event is lost or reordered, and once more to paint. Events are aimed using the previous pass's nodes.
package ui

import (
	"strings"
	"time"

	"glassnet/internal/paint"
)

// Context is the state that lasts from pass to pass.
type Context struct {
	List    paint.List
	Type    *paint.Typesetter
	Theme   *paint.Theme
	Scratch paint.Scratch
	Screen  paint.Rect
	Now     time.Duration
	// Large makes controls big enough for a finger.
	Large bool
	// NativeText leaves the text of a focused field to the host.
	NativeText bool
	// Guest leaves the wheel and swipes to the page round an embed.
	Guest bool
	// Animating is set by whatever needs another frame though nothing has happened.
	Animating bool

	nodes, previous []Node
	event           Event
	target          string
	used            bool
	posted          []Event

	pointer  paint.Point
	hovering bool
	hot      string
	hotSince time.Duration
	// explained says that the hot node has been pressed, and needs its tooltip no longer.
	explained bool
	captures  []capture

	focus        string
	focusVisible bool
	openers      []opener

	ids      map[string]string
	idBytes  []byte
	scrolls  map[string]*scrollState
	inScroll string
	menu     menu
	editor   editor
	tooltip  tooltip
}

// Input is what a widget learns about itself in a pass.
type Input struct {
	// Event is the pass's event where it is aimed at this widget, and else of kind None.
	Event
	Hovered, Pressed bool
	Focused          bool
	// Ringed says that the focus came by keyboard, and should be shown.
	Ringed bool
}

// Begin starts a pass that handles an event, which may be of kind None.
func (c *Context) Begin(e Event, painting bool) {
	c.nodes, c.previous = c.previous[:0], c.nodes
	c.Scratch.Reset()
	c.List.Mute = !painting
	c.List.Reset(c.Screen)
	c.event, c.target, c.used, c.Animating = e, "", false, false
	c.route()
}

// End finishes a pass, and reports whether its event was used.
func (c *Context) End() bool {
	c.showMenu()
	c.settleFocus()
	c.explain()
	c.showTooltip()
	return c.used
}

// Add enters a node in the semantics tree and returns its input.
func (c *Context) Add(n Node) Input {
	n.visible, n.scroll = n.Bounds.Intersect(c.List.Visible()), c.inScroll
	c.nodes = append(c.nodes, n)
	in := Input{Focused: c.focus == n.ID}
	in.Ringed = in.Focused && c.focusVisible
	if n.Disabled {
		return in
	}
	in.Hovered, in.Pressed = c.hot == n.ID, c.pressed(n.ID)
	if c.target == n.ID {
		in.Event = c.event
	}
	return in
}

// Use marks the pass's event as dealt with, so that neither shortcuts nor the browser act on it.
func (c *Context) Use() { c.used = true }

// Shortcut returns the pass's key if no widget has used it and none is taking text.
func (c *Context) Shortcut() Event {
	focused := find(c.previous, c.focus)
	if c.event.Kind != Key || c.used || focused != nil && focused.Role == RoleField && c.event.Text != "Escape" {
		return Event{}
	}
	return c.event
}

// Post queues an event for a later pass.
func (c *Context) Post(e Event) { c.posted = append(c.posted, e) }

// NextPosted takes the oldest posted event.
func (c *Context) NextPosted() (Event, bool) {
	if len(c.posted) == 0 {
		return Event{}, false
	}
	e := c.posted[0]
	c.posted = c.posted[1:]
	return e, true
}

// Nodes returns the last pass's semantics tree.
func (c *Context) Nodes() []Node { return c.nodes }

// Pointer returns where the mouse or the last finger is.
func (c *Context) Pointer() paint.Point { return c.pointer }

// Cursor returns the cursor for what the mouse is over.
func (c *Context) Cursor() Cursor {
	switch n := find(c.nodes, c.hot); {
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

func find(nodes []Node, id string) *Node {
	if i := index(nodes, id); i >= 0 {
		return &nodes[i]
	}
	return nil
}

func index(nodes []Node, id string) int {
	for i := 0; id != "" && i < len(nodes); i++ {
		if nodes[i].ID == id {
			return i
		}
	}
	return -1
}

// ID joins the parts into an id that stays valid. It allocates only the first time.
func (c *Context) ID(parts ...string) string {
	c.idBytes = c.idBytes[:0]
	for _, part := range parts {
		c.idBytes = append(c.idBytes, part...)
	}
	id, known := c.ids[string(c.idBytes)]
	if !known {
		if c.ids == nil {
			c.ids = map[string]string{}
		}
		id = string(c.idBytes)
		c.ids[id] = id
	}
	return id
}

// keep stores an id that must outlast the pass's scratch text.
func keep(field *string, id string) {
	if *field != id {
		*field = strings.Clone(id)
	}
}

// Aimed returns the pass's event if it is aimed at a node, for acting before that node's widget runs.
func (c *Context) Aimed(id string) Event {
	if c.target == id || c.event.Kind == Focus && c.event.ID == id {
		return c.event
	}
	return Event{}
}

// Holding reports whether a pointer is down.
func (c *Context) Holding() bool { return len(c.captures) > 0 }

// Has reports whether this pass has added a node already.
func (c *Context) Has(id string) bool { return find(c.nodes, id) != nil }

// Attended reports whether a node is under the mouse, or else, with no mouse in use, has the focus.
func (c *Context) Attended(id string) bool {
	if c.hovering && !c.focusVisible {
		return c.hot == id
	}
	return c.focus == id
}
