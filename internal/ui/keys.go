package ui

import (
	"strings"
	"unicode/utf8"
)

// routeKey gives a key to the focused node, but for a clicker's, and those that move the focus or press a button.
func routeKey(c *Context) {
	c.Click = clickOf(c)
	if c.Click != 0 {
		c.Use()
		return
	}
	e := c.event
	focused := c.previous.nodes.find(c.focus.id)
	dx, dy := e.Arrow()
	switch {
	case e.Is("Tab"):
		if e.Modifiers&Shift != 0 {
			c.focus.step(c, backward)
		} else {
			c.focus.step(c, forward)
		}
		c.ShowFocus()
		c.Use()
		return
	case focused != nil && focused.Role.pressable() && (e.Is("Enter") || e.Is(" ")):
		c.event.Kind = Activate
		c.ShowFocus()
		c.Use()
	case dx != 0 || dy != 0:
		c.ShowFocus()
	case e.Is("Escape") && c.editor.edited:
		c.editor.discard()
		c.Use()
	case isFileShortcut(e) && c.editor.edited:
		// What was typed counts first, so that it is in what gets saved.
		c.editor.commit(c)
		c.Post(e)
		c.Use()
	}
	c.target = c.focus.id
}

// isFileShortcut reports whether a key saves or opens, which works even from inside a field.
func isFileShortcut(e Event) bool { return e.withControl("s") || e.withControl("o") }

// isForField reports whether a key belongs to the text of the focused field. Undo and redo do so only while there is
// a text to take back, so that they work on a value that has just been entered.
func isForField(c *Context, e Event) bool {
	field := c.previous.nodes.find(c.focus.id)
	switch {
	case field == nil || field.Role != RoleField:
		return false
	case e.withControl("z") || e.withControl("y"):
		return field.Live || c.editor.edited
	}
	return e.Text != "Escape" && !isFileShortcut(e)
}

// Shortcut returns the pass's key if no widget has used it, and it is not for a field's text.
// A letter comes in lower case, whatever Shift and Caps Lock say.
func (c *Context) Shortcut() Event {
	e := c.event
	if e.Kind != Key || c.used {
		return Event{}
	}
	if isForField(c, e) {
		return Event{}
	}
	if utf8.RuneCountInString(e.Text) == 1 {
		e.Text = strings.ToLower(e.Text)
	}
	return e
}
