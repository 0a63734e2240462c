package history

import (
	"glassnet/internal/lab/run"
)

// Seek goes as near to a position as it can at once, without passing it. It returns the position up to
// which [Timeline.Advance] should then train: the one asked for, or else the nearer end of the timeline.
func (t *Timeline) Seek(to run.Position) run.Position {
	if points := t.run.Data(); points.HasImages() && points.Len() == 0 {
		return t.run.Position() // Nothing can be trained again until the images have come.
	}
	t.keepWayBack()
	moments := t.curve.moments
	to = run.Earlier(to, moments[len(moments)-1].At)
	if to.Before(moments[0].At) {
		to = moments[0].At
	}
	now := t.run.Position()
	usable := t.snapshots.upTo(to)
	switch {
	case len(usable) > 0 && (to.Before(now) || now.Before(usable[len(usable)-1].state.Position())):
		t.restore(usable[len(usable)-1])
	case to.Before(now):
		t.restart()
	}
	return to
}

// keepWayBack makes the present a moment, if it is beyond the last one.
func (t *Timeline) keepWayBack() {
	t.run.CheckFinite()
	if !t.HasFuture() && t.presentMoment() == nil {
		t.addMoment()
	}
}

func (t *Timeline) restore(saved *snapshot) {
	at := saved.state.Position()
	t.run.Restore(&saved.state, t.curve.at(at).Metrics)
	t.applied = editsUpTo(&t.journal, at)
}

// restart goes to the journal's start.
func (t *Timeline) restart() {
	t.run.Open(t.journal.Start)
	t.applied = 0
	t.applyDueEdits()
	t.takeSnapshot()
}
