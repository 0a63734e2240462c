package lab

import (
	"math"
	"slices"
	"testing"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

func TestSomeSettingsLeaveTrainingRunning(t *testing.T) {
	l := train(start(t), 10)
	hash := l.Status().WeightsSHA256
	do(t, l, Play{}, SetTo("rate", "0.01", "batch", "3", "rule", "transpose", "penalty", "l1", "theme", "dark"))
	if l.Run().Epoch() != 10 || l.Status().WeightsSHA256 != hash || !l.Playing() {
		t.Error("training was disturbed")
	}
	do(t, l, Undo{})
	if l.Settings().Rate != 0.1 || l.View().Theme != scene.DarkTheme || l.CanUndo() {
		t.Errorf("undo should restore the rate and leave the view: %+v", l.Settings())
	}
}

func TestResetAndNewWeights(t *testing.T) {
	l := start(t)
	first := l.Scene()
	do(t, train(l, 3), Reset{})
	wantScene(t, l, first)
	do(t, l, NewWeights{})
	second := l.Scene()
	if second.WeightsSHA256() == first.WeightsSHA256() || second.Data != first.Data {
		t.Error("new weights should differ, on the same points")
	}
	do(t, train(l, 3), Reset{})
	wantScene(t, l, second)
}

func TestUndoBringsBackAWholeRun(t *testing.T) {
	other, _ := scene.New(scene.Changes("data", "curve", "theme", "dark")...)
	for _, command := range []Command{Load{other}, SetTo("data", "xor"), ClearPoints{}, RemoveClass{0}, SetTo("layers", "2")} {
		l := train(start(t, "optimizer", "adam", "rate", "0.01"), 20)
		want, moments := l.Scene(), len(l.History())
		do(t, l, command)
		do(t, train(l, 5), Undo{})
		wantScene(t, l, want)
		if len(l.Past()) < moments {
			t.Errorf("%T: the history did not come back", command)
		}
	}
}

func TestUndoMemoryIsBounded(t *testing.T) {
	l := start(t, "samples", "20000", "layers", "")
	for i := range 250 {
		do(t, l, MovePoint{Index: i})
	}
	if steps := len(l.undo.past); steps < 100 || steps*l.Data().Bytes() > maxUndoBytes+1<<20 {
		t.Errorf("%d steps of %d bytes", steps, l.Data().Bytes())
	}
}

func TestClassesKeepTheirWeights(t *testing.T) {
	l := train(start(t), 5)
	before := l.Scene().Network[2].Weights
	do(t, l, RemoveClass{0}, AddClass{}, RenameClass{0, " cats "})
	if after := l.Scene().Network[2].Weights; !slices.Equal(after[:12], before[6:]) || !slices.Equal(l.Data().Classes, []string{"cats", "C", "A"}) {
		t.Errorf("classes %v with weights %v, from %v", l.Data().Classes, after, before)
	}
	l = start(t, "data", "xor", "output", "tanh")
	do(t, l, AddClass{})
	if l.Settings().Output != sim.Softmax {
		t.Errorf("three classes under %s", l.Settings().Output)
	}
}

func TestACutHoldsUntilMended(t *testing.T) {
	l, w := start(t, "optimizer", "momentum"), run.Weight{Layer: 1, From: 2, To: 3}
	do(t, train(l, 1), Cut{Layer: 1, From: 2, To: 3}, SetBias{0, 1, 0.25})
	if weight(l, run.Weight{Layer: 0, From: run.BiasInput, To: 1}) != 0.25 || weight(train(l, 3), w) != 0 {
		t.Error("the edits did not hold")
	}
	do(t, l, Reset{})
	if weight(l, w) != 0 {
		t.Error("a reset mended the cut")
	}
	do(t, train(l, 1), Cut{Layer: 1, From: 2, To: 3, Mend: true})
	if weight(train(l, 1), w) == 0 {
		t.Error("a mended connection does not learn")
	}
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	l := train(start(t, "bias", "false"), 1)
	for range 61 {
		do(t, l, AddClass{})
	}
	nan := float32(math.NaN())
	want, revisions := l.Scene(), l.Revisions()
	for _, command := range []Command{
		SetTo("rate", "1", "batch", "0"), SetTo("output", "tanh"), AddPoints{{}, {Class: 64}}, AddPoints{{X: nan}},
		make(AddPoints, 200_000), MovePoint{Index: 300}, ErasePoints{0, -1}, AddClass{}, RenameClass{0, "B"}, RenameClass{0, " "},
		RemoveClass{64}, SetWeight{Layer: 3}, SetWeight{Value: nan}, SetBias{}, Cut{From: 2},
	} {
		if err := l.Apply(command); err == nil || l.Revisions() != revisions {
			t.Errorf("%T gave %v", command, err)
		}
		wantScene(t, l, want)
	}
}

func TestMistakesAgreeWithAccuracyAndConfusion(t *testing.T) {
	l := train(start(t, "test", "0"), 2)
	matrix, _ := l.Run().Confusion()
	wrong := 0
	for i := range 300 {
		if l.Run().Mistaken(i) {
			wrong++
		}
	}
	if right := matrix[0][0] + matrix[1][1] + matrix[2][2]; wrong == 0 || right != 300-wrong || l.Run().Metrics().Train.Accuracy != float64(right)/300 {
		t.Errorf("%d wrong, %d on the diagonal, accuracy %v", wrong, right, l.Run().Metrics().Train.Accuracy)
	}
}
