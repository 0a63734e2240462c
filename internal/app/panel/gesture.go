package panel

import (
	"glassnet/internal/lab"
	"glassnet/internal/ui"
)

// gesture is all that happens from a press until no pointer is down. It is one step to undo.
type gesture struct {
	// cancel takes the gesture back, and leaves no trace of it.
	cancel func()
}

// BeginGesture begins one, unless one is under way.
func (e *Env) BeginGesture() {
	if e.gesture == nil {
		e.gesture = &gesture{cancel: e.Work.BeginGesture()}
	}
}

// GestureOnPress begins a gesture if the event is a pointer going down.
func (e *Env) GestureOnPress(event ui.Event) {
	if event.Kind == ui.PointerDown {
		e.BeginGesture()
	}
}

// EndGesture is for the frame.
func (e *Env) EndGesture() {
	if e.gesture != nil {
		e.gesture = nil
		_ = e.Lab.Apply(lab.EndGesture{}) // It cannot fail.
	}
}

func (e *Env) cancelGesture() {
	if e.gesture != nil {
		e.gesture.cancel()
		e.gesture = nil
	}
}
