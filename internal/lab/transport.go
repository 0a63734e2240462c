package lab

import (
	"math"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// Play trains at the view's speed.
type Play struct{}

func (Play) apply(l *Lab) error {
	l.pace.start(playing, run.Position{})
	return nil
}

// Pause stops training.
type Pause struct{}

func (Pause) apply(l *Lab) error {
	l.pace.stop()
	return nil
}

// TrainFor makes Work train at full speed until so many more epochs have ended, and then pause.
// Like [Play], it ends sooner at `stop-epoch`, or where patience runs out.
type TrainFor struct{ Epochs int }

func (c TrainFor) apply(l *Lab) error {
	l.pace.stop()
	if r := l.Run(); c.Epochs > 0 && r.TrainingSize() > 0 {
		epochs := min(c.Epochs, math.MaxInt-r.Epoch())
		l.pace.start(rushing, run.Position{Epoch: r.Epoch() + epochs})
	}
	return nil
}

// Step pauses, and trains to the end of the epoch in Work. At speed=point it takes one point.
type Step struct{}

func (Step) apply(l *Lab) error {
	from := l.Run().Position()
	if l.pace.mode == stepping {
		from = l.pace.goal
	}
	l.pace.stop()
	switch {
	case l.Run().TrainingSize() == 0:
	case l.View().Speed != scene.SpeedPoint:
		l.pace.start(stepping, run.Position{Epoch: from.Epoch + 1})
	case l.visitPoint():
		l.pace.start(stepping, l.Run().AfterBatch())
	}
	return nil
}

// Seek goes to another position on the timeline, and pauses. It gets there at once, or by training again in Work.
// Playing on repeats the run bit for bit, its edits included, until something is changed.
// Seeks that follow one another are one undo step.
type Seek struct{ To run.Position }

func (c Seek) apply(l *Lab) error {
	if l.undo.endsInSeek() && l.gesture == nil {
		l.revisions.Edits++
	} else {
		l.remember(seekStep)
	}
	l.pace.stop()
	if goal := l.timeline.Seek(c.To); l.Run().Position().Before(goal) {
		l.pace.start(stepping, goal)
	}
	return nil
}
