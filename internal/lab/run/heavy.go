package run

const (
	// heavyWork takes a few milliseconds.
	heavyWork = 50 * InstantWork
	// recentWork is the training of about a second.
	recentWork = 200 * heavyWork
)

// IsHeavy reports whether a pass over a run's points is too much to do between two frames.
func IsHeavy(r *Run) bool { return r.Data().Len()*r.cost > heavyWork }

// HasHeavyStep reports whether even the next step is, with any encoding of points that must come first.
func HasHeavyStep(r *Run) bool {
	return r.BatchSize()*r.cost > heavyWork || r.samples.train.Len() < r.TrainingSize()
}

// Certainty says how far a run's scores can be taken for those of its weights.
type Certainty int

// The certainties.
const (
	Certain   Certainty = iota // they are, or will be by the next frame
	Estimated                  // they are those of a moment ago, and perhaps of a sample
	Pending                    // they are still being measured
)

// CertaintyOf returns that of a run's [Run.Metrics]. Those of a heavy run that is playing are never certain.
func CertaintyOf(r *Run, playing bool) Certainty {
	m := &r.measurement
	switch {
	case !IsHeavy(r) || m.fresh && !playing:
		return Certain
	case playing && m.attempted && m.since*r.cost <= recentWork:
		return Estimated
	}
	return Pending
}
