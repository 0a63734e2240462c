package history

import (
	"slices"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab/run"
)

// Scouting trains a copy of a timeline's run ahead of it, and sends back legs for [Timeline.Adopt]: one at each moment,
// and others as often as the plan asks. At the goal it measures exactly, and ends.
var Scouting = crew.Define("scout", newScout)

// Plan says how a scout trains. The zero Plan only measures.
type Plan struct {
	Goal    run.Position
	Hurried bool
	// Legs are sent every Interval, or where Points is above 0 after so many, if that is sooner.
	Interval time.Duration
	Points   int
	// Watched says that someone follows the scores, which are then measured more often while they change fast.
	Watched bool
}

// Mission is a scout's order.
type Mission struct {
	plan  Plan
	start run.Leg
	curve curve
}

// Report is what a scout sends. After the one that has Arrived, only the exact scores follow, unless it has them.
type Report struct {
	Legs    []run.Leg
	Arrived bool
}

// Mission returns the order to go on from the present. The plan's goal must not lie beyond [Timeline.NextEdit].
func (t *Timeline) Mission(plan Plan) Mission {
	start := run.StartOf(t.run)
	return Mission{plan: plan, start: start, curve: curve{moments: slices.Clone(t.curve.moments), stride: t.curve.stride}}
}

// NextEdit returns the position of the first edit in the timeline's future, or [run.Never].
func (t *Timeline) NextEdit() run.Position {
	if t.applied < len(t.journal.Edits) {
		return t.journal.Edits[t.applied].At
	}
	return run.Never
}

// Adopt is [Timeline.Advance] and [Timeline.MeasureSome] by way of a scout's next leg.
func (t *Timeline) Adopt(leg run.Leg, hurried bool) {
	setup := t.run.Setup()
	if leg.HasWeights() {
		t.move(hurried, func(run.Position) { leg.GiveWeights(t.run) })
	}
	// Scores from before an edit that has just been made again are of no use.
	if t.run.Setup() == setup && leg.GiveScores(t.run) {
		t.noteMetrics()
	}
}

const (
	// scoutStepWork is counted as in package run.
	scoutStepWork = 1 << 24
	// Making legs may take one part in so many of the time. Adopting them costs the screen about as much.
	legParts = 20
	// firstMeasuring is how many points a watched run trains on before it is first measured.
	firstMeasuring = 2000
)

type scout struct {
	plan  Plan
	run   *run.Run
	curve curve
	send  func(Report)

	arrived bool
	legs    []run.Leg
	// trained and training are counted since the last leg, and untold and worked since the last report.
	trained, untold  int
	training, worked time.Duration
	legCost          time.Duration
}

func newScout(mission Mission, send func(Report)) job.Job {
	s := &scout{plan: mission.plan, run: mission.start.Run(), curve: mission.curve, send: send}
	s.curve.moments = slices.Clone(s.curve.moments)
	if !s.canTrain() {
		s.arrive()
	} else if s.run.Measuring() || s.run.LacksMetrics() {
		s.run.StartMeasuring(run.Rough)
	}
	return s
}

func (s *scout) canTrain() bool {
	return s.run.Position().Before(s.plan.Goal) && s.run.TrainingSize() > 0
}

func (s *scout) arrive() {
	s.arrived = true
	s.run.StartMeasuring(run.Exact)
}

// Advance stops at a report, since only its caller knows whether there is room for another.
func (s *scout) Advance(budget time.Duration) (done bool) {
	job.Repeat(budget, func() (reported bool) {
		began := time.Now()
		if s.run.Measuring() {
			reported = s.measure()
		} else {
			reported = s.train()
		}
		if !reported {
			s.worked += time.Since(began)
		}
		return reported
	})
	return s.arrived && !s.run.Measuring()
}

func (s *scout) measure() (reported bool) {
	const fewestAtOnce = 64 // The kernels are slower on fewer.
	if s.run.MeasureSome(max(s.run.PointsIn(scoutStepWork), fewestAtOnce)) {
		return false
	}
	if s.trained == 0 {
		s.legs = append(s.legs, run.ScoresOf(s.run))
	} else {
		s.addLeg()
	}
	if s.arrived || s.reportDue() {
		s.report()
		return true
	}
	return false
}

func (s *scout) train() (reported bool) {
	r := s.run
	from := r.Position()
	retracing := s.curve.goesBeyond(from)
	stop := s.curve.nextStop(from, r.TrainingSize(), s.plan.Hurried)
	points := r.PointsIn(scoutStepWork)
	if s.plan.Points > s.untold {
		points = min(points, s.plan.Points-s.untold)
	}
	began := time.Now()
	done := r.Train(points, run.Earlier(s.plan.Goal, stop))
	s.training += time.Since(began)
	s.trained += max(done, 1) // An epoch may end with no points, if some were erased.
	s.untold += done
	if r.Position() == from && !r.Stopped() {
		return false // The batch is not complete yet.
	}
	atMoment := !r.Position().Before(stop)
	due := s.reportDue()
	measuring := atMoment || due && r.TrainedSinceMeasured() >= s.measuringGap()
	if measuring || due || !s.canTrain() {
		s.checkFinite()
	}
	switch {
	case !s.canTrain() || r.Stopped() || r.OutOfPatience():
		s.arrive()
		if !s.plan.Watched && !due {
			return false // The last leg can wait for its scores.
		}
	case measuring:
		if atMoment && !retracing {
			s.curve.append(Moment{At: r.Position(), Time: r.Time()})
		}
		r.StartMeasuring(run.Rough)
		return false
	case !due:
		return false
	}
	s.report()
	return true
}

// measuringGap doubles from the start of a watched run, until measuring is cheap beside the training.
func (s *scout) measuringGap() int {
	gap := s.run.MeasuringGap()
	if !s.plan.Watched || s.run.Epoch() > 0 {
		return gap
	}
	return min(gap, max(s.run.Position().Place/2, firstMeasuring))
}

// checkFinite copies the run's state, which is most of what a leg costs. Training may just have done that.
func (s *scout) checkFinite() {
	began := time.Now()
	s.run.CheckFinite()
	s.legCost = max(time.Since(began), s.legCost/2)
}

func (s *scout) addLeg() {
	leg := run.LegOf(s.run)
	leg.Trained = s.trained
	leg.Took = s.training
	s.legs = append(s.legs, leg)
	s.trained = 0
	s.training = 0
}

func (s *scout) reportDue() bool {
	asked := s.worked >= s.plan.Interval || s.plan.Points > 0 && s.untold >= s.plan.Points
	return asked && s.worked >= legParts*s.legCost
}

func (s *scout) report() {
	if s.trained > 0 {
		s.addLeg()
	}
	s.send(Report{Legs: s.legs, Arrived: s.arrived})
	s.legs = nil
	s.untold = 0
	s.worked = 0
}

// Progress is not known, since most missions have no end.
func (s *scout) Progress() float32 { return 0 }

func (s *scout) Cancel() { *s = scout{} }
