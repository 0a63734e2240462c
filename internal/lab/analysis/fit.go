package analysis

import (
	"math"

	"glassnet/internal/lab/run"
)

// fewestHeldOut is how many held-out points it takes for their loss to count as evidence.
const fewestHeldOut = 10

// A trial helps if it lowers the training loss by both of these. The held-out loss must fall by half as much.
const (
	leastShareOfLoss     = 0.2
	leastShareOfBaseline = 0.04
)

// leastAccuracyGain is what a larger network must add. Without it, it is only more sure of the same answers.
const leastAccuracyGain = 0.03

// fit is how well a network does, in a form that can be compared.
type fit struct {
	train, test float64 // the losses
	accuracy    float64 // on the training points

	hasTest, hasAccuracy bool
}

// noFit is that of a network that has diverged, or of a trial that could not be made.
var noFit = fit{train: math.Inf(1), test: math.Inf(1)}

// better returns the better of two fits, in each respect.
func (f fit) better(other fit) fit {
	return fit{
		train:       min(f.train, other.train),
		test:        min(f.test, other.test),
		accuracy:    max(f.accuracy, other.accuracy),
		hasTest:     f.hasTest || other.hasTest,
		hasAccuracy: f.hasAccuracy || other.hasAccuracy,
	}
}

// criterion says whether a fit is clearly better than another. Baseline is the loss of a constant answer.
type criterion func(tried, bar fit, baseline float64) bool

// learnsMore needs a gain on the held-out points too, so that memorising noise does not count.
func learnsMore(tried, bar fit, baseline float64) bool {
	if tried.train >= baseline || !clearlyBelow(tried.train, bar.train, baseline, 1) {
		return false
	}
	return !tried.hasTest || clearlyBelow(tried.test, bar.test, baseline, 0.5)
}

func answersBetter(tried, bar fit, baseline float64) bool {
	moreAreRight := !tried.hasAccuracy || tried.accuracy >= bar.accuracy+leastAccuracyGain
	return moreAreRight && learnsMore(tried, bar, baseline)
}

func generalisesBetter(tried, bar fit, baseline float64) bool {
	return tried.hasTest && clearlyBelow(tried.test, bar.test, baseline, 1)
}

// clearlyBelow reports whether a loss is below the bar by so many times the least gains.
func clearlyBelow(loss, bar, baseline, times float64) bool {
	return loss < bar*(1-times*leastShareOfLoss) && loss < bar-times*leastShareOfBaseline*baseline
}

// fitTally adds up points, or whole measurements, to their mean fit.
type fitTally struct {
	trainLoss, testLoss float64
	right               float64
	trained, heldOut    int
}

func (t *fitTally) addMetrics(metrics run.Metrics) {
	if metrics.Train.HasLoss {
		t.trainLoss += metrics.Train.Loss
		t.right += metrics.Train.Accuracy
		t.trained++
	}
	if metrics.Test.HasLoss {
		t.testLoss += metrics.Test.Loss
		t.heldOut++
	}
}

func (t *fitTally) addVerdict(r *run.Run, verdict run.Verdict) {
	set := r.Data()
	if set.HeldOut[verdict.Point] {
		t.testLoss += float64(verdict.Loss)
		t.heldOut++
		return
	}
	if r.Validates(verdict.Point) {
		return
	}
	t.trainLoss += float64(verdict.Loss)
	t.trained++
	if !set.Regression() && verdict.Class == set.Class(verdict.Point) {
		t.right++
	}
}

func (t *fitTally) mean(r *run.Run) fit {
	if t.trained == 0 || math.IsNaN(t.trainLoss+t.testLoss) {
		return noFit
	}
	mean := noFit
	mean.train = t.trainLoss / float64(t.trained)
	if !r.Data().Regression() {
		mean.accuracy = t.right / float64(t.trained)
		mean.hasAccuracy = true
	}
	if t.heldOut > 0 && r.TestSize() >= fewestHeldOut {
		mean.test = t.testLoss / float64(t.heldOut)
		mean.hasTest = true
	}
	return mean
}
