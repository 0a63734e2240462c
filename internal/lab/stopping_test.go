package lab

import (
	"slices"
	"testing"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// memoriser is a run that soon does worse on the points that it does not train on.
func memoriser(t *testing.T, more ...string) *Lab {
	settings := []string{
		"data", "moons", "samples", "80", "noise", "60", "layers", "12", "optimizer", "adam", "rate", "0.05", "validation", "30",
	}
	return start(t, append(settings, more...)...)
}

func earlyStops(s *scene.Scene) (count int) {
	for _, edit := range s.Journal().Edits {
		if edit.Subject() == scene.StoppedSubject {
			count++
		}
	}
	return count
}

func TestValidationTakesItsShareOfTheTrainingPointsAndNoTestPoint(t *testing.T) {
	whole, divided := start(t).Run(), start(t, "validation", "25").Run()
	if !slices.Equal(whole.Data().HeldOut, divided.Data().HeldOut) {
		t.Error("the test points differ")
	}
	if got := divided.ValidationSize(); got < 57 || got > 63 || divided.TrainingSize()+got != whole.TrainingSize() {
		t.Errorf("%d points train and %d validate, of %d", divided.TrainingSize(), got, whole.TrainingSize())
	}
	var sum float64
	divided.Score(run.Span{To: divided.Data().Len(), Stride: 1}, func(verdict run.Verdict) {
		if divided.Validates(verdict.Point) {
			sum += float64(verdict.Loss)
		}
		if divided.Trains(verdict.Point) != slices.Contains(divided.TrainingPoints(), verdict.Point) {
			t.Errorf("point %d is in the wrong part", verdict.Point)
		}
	})
	if got, want := divided.Metrics().Validation.Loss, sum/float64(divided.ValidationSize()); !near(got, want, 1e-9) {
		t.Errorf("the validation loss is %v, and its points' mean %v", got, want)
	}
}

func TestPatienceBringsTheBestWeightsBack(t *testing.T) {
	const patience = 6
	// The best epoch is found from outside, by looking after each.
	watched := memoriser(t)
	var best Status
	for watched.Run().Epoch() < best.Epoch+patience {
		if status := train(watched, 1).Status(); best.Epoch == 0 || *status.ValidationLoss < *best.ValidationLoss {
			best = status
		}
	}

	l := train(memoriser(t, "patience", "6"), 1000)
	got := l.Status()
	if got.Epoch != best.Epoch+patience || *got.BestEpoch != best.Epoch || got.WeightsSHA256 != best.WeightsSHA256 {
		t.Fatalf("stopped at epoch %d for %d, and the best is %d", got.Epoch, *got.BestEpoch, best.Epoch)
	}
	s := parse(t, l.Scene().Encode())
	if s.Progress.Steps != 0 || s.Progress.Velocity != nil || earlyStops(s) != 1 {
		t.Errorf("%d steps are remembered, and %d stops", s.Progress.Steps, earlyStops(s))
	}
	wantReplay(t, s)
	if again := train(l, 1000).Run().Epoch(); again < got.Epoch+patience || again > 1000 {
		t.Errorf("after epoch %d it stopped again at %d", got.Epoch, again)
	}
	wantScene(t, train(New(s), 1000), l.Scene())
}

func TestASaveKeepsTheCountAndTheBestWeights(t *testing.T) {
	whole := train(memoriser(t, "patience", "6"), 1000)
	saved := train(memoriser(t, "patience", "6"), whole.Run().Epoch()-2).Scene().Encode()
	wantScene(t, train(open(t, saved), 1000), whole.Scene())
}

func TestGoingAlongTheTimelinePassesItsStops(t *testing.T) {
	l := train(train(memoriser(t, "patience", "2", "stop-epoch", "1"), 1000), 1000)
	end := train(l, 1).Scene()
	l = open(t, end.Encode())
	do(t, l, Seek{}, Seek{To: end.Position()})
	settle(l)
	wantScene(t, l, end)
}

func TestOtherPointsBeginAnotherSearchForTheBestEpoch(t *testing.T) {
	l := train(memoriser(t), 5)
	do(t, l, SetTo("rate", "0.01"))
	if l.Status().BestEpoch == nil {
		t.Error("another rate forgot the best epoch")
	}
	do(t, l, AddPoints{{X: 1, Y: 1}})
	if l.Status().BestEpoch != nil {
		t.Error("a loss on other points still counts")
	}
}

func TestPlayPausesOnceAtTheStopEpoch(t *testing.T) {
	for _, speed := range []string{"60", "max"} {
		l := start(t, "samples", "20", "stop-epoch", "7", "speed", speed)
		do(t, l, Play{})
		play(l, noon, time.Second, 50*time.Millisecond)
		if l.Playing() || l.Run().Position() != (run.Position{Epoch: 7}) || l.Run().Ending() == nil {
			t.Errorf("at speed %s it has come to %v", speed, l.Run().Position())
		}
		if got := train(l, 5).Run().Epoch(); got != 12 {
			t.Errorf("five more epochs led to %d", got)
		}
	}
}

func TestPatienceNeedsValidation(t *testing.T) {
	if err := start(t).Apply(SetTo("patience", "5")); err == nil {
		t.Error("patience was taken with nothing to judge by")
	}
	l := memoriser(t, "patience", "5")
	do(t, l, SetTo("validation", "0"))
	if status := train(l, 3).Status(); l.Settings().Patience != 0 || status.ValidationLoss != nil || status.BestEpoch != nil {
		t.Errorf("patience is %d, and the status %+v", l.Settings().Patience, status)
	}
}

func TestJudgingEpochsAllocatesNothing(t *testing.T) {
	r := run.New(memoriser(t, "patience", "2").Scene())
	epochs := func() {
		for goal := (run.Position{Epoch: r.Epoch() + 20}); r.Position().Before(goal); {
			r.Train(1000, goal)
		}
	}
	if allocations := testing.AllocsPerRun(3, epochs); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestImagesAreSetAsideFromEveryClass(t *testing.T) {
	// The images are sorted by class, as those from folders are.
	labels := slices.Concat(slices.Repeat([]byte{0}, 50), slices.Repeat([]byte{1}, 50), []byte{0, 1})
	images := data.Images{Train: make([]byte, 100*data.ImagePixels), Test: make([]byte, 2*data.ImagePixels)}
	for i := range 100 {
		images.Train[i*data.ImagePixels+int(labels[i])] = 255
	}
	l := start(t, "data", "digits", "layers", "4", "scale", "zero-one", "validation", "20")
	do(t, l, UseImages{Set: data.NewImageSet(images, labels)})
	train(l, 30).Measure()
	r := l.Run()
	var aside [2]int
	for i, label := range labels {
		if r.Validates(i) {
			aside[int(label)]++
		}
	}
	if min(aside[0], aside[1]) < 9 || r.TestSize() != 2 || r.Metrics().Validation.Accuracy != 1 {
		t.Errorf("%v are set aside and %d held out, with the scores %+v", aside, r.TestSize(), r.Metrics())
	}
}

func TestUndoBringsBackAFinishedRunPaused(t *testing.T) {
	l := start(t, "stop-epoch", "3")
	_ = l.Apply(TrainFor{Epochs: 10})
	for l.Rushing() {
		l.Work(time.Now(), time.Second)
	}
	for _, command := range []Command{Reset{}, Play{}, Undo{}} {
		_ = l.Apply(command)
	}
	if l.Playing() || l.Run().Epoch() != 3 {
		t.Errorf("playing %v at epoch %d", l.Playing(), l.Run().Epoch())
	}
}
