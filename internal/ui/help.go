package ui

import (
	"strings"
	"time"
)

// HelpTime is how long a finger must rest on a control to be told what it does, rather than to work it.
const HelpTime = 550 * time.Millisecond

// helpFor returns the line for a control that has no help of its own, or "". That is the string table's "tip.ID", or
// for one of a family such as run-1 and run-2 "tip.run". For an icon that has neither, its label will do.
func (c *Context) helpFor(n *Node) string {
	for id := n.ID; id != ""; id = id[:max(strings.LastIndexByte(id, '-'), 0)] {
		if key := c.Scratch.Join("tip.", id); c.Scratch.Language.Has(key) {
			return c.Scratch.Language.Get(key)
		}
	}
	if n.unlabelled {
		return n.Label
	}
	return ""
}

// explains reports whether a node's help is shown as a tooltip.
func (n *Node) explains() bool { return n.Help != "" && !n.quiet && n.Role != RoleCanvas }

// asksForHelp reports whether a finger has rested on its control for long enough.
func (p *press) asksForHelp(rested time.Duration) bool {
	return p.explained && p.intent == undecided && rested >= HelpTime
}

// heldForHelp returns the control that a finger is asking about, or has asked about since the last press, or nil.
func (t *tooltip) heldForHelp(c *Context) *Node {
	for i := range c.pointers.presses {
		p := &c.pointers.presses[i]
		if p.asksForHelp(c.Now - p.began) {
			return c.tree.nodes.find(p.node)
		}
		// It will in a moment, with no event to say so.
		c.Animating = c.Animating || p.asksForHelp(HelpTime)
	}
	return c.tree.nodes.find(t.held)
}
