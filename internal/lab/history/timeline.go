// Package history keeps a run's past, and goes back and forth along it.
//
// Runs repeat bit for bit, so the journal (the start, and each edit with its position) is the whole
// history. Moments add the scores along the way, and snapshots only make going back quick.
package history

import (
	"slices"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// Timeline is a run with its past. The run must be trained, measured and changed only through it.
type Timeline struct {
	run *run.Run

	journal scene.Journal // without Losses, which are in curve
	applied int           // how many of the journal's edits are not after the present

	curve     curve
	snapshots *snapshots
}

// New returns the timeline of a scene, with a run at the scene's position.
func New(s *scene.Scene) *Timeline {
	t := &Timeline{run: run.New(s.Alone())}
	t.takeJournal(s.Journal())
	return t
}

// Open replaces the run and its past by another scene's.
func (t *Timeline) Open(s *scene.Scene) {
	t.run.Open(s.Alone())
	t.takeJournal(s.Journal())
}

// Run returns the run, which is the same one for as long as the timeline lives.
func (t *Timeline) Run() *run.Run { return t.run }

// Moments returns the loss history, oldest first. After a [Timeline.Seek] it runs on past the present.
func (t *Timeline) Moments() []Moment { return t.curve.moments }

// Past returns the moments that are not after the present. There is always one.
func (t *Timeline) Past() []Moment { return t.curve.upTo(t.run.Position()) }

// PastStates yields the states of the past that are still held, newest first.
func (t *Timeline) PastStates(yield func(*run.State) bool) {
	for _, saved := range slices.Backward(t.snapshots.upTo(t.run.Position())) {
		if !yield(&saved.state) {
			return
		}
	}
}

// HasFuture reports whether the run has been taken back along the timeline.
func (t *Timeline) HasFuture() bool { return t.curve.goesBeyond(t.run.Position()) }

// Change goes on from an edited copy of the present scene. Any future that the timeline had is cut off.
func (t *Timeline) Change(next *scene.Scene) {
	t.run.CheckFinite()
	t.CutFuture()
	if !next.Progress.Begun() {
		t.run.Change(next)
		t.takeJournal(next.Journal()) // Nothing has been learnt yet, so this is only another start.
		return
	}
	edit := scene.Diff(t.run.Scene(), next)
	if edit == nil {
		return
	}
	t.run.Change(next)
	t.record(edit)
}

// record adds an edit that has been made to the journal, and marks the curve.
func (t *Timeline) record(edit *scene.Edit) {
	t.journal.Edits = append(t.journal.Edits, edit)
	t.applied++
	t.addMoment()
	t.keepWithinLimit()
}

// CutFuture forgets all that comes after the present.
func (t *Timeline) CutFuture() {
	if !t.HasFuture() {
		return
	}
	t.journal.Edits = slices.Clip(t.journal.Edits[:t.applied])
	t.curve.cutAfter(t.run.Position())
	t.dropStraySnapshots()
}

// Advance trains on about so many points, up to the goal at most, and returns how many it took. Where the
// timeline already has a future, its edits are made again. In a hurry, new moments lie further apart.
func (t *Timeline) Advance(points int, goal run.Position, hurried bool) (done int) {
	t.move(hurried, func(stop run.Position) { done = t.run.Train(points, run.Earlier(goal, stop)) })
	return done
}

// move has the run trained up to the next edit or moment at most, and does what is due there.
func (t *Timeline) move(hurried bool, train func(stop run.Position)) {
	retracing := t.HasFuture()
	stop := run.Earlier(t.curve.nextStop(t.run.Position(), t.run.TrainingSize(), hurried), t.NextEdit())
	from := t.run.Position()
	train(stop)
	stoppedEarly := t.run.Position() != from && t.run.OutOfPatience()
	if t.run.Position().Before(stop) && !stoppedEarly {
		return
	}
	t.run.CheckFinite()
	switch {
	case t.run.Stopped():
	case retracing:
		t.applyDueEdits()
		if t.presentMoment() != nil {
			t.takeSnapshot()
		}
	case stoppedEarly:
		t.record(scene.EarlyStop(t.run.Position()))
		t.run.StartMeasuring(run.Rough)
	default:
		t.addMoment()
		t.run.StartMeasuring(run.Rough)
	}
}

func (t *Timeline) applyDueEdits() {
	due := editsUpTo(&t.journal, t.run.Position())
	if t.applied < due {
		t.run.Change(edited(t.run.Scene(), t.journal.Edits[t.applied:due]))
		t.applied = due
	}
}

// addMoment makes the present the last moment. Its metrics are the latest, until fresh ones come.
func (t *Timeline) addMoment() {
	now := t.run.Position()
	moment := Moment{At: now, Time: t.run.Time(), Metrics: t.run.Metrics(), Change: t.changeAt(now)}
	thinned := t.curve.append(moment)
	if thinned || isMarked(moment) {
		t.dropStraySnapshots()
	}
	t.takeSnapshot()
}

// presentMoment returns the moment at the run's very position, or nil.
func (t *Timeline) presentMoment() *Moment { return t.curve.at(t.run.Position()) }

// MeasureSome is [run.Run.MeasureSome], and notes the scores on the timeline.
func (t *Timeline) MeasureSome(points int) (more bool) {
	more = t.run.MeasureSome(points)
	if !more {
		t.noteMetrics()
	}
	return more
}

// Measure is [run.Run.Measure], and notes the scores on the timeline.
func (t *Timeline) Measure() {
	t.run.Measure()
	t.noteMetrics()
}

func (t *Timeline) noteMetrics() {
	if moment := t.presentMoment(); moment != nil {
		moment.Metrics = t.run.Metrics()
	}
}
