package sweep

import (
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// Detail says how much a job finds out about each run.
type Detail int

// The amounts of detail.
const (
	// Scores are all that the screen shows.
	Scores Detail = iota
	// Statuses add [Result.Status], whose diagnosis may take as long as the run.
	Statuses
)

// order is one run, as it is handed to a crew.
type order struct {
	start   *scene.Scene
	changes []scene.Change
	epochs  int
	length  Length
	detail  Detail
}

func (s *Sweep) order(run int) order {
	return order{start: s.start, changes: s.changes(run), epochs: s.plan.Epochs, length: s.plan.Length}
}

// begin returns the run before its training, and how many epochs it trains at most.
func (o order) begin() (first *scene.Scene, epochs int) {
	first, err := o.start.Override(o.changes...)
	if err != nil {
		panic(err) // A plan's runs are tried when the sweep is made.
	}
	return o.withLength(first)
}

// withLength returns the run with the endings that the order leaves it, and how many epochs to ask of it.
func (o order) withLength(first *scene.Scene) (*scene.Scene, int) {
	switch {
	case o.length == Given:
		return first.WithoutPresetEndings(), o.epochs
	case o.length == Default && first.Settings.StopEpoch > 0:
		return first, first.Settings.StopEpoch
	}
	return first, o.epochs
}

// UseImages gives a sweep of digits the images to learn, which no file holds.
func (s *Sweep) UseImages(images *data.Set) { s.start = s.start.WithImages(images.AllImages()) }

// LacksImages reports whether the sweep needs [Sweep.UseImages] before it can be trained.
func (s *Sweep) LacksImages() bool {
	return s.start.Settings.Data == scene.Digits && s.start.Data.Len() == 0
}

// Train starts the runs that the sweep awaits, and fills in each result as the batch is advanced.
// Every group has its first repeat before any has its second, so that the groups can be compared early.
func (s *Sweep) Train(hands *crew.Crew, detail Detail) *crew.Batch {
	var runs []int
	var orders []order
	for repeat := range s.plan.Repeats {
		for group := range s.plan.Groups() {
			run := group*s.plan.Repeats + repeat
			if !s.awaits(run) {
				continue
			}
			next := s.order(run)
			next.detail = detail
			runs = append(runs, run)
			orders = append(orders, next)
		}
	}
	s.doneBefore = s.Done()
	s.batchRuns = len(orders)
	s.batch = training.Start(hands, orders, func(index int, result *Result) {
		s.results[runs[index]] = result
		s.leftOut[runs[index]] = false
		s.revision++
	})
	return s.batch
}

// Progress returns the share of the sweep that is done, with the runs that are under way.
func (s *Sweep) Progress() float32 {
	done := float32(s.Done())
	if s.batch != nil {
		done = max(done, float32(s.doneBefore)+s.batch.Progress()*float32(s.batchRuns))
	}
	return done / float32(s.plan.Runs())
}

var training = crew.Define("sweep", beginRun)

// runJob trains one run, in a lab of its own, just as `glassnet train` does.
type runJob struct {
	epochs int
	detail Detail
	send   func(*Result)
	lab    *lab.Lab // nil once the job has ended
}

func beginRun(o order, send func(*Result)) job.Job {
	first, epochs := o.begin()
	l := lab.New(first)
	_ = l.Apply(lab.TrainFor{Epochs: epochs}) // It cannot fail.
	return &runJob{epochs: epochs, detail: o.detail, send: send, lab: l}
}

func (j *runJob) Advance(budget time.Duration) (done bool) {
	if j.lab == nil {
		return true
	}
	if _, idle := j.lab.Work(time.Now(), budget); !idle {
		return false
	}
	j.lab.Measure()
	result := ResultOf(j.lab.Timeline())
	if j.detail == Statuses {
		result.Status = new(j.lab.Status())
	}
	j.lab = nil
	j.send(result)
	return true
}

func (j *runJob) Progress() float32 {
	if j.lab == nil {
		return 1
	}
	return float32(j.lab.Run().Time()) / float32(max(j.epochs, 1))
}

func (j *runJob) Cancel() { j.lab = nil }
