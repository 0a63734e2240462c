package lab

import (
	"testing"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
)

// mazur is the network of Matt Mazur's "A Step by Step Backpropagation Example". Its targets are 0.01 and 0.99.
const mazur = `{"glassnet": 2,
 "settings": {"activation": "sigmoid", "output": "sigmoid", "scale": "none", "rate": 0.5, "learn-bias": false},
 "points": [[0.05, 0.1, 1]],
 "network": [{"weights": [[0.15, 0.2], [0.25, 0.3]], "bias": [0.35, 0.35]},
             {"weights": [[0.4, 0.45], [0.5, 0.55]], "bias": [0.6, 0.6]}]}`

func TestMazursExampleCanBeFollowed(t *testing.T) {
	for way, step := range map[string]func(*Lab){
		"training": func(l *Lab) { train(l, 1) },
		"the microscope": func(l *Lab) {
			microscope, _ := analysis.NewMicroscope(l.Run(), analysis.Probe{}) // Nothing is typed.
			do(t, l, TakeStep{Microscope: microscope})
		},
	} {
		l := open(t, []byte(mazur))
		before := *l.Status().TrainLoss
		step(l)
		if after := *l.Status().TrainLoss; !near(before, 0.298371, 1e-6) || !near(after, 0.291028, 1e-6) {
			t.Errorf("by %s the error goes from %v to %v", way, before, after)
		}
		for w, want := range map[run.Weight]float32{
			{Layer: 0, From: 0, To: 0}:             0.149781,
			{Layer: 1, From: 0, To: 0}:             0.358916,
			{Layer: 1, From: 1, To: 1}:             0.561370,
			{Layer: 1, From: run.BiasInput, To: 0}: 0.6,
		} {
			if got := weight(l, w); !near(got, want, 1e-6) {
				t.Errorf("by %s %+v becomes %v", way, w, got)
			}
		}
	}
}
