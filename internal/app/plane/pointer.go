package plane

import (
	"math"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// stroke is what the pointers that are down on the plane are doing.
type stroke struct {
	fingers [2]finger
	down    int // how many of fingers are in use
	// pinched says that two fingers moved the view, so that neither is a tap.
	pinched bool
	panning bool
	// carrying says that a point is being moved, or a lesson's pen is down. Carried is that point.
	carrying bool
	carried  int
	// pending says that a finger has not used its tool yet, as a second may follow for a pinch.
	// A pick waits too, as it may turn into a pan.
	pending bool
	// sprayed is the place of the last puff, or zero.
	sprayed paint.Point
}

type finger struct {
	id    int
	start paint.Point
	at    paint.Point
}

// indexOf returns the place of a pointer among the fingers, or the first free place if it is not down.
func (s *stroke) indexOf(pointer int) int {
	for i := range s.down {
		if s.fingers[i].id == pointer {
			return i
		}
	}
	return s.down
}

func (p *Panel) handlePointer(event ui.Event) {
	i := p.stroke.indexOf(event.Pointer)
	isDown := i < p.stroke.down
	switch {
	case event.Kind == ui.Wheel:
		p.zoomByWheel(event)
	case event.Kind == ui.PointerDown:
		p.pointerDown(event, i)
	case event.Kind == ui.PointerMove && isDown:
		p.pointerMove(event, i)
	case (event.Kind == ui.PointerUp || event.Kind == ui.PointerCancel) && isDown:
		p.pointerUp(event, i)
	}
}

func (p *Panel) zoomByWheel(event ui.Event) {
	const (
		mostPixels = 200
		// So many pixels of the wheel magnify e times.
		pixelsPerE = 400
	)
	turn := paint.Clamp(-event.Delta.Y, -mostPixels, mostPixels)
	p.zoom(float32(math.Exp(float64(turn)/pixelsPerE)), event.At)
	p.env.UI.Use()
}

func (p *Panel) pointerDown(event ui.Event, i int) {
	s := &p.stroke
	if i == len(s.fingers) {
		return
	}
	if secondFinger := event.Touch && s.down > 0 && i == s.down; !secondFinger {
		panning := event.Secondary || event.Modifiers&ui.Alt != 0
		*s = stroke{panning: panning, pending: event.Touch || p.picks() && !panning}
		i = 0
	}
	s.fingers[i] = finger{id: event.Pointer, start: event.At, at: event.At}
	s.down = i + 1
	if !s.pending && !s.panning && !event.Touch {
		p.useTool(event.At)
	}
}

func (p *Panel) pointerMove(event ui.Event, i int) {
	s := &p.stroke
	moving := &s.fingers[i]
	wandered := event.At.Sub(moving.start).Len() > ui.Slop
	if s.down == len(s.fingers) {
		s.pinched = s.pinched || wandered
		if s.pinched {
			p.pinch(moving.at, event.At, s.fingers[1-i].at)
			moving.at = event.At
		}
		return
	}
	onlyTaps := p.tool == addTool && !p.sketching() && !p.picks()
	if s.pinched || s.pending && (!wandered || onlyTaps) {
		return
	}
	if s.pending && p.picks() {
		s.panning = true
	} else if s.pending {
		p.useTool(moving.start)
	}
	s.pending = false
	p.dragTool(moving.at, event.At)
	moving.at = event.At
}

func (p *Panel) pinch(from, to, other paint.Point) {
	p.pan(to.Sub(from).Mul(0.5))
	spread := max(to.Sub(other).Len(), 1) / max(from.Sub(other).Len(), 1)
	p.zoom(spread, to.Toward(other, 0.5))
}

func (p *Panel) pointerUp(event ui.Event, i int) {
	s := &p.stroke
	// A finger that rests beside another, or slips a little, has still tapped.
	if event.Kind == ui.PointerUp && s.pending && !s.pinched {
		p.useTool(s.fingers[i].start)
	}
	s.down--
	s.fingers[i] = s.fingers[s.down]
	if s.down == 0 {
		*s = stroke{}
	}
}
