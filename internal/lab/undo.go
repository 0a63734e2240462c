package lab

import (
	"slices"

	"glassnet/internal/lab/history"
	"glassnet/internal/scene"
)

const (
	maxUndoSteps = 1000
	maxUndoBytes = 48 << 20
)

// stepKind says what an undo step takes back. A gesture is of the last kind listed that it has.
type stepKind int

const (
	pinStep    stepKind = iota // only the comparison; the main run goes on
	pointsStep                 // as runStep, but a playing run then catches up with where it was
	seekStep                   // as runStep, and further seeks join it
	runStep                    // the comparison and the main run: its weights, position and history
	loadStep                   // the view and the workspace too
)

// undoStep is the lab as it was before a change.
type undoStep struct {
	kind       stepKind
	timeline   *history.Bookmark
	comparison comparisonBookmark
	view       scene.View
	workspace  []byte
	swap       func() // that of a [LoadAndSwap], or nil
	bytes      int    // what this step alone keeps alive; 0 until a later step is there to compare with
}

type undoStacks struct{ past, future []*undoStep }

func (u *undoStacks) endsInSeek() bool {
	return len(u.future) == 0 && len(u.past) > 0 && u.past[len(u.past)-1].kind == seekStep
}

// CanUndo reports whether [Undo] would change anything.
func (l *Lab) CanUndo() bool { return len(l.undo.past) > 0 }

// CanRedo reports whether [Redo] would change anything.
func (l *Lab) CanRedo() bool { return len(l.undo.future) > 0 }

func (l *Lab) capture(kind stepKind) *undoStep {
	return &undoStep{
		kind:       kind,
		timeline:   l.timeline.Bookmark(),
		comparison: l.comparison.bookmark(),
		view:       *l.View(),
		workspace:  l.workspace,
	}
}

// remember makes the present the state that the next undo returns to. Every edit begins with it.
func (l *Lab) remember(kind stepKind) {
	l.revisions.Edits++
	if g := l.gesture; g != nil && g.step != nil {
		g.step.kind = max(g.step.kind, kind)
		if kind == pinStep {
			g.firstEdit = nil // Merging would go back to before the pin.
		}
		return
	}
	step := l.capture(kind)
	if l.gesture != nil {
		l.gesture.step = step
	}
	l.undo = undoStacks{past: push(l.undo.past, step)}
}

// push adds a step, and forgets the oldest ones past the limits.
func push(steps []*undoStep, step *undoStep) []*undoStep {
	if len(steps) > 0 {
		last := steps[len(steps)-1]
		last.bytes = last.timeline.BytesBeyond(step.timeline) + last.comparison.bytesBeyond(step.comparison)
	}
	oldest, total := len(steps), 0
	for oldest > 0 && len(steps)-oldest+1 < maxUndoSteps && total+steps[oldest-1].bytes <= maxUndoBytes {
		oldest--
		total += steps[oldest].bytes
	}
	return append(slices.Delete(steps, 0, oldest), step)
}

// travel returns to the last step of one stack, and leaves the way back on the other.
func (l *Lab) travel(from, to *[]*undoStep) {
	l.endGesture()
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	step := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	back := l.capture(step.kind)
	back.swap = step.swap
	*to = push(*to, back)
	l.revisions.Edits++

	reached := l.Run().Position()
	l.returnTo(step)
	if step.kind != pinStep {
		l.pace.dropGoal()
	}
	if l.Run().Ending() != nil {
		l.pace.stop() // The run that comes back had finished.
	}
	if step.kind == pointsStep && l.pace.mode == playing {
		l.catchUp(reached)
	}
}

func (l *Lab) returnTo(step *undoStep) {
	l.comparison.returnTo(step.comparison)
	if step.kind != pinStep {
		l.timeline.Return(step.timeline)
	}
	if step.kind == loadStep {
		l.setView(step.view)
		l.workspace = step.workspace
	}
	if step.swap != nil {
		step.swap()
	}
}

// Undo returns to the moment before the last edit or gesture, and cuts the journal there. Play goes on: after an
// edit of points it first catches up at full speed, so that the run is as if that edit had never been made.
// With nothing to take back it does nothing.
type Undo struct{}

func (Undo) apply(l *Lab) error {
	l.travel(&l.undo.past, &l.undo.future)
	return nil
}

// Redo returns to the moment before the last undo.
type Redo struct{}

func (Redo) apply(l *Lab) error {
	l.travel(&l.undo.future, &l.undo.past)
	return nil
}
