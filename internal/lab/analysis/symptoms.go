package analysis

import (
	"math"

	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// Skill is the share of a constant answer's loss that a network has got rid of.
const (
	perfectSkill = 0.995
	goodSkill    = 0.85 // No cause is looked for above this.
	enoughSkill  = 0.75 // A network that can reach this is not called too small.
	fairSkill    = 0.5
)

// The shares of one layer that must be dead, or saturated, to be worth a word. Healthy networks have some of both.
const (
	manyDead      = 0.5
	manySaturated = 0.6
)

// symptoms are what can be seen of a run without any experiment.
type symptoms struct {
	run      *run.Run
	settings *scene.Settings
	trend    trend
	neurons  neuronSurvey
	overfits bool
}

// observe needs a run with a finite training loss, and something to tell apart.
func (s *symptoms) observe(timeline *history.Timeline) {
	s.trend = trendOf(timeline)
	s.neurons.survey(s.run, !s.fitsWell())
	s.overfits = overfits(timeline)
}

func (s *symptoms) skillOf(f fit) float64 { return 1 - f.train/s.run.BaselineLoss() }
func (s *symptoms) skill() float64        { return s.skillOf(s.trend.usual) }
func (s *symptoms) fitsWell() bool        { return s.skill() >= goodSkill }

// timesUsualRate returns how many times the usual rate the run's is.
func (s *symptoms) timesUsualRate() float32 {
	return s.settings.Rate / usualRates[s.settings.Optimizer]
}

func (s *symptoms) penalised() bool {
	return s.settings.Penalty != sim.NoPenalty && s.settings.PenaltyRate > 0
}

func (s *symptoms) hasManyDead() bool      { return s.neurons.dead.share >= manyDead }
func (s *symptoms) hasManySaturated() bool { return s.neurons.saturated.share >= manySaturated }

// hasZeroLayer lets sigmoids pass: they give a half even so, and the weights after them move, unless a penalty holds those.
func (s *symptoms) hasZeroLayer() bool {
	return s.neurons.unconnected.share == 1 && (s.settings.Activation != sim.Sigmoid || s.penalised())
}

// wrecked reports whether the first steps have done harm that can be seen.
func (s *symptoms) wrecked() bool {
	return s.trend.waited(firstSteps) && (s.skill() < 0 || s.hasManyDead() || s.hasManySaturated())
}

// sluggish reports whether learning is slow, or has come only a short way in a long time.
func (s *symptoms) sluggish() bool {
	return s.trend.slow(shortWait) || s.trend.waited(longWait) && s.skill() < fairSkill
}

// What the held-out points must show for a run to count as overfitting.
const (
	overfitLossRatio   = 2    // to the training loss
	overfitLeastLoss   = 0.3  // as a share of a constant answer's
	overfitAccuracyGap = 0.12 // below the training accuracy
	overfitRise        = 1.25 // times the lowest loss that they have had
)

// mostSwayedByOne is the most held-out values among which an outlier is looked for, as that takes a pass over them.
const mostSwayedByOne = 200

// overfits reports whether the held-out points do much worse than the rest, and worse than they once did.
func overfits(timeline *history.Timeline) bool {
	r := timeline.Run()
	train := r.Metrics().Train
	test := r.Metrics().Test
	switch {
	case !test.HasLoss || r.TestSize() < fewestHeldOut:
		return false
	case !isFarAboveTraining(r, test.Loss):
		return false
	case train.HasAccuracy && train.Accuracy-test.Accuracy < overfitAccuracyGap:
		return false
	case !train.HasAccuracy && r.TestSize() <= mostSwayedByOne && !isFarAboveTraining(r, heldOutLossWithoutWorst(r)):
		return false
	case timeline.Past()[0].At.Epoch > 0:
		return true // The run was opened without its past.
	}
	lowest := math.Inf(1)
	for _, moment := range timeline.Past() {
		if moment.Metrics.Test.HasLoss {
			lowest = min(lowest, moment.Metrics.Test.Loss)
		}
	}
	return test.Loss > overfitRise*lowest
}

func isFarAboveTraining(r *run.Run, heldOutLoss float64) bool {
	return heldOutLoss >= overfitLossRatio*r.Metrics().Train.Loss && heldOutLoss >= overfitLeastLoss*r.BaselineLoss()
}

// heldOutLossWithoutWorst leaves out the point with the largest loss, since one outlier is no sign of memorising.
func heldOutLossWithoutWorst(r *run.Run) float64 {
	var sum, worst float64
	for point, heldOut := range r.Data().HeldOut {
		if !heldOut {
			continue
		}
		r.Score(run.Span{From: point, To: point + 1, Stride: 1}, func(verdict run.Verdict) {
			sum += float64(verdict.Loss)
			worst = max(worst, float64(verdict.Loss))
		})
	}
	return (sum - worst) / float64(r.TestSize()-1)
}
