package lab

import (
	"math"
	"time"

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
	playing       // at the view's speed
	stepping      // at full speed up to the goal, without counting as play
	rushing       // at full speed up to the goal
)

// pace decides how much training is due.
type pace struct {
	mode    mode
	goal    Position
	credit  float64 // points that are due; below 0 when a batch has overshot
	last    time.Time
	visited []int    // at speed=point, the points of one batch that have had their turn
	batchAt Position // where that batch begins

	grain      int // the work in a slice, in multiplications
	measuredAt time.Time
	surveyTurn bool
}

func (p *pace) stop() { p.mode, p.credit, p.last = paused, 0, time.Time{} }

func (p *pace) hasGoal() bool { return p.mode == stepping || p.mode == rushing }

// Playing reports whether training goes on by itself, after [Play] or [Lab.TrainFor].
func (l *Lab) Playing() bool { return l.pace.mode == playing || l.pace.mode == rushing }

// TrainFor makes Work train at full speed until so many more epochs have ended, and then pause.
func (l *Lab) TrainFor(epochs int) {
	l.pace.stop()
	if epochs > 0 && l.TrainingSize() > 0 {
		l.pace.mode, l.pace.goal = rushing, Position{Epoch: l.Epoch() + min(epochs, math.MaxInt-l.Epoch())}
	}
}

// Visited returns, at speed=point, the points of the present batch that have had their turn, as
// indices into Data. The last is the present one; the weights move with the batch's last.
func (l *Lab) Visited() []int {
	if l.settings.View.Speed != scene.SpeedPoint {
		return nil
	}
	return l.pace.visited
}

// pointRate returns the points a second that the speed asks for.
func (l *Lab) pointRate() float64 {
	if l.settings.View.Speed == scene.SpeedPoint {
		return pointsPerSecond
	}
	return float64(l.settings.View.Speed) * float64(l.TrainingSize())
}

func (l *Lab) hurried() bool { return l.pace.hasGoal() || l.settings.View.Speed == scene.SpeedMax }

// accrue adds the training that has fallen due since the last call.
func (l *Lab) accrue(now time.Time) {
	p := &l.pace
	if p.mode == playing && !l.hurried() && !p.last.IsZero() {
		rate := l.pointRate()
		p.credit = min(p.credit+rate*max(now.Sub(p.last).Seconds(), 0), rate*maxArrears.Seconds())
	}
	p.last = now
}

func (l *Lab) canTrain() bool {
	return l.pace.mode != paused && (l.TrainingSize() > 0 || l.timeline.hasFuture())
}

func (l *Lab) trainingDue() bool { return l.canTrain() && (l.hurried() || l.pace.credit >= 0) }

// untilDue returns how long it is until more training falls due.
func (l *Lab) untilDue() time.Duration {
	seconds := min(-l.pace.credit/l.pointRate(), maxSleep.Seconds())
	return max(time.Duration(seconds*float64(time.Second)), minSleep)
}

// Play trains at the view's speed.
type Play struct{}

func (Play) apply(l *Lab) error {
	l.pace.stop()
	l.pace.mode = playing
	return nil
}

// Pause stops training.
type Pause struct{}

func (Pause) apply(l *Lab) error {
	l.pace.stop()
	return nil
}

// Step pauses, and trains to the end of the epoch in Work. At speed=point it takes one point.
type Step struct{}

func (Step) apply(l *Lab) error {
	from := l.Position()
	if l.pace.mode == stepping {
		from = l.pace.goal
	}
	l.pace.stop()
	switch {
	case l.TrainingSize() == 0:
	case l.settings.View.Speed == scene.SpeedPoint:
		if l.visitPoint() {
			l.pace.mode, l.pace.goal = stepping, l.afterBatch()
		}
	default:
		l.pace.mode, l.pace.goal = stepping, Position{Epoch: from.Epoch + 1}
	}
	return nil
}

// visitPoint shows the next point, and reports whether the batch is then complete.
func (l *Lab) visitPoint() bool {
	p := &l.pace
	if p.batchAt != l.Position() {
		p.visited, p.batchAt = p.visited[:0], l.Position()
	}
	if len(p.visited) < l.batchSize() {
		p.visited = append(p.visited, l.upcoming(len(p.visited)))
		l.revisions.Metrics++
	}
	return l.batchVisited()
}

func (l *Lab) batchVisited() bool {
	return l.pace.batchAt == l.Position() && len(l.pace.visited) >= l.batchSize()
}

// Rushing reports whether the epochs of [Lab.TrainFor] are still being trained.
func (l *Lab) Rushing() bool { return l.pace.mode == rushing }
