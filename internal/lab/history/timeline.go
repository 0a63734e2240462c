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

	journal journal
	applied int // how many of the journal's edits are not after the present

	curve     curve
	snapshots *snapshots
}

// New returns the timeline of a scene, with a run at the scene's position.
func New(s *scene.Scene) *Timeline {
	t := &Timeline{run: run.New(s)}
	t.begin(s)
	return t
}

// Open replaces the run and its past by another scene's.
func (t *Timeline) Open(s *scene.Scene) {
	t.run.Open(s)
	t.begin(s)
}

func (t *Timeline) begin(s *scene.Scene) {
	t.journal = journal{start: s}
	t.applied = 0
	t.curve = curve{}
	t.snapshots = &snapshots{}
	t.addMoment("")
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

// Scene returns the present as a document. It allocates.
func (t *Timeline) Scene() *scene.Scene { return t.run.Scene() }

func (t *Timeline) hasFuture() bool { return len(t.Past()) < len(t.curve.moments) }

// Change goes on from an edited copy of the present scene. Any future that the timeline had is cut off.
func (t *Timeline) Change(next *scene.Scene) {
	t.run.CheckFinite()
	t.CutFuture()
	before := t.run.Scene()
	t.run.Change(next)
	if !next.Progress.Begun() {
		t.begin(next) // Nothing has been learnt yet, so this is only another start.
		return
	}
	edit := newEdit(before, next)
	t.journal.edits = append(t.journal.edits, edit)
	t.applied++
	t.addMoment(edit.what)
}

// CutFuture forgets all that comes after the present.
func (t *Timeline) CutFuture() {
	if !t.hasFuture() {
		return
	}
	t.journal.edits = slices.Clip(t.journal.edits[:t.applied])
	t.curve.cutAfter(t.run.Position())
	t.dropStraySnapshots()
}

// Advance trains on about so many points, up to the goal at most, and returns how many it took. Where the
// timeline already has a future, its edits are made again. In a hurry, new moments lie further apart.
func (t *Timeline) Advance(points int, goal run.Position, hurried bool) int {
	retracing := t.hasFuture()
	stop := t.nextStop(hurried)
	done := t.run.Train(points, run.Earlier(goal, stop))
	if t.run.Position().Before(stop) {
		return done
	}
	t.run.CheckFinite()
	switch {
	case t.run.Stopped():
	case retracing:
		t.applyDueEdits()
		if t.presentMoment() != nil {
			t.takeSnapshot()
		}
	default:
		t.addMoment("")
		t.run.StartMeasuring(run.Rough)
	}
	return done
}

// nextStop returns the position of the next edit or moment, or where the next moment should be.
func (t *Timeline) nextStop(hurried bool) run.Position {
	if !t.hasFuture() {
		return t.curve.nextDue(t.run.Position(), t.run.TrainingSize(), hurried)
	}
	stop := t.curve.moments[len(t.Past())].At
	if t.applied < len(t.journal.edits) {
		stop = run.Earlier(stop, t.journal.edits[t.applied].at)
	}
	return stop
}

func (t *Timeline) applyDueEdits() {
	due := t.journal.editsUpTo(t.run.Position())
	if t.applied < due {
		t.run.Change(t.journal.edits[due-1].after)
		t.applied = due
	}
}

// addMoment makes the present the last moment. Its metrics are the latest, until fresh ones come.
func (t *Timeline) addMoment(change string) {
	t.curve.add(Moment{At: t.run.Position(), Time: t.run.Time(), Metrics: t.run.Metrics(), Change: change})
	if change != "" || t.curve.isFull() {
		t.curve.thinIfFull()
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
