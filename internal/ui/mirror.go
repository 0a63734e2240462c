package ui

import (
	"strconv"

	"glassnet/internal/paint"
)

// AppendMirror appends the semantics tree for the page's script: a line with the focus and the cursor,
// then a line of JSON for each node, with its box in the window's pixels. It allocates only to grow dst.
func (c *Context) AppendMirror(dst []byte) []byte {
	w := jsonWriter{bytes: dst}
	if c.Theme.Dark {
		w.raw(`{"theme":"dark"`)
	} else {
		w.raw(`{"theme":"light"`)
	}
	w.text("lang", c.Scratch.Language.String())
	w.text("focus", c.focus.id)
	w.text("cursor", string(c.Cursor()))
	w.number("zoom", c.Zoom)
	w.flag("presenting", c.Presenting)
	w.raw("}")
	for i := range c.tree.nodes {
		n := &c.tree.nodes[i]
		if n.Role != roleScroll && n.Role != roleSurface {
			w.raw("\n")
			w.node(n, c.Zoom)
		}
	}
	return w.bytes
}

// jsonWriter stands in for encoding/json, which allocates. Each member is written with a comma before it,
// and left out where it is empty.
type jsonWriter struct{ bytes []byte }

func (w *jsonWriter) node(n *Node, zoom float32) {
	// A node scrolled out of sight stays, with no size, so that Tab can reach it.
	box := n.visible
	if box.Empty() {
		box = paint.Rect{}
	}
	w.raw(`{"box":[`)
	for i, length := range [...]float32{box.X, box.Y, box.W, box.H} {
		if i > 0 {
			w.raw(",")
		}
		w.bytes = strconv.AppendInt(w.bytes, int64(paint.Round(length*zoom)), 10)
	}
	w.raw("]")
	w.text("id", n.ID)
	w.text("role", string(n.Role))
	w.text("label", n.Label)
	w.text("help", n.Help)
	w.text("value", n.Value)
	w.text("valueText", n.ValueText)
	w.flag("on", n.On)
	w.flag("disabled", n.Disabled)
	w.flag("holds", n.Holds)
	w.flag("live", n.Live)
	w.flag("folded", n.folded)
	if n.Role == RoleSlider {
		w.number("min", n.Min)
		w.number("max", n.Max)
	}
	w.options(n.Options)
	w.texts("formerIDs", n.FormerIDs)
	w.raw("}")
}

func (w *jsonWriter) options(options []Option) {
	if len(options) == 0 {
		return
	}
	w.name("options")
	w.raw("[")
	for i, option := range options {
		if i > 0 {
			w.raw(",")
		}
		w.list(option.Value, option.Label)
	}
	w.raw("]")
}

func (w *jsonWriter) texts(name string, texts []string) {
	if len(texts) > 0 {
		w.name(name)
		w.list(texts...)
	}
}

func (w *jsonWriter) list(texts ...string) {
	w.raw("[")
	for i, text := range texts {
		if i > 0 {
			w.raw(",")
		}
		w.quoted(text)
	}
	w.raw("]")
}

func (w *jsonWriter) raw(json string) { w.bytes = append(w.bytes, json...) }

func (w *jsonWriter) name(name string) {
	w.raw(`,"`)
	w.raw(name)
	w.raw(`":`)
}

func (w *jsonWriter) flag(name string, on bool) {
	if on {
		w.name(name)
		w.raw("true")
	}
}

func (w *jsonWriter) number(name string, value float32) {
	w.name(name)
	w.bytes = strconv.AppendFloat(w.bytes, float64(value), 'g', -1, 32)
}

func (w *jsonWriter) text(name, text string) {
	if text != "" {
		w.name(name)
		w.quoted(text)
	}
}

func (w *jsonWriter) quoted(text string) {
	const hexDigits = "0123456789abcdef"
	w.raw(`"`)
	written := 0
	for i := range len(text) {
		char := text[i]
		if char < ' ' || char == '"' || char == '\\' {
			w.raw(text[written:i])
			w.raw(`\u00`)
			w.bytes = append(w.bytes, hexDigits[char/16], hexDigits[char%16])
			written = i + 1
		}
	}
	w.raw(text[written:])
	w.raw(`"`)
}
