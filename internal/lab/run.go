package lab

import (
	"time"

	"glassnet/internal/scene"
)

// Run is one network in training, with its metrics and its history.
type Run struct {
	*engine
	timeline *timeline
	meter    meter

	safe, trial state // the latest state known to be finite, and room to check the next
	unchecked   int   // points trained on since safe
	stopped     bool  // the next step would not be finite

	trained      int // points, and
	trainingTime time.Duration

	weightChanges, metricChanges int
}

func newRun(s *scene.Scene) *Run {
	r := &Run{}
	r.begin(s)
	return r
}

// begin opens a scene with no past.
func (r *Run) begin(s *scene.Scene) {
	r.timeline = &timeline{}
	r.meter = meter{}
	r.trained, r.trainingTime = 0, 0
	r.engine = newEngine(s, r.engine)
	r.replaced()
	r.timeline.add(r, "", false)
}

// change goes on from another scene, and marks the timeline with what was changed.
func (r *Run) change(s *scene.Scene, what string) {
	from := r.Position()
	r.engine = newEngine(s, r.engine)
	r.replaced()
	if !r.timeline.find(&r.safe) {
		r.timeline.add(r, what, from != r.Position())
	}
}

// revisit returns to a moment of the timeline.
func (r *Run) revisit(index int) {
	r.timeline.cursor = index
	saved := &r.timeline.states[index]
	if saved.setup != r.setup {
		r.engine = newEngine(saved.setup, r.engine)
	}
	r.restore(saved)
	r.meter.metrics = r.timeline.moments[index].Metrics
	r.replaced()
}

// replaced follows any change of weights or points that was not training.
func (r *Run) replaced() {
	r.save(&r.safe)
	r.stopped, r.unchecked = false, 0
	r.weightChanges++
	r.metricChanges++
	r.meter.reset(r.setup.Data)
	if r.setup.Data.Len()*r.cost <= instantWork {
		r.measureNow()
	}
}

// advance trains on about so many points, up to goal at most, and returns how many it took.
// Where the timeline already has a future, the changes marked in it are made again.
func (r *Run) advance(points int, goal Position, hurried bool) int {
	t := r.timeline
	if t.hasFuture() && (t.moments[t.cursor+1].leap || r.TrainingSize() == 0) {
		r.revisit(t.cursor + 1)
		return points
	}
	stop := t.nextStop(r.Position(), r.TrainingSize(), hurried)
	from := r.Position()
	done := r.train(points, earlier(goal, stop))
	r.trained += done
	if r.Position() == from {
		return done // The batch is not complete yet.
	}
	r.weightChanges++
	r.meter.outdate(done)
	if r.unchecked += done; r.cost < largeNetwork || r.unchecked >= checkingGap || !r.Position().Before(stop) {
		if r.verify(); r.stopped {
			return done
		}
	}
	switch {
	case r.Position().Before(stop):
	case !t.hasFuture():
		t.add(r, "", false)
		r.meter.start(true)
	case t.moments[t.cursor+1].Change != "":
		r.revisit(t.cursor + 1)
	default:
		t.cursor++
	}
	return done
}

// Copying a large network costs as much as training on fifty points, so it is checked only now and then.
const largeNetwork, checkingGap = 50_000, 4000

// verify makes sure that the weights are finite, by going back if need be.
func (r *Run) verify() {
	if r.unchecked > 0 && !r.keepIfFinite() {
		r.stopAtLastFinite()
	}
	r.unchecked = 0
}

func (r *Run) keepIfFinite() bool {
	r.save(&r.trial)
	finite := r.trial.finite()
	if finite {
		r.safe, r.trial = r.trial, r.safe
	}
	return finite
}

// stopAtLastFinite repeats what failed in ever smaller steps, down to a batch, so that where the run
// stops does not depend on where the slice began.
func (r *Run) stopAtLastFinite() {
	failed := r.Position()
	for r.restore(&r.safe); r.afterBatch().Before(failed); r.restore(&r.safe) {
		r.unchecked = max(r.unchecked/2, 1)
		r.train(r.unchecked, failed)
		if r.Position() == r.safe.at {
			r.train(r.TrainingSize(), r.afterBatch())
		}
		if !r.keepIfFinite() {
			failed = r.Position()
		}
	}
	r.weightChanges++
	r.meter.running = false
	r.restore(&r.safe)
	r.stopped = true
	r.metricChanges++
}

// Diverged reports whether the numbers have outgrown float32: either training has stopped at its
// last finite weights, or their loss is no longer finite.
func (r *Run) Diverged() bool { return r.stopped || r.meter.overflowed }
