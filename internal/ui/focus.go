package ui

import "glassnet/internal/paint"

// opener remembers where the focus goes back to when a dialog closes.
type opener struct{ dialog, focus string }

// SetFocus moves the focus to a node, and scrolls it into sight.
func (c *Context) SetFocus(id string) {
	c.setFocus(id)
	if n := find(c.previous, id); n != nil {
		c.reveal(n)
	}
}

func (c *Context) setFocus(id string) {
	if id != c.focus {
		c.editor.commit(c)
		keep(&c.focus, id)
		c.hotSince = c.Now
	}
}

// live returns the nodes that no dialog covers.
func live(nodes []Node) []Node {
	for i := len(nodes) - 1; i >= 0; i-- {
		if nodes[i].Role == RoleDialog {
			return nodes[i:]
		}
	}
	return nodes
}

// nextFocusable searches from start in a direction, round the ends. It returns "" where there is none.
func nextFocusable(nodes []Node, start, direction int) string {
	for step := range len(nodes) {
		if n := &nodes[(start+step*direction+2*len(nodes))%len(nodes)]; n.Role.focusable() && !n.Disabled {
			return n.ID
		}
	}
	return ""
}

func (c *Context) stepFocus(direction int) {
	nodes := live(c.previous)
	at := index(nodes, c.focus)
	if at < 0 && direction < 0 {
		at = 0
	}
	c.SetFocus(nextFocusable(nodes, at+direction, direction))
}

// settleFocus sees that the focus is never left on something that has gone or is covered.
func (c *Context) settleFocus() {
	for last := len(c.openers) - 1; last >= 0 && find(c.nodes, c.openers[last].dialog) == nil; last-- {
		if find(c.nodes, c.focus) == nil {
			c.setFocus(c.openers[last].focus)
		}
		c.openers = c.openers[:last]
	}
	nodes := live(c.nodes)
	if find(nodes, c.focus) != nil {
		return
	}
	if len(nodes) > 0 && nodes[0].Role == RoleDialog {
		if last := len(c.openers) - 1; last < 0 || c.openers[last].dialog != nodes[0].ID {
			var o opener
			keep(&o.dialog, nodes[0].ID)
			o.focus = c.focus
			c.openers = append(c.openers, o)
		}
		c.setFocus(nextFocusable(nodes, 0, 1))
	} else if c.focus != "" {
		c.setFocus(nextFocusable(nodes, min(max(index(c.previous, c.focus), 0), len(nodes)-1), -1))
	}
}

// FocusRing shows the keyboard's focus round a rectangle.
func (c *Context) FocusRing(in Input, r paint.Rect, radius float32) {
	if in.Ringed {
		c.List.Ring(r.Inset(-3, -3), radius+3, 2, c.Theme.Accent)
	}
}

// ShowFocus makes the focus visible, for a widget that has been worked by keys.
func (c *Context) ShowFocus() { c.focusVisible = true }
