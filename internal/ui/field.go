package ui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"glassnet/internal/paint"
)

// Field describes one line of text that can be typed.
type Field struct {
	ID, Label, Help string
	Value           string
	// Shown replaces Value while the field is not being edited: a number with its unit, or a prompt.
	Shown string
	// Bare draws no frame until the field is hovered or focused.
	Bare     bool
	Align    paint.Align
	Disabled bool
}

// editor is the focused field's text on hosts without native fields.
type editor struct {
	id    string
	text  []rune
	caret int
	// all says that the whole text is selected, as it is when a field takes the focus.
	all, dirty bool
	shown      string
}

// commit hands the text to its field, if it was edited.
func (e *editor) commit(c *Context) {
	if e.dirty {
		c.Post(Event{Kind: Change, ID: e.id, Text: e.shown})
	}
	*e = editor{}
}

func (e *editor) replace(from, to int, with []rune) {
	if e.all {
		from, to = 0, len(e.text)
	}
	from, to = max(from, 0), min(to, len(e.text))
	e.text = slices.Replace(e.text, from, to, with...)
	e.caret, e.all, e.dirty, e.shown = from+len(with), false, true, string(e.text)
}

func (e *editor) moveTo(caret int) { e.caret, e.all = min(max(caret, 0), len(e.text)), false }

// handle reports whether the event edited the text or moved the caret.
func (e *editor) handle(c *Context, in Event) bool {
	switch dx, _ := in.Arrow(); {
	case in.Kind == Typed:
		e.replace(e.caret, e.caret, slices.DeleteFunc([]rune(in.Text), unicode.IsControl))
	case in.Is("Backspace"):
		e.replace(e.caret-1, e.caret, nil)
	case in.Is("Delete"):
		e.replace(e.caret, e.caret+1, nil)
	case dx != 0:
		e.moveTo(e.caret + dx)
	case in.Is("Home"):
		e.moveTo(0)
	case in.Is("End"):
		e.moveTo(len(e.text))
	case in.Kind == Key && in.Text == "a" && in.Modifiers&Control != 0:
		e.all = true
	case in.Is("Enter"):
		e.commit(c)
	case in.Is("Escape") && e.dirty:
		*e = editor{}
	default:
		return false
	}
	return true
}

// Field draws a text field. It returns the text, and true, once the user presses Enter or leaves it changed.
func (c *Context) Field(f Field, r paint.Rect) (string, bool) {
	in := c.Add(Node{ID: f.ID, Role: RoleField, Label: f.Label, Help: f.Help, Value: f.Value, Bounds: r, Disabled: f.Disabled})
	t := c.Theme
	switch {
	case in.Focused:
		c.List.Box(r, Radius-2, t.Card)
		c.List.Ring(r, Radius-2, 2, t.Accent)
	case !f.Bare || in.Hovered:
		c.List.Panel(r, Radius-2, t.Card, t.Border)
	}
	switch inner := r.Inset(paint.Clamp((r.W-50)/4, 1, 8), 0); {
	case in.Focused && !c.NativeText:
		c.edit(f, inner, in)
	case in.Focused:
	case f.Disabled:
		c.Caption(cmp.Or(f.Shown, f.Value), inner, Strong, f.Align, t.Text.Fade(0.35))
	case f.Value == "":
		c.Caption(f.Shown, inner, Body, paint.Left, t.Muted)
	default:
		c.Caption(cmp.Or(f.Shown, f.Value), inner, Strong, f.Align, t.Text)
	}
	return in.Text, in.Kind == Change
}

func (c *Context) edit(f Field, r paint.Rect, in Input) {
	e := &c.editor
	// Until it is edited the text follows its value, which training may be changing.
	if e.id != f.ID || !e.dirty && e.all && e.shown != f.Value {
		*e = editor{id: strings.Clone(f.ID), shown: strings.Clone(f.Value), text: []rune(f.Value), all: true}
		e.caret = len(e.text)
	}
	if e.handle(c, in.Event) {
		c.Use()
	}
	if c.List.Mute {
		return
	}
	caret := c.Type.Width(string(e.text[:e.caret]), Strong)
	clip := c.List.Clip(r.Inset(-2, 0))
	line := paint.Rect{X: r.X - max(0, caret-r.W), Y: r.Center().Y - 9, W: c.Type.Width(e.shown, Strong), H: 18}
	if e.all {
		c.List.Box(line, 2, c.Theme.Accent.Fade(0.25))
	}
	c.Caption(e.shown, line, Strong, paint.Left, c.Theme.Text)
	c.List.Box(paint.Rect{X: line.X + caret, Y: line.Y + 1, W: 1, H: 16}, 0, c.Theme.Text)
	c.List.RestoreClip(clip)
}
