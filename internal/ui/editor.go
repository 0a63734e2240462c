package ui

import (
	"slices"
	"strings"
	"unicode"

	"glassnet/internal/paint"
)

const (
	selectionHeight, selectionRadius, selectionOpacity = 18, 2, 0.25
	// caretRoom keeps the caret in sight at either end of a field.
	caretRoom = 2
)

// editor is the focused field's text on hosts without native fields.
type editor struct {
	id    string
	text  []rune
	shown string // the text as a string
	caret int
	// selected says that the whole text is, as it is when a field takes the focus.
	selected bool
	edited   bool
}

// follow makes the editor that of a field. Until it is touched, its text follows a value that training is changing.
func (e *editor) follow(id, value string) {
	untouched := e.selected && !e.edited
	if e.id != id || untouched && e.shown != value {
		*e = editor{id: id, shown: strings.Clone(value), text: []rune(value), selected: true}
		e.caret = len(e.text)
	}
}

// commit hands the text to its field, if it was edited.
func (e *editor) commit(c *Context) {
	if e.edited {
		c.Post(Event{Kind: Change, ID: e.id, Text: e.shown})
	}
	e.discard()
}

func (e *editor) discard() { *e = editor{} }

func (e *editor) replace(from, to int, with []rune) {
	if e.selected {
		from, to = 0, len(e.text)
	}
	from, to = max(from, 0), min(to, len(e.text))
	e.text = slices.Replace(e.text, from, to, with...)
	e.shown = string(e.text)
	e.edited = true
	e.moveTo(from + len(with))
}

func (e *editor) moveTo(caret int) {
	e.caret = min(max(caret, 0), len(e.text))
	e.selected = false
}

// handle reports whether the event edited the text or moved the caret.
func (e *editor) handle(c *Context, in Event) bool {
	dx, _ := in.Arrow()
	switch {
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
	case in.withControl("a"):
		e.selected = true
	case in.Is("Enter"):
		e.commit(c)
	default:
		return false
	}
	return true
}

// draw moves a long text to the left, so that the caret stays in sight.
func (e *editor) draw(c *Context, r paint.Rect) {
	caret := c.Type.Width(string(e.text[:e.caret]), Strong)
	line := paint.Rect{
		X: r.X - max(0, caret-r.W),
		Y: r.Center().Y - selectionHeight/2,
		W: c.Type.Width(e.shown, Strong),
		H: selectionHeight,
	}
	clip := c.List.Clip(r.Inset(-caretRoom, 0))
	if e.selected {
		c.List.Box(line, selectionRadius, c.Theme.Accent.Fade(selectionOpacity))
	}
	c.Caption(e.shown, line, Strong, paint.Left, c.Theme.Text)
	c.List.Box(paint.Rect{X: line.X + caret, Y: line.Y, W: 1, H: line.H}.Inset(0, 1), 0, c.Theme.Text)
	c.List.RestoreClip(clip)
}
