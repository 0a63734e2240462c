package lab

import (
	"slices"

	"glassnet/internal/scene"
)

// gesture is a drag, or any other series of commands that counts as one.
type gesture struct {
	// What the lab had at its beginning.
	undo undoStacks
	view scene.View
	mode mode

	step *undoStep // nil until it has changed something
	// movesWeights makes training wait, which would else pull the weights from under the finger.
	movesWeights bool
}

func (g *gesture) holdsTraining() bool { return g != nil && g.movesWeights }

// BeginGesture makes the commands up to [EndGesture] one undo step. It ends any gesture before it, as Undo and Redo do.
type BeginGesture struct{}

func (BeginGesture) apply(l *Lab) error {
	l.beginGesture()
	return nil
}

func (l *Lab) beginGesture() {
	l.endGesture()
	l.gesture = &gesture{
		undo: undoStacks{past: slices.Clone(l.undo.past), future: l.undo.future},
		view: *l.View(),
		mode: l.pace.mode,
	}
}

// EndGesture ends what [BeginGesture] began. It is harmless without one.
type EndGesture struct{}

func (EndGesture) apply(l *Lab) error {
	l.endGesture()
	return nil
}

func (l *Lab) endGesture() { l.gesture = nil }

// CancelGesture takes back all since [BeginGesture], the view's changes too, and leaves no trace: the undo and
// redo steps and the timeline are as they were, and a run that was playing plays on. It is harmless without one.
type CancelGesture struct{}

func (CancelGesture) apply(l *Lab) error {
	g := l.gesture
	if g == nil {
		return nil
	}
	l.gesture = nil
	l.undo = g.undo
	if g.step != nil {
		l.returnTo(g.step)
		l.pace.stop()
		if g.mode == playing {
			l.pace.mode = playing
		}
	}
	l.setView(g.view)
	return nil
}
