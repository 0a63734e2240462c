package analysis_test

import (
	"slices"
	"strings"
	"testing"

	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/words"
)

func TestOneHeldOutOutlierIsNotCalledMemorising(t *testing.T) {
	for outliers, wanted := range map[int]bool{1: false, 4: true} {
		s := trained(t, "data=plane samples=60 noise=0", 500).Scene()
		left := outliers
		for point, heldOut := range s.Data.HeldOut {
			if heldOut && left > 0 {
				s.Data.Labels[point] += 5
				left--
			}
		}
		codes := codesOf(diagnosed(lab.New(s)))
		if strings.Contains(codes, "overfitting") != wanted {
			t.Errorf("with %d outliers the findings are %q", outliers, codes)
		}
	}
}

func TestAStallAfterMostIsLearntDoesNotSayThatMuchIsUnlearnt(t *testing.T) {
	l := trained(t, "data=moons features=x", 5000)
	findings := diagnosed(l)
	isStall := func(finding analysis.Finding) bool { return finding.Code == analysis.Stalled }
	stall := slices.IndexFunc(findings, isStall)
	if stall < 0 || !strings.Contains(findings[stall].Sentence(words.English), "a trial run got it lower") {
		t.Errorf("got %q with %+v", codesOf(findings), l.Run().Metrics())
	}
}
