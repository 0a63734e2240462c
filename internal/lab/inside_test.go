package lab

import (
	"strings"
	"testing"

	"glassnet/sim"
)

func look(t *testing.T, l *Lab, probe Probe) *Microscope {
	t.Helper()
	m, err := l.Microscope(probe)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestMicroscopeAgreesWithTheWorkedCases(t *testing.T) {
	eachWorkedCase(t, func(t *testing.T, l *Lab, want workedCase) {
		untouched := l.Scene()
		for k, layer := range look(t, l, Probe{}).Layers {
			if !nearAll(layer.Outputs, want.Outputs[k]) {
				t.Errorf("layer %d gives %v, want %v", k, layer.Outputs, want.Outputs[k])
			}
		}
		wantScene(t, l, untouched)
		if l.Settings().Batch > 1 {
			return
		}
		for step := range want.Epochs * l.Data().Len() {
			do(t, l, look(t, l, Probe{Point: step % l.Data().Len()}).Update())
		}
		want.checkWeights(t, l)
		if got, trained := l.Scene().WeightsSHA256(), train(New(untouched), want.Epochs).Scene().WeightsSHA256(); got != trained {
			t.Error("applying each step gave other bits than training")
		}
	})
}

func TestMicroscopePartsAddUp(t *testing.T) {
	for _, rule := range []string{"gradient", "transpose", "proportional"} {
		l := start(t, "rule", rule, "layers", "3,2")
		do(t, l, Cut{Layer: 1, From: 0, To: 1})
		m := look(t, l, Probe{Inputs: []float32{0.3, -1}, Targets: []float32{0, 0, 1}})
		for from, want := range m.Layers[0].Errors {
			var sum float32
			for to := range 2 {
				w := Weight{1, from, to}
				sum += m.Carrier(w) * m.Blame(Neuron{1, to})
				if !near(w.In(m.Before)+m.Change(w), w.In(m.After), 1e-6) {
					t.Errorf("%s: %v changes by %v, from %v to %v", rule, w, m.Change(w), w.In(m.Before), w.In(m.After))
				}
			}
			if want == 0 || !near(sum, want, 1e-5) {
				t.Errorf("%s: the shares add up to %v, not %v", rule, sum, want)
			}
		}
		if m.ByRule[sim.Gradient].Layers[0].Errors[0] == m.ByRule[sim.Transpose].Layers[0].Errors[0] {
			t.Error("the rules should differ two layers back")
		}
	}
	if _, err := start(t).Microscope(Probe{Inputs: []float32{1}}); err == nil {
		t.Error("one input was accepted for two")
	}
}

func TestMarkdownHasTheCalculation(t *testing.T) {
	eachWorkedCase(t, func(t *testing.T, l *Lab, _ workedCase) {
		text := look(t, l, Probe{}).Markdown()
		if strings.Contains(text, "%!") || strings.Count(text, "$$")%2 != 0 {
			t.Errorf("malformed:\n%s", text)
		}
		for _, want := range []string{`0.9 & 0.3 \\ 0.2 & 0.8`, `0.74077 \\ 0.64566`, `W_2^T \delta_2`, `0.89933 & 0.29967`} {
			if strings.Contains(t.Name(), "by-hand-gradient") && !strings.Contains(text, want) {
				t.Errorf("no %s in\n%s", want, text)
			}
		}
	})
}

func TestLandscape(t *testing.T) {
	l := train(start(t, "batch", "1000"), 3)
	untouched, w := l.Scene(), Weight{Layer: 1, From: 2, To: 1}
	do(t, l, Survey{w})
	settle(l)
	curve := l.Landscape()
	axis, middle := curve.Axes[0], curve.Side/2
	if !near(float64(curve.Loss), *l.Status().TrainLoss, 1e-5) {
		t.Errorf("the landscape's loss is %v, the run's %v", curve.Loss, *l.Status().TrainLoss)
	}
	rise := (curve.Losses[middle+1] - curve.Losses[middle-1]) / (axis.Place(middle+1, curve.Side) - axis.Place(middle-1, curve.Side))
	if axis.Slope == 0 || !near(rise, axis.Slope, 2e-3) {
		t.Errorf("the tangent's slope is %v, the curve's %v", axis.Slope, rise)
	}
	wantScene(t, l, untouched)
	if moved := w.In(train(l, 1).Network()) - axis.Value; !near(moved, axis.Step, 1e-6) {
		t.Errorf("the step was given as %v, and was %v", axis.Step, moved)
	}

	do(t, l, Survey{w, {From: BiasInput}})
	settle(l)
	if grid := l.Landscape(); len(grid.Losses) != grid.Side*grid.Side || len(grid.Path) < 4 || grid.Path[len(grid.Path)-1][0] != w.In(l.Network()) {
		t.Errorf("%d losses, and the path %v", len(grid.Losses), grid.Path)
	}
}
