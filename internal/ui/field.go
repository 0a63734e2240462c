package ui

import (
	"cmp"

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
	// Live returns the text after each letter, for one that is too long to lose. Escape then drops nothing,
	// and Enter returns the text even if it is unchanged. [Field.IsDraft] tells the two apart.
	Live bool
}

const fieldRadius = Radius - 2

// fieldPadding gives a narrow field less of it, to leave room for its text. web/mirror.js does the same.
func fieldPadding(width float32) float32 {
	const least, most, narrow = 1, 8, 50
	return paint.Clamp((width-narrow)/4, least, most)
}

// Field draws a text field. It returns the text, and true, once the user presses Enter or leaves it changed.
// Escape drops what was typed.
func (c *Context) Field(f Field, r paint.Rect) (string, bool) {
	in := c.Add(Node{ID: f.ID, Role: RoleField, Label: f.Label, Help: f.Help, Value: f.Value, Bounds: r, Disabled: f.Disabled, Live: f.Live})
	switch {
	case in.Focused:
		c.List.Box(r, fieldRadius, c.Theme.Card)
		c.List.Ring(r, fieldRadius, focusWidth, c.Theme.Accent)
	case !f.Bare || in.Hovered:
		c.List.Panel(r, fieldRadius, c.Theme.Card, c.Theme.Border)
	}
	inner := r.Inset(fieldPadding(r.W), 0)
	switch {
	case !in.Focused:
		f.drawValue(c, inner)
	case !c.NativeText:
		c.editor.follow(c.focus.id, f.Value)
		before := c.editor.shown
		if f.Live && in.Is("Enter") {
			c.editor.edited = true
		}
		if c.editor.handle(c, in.Event) {
			c.Use()
		}
		if f.Live && c.editor.edited && c.editor.shown != before {
			c.Post(Event{Kind: Draft, ID: c.editor.id, Text: c.editor.shown})
		}
		if !c.List.Mute {
			c.editor.draw(c, inner)
		}
	}
	return in.Text, in.Kind == Change || in.Kind == Draft
}

// IsDraft reports whether the text that a live field has just returned is still being typed.
func (f *Field) IsDraft(c *Context) bool { return c.Aimed(f.ID).Kind == Draft }

// HasFocus reports whether the keys go to the field.
func (f *Field) HasFocus(c *Context) bool { return c.focus.id == f.ID }

func (f *Field) drawValue(c *Context, r paint.Rect) {
	switch {
	case f.Disabled:
		c.Caption(cmp.Or(f.Shown, f.Value), r, Strong, f.Align, c.Theme.Text.Fade(disabledOpacity))
	case f.Value == "":
		c.Caption(f.Shown, r, Body, paint.Left, c.Theme.Muted)
	default:
		c.Caption(cmp.Or(f.Shown, f.Value), r, Strong, f.Align, c.Theme.Text)
	}
}
