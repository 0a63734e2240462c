package lab

import (
	"time"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// Work is counted as in package run.
const (
	minSliceWork = 20_000
	maxSliceWork = 1 << 26
	// Measuring has no way back to go, so a slice of it takes more points than one of training.
	measuredPerTrained = 2

	maxSliceTime    = time.Millisecond
	slicesPerBudget = 4
	measureInterval = time.Second / 30
)

// slice is what came of one short stretch of work.
type slice int

const (
	nothingDue slice = iota
	shortSlice       // the work ran out first, so its time says nothing about the machine's speed
	fullSlice
)

func sliceOf(full bool) slice {
	if full {
		return fullSlice
	}
	return shortSlice
}

// throughput is what has been learnt of the machine's speed.
type throughput struct {
	sliceWork    int
	trained      int           // points of the main run, which took
	trainingTime time.Duration // in slices, and
	scouted      time.Duration // elsewhere
}

// adapt keeps slices near the target time.
func (t *throughput) adapt(done slice, took, target time.Duration) {
	if took > target {
		t.sliceWork = max(t.sliceWork/2, minSliceWork)
	} else if done == fullSlice && took < target/2 {
		t.sliceWork = min(t.sliceWork*2, maxSliceWork)
	}
}

func (t *throughput) pointsPerSecond() float64 {
	took := t.trainingTime + t.scouted
	if took == 0 {
		return 0
	}
	return float64(t.trained) / took.Seconds()
}

// Work does what is due at now, for about as long as budget: measuring, keeping the pinned run in step, and
// training. It returns how long the caller may sleep before calling again; if idle, nothing is due until the
// next command, or the crew's next news. No result depends on how the calls fall.
func (l *Lab) Work(now time.Time, budget time.Duration) (sleep time.Duration, idle bool) {
	defer l.updateRevisions()
	l.accrue(now)
	target := min(budget/slicesPerBudget, maxSliceTime)
	began := time.Now()
	var spent time.Duration
	for {
		trained := l.throughput.trained
		done := l.nextSlice(now)
		if done == nothingDue {
			break
		}
		took := time.Since(began) - spent
		spent += took
		if l.throughput.trained > trained {
			l.throughput.trainingTime += took
		}
		l.throughput.adapt(done, took, target)
		if spent+took >= budget {
			return 0, false
		}
	}
	if !l.canTrain() {
		return 0, true
	}
	if l.errands.awaitsScout() {
		return maxSleep, false
	}
	return l.untilDue(), false
}

// nextSlice does a slice of the most urgent work.
func (l *Lab) nextSlice(now time.Time) slice {
	r, work := l.Run(), l.throughput.sliceWork
	if !l.canTrain() {
		r.CheckFinite()
	}
	if l.errands.takeOver(now) {
		return l.errands.nextSlice()
	}
	if l.measuringDue(now) {
		l.startMeasuring(now)
	}
	if r.Measuring() {
		return sliceOf(l.timeline.MeasureSome(r.PointsIn(measuredPerTrained * work)))
	}
	if done := l.comparison.follow(r.Epoch(), work, l.hurried()); done != nothingDue {
		return done
	}
	if l.trainingDue() && run.EncodeSome(r) {
		return shortSlice
	}
	if l.trainingDue() {
		return l.trainSlice(r.PointsIn(work))
	}
	if !l.canTrain() {
		return l.comparison.measureAtRest()
	}
	return nothingDue
}

// measuringDue keeps the live figures fresh, at a small share of the time that training could use.
func (l *Lab) measuringDue(now time.Time) bool {
	r := l.Run()
	switch {
	case r.Measured() || r.Measuring():
		return false
	case r.LacksMetrics() || !l.canTrain():
		return !l.errands.givesWay()
	case now.Sub(l.pace.measuredAt).Abs() < measureInterval:
		return false
	case l.trainingDue():
		return r.TrainedSinceMeasured() >= r.MeasuringGap()
	}
	return r.TrainedSinceMeasured() > 0
}

func (l *Lab) startMeasuring(now time.Time) {
	l.pace.measuredAt = now
	precision := run.Exact
	if l.canTrain() {
		precision = run.Rough
	}
	l.Run().StartMeasuring(precision)
	l.comparison.startMeasuring()
}

// trainSlice trains on up to about so many points, as the pace allows.
func (l *Lab) trainSlice(points int) slice {
	p, r := &l.pace, l.Run()
	done := 0
	switch {
	case p.hasGoal():
		done = l.train(points, p.goal, true)
		if !r.Position().Before(p.goal) {
			p.stop()
		}
	case l.catchingUp():
		done = l.train(points, p.goal, true)
	case l.View().Speed == scene.SpeedMax:
		done = l.train(points, run.Never, true)
	case l.View().Speed == scene.SpeedPoint:
		done = l.trainPointByPoint(points)
	default:
		due := int(min(float64(points), p.credit+1))
		done = l.train(due, run.Never, false)
		p.credit -= float64(done)
	}
	l.throughput.trained += done
	if r.Stopped() {
		p.stop()
	}
	return sliceOf(done >= points)
}

// trainPointByPoint shows one more point of the batch, and with its last takes the step.
func (l *Lab) trainPointByPoint(points int) (done int) {
	if !l.batchVisited() && !l.visitPoint() {
		l.pace.credit--
		return 0
	}
	goal := l.Run().AfterBatch()
	done = l.train(points, goal, false)
	if !l.Run().Position().Before(goal) {
		l.pace.credit--
	}
	return done
}

// train advances the timeline, and pauses at `stop-epoch` or where patience runs out.
func (l *Lab) train(points int, goal run.Position, hurried bool) (done int) {
	goal = l.pace.limit(l.timeline, goal)
	l.pace.pauseAtEnding(l, func() { done = l.timeline.Advance(points, goal, hurried) })
	return done
}
