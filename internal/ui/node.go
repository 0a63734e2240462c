package ui

import (
	"slices"

	"glassnet/internal/paint"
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

// IsControl reports whether nodes of this role take the focus, and can be worked.
func (r Role) IsControl() bool {
	return r.pressable() || r == RoleSlider || r == RoleField || r == RoleCanvas
}

func (r Role) stopsPointers() bool { return r.IsControl() || r == roleScroll || r == roleSurface }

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
	// FormerIDs are released ids that scripts may still use for this control.
	FormerIDs []string
	// Holds marks a surface to draw on, or a handle: there a finger never scrolls.
	Holds bool
	// NoTooltip keeps Help for screen readers alone.
	NoTooltip bool
	// Live marks a field that is sent a Draft for each letter.
	Live bool
	// Guarded marks a canvas on which a stray swipe would do harm. Where anything can scroll, a swipe in any
	// direction does, unless it starts on something Draggable that was first tapped or held.
	Guarded bool
	// Zooms marks a canvas that takes the wheel.
	Zooms bool

	visible paint.Rect
	scroll  string
	quiet   bool // Help is shown in some other way than a tooltip
	// unlabelled says that the Label is not written on the control, and so will do as its Help.
	unlabelled bool
	// oneOfMany says that its Help is that of all its neighbours too, and would only be in the mouse's way.
	oneOfMany bool
	folded    bool
}

// Visible returns the part of a node that no clip or scroll area cuts off. It may be Empty.
func (n Node) Visible() paint.Rect { return n.visible }

// ScrollArea returns the id of the innermost scroll area that holds a node, or "". That is a node too.
func (n Node) ScrollArea() string { return n.scroll }

// nodeList is nodes in reading order.
type nodeList []Node

// index returns -1 where there is no such node.
func (l nodeList) index(id string) int {
	if id == "" {
		return -1
	}
	for i := range l {
		if l[i].ID == id {
			return i
		}
	}
	return -1
}

// find returns nil where there is no such node.
func (l nodeList) find(id string) *Node {
	if i := l.index(id); i >= 0 {
		return &l[i]
	}
	return nil
}

// presentID returns the id of the node that has this one as a former id, and else the id itself.
func (l nodeList) presentID(id string) string {
	for i := range l {
		if slices.Contains(l[i].FormerIDs, id) {
			return l[i].ID
		}
	}
	return id
}

// hasRole reports whether there is a node with this id and role.
func (l nodeList) hasRole(id string, role Role) bool {
	n := l.find(id)
	return n != nil && n.Role == role
}

// live returns the nodes that no dialog covers, starting with the topmost dialog where there is one.
func (l nodeList) live() nodeList {
	for i := len(l) - 1; i >= 0; i-- {
		if l[i].Role == RoleDialog {
			return l[i:]
		}
	}
	return l
}

// topDialog returns the id of the topmost dialog, or "".
func (l nodeList) topDialog() string {
	if live := l.live(); len(live) > 0 && live[0].Role == RoleDialog {
		return live[0].ID
	}
	return ""
}

// at returns the topmost node that takes pointers at a place, or an empty one.
func (l nodeList) at(place paint.Point) Node {
	for i := len(l) - 1; i >= 0; i-- {
		n := &l[i]
		if n.Role == RoleDialog || n.visible.Contains(place) && n.Role.stopsPointers() {
			return *n
		}
	}
	return Node{}
}

// tree is the nodes of one pass, with the memory of their options.
type tree struct {
	nodes   nodeList
	options []Option
}

func (t *tree) reset() {
	t.nodes = t.nodes[:0]
	t.options = t.options[:0]
}

// keepOptions returns a copy of options whose values stay valid.
func (t *tree) keepOptions(options []Option, ids *idTable) []Option {
	start := len(t.options)
	for _, option := range options {
		option.Value = ids.join(option.Value)
		t.options = append(t.options, option)
	}
	return t.options[start:]
}

// Inert reports whether a node of the last pass lies behind a dialog, where neither pointers nor keys reach it.
func (c *Context) Inert(id string) bool { return c.Has(id) && c.tree.nodes.live().find(id) == nil }

// Covered reports whether a floating card of the last pass lies over any of what is visible of a node.
func (c *Context) Covered(id string) bool {
	i := c.tree.nodes.index(id)
	if i < 0 {
		return false
	}
	for _, later := range c.tree.nodes[i+1:] {
		if later.Role == roleSurface && !later.visible.Intersect(c.tree.nodes[i].visible).Empty() {
			return true
		}
	}
	return false
}
