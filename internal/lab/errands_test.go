package lab

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
)

// heavy returns a lab whose run is just heavy enough for a scout.
func heavy(t *testing.T, more ...string) *Lab {
	settings := []string{"samples", "2500", "layers", "64,64,64", "batch", "32", "optimizer", "adam", "rate", "0.003"}
	l := start(t, append(settings, more...)...)
	if !run.IsHeavy(l.Run()) {
		t.Fatal("the run is light")
	}
	return l
}

func eachCrew(t *testing.T, test func(*testing.T, *crew.Crew)) {
	t.Run("goroutines", func(t *testing.T) { test(t, crew.Goroutines(2, func() {})) })
	t.Run("workers", func(t *testing.T) { test(t, crew.Workers(2, new(crew.Rehearsal).Open)) })
}

func workUntil(l *Lab, done func() bool) {
	for !done() {
		if sleep, idle := l.Work(time.Now(), time.Millisecond); idle || sleep > 0 {
			time.Sleep(time.Millisecond)
		}
	}
}

func comeToRest(l *Lab) {
	workUntil(l, func() bool { return l.pace.mode == paused && l.Run().Measured() })
	settle(l)
}

func TestAScoutLeavesTheSameSceneAndHistoryAsSlices(t *testing.T) {
	scripts := map[string][]Command{
		"edits and rewinds": {
			TrainFor{Epochs: 2}, SetTo("rate", "0.01"), Step{}, SetTo("layers", "64,64,64,8"), TrainFor{Epochs: 2},
			Seek{To: run.Position{Epoch: 1, Place: 640}}, TrainFor{Epochs: 5}, Undo{}, Step{},
		},
		"divergence": {SetTo("optimizer", "sgd", "activation", "linear", "output", "linear", "rate", "10"), TrainFor{Epochs: 3}},
		"patience":   {SetTo("noise", "50", "rate", "0.1", "validation", "20", "patience", "1"), TrainFor{Epochs: 30}},
		"stop-epoch": {SetTo("stop-epoch", "2", "speed", "max"), Play{}},
	}
	for name, script := range scripts {
		t.Run(name, func(t *testing.T) {
			alone := heavy(t)
			for _, command := range script {
				_ = alone.Apply(command) // The other lab refuses the same.
				comeToRest(alone)
			}
			eachCrew(t, func(t *testing.T, c *crew.Crew) {
				l := heavy(t)
				l.Errands().UseCrew(c)
				for _, command := range script {
					_ = l.Apply(command)
					comeToRest(l)
				}
				wantSame(t, l.Scene(), alone.Scene())
				if !slices.Equal(l.History(), alone.History()) || l.Run().Metrics() != alone.Run().Metrics() {
					t.Errorf("the history is\n%v, and not\n%v", l.History(), alone.History())
				}
				if l.Revisions().Endings != alone.Revisions().Endings || l.Run().Diverged() != alone.Run().Diverged() {
					t.Error("the runs ended differently")
				}
				if l.throughput.scouted == 0 || l.errands.batch != nil {
					t.Errorf("scouts trained for %v, and one is still out: %v", l.throughput.scouted, l.errands.batch != nil)
				}
			})
		})
	}
}

func TestCommandsThatInterruptAScoutLeaveAJournalThatReplays(t *testing.T) {
	eachCrew(t, func(t *testing.T, c *crew.Crew) {
		u := &randomUser{Rand: rand.New(rand.NewPCG(1, 1)), lab: heavy(t, "speed", "max")}
		u.lab.Errands().UseCrew(c)
		defer u.lab.Errands().UseCrew(nil)
		now := noon
		for range 8 {
			_ = u.lab.Apply(pick(u, u.edit(), u.move())) // What is refused changes nothing.
			do(t, u.lab, EndGesture{}, Play{})
			for from := u.lab.Run().Position(); u.lab.Playing() && u.lab.Run().Position() == from; {
				now = now.Add(editPause)
				u.lab.Work(now, 0)
			}
		}
		wantReplay(t, u.lab.Scene())
	})
}

func TestAScoutKeepsThePace(t *testing.T) {
	l := heavy(t, "speed", "15")
	l.Errands().UseCrew(crew.Workers(1, new(crew.Rehearsal).Open))
	do(t, l, Play{})
	play(l, noon, time.Second/2, 20*time.Millisecond)
	if got := l.Run().Time(); got < 7 || got > 9 || l.throughput.scouted == 0 {
		t.Errorf("half a second trained %v epochs, of which a scout took %v", got, l.throughput.scouted)
	}
}

func TestDemandingPlayGivesWayAndGoesOn(t *testing.T) {
	l := start(t, "speed", "max")
	l.Errands().UseCrew(crew.Goroutines(1, func() {}))
	defer l.Errands().UseCrew(nil)
	do(t, l, Play{})
	workUntil(l, func() bool { return l.Run().Epoch() > 0 })
	l.Errands().GiveWay(true)
	at := l.Run().Position()
	if _, idle := l.Work(time.Now(), time.Second); !idle || l.Run().Position() != at || l.errands.batch != nil || !l.Playing() {
		t.Error("training went on, or was paused")
	}
	l.Errands().GiveWay(false)
	workUntil(l, func() bool { return l.Run().Position() != at })
}

func TestWhenItsWorkerIsLostTheRunGoesOnInSlices(t *testing.T) {
	rehearsal := &crew.Rehearsal{}
	l := heavy(t)
	l.Errands().UseCrew(crew.Workers(1, rehearsal.Open))
	do(t, l, TrainFor{Epochs: 2})
	l.Work(noon, 0)
	rehearsal.Failing = true
	comeToRest(l)
	wantSame(t, l.Scene(), train(heavy(t), 2).Scene())
}

func TestScoresAreCertainOnlyWhenTheyAreThoseOfTheWeights(t *testing.T) {
	l := heavy(t, "speed", "max")
	comeToRest(l)
	do(t, l, Play{})
	workUntil(l, func() bool { return l.Run().Position().Place > 0 })
	if got := run.CertaintyOf(l.Run(), true); got != run.Estimated {
		t.Errorf("while playing: %v", got)
	}
	do(t, l, Pause{})
	if got := run.CertaintyOf(l.Run(), false); got != run.Pending {
		t.Errorf("just paused: %v", got)
	}
	comeToRest(l)
	if got := run.CertaintyOf(l.Run(), false); got != run.Certain {
		t.Errorf("at rest: %v", got)
	}
}

func TestAnUnwatchedScoutSendsItsLastLegWithTheExactScores(t *testing.T) {
	for watched, wantReports := range map[bool]int{false: 1, true: 2} {
		l := heavy(t)
		plan := history.Plan{Goal: run.Position{Epoch: 1}, Interval: time.Hour, Watched: watched}
		reports := 0
		job.Finish(history.Scouting.Start(nil, []history.Mission{l.timeline.Mission(plan)}, func(_ int, report history.Report) {
			reports++
			for _, leg := range report.Legs {
				l.timeline.Adopt(leg, false)
			}
		}))
		if reports != wantReports || l.Run().Epoch() != 1 || !l.Run().Measured() {
			t.Errorf("watched %v: %d reports led to epoch %d, measured: %v", watched, reports, l.Run().Epoch(), l.Run().Measured())
		}
	}
}
