package ui

import "glassnet/internal/paint"

const checkboxSide, checkboxRadius, checkboxGap = 18, 5, 8

// Checkbox draws a box with a label after it, and reports whether it was flipped.
func (c *Context) Checkbox(id, label, help string, on bool, r paint.Rect) bool {
	in := c.Add(Node{ID: id, Role: RoleCheckbox, Label: label, Help: help, On: on, Bounds: r})
	DrawTick(c, on, in, r.CutLeft(checkboxSide, checkboxGap))
	c.Caption(label, r, Body, paint.Left, c.Theme.Text)
	return in.Kind == Activate
}

// DrawTick draws a checkbox's box alone, at the left of a rectangle.
func DrawTick(c *Context, on bool, in Input, r paint.Rect) {
	box := paint.Around(r.CutLeft(checkboxSide, 0).Center(), checkboxSide, checkboxSide)
	if on {
		c.List.Box(box, checkboxRadius, c.Theme.Accent)
		c.Icon(IconCheck, box.Center(), c.Theme.OnAccent)
	} else {
		c.List.Panel(box, checkboxRadius, c.Theme.Card, c.Theme.Muted)
	}
	c.FocusRing(in, box, checkboxRadius)
}
