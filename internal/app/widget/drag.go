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
	// Part is the one that the press would drag.
	Part    figure.Part
	Pressed bool
	Moved   bool
	// Tapped is the part that a finger can drag at once, or figure.NoPart. The network may have lost it.
	Tapped figure.Part

	// under is the part that the press would click.
	under figure.Part
	start paint.Point
	value float32
	hint  GripHint
}

// NewWeightDrag returns one in which nothing has been tapped.
func NewWeightDrag() WeightDrag { return WeightDrag{Tapped: figure.NoPart} }

// Parts is a picture of the network in which parts can be found.
type Parts interface {
	// At returns the part within reach of a place, or figure.NoPart.
	At(at paint.Point, reach float32) figure.Part
	Distance(part figure.Part, at paint.Point) float32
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

// Hint cuts a line off the top of a diagram's room, where a finger needs to be told how to drag.
func (d *WeightDrag) Hint(env *panel.Env, id string, room *paint.Rect) {
	d.hint.Layout(env, id, "finger.connection", room)
}

// Handle takes the input of a diagram, whose node must be Guarded. It returns a part, which may be figure.NoPart,
// and true when a press ends as a click.
func (d *WeightDrag) Handle(env *panel.Env, in ui.Input, parts Parts) (part figure.Part, clicked bool) {
	switch {
	case in.Kind == ui.PointerDown:
		d.begin(env, in.Event, parts)
	case in.Kind == ui.PointerMove && d.Pressed:
		d.move(env, in.Event)
	case in.Kind == ui.PointerUp && d.Pressed:
		clicked = !d.Moved
	}
	if clicked && in.Touch {
		d.toggleTapped()
	}
	if !in.Pressed {
		d.Pressed = false
		d.Moved = false
	}
	d.hint.SetReady(env, in.Gripped || env.Adjustable(d.Tapped))
	return d.under, clicked
}

func (d *WeightDrag) begin(env *panel.Env, event ui.Event, parts Parts) {
	env.BeginGesture()
	d.Pressed = true
	d.Moved = false
	d.start = event.At
	d.under = parts.At(event.At, Reach(event))
	d.Part = d.under
	// A finger covers several connections, and means the one that it has tapped.
	if event.Touch && d.under.IsConnection() && env.Adjustable(d.Tapped) && parts.Distance(d.Tapped, event.At) < Reach(event) {
		d.Part = d.Tapped
	}
	if env.Adjustable(d.Part) {
		d.value = env.Model().Value(d.Part)
		env.UI.Draggable(d.Part == d.Tapped)
	}
}

func (d *WeightDrag) toggleTapped() {
	if d.Tapped == d.under {
		d.Tapped = figure.NoPart
	} else {
		d.Tapped = d.under
	}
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
