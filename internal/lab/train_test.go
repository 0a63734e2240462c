package lab

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"glassnet/internal/lab/run"
)

// workedCase is a scene with what a separate float64 program made of it.
type workedCase struct {
	Epochs  int
	Outputs [][]float32 `json:"first_point_outputs_before"`
	Network []struct {
		Weights [][]float32
		Bias    []float32
	}
}

func eachWorkedCase(t *testing.T, check func(t *testing.T, l *Lab, want workedCase)) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/worked/*.expected.json")
	if len(paths) != 11 {
		t.Fatalf("found %d worked cases", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var want workedCase
			source, _ := os.ReadFile(strings.Replace(path, ".expected", "", 1))
			expected, _ := os.ReadFile(path)
			if err := json.Unmarshal(expected, &want); err != nil {
				t.Fatal(err)
			}
			check(t, open(t, source), want)
		})
	}
}

func nearAll(got, want []float32) bool {
	return slices.EqualFunc(got, want, func(a, b float32) bool { return near(a, b, 1e-5) })
}

func (want workedCase) checkWeights(t *testing.T, l *Lab) {
	t.Helper()
	for k, layer := range l.Scene().Network {
		expected := want.Network[k]
		if !nearAll(layer.Weights, slices.Concat(expected.Weights...)) || expected.Bias != nil && !nearAll(layer.Bias, expected.Bias) {
			t.Errorf("layer %d is %v, want %v", k, layer, expected)
		}
	}
}

func TestWorkedCases(t *testing.T) {
	eachWorkedCase(t, func(t *testing.T, l *Lab, want workedCase) { want.checkWeights(t, train(l, want.Epochs)) })
}

func TestSavingHalfWayChangesNothing(t *testing.T) {
	for _, optimizer := range []string{"sgd", "momentum", "adam"} {
		settings := []string{"optimizer", optimizer, "rate", "0.01", "decay-epochs", "80", "batch", "7", "penalty", "l2", "samples", "60"}
		fresh := func() *Lab {
			l := start(t, settings...)
			do(t, l, Cut{Layer: 1, From: 2, To: 3})
			return l
		}
		want := train(fresh(), 100).Scene()

		half := train(fresh(), 50)
		wantScene(t, train(open(t, half.Scene().Encode()), 50), want)

		do(t, half, Play{})
		play(half, noon, 5*time.Millisecond, time.Millisecond)
		if at := half.Run().Position(); at.Epoch != 50 || at.Place == 0 {
			t.Fatalf("stopped at %v, not inside an epoch", at)
		}
		link, err := half.Scene().Link("")
		if err != nil {
			t.Fatal(err)
		}
		wantScene(t, train(open(t, []byte(link)), 50), want)
	}
}

func TestSlicesChangeNothing(t *testing.T) {
	for _, batch := range []string{"1", "10", "1000"} {
		settings := []string{"layers", "30,30", "batch", batch, "optimizer", "adam", "rate", "0.01"}
		l := start(t, settings...)
		do(t, l, TrainFor{Epochs: 4})
		for now := noon; l.Playing(); now = now.Add(20 * time.Millisecond) {
			l.Work(now, 0)
			l.Diagnoser().Settle(l.Timeline())
		}
		wantScene(t, l, train(start(t, settings...), 4).Scene())
	}
}

func TestASliceIsSmallInTheLargestScene(t *testing.T) {
	for _, batch := range []string{"10", "20000"} {
		l := start(t, "layers", "64,64,64,64,64,64,64,64", "samples", "20000", "batch", batch)
		do(t, l, TrainFor{Epochs: 1})
		l.Work(noon, 0)
		if r := l.Run(); r.Predicted(0) == run.Unknown || r.Predicted(100) != run.Unknown {
			t.Errorf("batch %s: one slice should measure the first point, and not the hundredth", batch)
		}
		if done := l.timeline.Advance(1, run.Never, true); done == 0 || done > 256 {
			t.Errorf("batch %s: one slice trained on %d points", batch, done)
		}
	}
}

func TestSpeedIsKeptWithoutABurstAfterAStall(t *testing.T) {
	l := start(t, "speed", "20")
	do(t, l, Play{})
	now := play(l, noon, 2*time.Second, 16*time.Millisecond)
	if !near(l.Run().Time(), 40, 0.5) {
		t.Errorf("%v epochs in two seconds", l.Run().Time())
	}
	if sleep, idle := l.Work(now.Add(time.Minute), time.Hour); l.Run().Time() > 44 || sleep <= 0 || idle {
		t.Errorf("after a stall: %v epochs, sleep %v, idle %v", l.Run().Time(), sleep, idle)
	}
	do(t, l, Pause{})
	if _, idle := l.Work(now, time.Hour); !idle || l.Run().Metrics().Train.Loss != *l.Status().TrainLoss {
		t.Error("a paused lab should measure itself and then be idle")
	}
}

func TestSteps(t *testing.T) {
	l := start(t, "speed", "point", "batch", "3")
	for step := 1; step <= 7; step++ {
		do(t, l, Step{})
		settle(l)
		if len(l.Visited()) != (step-1)%3+1 || l.Run().Position().Place != step/3*3 || l.Data().HeldOut[l.Visited()[0]] {
			t.Fatalf("step %d: visited %v, at %v", step, l.Visited(), l.Run().Position())
		}
	}
	do(t, l, Play{})
	play(l, noon, 2*time.Second, 10*time.Millisecond)
	if place := l.Run().Position().Place; place != 7+2*pointsPerSecond+1 && place != 15 {
		t.Errorf("two seconds later at %v", l.Run().Position())
	}
	do(t, l, SetTo("speed", "60"), Step{}, Step{})
	settle(l)
	wantScene(t, l, train(start(t, "batch", "3"), 2).Scene())
}

func TestSteadyWorkAllocatesNothing(t *testing.T) {
	l := train(start(t, "samples", "40", "speed", "1000"), 5000)
	do(t, l, Play{})
	now := noon
	allocations := testing.AllocsPerRun(5, func() {
		now = play(l, now, time.Second, 20*time.Millisecond)
		l.Diagnoser().Follow(l.Timeline(), true)
		l.Run().Confusion()
	})
	if allocations > 0 || l.Run().Epoch() < 10000 {
		t.Errorf("%v allocations a second, up to epoch %d", allocations, l.Run().Epoch())
	}
}

func TestDivergenceStopsAtTheLastFiniteWeights(t *testing.T) {
	settings := []string{"data", "plane", "activation", "linear", "rate", "1.5", "batch", "1", "optimizer", "momentum"}
	whole, sliced := train(start(t, settings...), 100), start(t, settings...)
	do(t, sliced, TrainFor{Epochs: 100})
	for sliced.Playing() {
		sliced.Work(noon, 0)
	}
	if !whole.Run().Diverged() || whole.Playing() || whole.Run().Position() == (run.Position{}) {
		t.Fatalf("at %v: diverged %v", whole.Run().Position(), whole.Run().Diverged())
	}
	wantScene(t, sliced, whole.Scene())
	wantScene(t, train(open(t, whole.Scene().Encode()), 1), whole.Scene())
	if _, err := json.Marshal(whole.Status()); err != nil {
		t.Error(err)
	}
}

func TestSparseScenesAreOrdinary(t *testing.T) {
	l := start(t, "data", "points")
	do(t, l, Play{})
	if _, idle := l.Work(noon, time.Hour); !idle || l.Status().TrainLoss != nil || !l.Playing() {
		t.Error("an empty plane should wait for points")
	}
	do(t, l, AddPoints{{X: 1}})
	if status := train(l, 50).Status(); *status.TrainAccuracy != 1 || status.TestLoss != nil || len(status.Diagnosis) > 0 {
		t.Errorf("one point: %+v", status)
	}
	do(t, l, RemoveClass{1})
	if status := train(l, 5).Status(); *status.TrainAccuracy != 1 || status.Epoch != 55 {
		t.Errorf("one class: %+v", status)
	}
}

func TestFourClicksOfXORAreLearnt(t *testing.T) {
	for seed := range 5 {
		l := start(t, "data", "points", "seed", strconv.Itoa(seed))
		do(t, l, AddPoints{{X: 3, Y: 3}, {X: -3, Y: -3}, {X: 3, Y: -3, Class: 1}, {X: -3, Y: 3, Class: 1}})
		if status := train(l, 300).Status(); l.Run().TrainingSize() != 4 || *status.TrainAccuracy != 1 {
			t.Errorf("seed %d: accuracy %v on %d points", seed, *status.TrainAccuracy, l.Run().TrainingSize())
		}
	}
}

func TestBuiltInSetsAreLearnt(t *testing.T) {
	for _, settings := range [][]string{
		{"data", "blobs"}, {"data", "circle"}, {"data", "xor"}, {"data", "moons"}, {"data", "pinwheel"},
		{"data", "spiral", "preset", "best"},
	} {
		var accuracies []float64
		for seed := 1; seed <= 5; seed++ {
			l := start(t, append(settings, "seed", strconv.Itoa(seed))...)
			accuracies = append(accuracies, *train(l, 1000).Status().TestAccuracy)
		}
		slices.Sort(accuracies)
		if accuracies[2] < 0.95 {
			t.Errorf("%v: test accuracies %.3f", settings, accuracies)
		}
	}
}

func BenchmarkTrainFor(b *testing.B) {
	for b.Loop() {
		l := train(start(b, "data", "circle", "layers", "4,2", "output", "tanh", "samples", "500", "test", "50"), 1000)
		b.ReportMetric(l.Status().SamplesPerSecond, "samples/s")
	}
}
