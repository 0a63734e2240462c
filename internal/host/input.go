//go:build !js

package host

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const (
	wheelNotch     = 60 // logical pixels
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 40 * time.Millisecond
)

// input turns Ebitengine's polled state into events.
type input struct {
	events    []ui.Event
	scale     float32
	modifiers ui.Modifiers
	cursor    paint.Point
	down      [ebiten.MouseButtonMax + 1]bool
	fingers   map[ebiten.TouchID]paint.Point
	repeating ebiten.Key
	repeatAt  time.Time

	keys    []ebiten.Key
	chars   []rune
	touches []ebiten.TouchID
}

// holding reports whether a key is held, which needs frames for its repeats.
func (in *input) holding() bool { return !in.repeatAt.IsZero() }

func (in *input) add(e ui.Event) {
	e.Modifiers = in.modifiers
	in.events = append(in.events, e)
}

// poll returns the events since the last frame.
func (in *input) poll(scale float32) []ui.Event {
	in.events = in.events[:0]
	in.scale = scale
	in.pollModifiers()
	in.pollMouse()
	in.pollTouches()
	in.pollKeys()
	return in.events
}

var modifierKeys = map[ebiten.Key]ui.Modifiers{
	ebiten.KeyShift:   ui.Shift,
	ebiten.KeyControl: ui.Control,
	ebiten.KeyMeta:    ui.Control,
	ebiten.KeyAlt:     ui.Alt,
}

func (in *input) pollModifiers() {
	in.modifiers = 0
	for key, modifier := range modifierKeys {
		if ebiten.IsKeyPressed(key) {
			in.modifiers |= modifier
		}
	}
}

// logical converts a place from device pixels.
func (in *input) logical(x, y float64) paint.Point {
	return paint.Point{X: float32(x), Y: float32(y)}.Mul(1 / in.scale)
}

func (in *input) pollMouse() {
	at := in.logical(ebiten.CursorPositionF())
	if at != in.cursor {
		in.cursor = at
		in.add(ui.Event{Kind: ui.PointerMove, At: at})
	}
	for button := range ebiten.MouseButtonRight + 1 {
		// A press and a release may both fall between two frames, in either order.
		if inpututil.IsMouseButtonJustPressed(button) {
			in.setButton(button, false)
			in.setButton(button, true)
		}
		in.setButton(button, ebiten.IsMouseButtonPressed(button))
	}
	if _, turned := ebiten.Wheel(); turned != 0 {
		in.add(ui.Event{Kind: ui.Wheel, At: at, Delta: paint.Point{Y: -wheelNotch * float32(turned)}})
	}
}

func (in *input) setButton(button ebiten.MouseButton, down bool) {
	if in.down[button] == down {
		return
	}
	in.down[button] = down
	kind := ui.PointerUp
	if down {
		kind = ui.PointerDown
	}
	in.add(ui.Event{Kind: kind, At: in.cursor, Secondary: button != ebiten.MouseButtonLeft})
}

func (in *input) pollTouches() {
	if in.fingers == nil {
		in.fingers = map[ebiten.TouchID]paint.Point{}
	}
	touch := func(kind ui.EventKind, id ebiten.TouchID) {
		in.add(ui.Event{Kind: kind, Pointer: int(id) + 1, Touch: true, At: in.fingers[id]})
	}
	in.touches = ebiten.AppendTouchIDs(in.touches[:0])
	for _, id := range in.touches {
		before, known := in.fingers[id]
		in.fingers[id] = in.logical(ebiten.TouchPositionF(id))
		if !known {
			touch(ui.PointerDown, id)
		} else if in.fingers[id] != before {
			touch(ui.PointerMove, id)
		}
	}
	in.touches = inpututil.AppendJustReleasedTouchIDs(in.touches[:0])
	for _, id := range in.touches {
		touch(ui.PointerUp, id)
		delete(in.fingers, id)
	}
}

func (in *input) pollKeys() {
	in.chars = ebiten.AppendInputChars(in.chars[:0])
	for _, char := range in.chars {
		in.add(ui.Event{Kind: ui.Typed, Text: string(char)})
		in.add(ui.Event{Kind: ui.Key, Text: string(char)})
	}
	now := time.Now()
	in.keys = inpututil.AppendJustPressedKeys(in.keys[:0])
	for _, key := range in.keys {
		if in.press(key) {
			in.repeating = key
			in.repeatAt = now.Add(repeatDelay)
		}
	}
	switch {
	case !in.holding():
	case !ebiten.IsKeyPressed(in.repeating):
		in.repeatAt = time.Time{}
	case now.After(in.repeatAt):
		in.press(in.repeating)
		in.repeatAt = now.Add(repeatInterval)
	}
}

var namedKeys = []string{
	"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Escape", "Tab", "Backspace", "Delete", "Home", "End",
	"PageUp", "PageDown", "F5",
}

// press adds the keys that type no character, under the names that browsers give them.
func (in *input) press(key ebiten.Key) bool {
	name := strings.TrimPrefix(key.String(), "Numpad")
	if !slices.Contains(namedKeys, name) {
		// A letter types nothing while Control is held.
		name = ebiten.KeyName(key)
		if name == "" || in.modifiers&ui.Control == 0 {
			return false
		}
	}
	in.add(ui.Event{Kind: ui.Key, Text: name})
	return true
}
