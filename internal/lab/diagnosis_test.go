package lab

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/words"
)

func isKey(text string) bool { return strings.Contains(text, ".") }

func TestEachTroubleIsNamedAndItsRemedyHelps(t *testing.T) {
	for _, c := range []struct {
		code     analysis.Code
		epochs   int
		settings []string
	}{
		{analysis.Diverged, 20, []string{"data", "plane", "activation", "relu", "rate", "50"}},
		{analysis.NoGradient, 100, []string{"activation", "step"}},
		{analysis.NoGradient, 100, []string{"init", "zero"}},
		{analysis.Symmetric, 100, []string{"init", "constant"}},
		{analysis.DeadNeurons, 100, []string{"activation", "relu", "rate", "3"}},
		{analysis.Saturated, 50, []string{"init", "large"}},
		{analysis.Saturated, 50, []string{"init", "large", "activation", "sigmoid", "output", "sigmoid"}},
		{analysis.Linear, 100, []string{"data", "xor", "activation", "linear"}},
		{analysis.Linear, 100, []string{"data", "circle", "layers", ""}},
		{analysis.Overfitting, 1500, []string{"data", "circle", "noise", "40", "samples", "100", "test", "50", "layers", "16,16"}},
		{analysis.Stalled, 200, []string{"rate", "0.000001"}},
		{analysis.Stalled, 200, []string{"penalty", "l2", "penalty-rate", "1"}},
		{analysis.Stalled, 300, []string{"data", "spiral", "layers", "1"}},
	} {
		l := train(start(t, c.settings...), c.epochs)
		before, findings := l.Status(), analysis.Diagnose(l.Timeline())
		index := slices.Index(before.Diagnosis, c.code)
		if index < 0 {
			t.Errorf("%v: diagnosed %v, want %s", c.settings, before.Diagnosis, c.code)
			continue
		}
		finding := findings[index]
		concernsNeurons := slices.Contains([]analysis.Code{analysis.NoGradient, analysis.Symmetric, analysis.DeadNeurons, analysis.Saturated}, c.code)
		if isKey(finding.Sentence(words.Chinese)) || isKey(finding.RemedyLabel(words.Chinese)) || concernsNeurons != (len(finding.Neurons) > 0) {
			t.Errorf("%v: %+v", c.settings, finding)
		}
		do(t, l, UseRemedy{Remedy: finding.Remedy()})
		after := train(l, max(c.epochs, 300)).Status()
		if slices.Contains(after.Diagnosis, c.code) || before.TestLoss != nil && *after.TestLoss > 0.8**before.TestLoss {
			t.Errorf("%v: after the remedy %v, with test loss %v", c.settings, after.Diagnosis, *after.TestLoss)
		}
		if do(t, l, Undo{}); l.CanUndo() {
			t.Errorf("%v: the remedy is more than one undo step", c.settings)
		}
	}
}

func TestAConvergedRunOffersToStop(t *testing.T) {
	l := train(start(t, "data", "blobs"), 1000)
	if codes := l.Status().Diagnosis; !slices.Equal(codes, []analysis.Code{analysis.Converged}) {
		t.Fatalf("diagnosed %v", codes)
	}
	if do(t, l, Play{}, UseRemedy{Remedy: analysis.Diagnose(l.Timeline())[0].Remedy()}); l.Playing() {
		t.Error("still playing")
	}
}

func TestHealthyRunsRaiseNoAlarm(t *testing.T) {
	for _, g := range data.Generators {
		t.Run(g.Name, func(t *testing.T) {
			t.Parallel()
			for seed := 1; seed <= 20; seed++ {
				settings := []string{"data", g.Name, "seed", strconv.Itoa(seed)}
				if g.Name == "spiral" { // The default network is too small for it.
					settings = append(settings, "preset", "best")
				}
				l := start(t, settings...)
				for _, epoch := range []int{0, 1, 5, 10, 20, 50, 100, 200, 300, 500, 1000} {
					if codes := train(l, epoch-l.Run().Epoch()).Status().Diagnosis; len(codes) > 0 && codes[0] != analysis.Converged {
						t.Errorf("seed %d, epoch %d: %v with %+v", seed, epoch, codes, l.Run().Metrics())
					}
				}
			}
		})
	}
}
