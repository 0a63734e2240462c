// Package ui is a small immediate-mode widget set with focus handling and a semantics tree.
//
// A screen is a function that calls widgets between Begin and End. It runs once for each event, so that
// no event is lost or reordered, and once more to paint. Events are aimed using the previous pass's nodes.
//
// A caller may pass any string as an id, even scratch text: every id that ui keeps or hands out stays valid.
// Labels and other texts are not copied, and last as long as what the caller passed.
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
	// Zoom is how many of the window's logical pixels one of the screen's takes. A host draws the list that much larger.
	Zoom float32
	// Presenting asks the host for the full screen, and takes a clicker's keys from the controls. Click is then
	// 1 in the pass of a key that goes forward, and -1 in that of one that goes back.
	Presenting bool
	Click      int
	// Large makes controls big enough for a finger.
	Large bool
	// ByKeyboard says that the user was working by keys when the pass began.
	ByKeyboard bool
	// NativeText leaves the text of a focused field to the host.
	NativeText bool
	// Guest says that a page round an embed can scroll, and gets the wheel and swipes that nothing here needs.
	Guest bool
	// Animating is set by whatever needs another frame though nothing has happened.
	Animating bool

	// tree is what this pass has added so far, and previous all that the pass before did.
	tree, previous tree
	ids            idTable

	// event is the pass's, and target the id of the node at which it is aimed.
	event  Event
	target string
	used   bool
	posted []Event

	pointers pointers
	focus    focus
	scrolls  scrollAreas
	menu     menu
	editor   editor
	tooltip  tooltip
	// folding says that the nodes now being added are in a closed fold.
	folding bool
	// valueAtPress is that of the slider last pressed.
	valueAtPress sliderValue
}

// Input is what a widget learns about itself in a pass.
type Input struct {
	// Event is the pass's event where it is aimed at this widget, and else of kind None.
	Event
	Hovered, Pressed bool
	// Gripped says that a finger is on something Draggable, which will follow it rather than scroll.
	Gripped bool
	Focused bool
	// Ringed says that the focus came by keyboard, and should be shown.
	Ringed bool
}

// Begin starts a pass that handles an event, which may be of kind None.
func (c *Context) Begin(e Event, painting bool) {
	c.tree, c.previous = c.previous, c.tree
	c.tree.reset()
	c.Scratch.Reset()
	c.List.Mute = !painting
	c.List.Reset(c.Screen)
	c.Animating = false
	c.event = e
	if e.ID != "" {
		c.event.ID = c.ID(c.previous.nodes.presentID(e.ID))
	}
	c.target = ""
	c.used = false
	c.Click = 0
	c.route()
	c.ByKeyboard = c.focus.visible
}

// End finishes a pass, and reports whether its event was used. A finger's move is used unless it is left to
// the page round an embed.
func (c *Context) End() bool {
	c.menu.show(c)
	c.focus.settle(c)
	c.tooltip.offerHelp(c)
	c.tooltip.show(c)
	return c.used
}

// route finds the node at which the pass's event is aimed.
func (c *Context) route() {
	c.pointers.cancelled = false
	switch c.event.Kind {
	case PointerDown:
		c.pointers.down(c)
	case PointerMove:
		c.pointers.move(c)
	case PointerUp:
		c.pointers.up(c)
	case PointerCancel:
		c.pointers.cancel(c)
	case PointerLeave:
		c.pointers.hovering = false
	case Wheel:
		routeWheel(c)
	case Key, Typed:
		routeKey(c)
	case Focus:
		if c.event.ID != c.focus.id {
			c.focus.visible = !c.event.Touch
			c.focus.reach(c, c.event.ID)
		}
	case Activate, Change, Draft:
		c.target = c.event.ID
	case Windowed:
		c.Presenting = false
	case None:
	}
	c.focus.noteText(c.event)
	c.pointers.findHot(c)
}

// Add enters a node in the semantics tree and returns its input.
func (c *Context) Add(n Node) Input {
	n.ID = c.nextID(n.ID)
	if n.Role == RoleSelect {
		n.Value = c.ID(n.Value)
		n.Options = c.tree.keepOptions(n.Options, &c.ids)
	}
	n.visible = n.Bounds.Intersect(c.List.Visible())
	n.scroll = c.scrolls.open
	n.folded = c.folding
	if n.Help == "" && n.Role.IsControl() {
		n.supplyHelp(c)
	}
	c.tree.nodes = append(c.tree.nodes, n)

	in := Input{Focused: c.focus.id == n.ID}
	in.Ringed = in.Focused && c.focus.visible
	if n.Disabled {
		return in
	}
	in.Hovered = c.pointers.hot == n.ID
	if p := c.pointers.pressOn(n.ID); p != nil {
		in.Pressed = true
		in.Gripped = p.grips(c.Now)
		// A finger that rests will grip in a moment, with no event to say so.
		c.Animating = c.Animating || p.mayHold() && !in.Gripped
	}
	if c.target == n.ID {
		in.Event = c.event
	}
	return in
}

// nextID is ID for the node about to be added, which is nearly always the one that had its place last time.
func (c *Context) nextID(id string) string {
	place := len(c.tree.nodes)
	if place < len(c.previous.nodes) && c.previous.nodes[place].ID == id {
		return c.previous.nodes[place].ID
	}
	return c.ID(id)
}

// ID joins the parts into an id that stays valid. It allocates only for one that it has not seen lately.
func (c *Context) ID(parts ...string) string { return c.ids.join(parts...) }

// Use marks the pass's event as dealt with, so that neither shortcuts nor the browser act on it.
func (c *Context) Use() { c.used = true }

// Aimed returns the pass's event if it is aimed at a node, for acting before that node's widget runs.
func (c *Context) Aimed(id string) Event {
	takesFocus := c.event.Kind == Focus && c.event.ID == id
	if c.target == id || takesFocus {
		return c.event
	}
	return Event{}
}

// Post queues an event for a later pass.
func (c *Context) Post(e Event) {
	e.ID = c.ID(e.ID)
	e.Text = strings.Clone(e.Text)
	c.posted = append(c.posted, e)
}

// NextPosted takes the oldest posted event.
func (c *Context) NextPosted() (Event, bool) {
	if len(c.posted) == 0 {
		return Event{}, false
	}
	e := c.posted[0]
	c.posted = c.posted[1:]
	return e, true
}

// Nodes returns the last pass's semantics tree. The slice is used again by later passes.
func (c *Context) Nodes() []Node { return c.tree.nodes }

// Has reports whether this pass has added a node already.
func (c *Context) Has(id string) bool { return c.tree.nodes.find(id) != nil }

// Attended reports whether a node is under the mouse, or else, with no mouse in use, has the focus.
func (c *Context) Attended(id string) bool {
	if c.pointers.hovering && !c.focus.visible {
		return c.pointers.hot == id
	}
	return c.focus.id == id
}
