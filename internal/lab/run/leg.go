package run

import (
	"slices"
	"time"
)

// Leg is where a stretch of training or measuring has led one run, for another with the same setup to take over.
// It shares nothing that either will change.
type Leg struct {
	// Trained counts the points since the leg before, and Took is the time for them.
	Trained int
	Took    time.Duration

	state   *State
	stopped bool
	scores  *measurement // nil unless they are those of the state
}

// LegOf returns a run's present, with its scores if they have been measured since it last trained.
func LegOf(r *Run) Leg {
	r.CheckFinite()
	r.guard.lastFinite.shared = true
	leg := Leg{state: new(r.guard.lastFinite), stopped: r.Stopped()}
	if m := r.measurement; m.attempted && m.since == 0 && !m.running {
		leg.scores = m.clone()
	}
	return leg
}

// ScoresOf returns a leg that has only the scores, of a run that has not trained since its last leg.
func ScoresOf(r *Run) Leg { return Leg{scores: r.measurement.clone()} }

// StartOf returns a run's present with whatever scores it has, from which [Leg.Run] goes on.
func StartOf(r *Run) Leg {
	leg := LegOf(r)
	leg.scores = r.measurement.clone()
	return leg
}

func (m measurement) clone() *measurement {
	m.predicted = slices.Clone(m.predicted)
	return &m
}

// Run returns a new run that is like the one that [StartOf] was given.
func (leg Leg) Run() *Run {
	r := &Run{}
	r.Restore(leg.state, Metrics{})
	r.guard.stopped = leg.stopped
	r.measurement = *leg.scores.clone()
	return r
}

// HasWeights reports whether the leg is more than scores.
func (leg Leg) HasWeights() bool { return leg.state != nil }

// GiveWeights does to a run what training it to the leg's position would.
func (leg Leg) GiveWeights(r *Run) {
	// Only training needs the optimizer's memory, and the next leg will most likely come first.
	weights := *leg.state
	weights.velocity = nil
	weights.squares = nil
	r.load(&weights)
	r.lacksMemory = true
	r.guard.lastFinite = *leg.state
	r.guard.unchecked = 0
	r.guard.stopped = leg.stopped
	r.measurement.running = false
	r.measurement.outdate(max(leg.Trained, 1))
	r.weightChanges++
	if leg.stopped {
		r.metricChanges++
	}
}

// GiveScores reports whether the leg had any for the run, which must have its weights.
func (leg Leg) GiveScores(r *Run) bool {
	if leg.scores == nil {
		return false
	}
	r.measurement = *leg.scores
	r.metricChanges++
	return true
}
