package ui

import (
	"strings"
	"time"

	"glassnet/internal/paint"
)

// EventKind says what happened. The page's script uses these numbers.
type EventKind uint8

// The kinds of event.
const (
	None EventKind = iota
	PointerDown
	PointerMove
	PointerUp
	PointerCancel // the press is called off; a widget gets it at the place where the pointer last was
	PointerLeave
	Wheel    // Delta, in logical pixels
	Key      // Text is the key's name as browsers give it: "ArrowUp", "Enter", " ", "z"
	Typed    // Text was typed or pasted; hosts with native text fields send Change instead
	Focus    // the node ID took the focus; with Touch, by a pointer
	Activate // the node ID was pressed
	Change   // the node ID was given the value Text
	Windowed // the user has left the full screen in the browser's or the system's own way
	Draft    // the live field ID now reads Text, and the user is still typing
)

// Modifiers are the keys held down. Control also stands for a Mac's Command.
type Modifiers uint8

// The modifiers.
const (
	Shift Modifiers = 1 << iota
	Control
	Alt
)

// Event is one input.
type Event struct {
	Kind      EventKind
	Pointer   int
	Touch     bool
	Secondary bool // the middle or right button
	Modifiers Modifiers
	At, Delta paint.Point
	ID, Text  string
	// Time is when a pointer's event happened, by any one clock. A host that passes events on late sets it,
	// so that a quick swipe is not taken for a hold. Without it, Context.Now counts.
	Time time.Duration
}

// Is reports whether e is the named key, without Control or Alt.
func (e Event) Is(key string) bool {
	return e.Kind == Key && e.Text == key && e.Modifiers&(Control|Alt) == 0
}

// withControl reports whether e is a letter, given in lower case, typed with Control.
func (e Event) withControl(letter string) bool {
	return e.Kind == Key && e.Modifiers&Control != 0 && strings.EqualFold(e.Text, letter)
}

// Arrow returns the direction of an arrow key, with y growing downward, and zero for any other event.
func (e Event) Arrow() (dx, dy int) {
	switch {
	case e.Is("ArrowLeft"):
		return -1, 0
	case e.Is("ArrowRight"):
		return 1, 0
	case e.Is("ArrowUp"):
		return 0, -1
	case e.Is("ArrowDown"):
		return 0, 1
	}
	return 0, 0
}

// Display describes the window or page.
type Display struct {
	Width, Height float32 // in logical pixels
	Scale         float32 // device pixels to a logical one
	Dark          bool    // the system's preference
	Coarse        bool    // the main pointer is a finger
	Still         bool    // the user asked for less motion
}
