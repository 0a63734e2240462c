package gradients

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

func timelineOf(t *testing.T, link string, epochs int) *history.Timeline {
	t.Helper()
	s, _, err := scene.Parse([]byte(link))
	if err != nil {
		t.Fatal(err)
	}
	timeline := history.New(s)
	advance(timeline, epochs)
	return timeline
}

func advance(timeline *history.Timeline, epochs int) {
	goal := run.Position{Epoch: timeline.Run().Epoch() + epochs}
	for timeline.Run().Position().Before(goal) && !timeline.Run().Stopped() {
		timeline.Advance(1000, goal, false)
	}
}

func track(tracker *Tracker, timeline *history.Timeline) (sizes [][]Size) {
	tracker.Look(timeline)
	for !tracker.Advance(time.Second, true) {
		continue
	}
	for sample := range tracker.Samples {
		sizes = append(sizes, sample.Sizes)
	}
	return sizes
}

func surveyOf(t *testing.T, link string, epochs int) *Survey {
	var tracker Tracker
	tracker.Look(timelineOf(t, link, epochs))
	return tracker.Survey()
}

func TestEightSigmoidLayersStarveTheFirstAndReLUWithHeDoesNot(t *testing.T) {
	for _, draw := range []string{"0", "1", "2", "3", "4"} {
		deep := "#layers=8,8,8,8,8,8,8,8&rate=0.03&draw=" + draw
		for _, epochs := range []int{0, 20} {
			if flow, share := surveyOf(t, deep+"&activation=sigmoid", epochs).Flow(); flow != Starved || share > 1e-3 {
				t.Errorf("draw %s, epoch %d: the first sigmoid layer gets %v of the last one's gradient", draw, epochs, share)
			}
			if flow, share := surveyOf(t, deep+"&activation=relu&init=he", epochs).Flow(); flow != Even {
				t.Errorf("draw %s, epoch %d: the first ReLU layer gets %v of the last one's gradient", draw, epochs, share)
			}
		}
	}
}

func TestEachFlowIsNamed(t *testing.T) {
	for link, want := range map[string]Flow{
		"#layers=":         OneLayer,
		"#activation=step": Blocked,
		"#init=zero":       Still,
		"#layers=8,8,8,8&activation=sigmoid&optimizer=adam&rate=0.01": Compensated,
	} {
		if got, _ := surveyOf(t, link, 0).Flow(); got != want {
			t.Errorf("%s has the flow %v", link, got)
		}
	}
}

func TestTheSizesAreThoseOfTheRunsNextStep(t *testing.T) {
	timeline := timelineOf(t, "#samples=50&batch=50&optimizer=adam&rate=0.01&decay-epochs=9&penalty=l2&penalty-rate=0.1", 3)
	r := timeline.Run()
	before := r.Scene()
	sizes := new(meter).measure(r)
	if r.Scene().WeightsSHA256() != before.WeightsSHA256() {
		t.Fatal("measuring changed the run")
	}
	var traces []*sim.Trace
	for _, point := range r.TrainingPoints() {
		inputs, label := r.Sample(point)
		traces = append(traces, r.Network().Trace(inputs, r.Targets(label), sim.Gradient))
	}
	advance(timeline, 1)

	for l, layer := range r.Scene().Network {
		var gradients, steps float64
		for i, weight := range layer.Weights {
			w := run.Weight{Layer: l, From: i % layer.Inputs, To: i / layer.Inputs}
			var gradient float64
			for _, trace := range traces {
				gradient += float64(trace.Layers[l].Deltas[w.To]*w.Input(trace)) / float64(len(traces))
			}
			gradients += gradient * gradient
			steps += math.Pow(float64(weight-before.Network[l].Weights[i]), 2)
		}
		want := Size{Gradient: rootOfMean(gradients, len(layer.Weights)), Step: rootOfMean(steps, len(layer.Weights))}
		if math.Abs(sizes[l].Gradient/want.Gradient-1) > 1e-4 || math.Abs(sizes[l].Step/want.Step-1) > 1e-4 {
			t.Errorf("layer %d has %+v, and should have %+v", l, sizes[l], want)
		}
	}
}

func TestHistogramsAndStuckNeuronsAreCounted(t *testing.T) {
	survey := surveyOf(t, `{"glassnet": 2, "settings": {"activation": "relu", "scale": "none", "test": 0},
		"points": [[1, 1, 0], [2, 1, 1]],
		"network": [{"weights": [[-1, -1], [1, 0]]}, {"weights": [[0, 1], [0, -1]]}]}`, 0)
	hidden := survey.Layers[0]
	weights := Histogram{0: 2, Bins / 2: 1, Bins - 1: 1}
	outputs := Histogram{0: 2, Bins / 2: 1, Bins - 1: 1} // 0, 0, 1 and 2, from 0 to 2
	if hidden.Weights != weights || hidden.Outputs != outputs || hidden.Dead != 1 || hidden.Neurons != 2 {
		t.Errorf("the survey is %+v", survey)
	}
	if saturated := surveyOf(t, "#init=large", 0).Layers[0]; saturated.Saturated < 3 || saturated.Dead > 0 {
		t.Errorf("with large weights the first layer is %+v", saturated)
	}
}

func TestThePastIsTheSameWhetherWatchedLookedUpOrOpenedFromAFile(t *testing.T) {
	timeline := timelineOf(t, "#samples=40&dropout=20&optimizer=momentum", 0)
	change := func(layers string) {
		next, _, _ := timeline.Run().Scene().With(scene.Changes("layers", layers)...)
		timeline.Change(next)
	}
	var watcher Tracker
	watch := func(epochs int) {
		for range epochs {
			advance(timeline, 1)
			track(&watcher, timeline)
		}
	}
	watch(6)
	timeline.Seek(run.Position{Epoch: 3})
	change("4")
	watch(5)

	watched := track(&watcher, timeline)
	if len(watched) != 9 || len(watched[2]) != 3 || len(watched[3]) != 2 || slices.Equal(watched[4], watched[5]) {
		t.Fatalf("the sizes are %v", watched)
	}
	if !reflect.DeepEqual(track(new(Tracker), timeline), watched) {
		t.Error("a tracker that comes later finds another past")
	}
	if opened := timelineOf(t, string(timeline.Scene().Encode()), 0); !reflect.DeepEqual(track(new(Tracker), opened), watched) {
		t.Error("a saved run has another past")
	}
}

func TestRunsWithNothingToShowAreOrdinary(t *testing.T) {
	if surveyOf(t, "#data=points", 0) != nil || surveyOf(t, "#data=digits", 0) != nil {
		t.Error("a run without points has a survey")
	}
	if flow, _ := surveyOf(t, "#data=plane&activation=linear&rate=100", 50).Flow(); flow != Overflowed {
		t.Errorf("a run that has diverged has the flow %v", flow)
	}
}
