package history

import (
	"math"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

const (
	// A loss of this many times that of a constant answer has exploded, though it may still be finite.
	explodedFactor = 1e9
	// maxRecoveryWork is the most training that is done again inside one command: about a second's.
	maxRecoveryWork = 1e9
)

// Exploded reports whether training has ruined the weights: the run has diverged, or its loss has grown
// beyond all measure. The second is all that can be seen of some runs that were saved after they diverged.
func (t *Timeline) Exploded() bool {
	if t.run.Diverged() {
		return true
	}
	score := t.run.Metrics().Train
	return score.HasLoss && !t.isSound(score) && t.bestMoment() != nil
}

func (t *Timeline) isSound(score run.Score) bool {
	return score.HasLoss && score.Loss < explodedFactor*max(t.run.BaselineLoss(), 1)
}

// SeekLowestLoss goes to the moment at which the present network did best on the present points.
// It reports whether there is a sound one that can be reached soon.
func (t *Timeline) SeekLowestLoss() bool {
	best := t.bestMoment()
	if best == nil {
		return false
	}
	goal := t.Seek(best.At)
	for t.run.Position().Before(goal) && t.run.TrainingSize() > 0 && !t.run.Stopped() {
		t.Advance(t.run.TrainingSize(), goal, true)
	}
	return t.run.Position() == goal
}

// bestMoment looks back as far as the last change of points, shape or weights. It returns nil if it finds none.
func (t *Timeline) bestMoment() (best *Moment) {
	since := t.journal.Start.Position()
	for _, edit := range t.journal.Edits[:t.applied] {
		if setting := scene.Lookup(edit.Subject()); setting == nil || setting.Effect != scene.Continues {
			since = edit.At
		}
	}
	lowest := math.Inf(1)
	past := t.Past()
	for i, moment := range past {
		score := moment.Metrics.Train
		if !moment.At.Before(since) && t.isSound(score) && score.Loss <= lowest && t.workToReach(moment) <= maxRecoveryWork {
			best = &past[i]
			lowest = score.Loss
		}
	}
	return best
}

// workToReach estimates the training from the nearest snapshot, or from the start.
func (t *Timeline) workToReach(moment Moment) float64 {
	from := t.curve.moments[0].Time
	if usable := t.snapshots.upTo(moment.At); len(usable) > 0 {
		from = usable[len(usable)-1].time
	}
	return (moment.Time - from) * float64(t.run.TrainingSize()) * float64(t.run.Cost())
}
