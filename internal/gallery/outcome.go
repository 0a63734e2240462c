package gallery

import (
	"time"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// Outcome is an entry's runs, trained until its answer shows. Its picture is drawn from them.
type Outcome struct {
	Main *lab.Lab
	// Second is nil unless the entry sets its run against another.
	Second *lab.Lab
	done   bool
}

// NewOutcome returns one that [Outcome.Advance] has yet to train. It is for an entry without a pad.
func NewOutcome(e *Entry) *Outcome {
	o := &Outcome{Main: training(e.Start(), e.Epochs)}
	if second := e.SecondStart(); second != nil {
		o.Second = training(second, e.Epochs)
	}
	return o
}

func training(start *scene.Scene, epochs int) *lab.Lab {
	l := lab.New(start)
	must(l.Apply(lab.TrainFor{Epochs: epochs}))
	return l
}

// Advance trains for about as long as the budget, and reports whether the runs have ended.
func (o *Outcome) Advance(budget time.Duration) (done bool) {
	for _, l := range [...]*lab.Lab{o.Main, o.Second} {
		if l == nil {
			continue
		}
		if l.Rushing() {
			l.Work(time.Now(), budget)
			return false
		}
		l.Measure()
	}
	o.done = true
	return true
}

// Done reports whether the runs have ended.
func (o *Outcome) Done() bool { return o.done }
