package lab

import "glassnet/internal/scene"

// race runs a pinned scene beside the main run.
type race struct {
	pinned *scene.Scene // at its starting weights; nil if nothing is pinned
	rival  *Run         // nil until a setting differs
}

// Pin keeps the present settings as a rival. From then on a change of setting starts both runs
// again from the same starting weights, and they train in step. Other data, or other classes,
// move the pin to the new scene.
type Pin struct{}

func (Pin) apply(l *Lab) error {
	l.race = race{pinned: l.Scene().Restarted()}
	l.revisions.Metrics++
	return nil
}

// Unpin ends the comparison.
type Unpin struct{}

func (Unpin) apply(l *Lab) error {
	l.race = race{}
	l.revisions.Metrics++
	return nil
}

// Pinned reports whether a run is pinned.
func (l *Lab) Pinned() bool { return l.race.pinned != nil }

// Rival returns the pinned run, or nil while no setting differs from the main run's.
func (l *Lab) Rival() *Run { return l.race.rival }

// restore starts the pinned scene afresh against main. It catches up in Work.
func (r *race) restore(pinned, main *scene.Scene) {
	*r = race{pinned: pinned}
	if pinned != nil && len(learningDifferences(pinned, main)) > 0 {
		r.rival = newRun(pinned)
	}
}

// sameTask reports whether the points of one scene fit the network of the other.
func sameTask(a, b *scene.Scene) bool {
	return a.Data.Dims == b.Data.Dims && len(a.Data.Classes) == len(b.Data.Classes)
}

// shareEdit gives the rival the main run's edited points.
func (r *race) shareEdit(before, after *scene.Scene) {
	switch {
	case r.pinned == nil || before.Data == after.Data:
	case !sameTask(r.pinned, after):
		*r = race{pinned: after.Restarted()}
	default:
		r.pinned = r.pinned.WithPoints(after.Data)
		if r.rival != nil {
			r.rival.change(r.rival.scene().WithPoints(after.Data), ChangedPoints)
		}
	}
}

func (r *race) startMeasuring() {
	if r.rival != nil && !r.rival.meter.running {
		r.rival.meter.start(false)
	}
}

// follow does a slice of what keeps the rival at the main run's epoch.
func (r *race) follow(main Position, grain int, hurried bool) (worked, full bool) {
	rival, goal := r.rival, Position{Epoch: main.Epoch}
	switch {
	case rival == nil:
		return false, false
	case rival.meter.running:
		return true, rival.measure(rival.pointsIn(2 * grain))
	case main.Epoch < rival.Epoch() && rival.timeline.moments[0].At != rival.Position():
		rival.seek(goal)
		rival.meter.start(false)
		return true, false
	case rival.Position().Before(goal) && !rival.stopped && rival.TrainingSize() > 0 && !rival.timeline.leapsPast(goal):
		points := rival.pointsIn(grain)
		return true, rival.advance(points, goal, hurried) >= points
	}
	return false, false
}

// finish measures the rival once it has come to rest, and reports whether there was need.
func (r *race) finish() bool {
	if r.rival == nil || r.rival.meter.fresh {
		return false
	}
	r.startMeasuring()
	return true
}

// Differences returns the settings in which the main run differs from the pinned one. It allocates.
func (l *Lab) Differences() []*scene.Setting { return learningDifferences(l.race.pinned, l.setup) }
