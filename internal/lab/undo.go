package lab

import (
	"slices"

	"glassnet/internal/scene"
)

const (
	maxUndoSteps = 1000
	maxUndoBytes = 48 << 20
)

// scope is how much an undo step brings back.
type scope int

const (
	setupOnly  scope = iota // settings and points; training goes on from the present weights
	everything              // also the weights, the epoch and the history
	andTheView
)

type undoStep struct {
	scope    scope
	scene    *scene.Scene
	timeline *timeline
	pinned   *scene.Scene
	bytes    int // what this step alone keeps alive; 0 until a later step is there to compare with
}

type undoStacks struct {
	past, future []undoStep
	inGesture    bool
	joining      bool // the gesture already has its step
	seeking      bool // the last step is a seek, which further seeks join
}

// CanUndo reports whether [Undo] would change anything.
func (l *Lab) CanUndo() bool { return len(l.undo.past) > 0 }

// CanRedo reports whether [Redo] would change anything.
func (l *Lab) CanRedo() bool { return len(l.undo.future) > 0 }

func (l *Lab) capture(scope scope) undoStep {
	return undoStep{scope: scope, scene: l.Scene(), timeline: l.timeline, pinned: l.race.pinned}
}

// remember makes the present the state that the next undo returns to.
func (l *Lab) remember(scope scope) {
	u := &l.undo
	u.future, u.seeking = nil, false
	if u.joining {
		last := &u.past[len(u.past)-1]
		last.scope = max(last.scope, scope)
		return
	}
	u.joining = u.inGesture
	u.past = push(u.past, l.capture(scope))
}

// push adds a step, and forgets the oldest ones past the limits.
func push(steps []undoStep, step undoStep) []undoStep {
	if len(steps) > 0 {
		last := &steps[len(steps)-1]
		last.bytes = weightBytes(last.scene)
		if last.scene.Data != step.scene.Data {
			last.bytes += last.scene.Data.Bytes()
		}
		if last.timeline != step.timeline {
			last.bytes += last.timeline.bytes()
		}
	}
	steps = append(steps, step)
	first, total := len(steps)-1, 0
	for first > 0 && len(steps)-first < maxUndoSteps && total+steps[first-1].bytes <= maxUndoBytes {
		first--
		total += steps[first].bytes
	}
	return slices.Delete(steps, 0, first)
}

// travel returns to the last step of one stack, and leaves the way back on the other.
func (l *Lab) travel(from, to *[]undoStep) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	step := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	present := l.capture(step.scope)
	*to = push(*to, present)
	l.undo.joining, l.undo.seeking = false, false

	target, before := step.scene, l.setup
	if step.scope == setupOnly {
		if kept, fits := present.scene.WithSetupOf(target); fits {
			target, step.timeline = kept, l.timeline
		}
	}
	if step.scope == andTheView {
		l.settings.View = target.Settings.View
	}
	if step.scope > setupOnly {
		l.dropGoal()
	}
	l.timeline = step.timeline
	l.change(target, whatChanged(before, target))
	l.race.restore(step.pinned, l.setup)
	l.revisions.Edits++
}

// Undo takes back the last edit or gesture. With nothing to take back it does nothing.
type Undo struct{}

func (Undo) apply(l *Lab) error {
	l.travel(&l.undo.past, &l.undo.future)
	return nil
}

// Redo takes back the last undo.
type Redo struct{}

func (Redo) apply(l *Lab) error {
	l.travel(&l.undo.future, &l.undo.past)
	return nil
}

// BeginGesture makes the commands up to [EndGesture] one undo step.
type BeginGesture struct{}

func (BeginGesture) apply(l *Lab) error {
	l.undo.inGesture, l.undo.joining = true, false
	return nil
}

// EndGesture ends what [BeginGesture] began. It is harmless without one.
type EndGesture struct{}

func (EndGesture) apply(l *Lab) error {
	l.undo.inGesture, l.undo.joining = false, false
	return nil
}
