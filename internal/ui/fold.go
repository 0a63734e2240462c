package ui

import "glassnet/internal/paint"

// Folded lays out controls that a closed fold holds. Nothing of them is drawn, and neither pointers, keys nor screen
// readers reach them. They stay in the tree for scripts, which find a control by its id.
func Folded(c *Context, layOut func()) {
	wasMute := c.List.Mute
	c.List.Mute = true
	clip := c.List.Clip(paint.Rect{})
	c.folding = true
	layOut()
	c.folding = false
	c.List.RestoreClip(clip)
	c.List.Mute = wasMute
}

// Folded reports whether a closed fold holds the node.
func (n Node) Folded() bool { return n.folded }
