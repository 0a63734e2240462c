package lab

import (
	"time"

	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

const (
	pointsPerSecond = 5 // at speed=point
	// maxArrears is the most training that is made up for after a stall.
	maxArrears = 125 * time.Millisecond
	minSleep   = 8 * time.Millisecond
	maxSleep   = time.Second
)

type mode int

const (
	paused   mode = iota
	playing       // at full speed up to the goal, if there is one, and then at the view's speed
	stepping      // at full speed up to the goal, without counting as play
	rushing       // at full speed up to the goal
)

// pace decides how much training is due.
type pace struct {
	mode   mode
	goal   run.Position
	credit float64 // points that are due; below 0 when a batch has overshot

	accruedAt  time.Time
	measuredAt time.Time

	visited []int        // at speed=point, the points of one batch that have had their turn
	batchAt run.Position // where that batch begins
}

func (p *pace) start(mode mode, goal run.Position) {
	p.mode = mode
	p.goal = goal
	p.credit = 0
	p.accruedAt = time.Time{}
}

func (p *pace) stop() { p.start(paused, run.Position{}) }

// hasGoal reports whether training ends at the goal.
func (p *pace) hasGoal() bool { return p.mode == stepping || p.mode == rushing }

// dropGoal forgets a goal that was set in a run which is no longer the present one.
func (p *pace) dropGoal() {
	if p.hasGoal() {
		p.stop()
	}
	p.goal = run.Position{}
}

// seeking reports whether the run is on its way to a place on the timeline, where nothing stops it.
func (p *pace) seeking(timeline *history.Timeline) bool {
	return p.mode == stepping && timeline.HasFuture()
}

// limit returns the goal, or `stop-epoch` if that comes first.
func (p *pace) limit(timeline *history.Timeline, goal run.Position) run.Position {
	if p.seeking(timeline) {
		return goal
	}
	return run.Earlier(goal, timeline.Run().StopAhead())
}

// pauseAtEnding calls train, and pauses if that has led to `stop-epoch` or to where patience runs out.
func (p *pace) pauseAtEnding(l *Lab, train func()) {
	r := l.Run()
	from, stop := r.Position(), r.StopAhead()
	seeking := p.seeking(l.timeline)
	train()
	if !seeking && r.Position() != from && (r.Position() == stop || r.OutOfPatience()) {
		p.stop()
		l.revisions.Endings++
	}
}

// Playing reports whether training goes on by itself, after [Play] or [TrainFor].
func (l *Lab) Playing() bool { return l.pace.mode == playing || l.pace.mode == rushing }

// Rushing reports whether the epochs of [TrainFor] are still being trained.
func (l *Lab) Rushing() bool { return l.pace.mode == rushing }

// Visited returns, at speed=point, the points of the present batch that have had their turn, as
// indices into Data. The last is the present one; the weights move with the batch's last.
func (l *Lab) Visited() []int {
	if l.View().Speed != scene.SpeedPoint {
		return nil
	}
	return l.pace.visited
}

// pointRate returns the points a second that the speed asks for.
func (l *Lab) pointRate() float64 {
	if l.View().Speed == scene.SpeedPoint {
		return pointsPerSecond
	}
	return float64(l.View().Speed) * float64(l.Run().TrainingSize())
}

func (l *Lab) catchingUp() bool {
	return l.pace.mode == playing && l.Run().Position().Before(l.pace.goal)
}

func (l *Lab) hurried() bool {
	return l.pace.hasGoal() || l.catchingUp() || l.View().Speed == scene.SpeedMax
}

// accrue adds the training that has fallen due since the last call.
func (l *Lab) accrue(now time.Time) {
	p := &l.pace
	if p.mode == playing && !l.hurried() && !p.accruedAt.IsZero() {
		rate := l.pointRate()
		seconds := max(now.Sub(p.accruedAt).Seconds(), 0)
		p.credit = min(p.credit+rate*seconds, rate*maxArrears.Seconds())
	}
	p.accruedAt = now
}

func (l *Lab) canTrain() bool {
	return l.pace.mode != paused && l.Run().TrainingSize() > 0 && !l.gesture.holdsTraining() && !l.errands.halts()
}

func (l *Lab) trainingDue() bool { return l.canTrain() && (l.hurried() || l.pace.credit >= 0) }

// untilDue returns how long it is until more training falls due.
func (l *Lab) untilDue() time.Duration {
	seconds := min(-l.pace.credit/l.pointRate(), maxSleep.Seconds())
	return max(time.Duration(seconds*float64(time.Second)), minSleep)
}

// catchUp trains again up to a position that the run has been taken back from. As much as takes a
// few milliseconds is done at once, so that the picture does not jump back; Work does the rest.
func (l *Lab) catchUp(to run.Position) {
	const workAtOnce = 25 * run.InstantWork
	r := l.Run()
	if r.TrainingSize() == 0 {
		return
	}
	points := workAtOnce / r.Cost()
	for points > 0 && r.Position().Before(to) && !r.Stopped() {
		if r.Measuring() {
			l.timeline.MeasureSome(points)
			points -= r.Data().Len()
		} else {
			endings := l.revisions.Endings
			points -= max(l.train(points, to, true), 1)
			if l.revisions.Endings != endings {
				return
			}
		}
	}
	switch {
	case !r.Position().Before(to) || l.pace.hasGoal():
	case l.pace.mode == playing:
		l.pace.goal = to
	default:
		l.pace.start(stepping, to)
	}
}

// visitPoint shows the next point, and reports whether the batch is then complete.
func (l *Lab) visitPoint() bool {
	p, r := &l.pace, l.Run()
	if p.batchAt != r.Position() {
		p.visited = p.visited[:0]
		p.batchAt = r.Position()
	}
	if len(p.visited) < r.BatchSize() {
		p.visited = append(p.visited, r.BatchPoint(len(p.visited)))
		l.revisions.Metrics++
	}
	return l.batchVisited()
}

func (l *Lab) batchVisited() bool {
	return l.pace.batchAt == l.Run().Position() && len(l.pace.visited) >= l.Run().BatchSize()
}
