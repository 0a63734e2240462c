package lab

import (
	"time"

	"glassnet/internal/scene"
)

const (
	// Work is counted in the multiplications of a forward pass.
	minGrain    = 20_000
	maxGrain    = 1 << 26
	instantWork = 400_000 // little enough to do inside a command

	maxSliceTime    = time.Millisecond
	measureInterval = time.Second / 30
)

// Work does what is due at now, for about as long as budget: training, measuring, the rival and
// the landscape. It returns how long the caller may sleep before calling again; if idle, nothing
// is due until the next command. No result depends on how the calls fall.
func (l *Lab) Work(now time.Time, budget time.Duration) (sleep time.Duration, idle bool) {
	defer l.notice()
	l.accrue(now)
	target := min(budget/4, maxSliceTime)
	began := time.Now()
	for spent := time.Duration(0); ; {
		trained := l.trained
		worked, full := l.slice(now)
		if !worked {
			break
		}
		took := time.Since(began) - spent
		spent += took
		if l.trained > trained {
			l.trainingTime += took
		}
		if took > target {
			l.pace.grain = max(l.pace.grain/2, minGrain)
		} else if full && took < target/2 {
			l.pace.grain = min(l.pace.grain*2, maxGrain)
		}
		if spent+took >= budget {
			return 0, false
		}
	}
	if !l.canTrain() {
		return 0, true
	}
	return l.untilDue(), false
}

// slice does the most urgent job for one grain. It reports whether there was one, and whether it took the whole grain.
func (l *Lab) slice(now time.Time) (worked, full bool) {
	grain := l.pace.grain
	if !l.canTrain() {
		l.verify()
	}
	if l.measureDue(now) {
		l.pace.measuredAt = now
		l.meter.start(l.canTrain())
		l.race.startMeasuring()
	}
	if l.meter.running {
		return true, l.measure(l.pointsIn(2 * grain))
	}
	if worked, full := l.race.follow(l.Position(), grain, l.hurried()); worked {
		l.revisions.Metrics++
		return true, full
	}
	l.pace.surveyTurn = !l.pace.surveyTurn
	if (l.pace.surveyTurn || !l.trainingDue()) && l.surveySlice(now, grain) {
		return true, false
	}
	if !l.trainingDue() {
		return !l.canTrain() && l.race.finish(), false
	}
	return true, l.trainSlice(l.pointsIn(grain))
}

// pointsIn returns how many points make so much work. The kernels need a few at once to be quick.
func (r *Run) pointsIn(work int) int { return max(work/r.cost, 1+4*count(r.setup.Data.Images != nil)) }

// measureDue keeps the live figures fresh, at a small share of the time that training could use.
func (l *Lab) measureDue(now time.Time) bool {
	if l.meter.fresh || l.meter.running {
		return false
	}
	if unmeasured := !l.meter.metrics.Train.HasLoss && l.trained == 0 && !l.meter.rough; unmeasured || !l.canTrain() {
		return true
	}
	return now.Sub(l.pace.measuredAt).Abs() >= measureInterval && (l.meter.since >= l.measuringGap() || l.meter.since > 0 && !l.trainingDue())
}

func (l *Lab) trainSlice(points int) (full bool) {
	p := &l.pace
	goal := never
	switch {
	case p.hasGoal():
		goal = p.goal
	case l.hurried() || l.TrainingSize() == 0:
	case l.settings.View.Speed == scene.SpeedPoint:
		if !l.batchVisited() && !l.visitPoint() {
			p.credit--
			return false
		}
		goal = l.afterBatch()
	default:
		points = int(min(float64(points), p.credit+1))
	}
	done := l.advance(points, goal, l.hurried())
	arrived := !l.Position().Before(goal)
	switch {
	case l.stopped || arrived && p.hasGoal():
		p.stop()
	case arrived:
		p.credit--
	case goal == never && !l.hurried():
		p.credit -= float64(done)
	}
	return done >= l.pointsIn(p.grain)
}
