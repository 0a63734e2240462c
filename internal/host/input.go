//go:build !js

package host

import (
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
	in.events, in.modifiers = in.events[:0], 0
	for _, held := range [...]struct {
		key      ebiten.Key
		modifier ui.Modifiers
	}{{ebiten.KeyShift, ui.Shift}, {ebiten.KeyControl, ui.Control}, {ebiten.KeyMeta, ui.Control}, {ebiten.KeyAlt, ui.Alt}} {
		if ebiten.IsKeyPressed(held.key) {
			in.modifiers |= held.modifier
		}
	}
	logical := func(x, y float64) paint.Point { return paint.Point{X: float32(x), Y: float32(y)}.Mul(1 / scale) }
	in.pollMouse(logical(ebiten.CursorPositionF()))
	in.pollTouches(logical)
	in.pollKeys()
	return in.events
}

func (in *input) pollMouse(at paint.Point) {
	if at != in.cursor {
		in.cursor = at
		in.add(ui.Event{Kind: ui.PointerMove, At: at})
	}
	for button := range ebiten.MouseButtonRight + 1 {
		set := func(down bool) {
			if in.down[button] == down {
				return
			}
			in.down[button] = down
			e := ui.Event{Kind: ui.PointerUp, At: at, Secondary: button != ebiten.MouseButtonLeft}
			if down {
				e.Kind = ui.PointerDown
			}
			in.add(e)
		}
		// A press and a release may both fall between two frames, in either order.
		if inpututil.IsMouseButtonJustPressed(button) {
			set(false)
			set(true)
		}
		set(ebiten.IsMouseButtonPressed(button))
	}
	if _, turned := ebiten.Wheel(); turned != 0 {
		in.add(ui.Event{Kind: ui.Wheel, At: at, Delta: paint.Point{Y: -wheelNotch * float32(turned)}})
	}
}

func (in *input) pollTouches(logical func(x, y float64) paint.Point) {
	if in.fingers == nil {
		in.fingers = map[ebiten.TouchID]paint.Point{}
	}
	touch := func(kind ui.EventKind, id ebiten.TouchID) {
		in.add(ui.Event{Kind: kind, Pointer: int(id) + 1, Touch: true, At: in.fingers[id]})
	}
	in.touches = ebiten.AppendTouchIDs(in.touches[:0])
	for _, id := range in.touches {
		before, known := in.fingers[id]
		if in.fingers[id] = logical(ebiten.TouchPositionF(id)); !known {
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
			in.repeating, in.repeatAt = key, now.Add(repeatDelay)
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

// press adds the keys that type no character, under the names that browsers give them.
func (in *input) press(key ebiten.Key) bool {
	name := strings.TrimPrefix(key.String(), "Numpad")
	switch name {
	case "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Escape", "Tab", "Backspace", "Delete", "Home", "End":
	default:
		if name = ebiten.KeyName(key); name == "" || in.modifiers&ui.Control == 0 {
			return false
		}
	}
	in.add(ui.Event{Kind: ui.Key, Text: name})
	return true
}
