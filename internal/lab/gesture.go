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
	// firstEdit is the lab before the first of the edits that will be merged into one, or nil.
	firstEdit *undoStep
	// movesWeights makes training wait, which would else pull the weights from under the finger.
	movesWeights bool
}

func (g *gesture) holdsTraining() bool { return g != nil && g.movesWeights }

// BeginGesture makes the commands up to [EndGesture] one undo step, and one edit in the journal.
// It ends any gesture before it, as Undo and Redo do.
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

// EndGesture ends what [BeginGesture] began. It is harmless without one. If training went on during the gesture,
// the run goes back to its first edit, makes them all there as one, and catches up at full speed.
type EndGesture struct{}

func (EndGesture) apply(l *Lab) error {
	l.endGesture()
	return nil
}

func (l *Lab) endGesture() {
	g := l.gesture
	l.gesture = nil
	if g == nil || g.firstEdit == nil {
		return
	}
	merged := l.timeline.Merged(g.firstEdit.timeline)
	if merged == nil {
		return
	}
	reached := l.Run().Position()
	l.returnTo(g.firstEdit)
	l.change(merged)
	l.catchUp(reached)
}

// noteEdit comes before each edit. A restart or a seek within the gesture begins another series to merge.
func (l *Lab) noteEdit() {
	if g := l.gesture; g != nil && (g.firstEdit == nil || !l.timeline.Follows(g.firstEdit.timeline)) {
		g.firstEdit = l.capture(runStep)
	}
}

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
