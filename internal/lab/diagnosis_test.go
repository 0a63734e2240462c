package lab

import (
	"slices"
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/lab/analysis"
)

func TestAfterAnyCommandsAWatchedRunHasTheCodesOfAFreshLookAndItsRemedyApplies(t *testing.T) {
	codesOf := func(findings []analysis.Finding) (codes []analysis.Code) {
		for _, finding := range findings {
			codes = append(codes, finding.Code)
		}
		return codes
	}
	eachRound(t, 15, func(t *testing.T, u *randomUser) {
		l := u.lab
		for range 8 {
			for range 3 {
				u.apply(t, pick(u, u.edit, u.edit, u.move, u.restart)())
				l.Diagnoser().Follow(l.Timeline(), l.Playing())
				l.Diagnoser().Advance(0)
			}
			do(t, l, EndGesture{}, Pause{})
			settle(l)
			got := train(l, pick(u, 0, 5, 600)).Status().Diagnosis
			var fresh analysis.Diagnoser
			if want := codesOf(fresh.Settle(l.Timeline())); !slices.Equal(got, want) {
				t.Fatalf("got %v, and a fresh look gives %v", got, want)
			}
			job.Finish(l.Diagnoser())
			if findings := l.Diagnoser().Findings(); len(findings) > 0 && findings[0].HasRemedy() {
				do(t, l, UseRemedy{Remedy: findings[0].Remedy()})
			}
		}
	})
}
