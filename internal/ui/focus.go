package ui

import "glassnet/internal/paint"

// The ways through the nodes.
const (
	forward  = 1
	backward = -1
)

// focus is the node that gets the keys.
type focus struct {
	id string
	// visible says that it came by keyboard.
	visible bool
	// unasked says that the user did not move it here: it was handed on, or the node that had it has gone.
	unasked bool
	// filled says that the node has been given text since it got the focus.
	filled bool
	// dialogs are the open ones, the topmost last.
	dialogs []openDialog
}

// openDialog remembers where the focus goes back to when a dialog closes.
type openDialog struct{ id, formerFocus string }

// SetFocus moves the focus to a node, and scrolls it into sight. The user has not gone there, so its help stays away:
// that would cover the reply to what the user did.
func (c *Context) SetFocus(id string) {
	c.focus.reach(c, id)
	c.focus.unasked = true
}

// ShowFocus makes the focus visible, for a widget that has been worked by keys.
func (c *Context) ShowFocus() { c.focus.visible = true }

// FocusRing shows the keyboard's focus round a rectangle.
func (c *Context) FocusRing(in Input, r paint.Rect, radius float32) {
	if in.Ringed {
		c.List.Ring(r.Inset(-focusMargin, -focusMargin), radius+focusMargin, focusWidth, c.Theme.Accent)
	}
}

// reach moves to a node, and scrolls it into sight.
func (f *focus) reach(c *Context, id string) {
	f.moveTo(c, c.ID(id))
	if n := c.previous.nodes.find(id); n != nil {
		c.scrolls.reveal(n)
	}
}

func (f *focus) moveTo(c *Context, id string) {
	if id != f.id {
		c.editor.commit(c)
		f.id = id
		f.unasked = false
		f.filled = false
		c.tooltip.since = c.Now
	}
}

// noteText follows an event that may bring text to the focused node.
func (f *focus) noteText(e Event) {
	if e.Kind == Typed || (e.Kind == Change || e.Kind == Draft) && e.ID == f.id {
		f.filled = true
	}
}

// followPointer focuses a control that was pressed. A press on anything else only leaves a field.
func (f *focus) followPointer(c *Context, pressed *Node) {
	if takesFocus(pressed) {
		f.moveTo(c, pressed.ID)
	} else if c.previous.nodes.hasRole(f.id, RoleField) {
		f.moveTo(c, "")
	}
}

func (f *focus) step(c *Context, direction int) {
	nodes := c.previous.nodes.live()
	at := nodes.index(f.id)
	if at < 0 && direction == backward {
		at = 0
	}
	f.reach(c, search(nodes, at+direction, direction, takesFocus))
}

// settle sees that the focus is never left on something that has gone or is covered.
func (f *focus) settle(c *Context) {
	f.leaveClosedDialogs(c)
	nodes := c.tree.nodes.live()
	if nodes.find(f.id) != nil {
		return
	}
	if dialog := nodes.topDialog(); dialog != "" {
		if len(f.dialogs) == 0 || f.dialogs[len(f.dialogs)-1].id != dialog {
			f.dialogs = append(f.dialogs, openDialog{id: dialog, formerFocus: f.id})
		}
		f.moveTo(c, search(nodes, 0, forward, takesFocusUnasked))
	} else if f.id != "" {
		formerPlace := min(max(c.previous.nodes.index(f.id), 0), len(nodes)-1)
		f.moveTo(c, search(nodes, formerPlace, backward, takesFocusUnasked))
		f.unasked = true
	}
}

func (f *focus) leaveClosedDialogs(c *Context) {
	for len(f.dialogs) > 0 {
		top := f.dialogs[len(f.dialogs)-1]
		if c.Has(top.id) {
			return
		}
		if !c.Has(f.id) {
			f.moveTo(c, top.formerFocus)
		}
		f.dialogs = f.dialogs[:len(f.dialogs)-1]
	}
}

func takesFocus(n *Node) bool { return n.Role.IsControl() && !n.Disabled && !n.folded }

// takesFocusUnasked leaves out fields, which would swallow the shortcuts and call up a phone's keyboard.
func takesFocusUnasked(n *Node) bool { return takesFocus(n) && n.Role != RoleField }

// search returns the first node that suits, from start in a direction and round the ends, or "".
func search(nodes nodeList, start, direction int, suits func(*Node) bool) string {
	for step := range len(nodes) {
		place := (start + step*direction + 2*len(nodes)) % len(nodes)
		if suits(&nodes[place]) {
			return nodes[place].ID
		}
	}
	return ""
}
