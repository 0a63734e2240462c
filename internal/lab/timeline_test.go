package lab

import (
	"runtime"
	"slices"
	"testing"

	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

func TestSeekingAndGoingOnRepeatsTheRun(t *testing.T) {
	l := start(t, "samples", "40", "optimizer", "adam", "rate", "0.01")
	passed := map[int]*scene.Scene{}
	for _, edit := range []Command{SetTo("rate", "0.003"), AddPoints{{X: 2}}, SetTo("layers", "7,3"), SetWeight{Value: 1}, Pause{}} {
		passed[l.Run().Epoch()+777] = train(l, 777).Scene()
		do(t, train(l, 1000), edit)
	}
	end := l.Scene()
	for epoch, want := range passed {
		do(t, l, Seek{To: run.Position{Epoch: epoch}})
		settle(l)
		wantScene(t, l, want)
		wantScene(t, train(l, end.Progress.Epoch-epoch), end)
	}
	var marks []string
	for _, moment := range l.History() {
		if moment.Change != "" {
			marks = append(marks, moment.Change)
		}
	}
	if !slices.Equal(marks, []string{"rate", history.ChangedPoints, "layers", history.ChangedWeights}) || len(l.History()) > 256 {
		t.Errorf("marks %v among %d moments", marks, len(l.History()))
	}
}

func TestAChangeAfterSeekingStartsAnotherFuture(t *testing.T) {
	l := train(start(t), 101)
	end := l.Scene()
	do(t, l, Seek{To: run.Position{Epoch: 60}}, Seek{To: run.Position{Epoch: 30}})
	settle(l)
	do(t, l, SetTo("rate", "0.5"))
	if last := l.History()[len(l.History())-1]; last.At.Epoch != 30 {
		t.Errorf("the history still runs to %v", last.At)
	}
	straight := train(start(t), 30)
	do(t, straight, SetTo("rate", "0.5"))
	wantScene(t, train(l, 10), train(straight, 10).Scene())
	do(t, l, Undo{}, Undo{})
	wantScene(t, l, end)
}

func TestTheTimelineStaysUnder64MB(t *testing.T) {
	l := start(t, "layers", "64,64,64,64,64,64,64,64", "optimizer", "adam", "rate", "0.001", "samples", "2")
	for i := range 400 {
		train(l, 1)
		if i%3 == 0 {
			do(t, l, AddPoints{{X: 1}}, ErasePoints{2})
		}
	}
	l.undo = undoStacks{}
	var with, without runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&with)
	moments := len(l.History())
	l.timeline = nil
	runtime.GC()
	runtime.ReadMemStats(&without)
	if held := int(with.HeapAlloc) - int(without.HeapAlloc); held > 64<<20 || moments < 16 {
		t.Errorf("%d moments hold %d MB", moments, held>>20)
	}
	runtime.KeepAlive(l)
}

func TestARaceRunsBothFromTheSameStart(t *testing.T) {
	l := train(start(t), 20)
	do(t, l, Pin{})
	if l.Rival() != nil || l.Run().Epoch() != 20 {
		t.Error("pinning alone should disturb nothing")
	}
	do(t, l, SetTo("rate", "0.01"))
	check := func(epochs int) {
		t.Helper()
		wantScene(t, l, train(start(t, "rate", "0.01"), epochs).Scene())
		alone := train(start(t), epochs)
		if rival := l.Rival().Run(); rival.Scene().WeightsSHA256() != alone.Status().WeightsSHA256 || rival.Metrics() != alone.Run().Metrics() || len(l.Rival().Moments()) < 5 {
			t.Errorf("at epoch %d the rival is at %v with %+v", epochs, rival.Position(), rival.Metrics())
		}
	}
	train(l, 50)
	check(50)
	do(t, l, Seek{To: run.Position{Epoch: 23}})
	settle(l)
	check(23)
	do(t, l, AddPoints{{}})
	if l.Rival().Run().Data() != l.Data() {
		t.Error("the rival did not get the new point")
	}
	do(t, l, Unpin{})
	if l.Rival() != nil || l.Pinned() {
		t.Error("still pinned")
	}
}
