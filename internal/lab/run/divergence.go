package run

// Copying a large network costs as much as training on fifty points, so it is checked only now and then.
const (
	largeNetwork = 50_000 // the work of one point
	checkingGap  = 4000   // points
)

// guard keeps a run from being left with numbers that are not finite.
type guard struct {
	lastFinite State
	unchecked  int // points trained on since lastFinite
	stopped    bool
}

// Stopped reports whether training has stopped because its next step would not be finite.
func (r *Run) Stopped() bool { return r.guard.stopped }

// Diverged reports whether the numbers have outgrown float32: either training has stopped at its
// last finite weights, or their loss is no longer finite.
func (r *Run) Diverged() bool { return r.guard.stopped || r.measurement.overflowed }

// CheckFinite makes sure that the weights are finite, by going back if need be.
func (r *Run) CheckFinite() {
	if r.guard.unchecked > 0 && !r.guard.keepIfFinite(r) {
		r.guard.stopAtLastFinite(r)
	}
	r.guard.unchecked = 0
}

func (g *guard) keepIfFinite(r *Run) bool {
	if !r.trainer.Finite() {
		return false
	}
	g.lastFinite.copyFrom(r)
	return true
}

// stopAtLastFinite repeats what failed in ever smaller steps, down to a batch, so that where the run
// stops does not depend on where the slice began.
func (g *guard) stopAtLastFinite(r *Run) {
	failed := r.Position()
	points := g.unchecked
	r.load(&g.lastFinite)
	for r.AfterBatch().Before(failed) {
		points = max(points/2, 1)
		r.takeSteps(points, failed)
		if r.Position() == g.lastFinite.at {
			r.takeSteps(r.TrainingSize(), r.AfterBatch())
		}
		if !g.keepIfFinite(r) {
			failed = r.Position()
		}
		r.load(&g.lastFinite)
	}
	g.stopped = true
	r.measurement.running = false
	r.weightChanges++
	r.metricChanges++
}
