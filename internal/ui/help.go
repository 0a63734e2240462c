package ui

import (
	"strings"
	"time"
)

// HelpTime is how long a finger must rest on a control to be told what it does, rather than to work it.
const HelpTime = 550 * time.Millisecond

// supplyHelp gives a control that has no help of its own the string table's "tip.ID". One of a family, such as run-1
// and run-2, gets "tip.run-". For an icon that has neither, its label will do.
func (n *Node) supplyHelp(c *Context) {
	language := c.Scratch.Language
	if key := c.Scratch.Join("tip.", n.ID); language.Has(key) {
		n.Help = language.Get(key)
		return
	}
	if n.unlabelled {
		n.Help = n.Label
		return
	}
	for end := strings.LastIndexByte(n.ID, '-'); end > 0; end = strings.LastIndexByte(n.ID[:end], '-') {
		if key := c.Scratch.Join("tip.", n.ID[:end+1]); language.Has(key) {
			n.Help = language.Get(key)
			n.oneOfMany = true
			return
		}
	}
}

// explains reports whether a node's help is shown as a tooltip.
func (n *Node) explains() bool {
	return n.Help != "" && !n.quiet && !n.NoTooltip && n.Role != RoleCanvas
}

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
