package lab

import (
	"slices"
	"strconv"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

func TestEachTroubleIsNamedAndItsRemedyHelps(t *testing.T) {
	for _, c := range []struct {
		code     Code
		epochs   int
		settings []string
	}{
		{Diverged, 20, []string{"data", "plane", "activation", "relu", "rate", "50"}},
		{NoGradient, 100, []string{"activation", "step"}},
		{NoGradient, 100, []string{"init", "zero"}},
		{Symmetric, 100, []string{"init", "constant"}},
		{DeadNeurons, 100, []string{"activation", "relu", "rate", "3"}},
		{Saturated, 50, []string{"init", "large"}},
		{Saturated, 50, []string{"init", "large", "activation", "sigmoid", "output", "sigmoid"}},
		{Linear, 100, []string{"data", "xor", "activation", "linear"}},
		{Linear, 100, []string{"data", "circle", "layers", ""}},
		{Overfitting, 1500, []string{"data", "circle", "noise", "40", "samples", "100", "test", "50", "layers", "16,16"}},
		{Stalled, 200, []string{"rate", "0.000001"}},
		{Stalled, 200, []string{"penalty", "l2", "penalty-rate", "1"}},
		{Stalled, 300, []string{"data", "spiral", "layers", "1"}},
	} {
		l := train(start(t, c.settings...), c.epochs)
		before, findings := l.Status(), l.Diagnosis()
		index := slices.Index(before.Diagnosis, c.code)
		if index < 0 {
			t.Errorf("%v: diagnosed %v, want %s", c.settings, before.Diagnosis, c.code)
			continue
		}
		finding := findings[index]
		concernsNeurons := slices.Contains([]Code{NoGradient, Symmetric, DeadNeurons, Saturated}, c.code)
		if !words.Has(finding.sentence) || !words.Has(finding.remedy.label) || concernsNeurons != (len(finding.Neurons) > 0) {
			t.Errorf("%v: %+v", c.settings, finding)
		}
		do(t, l, finding.Remedy())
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
	if codes := l.Status().Diagnosis; !slices.Equal(codes, []Code{Converged}) {
		t.Fatalf("diagnosed %v", codes)
	}
	if do(t, l, Play{}, l.Diagnosis()[0].Remedy()); l.Playing() {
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
					if codes := train(l, epoch-l.Epoch()).Status().Diagnosis; len(codes) > 0 && codes[0] != Converged {
						t.Errorf("seed %d, epoch %d: %v with %+v", seed, epoch, codes, l.Metrics())
					}
				}
			}
		})
	}
}
