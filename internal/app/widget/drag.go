package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// pixelsPerUnit is how far a drag goes to change a number by 1.
const pixelsPerUnit = 50

// WeightDrag is a press on a part of the network, which becomes a drag of its number once the pointer has moved.
type WeightDrag struct {
	Part    figure.Part
	Pressed bool
	Moved   bool

	start paint.Point
	value float32
}

// Reach returns how far from a connection a pointer may go down, and still mean it.
func Reach(event ui.Event) float32 {
	const (
		mouse  = 5
		finger = 16
	)
	if event.Touch {
		return finger
	}
	return mouse
}

// Begin starts with a press on a part, which may be figure.NoPart.
func (d *WeightDrag) Begin(env *panel.Env, part figure.Part, at paint.Point) {
	*d = WeightDrag{Part: part, Pressed: true, start: at}
	if env.Adjustable(part) {
		d.value = env.Model().Value(part)
	}
}

// Continue follows the pointer. It returns the part, and true, when the press ends as a click.
func (d *WeightDrag) Continue(env *panel.Env, event ui.Event) (part figure.Part, clicked bool) {
	part = d.Part
	if !d.Pressed {
		return part, false
	}
	switch event.Kind {
	case ui.PointerMove:
		d.move(env, event)
	case ui.PointerUp, ui.PointerCancel:
		clicked = event.Kind == ui.PointerUp && !d.Moved
		*d = WeightDrag{}
	}
	return part, clicked
}

func (d *WeightDrag) move(env *panel.Env, event ui.Event) {
	slop := float32(ui.Slop)
	if !event.Touch {
		slop /= 2
	}
	if event.At.Sub(d.start).Len() > slop {
		d.Moved = true
	}
	if d.Moved && env.Adjustable(d.Part) && env.UI.Dragging() {
		env.SetWeight(d.Part, Hundredths(d.value+(d.start.Y-event.At.Y)/pixelsPerUnit))
	}
}

// Hundredths rounds a number that a pointer has set, so that it is easy to read.
func Hundredths(v float32) float32 { return paint.Round(100*v) / 100 }

// KeyStep is how much a key changes a weight.
const KeyStep = 0.1
