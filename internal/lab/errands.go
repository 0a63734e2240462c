package lab

import (
	"time"

	"glassnet/internal/job/crew"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

const (
	// demandingRate is the work a second, counted as in package run, that takes about a tenth of a core.
	demandingRate = 200_000_000
	// See RushedInterval.
	rushedInterval  = 250 * time.Millisecond
	crowdedInterval = time.Second
	fewCores        = 2
	// editPause is how long after an edit no scout is sent, since the next edit of a drag would call it back.
	editPause = 150 * time.Millisecond
)

// Errands have a crew do the main run's demanding work: heavy runs, and any at `max` speed. A scout trains ahead of
// the run, which adopts its legs as they come. So the run stays the one truth, and a command finds it just as the
// screen shows it. Whatever the scout has done beyond that is then dropped.
type Errands struct {
	lab      *Lab
	crew     *crew.Crew
	yielding bool
	held     bool

	batch   *crew.Batch // nil while no scout is out
	plan    history.Plan
	legs    []run.Leg
	arrived bool
	// The legs follow on only while the run has this setup, and its weights have changed so often.
	setup         *scene.Scene
	weightChanges int
	notBefore     time.Time
}

// Errands returns the lab's.
func (l *Lab) Errands() *Errands { return &l.errands }

// UseCrew names the crew, whose host must call [Lab.Work] when it has news. A lab that is put aside must be given nil.
func (e *Errands) UseCrew(c *crew.Crew) {
	e.recall()
	*e = Errands{lab: e.lab, crew: c}
}

// GiveWay halts demanding play for as long as the user is waiting for something else.
// It reports whether that has changed, so that Work is due.
func (e *Errands) GiveWay(yielding bool) (changed bool) {
	changed = e.yielding != yielding
	e.yielding = yielding
	return changed
}

// Hold halts all training without pausing, so that the present weights get their exact scores.
func (e *Errands) Hold(held bool) { e.held = held }

// halts reports whether training must wait.
func (e *Errands) halts() bool { return e.held || e.givesWay() }

func (e *Errands) givesWay() bool {
	return e.yielding && !e.held && e.lab.pace.mode == playing && e.demanding()
}

// demanding reports whether training at the present pace takes a good part of a core.
func (e *Errands) demanding() bool {
	l := e.lab
	if l.View().Speed == scene.SpeedMax && l.pace.mode == playing {
		return true
	}
	return run.IsHeavy(l.Run()) && (l.hurried() || l.pointRate()*float64(l.Run().Cost()) >= demandingRate)
}

// wanted returns the plan of what a scout should be doing, if anything.
func (e *Errands) wanted() (plan history.Plan, some bool) {
	l, r := e.lab, e.lab.Run()
	if !l.canTrain() {
		return history.Plan{}, run.IsHeavy(r) && !r.Measured() && !e.givesWay()
	}
	// A light run would get out of step with its rival between two legs.
	if !e.demanding() || l.Rival() != nil && !run.IsHeavy(r) {
		return history.Plan{}, false
	}
	plan = history.Plan{Goal: run.Never, Hurried: l.hurried(), Interval: measureInterval, Watched: true}
	if l.pace.hasGoal() || l.catchingUp() {
		plan.Goal = l.pace.goal
	}
	plan.Goal = run.Earlier(l.pace.limit(l.timeline, plan.Goal), l.timeline.NextEdit())
	if l.Rushing() {
		plan.Interval = e.RushedInterval()
		plan.Watched = false
	}
	if !plan.Hurried {
		plan.Points = max(int(l.pointRate()*measureInterval.Seconds()), 1)
	}
	return plan, r.Position().Before(plan.Goal)
}

// RushedInterval returns the least time between two frames while a script waits. Where the cores are few, the browser's
// own drawing takes one from training, which the program cannot see.
func (e *Errands) RushedInterval() time.Duration {
	if e.crew != nil && e.crew.Size() <= fewCores {
		return crowdedInterval
	}
	return rushedInterval
}

// takeOver sends a scout or calls it back, as is due. It reports whether the main run's work is left to the crew.
func (e *Errands) takeOver(now time.Time) bool {
	if e.crew == nil {
		return false
	}
	r := e.lab.Run()
	plan, some := e.wanted()
	if e.batch != nil && (r.Setup() != e.setup || r.WeightChanges() != e.weightChanges) {
		e.recall()
		e.notBefore = now.Add(editPause)
	}
	if !some || plan != e.plan {
		e.recall()
	}
	if !some || e.batch != nil {
		return some
	}
	if e.crew.Ready() && !now.Before(e.notBefore) {
		e.send(plan)
		return true
	}
	// Slices fill the time until a worker comes, unless they would hold up the screen.
	return e.lab.canTrain() && run.HasHeavyStep(r) && e.crew.Expected()
}

func (e *Errands) send(plan history.Plan) {
	e.plan = plan
	orders := []history.Mission{e.lab.timeline.Mission(plan)}
	e.batch = history.Scouting.StartInBackground(e.crew, orders, func(_ int, report history.Report) {
		e.legs = report.Legs
		e.arrived = report.Arrived
	})
	e.noteRun()
}

func (e *Errands) noteRun() {
	e.setup = e.lab.Run().Setup()
	e.weightChanges = e.lab.Run().WeightChanges()
}

func (e *Errands) recall() {
	if e.batch != nil {
		e.batch.Cancel()
	}
	e.batch = nil
	e.legs = nil
	e.setup = nil
}

// nextSlice adopts a leg, or hears from the scout.
func (e *Errands) nextSlice() slice {
	l := e.lab
	if done := l.comparison.follow(l.Run().Epoch(), l.throughput.sliceWork, l.hurried()); done != nothingDue {
		return done
	}
	switch {
	case len(e.legs) > 0 && l.canTrain() && !l.trainingDue():
		return nothingDue
	case len(e.legs) > 0:
		e.adopt()
	case e.batch == nil || !e.batch.Busy():
		return nothingDue
	case e.batch.Advance(0):
		// Only a scout that is lost ends while it is wanted.
		e.recall()
	}
	return shortSlice
}

func (e *Errands) adopt() {
	l, r := e.lab, e.lab.Run()
	leg := e.legs[0]
	e.legs[0] = run.Leg{}
	e.legs = e.legs[1:]
	measurements := r.MetricChanges()
	l.pace.pauseAtEnding(l, func() { l.timeline.Adopt(leg, e.plan.Hurried) })
	if r.MetricChanges() != measurements {
		l.comparison.startMeasuring()
	}
	l.throughput.trained += leg.Trained
	l.throughput.scouted += leg.Took
	if !e.plan.Hurried {
		l.pace.credit -= float64(leg.Trained)
	}
	if r.Stopped() || l.pace.hasGoal() && !r.Position().Before(l.pace.goal) {
		l.pace.stop()
	}
	if r.Setup() != e.setup {
		e.recall() // An edit of the timeline's future has been made again.
		return
	}
	e.noteRun()
	if e.arrived && len(e.legs) == 0 {
		e.plan = history.Plan{}
	}
}

// awaitsScout reports whether nothing is due until the crew has news.
func (e *Errands) awaitsScout() bool { return e.batch != nil && len(e.legs) == 0 }
