package lab

import (
	"slices"
	"testing"
	"time"

	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

func marks(l *Lab) (changes []string) {
	for _, moment := range l.History() {
		if moment.Change != "" {
			changes = append(changes, moment.Change)
		}
	}
	return changes
}

func seek(t *testing.T, l *Lab, epoch int) {
	t.Helper()
	do(t, l, Seek{To: run.Position{Epoch: epoch}})
	settle(l)
}

func TestUndoingARuinousRateBringsBackTheSolvedNetwork(t *testing.T) {
	l := train(start(t, "data", "spiral", "preset", "best"), 300)
	solved := l.Scene()
	do(t, l, Play{}, SetTo("rate", "10"))
	play(l, noon, time.Second, 20*time.Millisecond)
	wreck := l.Scene()
	if accuracy := *l.Status().TrainAccuracy; accuracy > 0.8 {
		t.Fatalf("the wreck still scores %v", accuracy)
	}
	do(t, l, Undo{})
	wantScene(t, l, solved)
	if !l.Playing() || *l.Status().TrainAccuracy < 0.99 || len(marks(l)) > 0 {
		t.Errorf("playing %v, with the marks %v and %+v", l.Playing(), marks(l), l.Run().Metrics())
	}
	do(t, l, Redo{})
	wantScene(t, l, wreck)

	do(t, l, Undo{})
	onward := train(l, 100).Scene()
	seek(t, l, 200)
	wantScene(t, train(l, 200), onward)
	wantScene(t, train(New(solved), 100), onward)
}

func TestUndoingAPointWhilePlayingLosesNoTraining(t *testing.T) {
	l := train(start(t), 5)
	do(t, l, Play{}, AddPoints{{X: 1, Y: 1, Class: 2}})
	play(l, noon, time.Second, 20*time.Millisecond)
	reached := l.Run().Epoch()
	do(t, l, Undo{})
	if !l.Playing() || l.Run().Epoch() < reached || reached < 60 {
		t.Fatalf("at epoch %d, from %d", l.Run().Epoch(), reached)
	}
	wantScene(t, train(l, 100-l.Run().Epoch()), train(start(t), 100).Scene())
}

func TestAGestureIsOneUndoStep(t *testing.T) {
	l := train(start(t), 5)
	before := l.Scene()
	do(t, l, BeginGesture{}, AddPoints{{X: 1, Y: 1, Class: 2}}, MovePoint{Index: 0, X: 5}, ErasePoints{1, 2}, EndGesture{})
	if l.Data().Len() != 299 || l.Settings().Data != scene.OwnPoints {
		t.Fatalf("%d points of %s", l.Data().Len(), l.Settings().Data)
	}
	edited := train(l, 5).Scene()
	do(t, l, Undo{})
	wantScene(t, l, before)
	if l.CanUndo() {
		t.Error("the gesture was more than one step")
	}
	do(t, l, Redo{})
	wantScene(t, l, edited)
}

func TestACancelledGestureLeavesNoTrace(t *testing.T) {
	for _, command := range []Command{
		SetWeight{Value: 3}, MovePoint{X: 1}, SetTo("rate", "1", "window", "1,1,2"), SetTo("data", "xor"), Seek{},
	} {
		l := train(start(t), 20)
		do(t, l, SetTo("batch", "5"))
		train(l, 20)
		seek(t, l, 10)
		do(t, l, SetTo("rate", "0.5"), Undo{}, Play{})
		before, moments, steps := l.Scene(), slices.Clone(l.History()), len(l.undo.past)

		do(t, l, BeginGesture{}, command)
		play(l, noon, 100*time.Millisecond, 20*time.Millisecond)
		do(t, l, command, CancelGesture{})
		wantSame(t, l.Scene(), before)
		if !slices.Equal(l.History(), moments) || len(l.undo.past) != steps || !l.Playing() {
			t.Errorf("%T: %d moments for %d, and %d steps for %d", command, len(l.History()), len(moments), len(l.undo.past), steps)
		}
		do(t, l, Redo{})
		if l.Settings().Rate != 0.5 {
			t.Errorf("%T: the redo step is lost", command)
		}
	}
}

func TestTrainingWaitsWhileAWeightIsDragged(t *testing.T) {
	l := train(start(t), 5)
	do(t, l, Play{}, BeginGesture{}, SetWeight{Value: 3})
	now := play(l, noon, time.Second, 20*time.Millisecond)
	if got := weight(l, run.Weight{}); got != 3 {
		t.Errorf("the weight slipped to %v", got)
	}
	do(t, l, EndGesture{})
	play(l, now, time.Second, 20*time.Millisecond)
	if l.Run().Epoch() < 60 || !slices.Equal(marks(l), []string{history.ChangedWeights}) {
		t.Errorf("at epoch %d, with the marks %v", l.Run().Epoch(), marks(l))
	}
}

func TestARestartThatDiscardsWeightsSaysSoAndCanBeUndone(t *testing.T) {
	for _, c := range []struct {
		epochs   int
		typed    bool
		restart  Command
		discards int
	}{
		{epochs: 10, typed: true, restart: SetTo("activation", "relu"), discards: 1},
		{epochs: 10, restart: Reset{}, discards: 1},
		{typed: true, restart: NewWeights{}, discards: 1},
		{typed: true, restart: SetTo("activation", "relu")},
		{restart: SetTo("data", "xor")},
		{epochs: 10, restart: SetTo("layers", "6,7")},
	} {
		l := train(start(t), c.epochs)
		if c.typed {
			do(t, l, SetWeight{Value: 0.25})
		}
		before := l.Scene()
		do(t, l, c.restart)
		if got := l.Revisions().Discards; got != c.discards {
			t.Errorf("%+v: %d discards", c, got)
		}
		do(t, train(l, 3), Undo{})
		wantScene(t, l, before)
	}
}

func TestAfterDivergenceALowerRateGoesOnFromTheBestWeights(t *testing.T) {
	for _, settings := range [][]string{
		{"data", "plane", "activation", "relu"},
		{"data", "curve"}, // Its loss is still finite where training stops.
		{"data", "curve", "optimizer", "momentum"},
	} {
		l := train(start(t, append(settings, "rate", "0.003")...), 10)
		sound := l.Scene()
		do(t, l, SetTo("rate", "50"))
		if !train(l, 60).Run().Diverged() {
			t.Fatalf("%v: a rate of 50 did not diverge", settings)
		}
		wreck := l.Scene()
		for _, l := range []*Lab{l, open(t, wreck.Encode())} {
			do(t, l, SetTo("rate", "0.003"))
			wantScene(t, train(l, 20), train(New(sound), 20).Scene())
			wantReplay(t, l.Scene())
			do(t, l, Undo{})
			wantScene(t, l, wreck)
		}
	}
}

func TestADivergedRunWithNoPastRestartsAtALowerRate(t *testing.T) {
	l := New(train(start(t, "data", "plane", "activation", "relu", "rate", "50"), 20).Scene().Alone())
	do(t, l, SetTo("rate", "0.01"))
	if l.Run().Epoch() != 0 || l.Revisions().Discards != 1 || *train(l, 50).Status().TrainLoss > 0.05 {
		t.Errorf("it came to %+v at epoch %d", l.Run().Metrics(), l.Run().Epoch())
	}
}
