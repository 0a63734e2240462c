package analysis

import (
	"math"

	"glassnet/internal/lab/history"
)

// wait is how much training, since the last edit, a verdict needs.
type wait struct{ epochs, steps float64 }

var (
	firstSteps = wait{steps: 10}
	shortWait  = wait{epochs: 8, steps: 200}
	longWait   = wait{epochs: 40, steps: 1000}
)

// An epoch of more points than this counts as several, in a wait for a verdict that trials will check.
const pointsOfAnEpoch = 1000

// The share by which the loss has fallen, from the earlier half of the training to the later half.
const (
	flatFall = 0.01
	slowFall = 0.1
)

// jitterShare is how far above its lowest the usual loss must be for the loss to count as jumping about.
const jitterShare = 0.15

// trend is how the loss has gone since the last edit.
type trend struct {
	epochs, steps, points float64
	earlier, later        float64 // the lowest training loss in each half
	usual                 fit     // the mean over the last quarter
}

func trendOf(timeline *history.Timeline) trend {
	r := timeline.Run()
	moments := sinceLastEdit(timeline.Past())
	began := moments[0].Time
	t := trend{epochs: r.Time() - began, earlier: math.Inf(1), later: r.Metrics().Train.Loss}
	t.points = t.epochs * float64(r.TrainingSize())
	t.steps = t.epochs * math.Ceil(float64(r.TrainingSize())/float64(r.Settings().Batch))

	var lastQuarter fitTally
	lastQuarter.addMetrics(r.Metrics())
	for _, moment := range moments {
		if !moment.Metrics.Train.HasLoss {
			continue
		}
		elapsed := moment.Time - began
		if elapsed <= t.epochs/2 {
			t.earlier = min(t.earlier, moment.Metrics.Train.Loss)
		} else {
			t.later = min(t.later, moment.Metrics.Train.Loss)
		}
		if elapsed > t.epochs*3/4 {
			lastQuarter.addMetrics(moment.Metrics)
		}
	}
	t.usual = lastQuarter.mean(r)
	return t
}

func sinceLastEdit(past []history.Moment) []history.Moment {
	first := len(past) - 1
	for first > 0 && past[first].Change == "" {
		first--
	}
	return past[first:]
}

func (t *trend) waited(w wait) bool {
	return t.steps >= w.steps && max(t.epochs, t.points/pointsOfAnEpoch) >= w.epochs
}

// slow reports whether the loss has fallen only a little, over at least a wait.
func (t *trend) slow(w wait) bool { return t.waited(w) && t.later > t.earlier*(1-slowFall) }

// flat reports whether the loss has stopped falling.
func (t *trend) flat() bool {
	return t.epochs >= longWait.epochs && t.steps >= longWait.steps && t.later > t.earlier*(1-flatFall)
}

func (t *trend) jitters() bool { return t.usual.train > t.later*(1+jitterShare) }
