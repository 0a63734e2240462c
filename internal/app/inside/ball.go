package inside

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// ballReach is how far from the ball's centre a finger is still on it.
const ballReach = 24

// ball is what pointers do to the landscape's ball. A click or a tap beside it puts it there, and it follows a drag.
type ball struct {
	// tapped lets a finger drag it at once, where a swipe would else scroll.
	tapped bool
	// touched says that a finger is on it, and has not dragged it yet. The finger went down at start.
	touched bool
	start   paint.Point
	hint    widget.GripHint
}

// handle takes the input of the plot, where the ball is at a place. It reports whether the ball goes to the pointer.
func (b *ball) handle(env *panel.Env, in ui.Input, at paint.Point) (moves bool) {
	switch in.Kind {
	case ui.PointerDown:
		b.start = in.At
		b.touched = in.Touch && in.At.Sub(at).Len() <= ballReach
		if b.touched {
			env.UI.Draggable(b.tapped)
		}
	case ui.PointerMove:
		b.touched = b.touched && in.At.Sub(b.start).Len() <= ui.Slop
	case ui.PointerUp:
		letsGo := b.touched && b.tapped // a second tap on it
		b.tapped = in.Touch && !letsGo
	}
	b.hint.SetReady(env, b.tapped || in.Gripped)
	return env.UI.PointsAt(in) && !b.touched
}

// drawHalo shows that a finger has the ball.
func (b *ball) drawHalo(env *panel.Env, in ui.Input, at paint.Point) {
	const radius, opacity = 16, 0.2
	if b.tapped || in.Gripped {
		env.UI.List.Marker(paint.Disc, at, radius, env.UI.Theme.Accent.Fade(opacity), 0, paint.Color{})
	}
}
