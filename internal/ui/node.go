package ui

import (
	"strconv"

	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// Role says what kind of control a node is.
type Role string

// The roles. The page's script makes a DOM element of each.
const (
	RoleText     Role = "text"
	RoleTitle    Role = "title"
	RoleHeading  Role = "heading"
	RoleStatus   Role = "status" // text that is announced when it changes
	RoleImage    Role = "image"
	RoleButton   Role = "button"
	RoleToggle   Role = "toggle"
	RoleLink     Role = "link" // Value is the address
	RoleCheckbox Role = "checkbox"
	RoleSlider   Role = "slider"
	RoleSelect   Role = "select"
	RoleField    Role = "field"
	RoleCanvas   Role = "canvas" // takes pointers and keys as they come
	RoleDialog   Role = "dialog" // holds the nodes after it, and makes those before it inert
	roleScroll   Role = "scroll"
	roleSurface  Role = "surface" // only stops pointers
)

func (r Role) pressable() bool {
	return r == RoleButton || r == RoleToggle || r == RoleLink || r == RoleCheckbox || r == RoleSelect
}

func (r Role) focusable() bool {
	return r.pressable() || r == RoleSlider || r == RoleField || r == RoleCanvas
}

// Cursor is a CSS cursor's name.
type Cursor string

// The cursors that every host has.
const (
	CursorDefault   Cursor = "default"
	CursorPointer   Cursor = "pointer"
	CursorText      Cursor = "text"
	CursorCrosshair Cursor = "crosshair"
	CursorMove      Cursor = "move"
	CursorUpDown    Cursor = "ns-resize"
	CursorSideways  Cursor = "ew-resize"
)

// Option is one choice of a select.
type Option struct{ Value, Label, Help string }

// Node is a widget's entry in the semantics tree. Nodes come in reading order, and later ones lie on top.
type Node struct {
	ID          string
	Role        Role
	Label, Help string
	Value       string
	ValueText   string // how a slider's value is spoken
	Min, Max    float32
	Options     []Option
	On          bool
	Disabled    bool
	Bounds      paint.Rect
	Cursor      Cursor
	// Holds marks a canvas on which a finger drags rather than scrolls, and Zooms one that takes the wheel.
	Holds, Zooms bool

	visible paint.Rect
	scroll  string
	quiet   bool // Help is shown in some other way than a tooltip
}

// AppendMirror appends the semantics tree for the page's script: a line with the focus and the cursor,
// then a line of JSON for each node. It allocates only to grow dst.
func (c *Context) AppendMirror(dst []byte) []byte {
	dst = append(dst, `{"theme":"`...)
	if c.Theme.Dark {
		dst = append(dst, "dark"...)
	} else {
		dst = append(dst, "light"...)
	}
	dst = appendText(append(dst, '"'), "lang", words.Current().String())
	dst = append(appendText(appendText(dst, "focus", c.focus), "cursor", string(c.Cursor())), '}')
	for i := range c.nodes {
		if n := &c.nodes[i]; n.Role != roleScroll && n.Role != roleSurface {
			dst = n.appendJSON(append(dst, '\n'))
		}
	}
	return dst
}

func (n *Node) appendJSON(dst []byte) []byte {
	// A node scrolled out of sight stays, with no size, so that Tab can reach it.
	box := n.visible
	if box.Empty() {
		box = paint.Rect{}
	}
	dst = append(dst, `{"box":[`...)
	for _, v := range [...]float32{box.X, box.Y, box.W, box.H} {
		dst = append(strconv.AppendInt(dst, int64(paint.Round(v)), 10), ',')
	}
	dst[len(dst)-1] = ']'
	for _, field := range [...][2]string{
		{"id", n.ID}, {"role", string(n.Role)}, {"label", n.Label}, {"help", n.Help}, {"value", n.Value}, {"valueText", n.ValueText},
	} {
		dst = appendText(dst, field[0], field[1])
	}
	dst = appendFlag(appendFlag(dst, "on", n.On), "disabled", n.Disabled)
	dst = appendFlag(dst, "holds", n.Holds)
	if n.Role == RoleSlider {
		dst = strconv.AppendFloat(append(dst, `,"min":`...), float64(n.Min), 'g', -1, 32)
		dst = strconv.AppendFloat(append(dst, `,"max":`...), float64(n.Max), 'g', -1, 32)
	}
	if len(n.Options) > 0 {
		dst = append(dst, `,"options":[`...)
		for _, option := range n.Options {
			dst = appendQuoted(append(dst, '['), option.Value)
			dst = append(appendQuoted(append(dst, ','), option.Label), "],"...)
		}
		dst[len(dst)-1] = ']'
	}
	return append(dst, '}')
}

func appendFlag(dst []byte, name string, on bool) []byte {
	if !on {
		return dst
	}
	return append(append(append(dst, `,"`...), name...), `":true`...)
}

func appendText(dst []byte, name, text string) []byte {
	if text == "" {
		return dst
	}
	return appendQuoted(append(append(append(dst, `,"`...), name...), `":`...), text)
}

// appendQuoted stands in for encoding/json, which allocates.
func appendQuoted(dst []byte, text string) []byte {
	const hex = "0123456789abcdef"
	dst = append(dst, '"')
	plain := 0
	for i := range len(text) {
		if b := text[i]; b < ' ' || b == '"' || b == '\\' {
			dst = append(append(dst, text[plain:i]...), '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
			plain = i + 1
		}
	}
	return append(append(dst, text[plain:]...), '"')
}
