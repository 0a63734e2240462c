package report

import (
	"reflect"
	"slices"
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

func trained(t *testing.T, settings ...string) *run.Run {
	s, err := scene.New(scene.Changes(settings...)...)
	if err != nil {
		t.Fatal(err)
	}
	r := run.New(s)
	r.Train(2000, run.Never)
	r.Measure()
	return r
}

func TestTheRankingHasEveryPointOnceWithTheMistakesFirst(t *testing.T) {
	for _, output := range []string{"softmax", "sigmoid", "tanh"} {
		r := trained(t, "data", "moons", "noise", "40", "samples", "333", "output", output)
		ranking := NewRanking(r)
		job.Finish(ranking)
		firstRight := slices.IndexFunc(ranking.Order, func(i int32) bool { return !r.Mistaken(int(i)) })
		if firstRight < 1 || slices.ContainsFunc(ranking.Order[firstRight:], func(i int32) bool { return r.Mistaken(int(i)) }) {
			t.Errorf("with %s, the mistakes do not end at %d", output, firstRight)
		}
		if different := slices.Compact(slices.Sorted(slices.Values(ranking.Order))); len(different) != 333 {
			t.Errorf("with %s, it has %d points", output, len(different))
		}
	}
}

func TestNoResultDependsOnTheSlicesOrOnTrainingMeanwhile(t *testing.T) {
	r := trained(t, "data", "bumps")
	points := HeldOutPoints.Points(r)
	whole := NewShuffling(r, points)
	sliced := NewShuffling(r, points)
	job.Finish(whole)
	for !sliced.Advance(0) {
		r.Train(10, run.Never)
	}
	if !reflect.DeepEqual(whole.Reliances, sliced.Reliances) || len(whole.Reliances) != 2 {
		t.Errorf("in one go it finds %v, and in slices %v", whole.Reliances, sliced.Reliances)
	}
}

func TestAColumnThatNoFeatureUsesLosesNothing(t *testing.T) {
	r := trained(t, "data", "circle", "features", "y,y2")
	shuffling := NewShuffling(r, AllPoints.Points(r))
	job.Finish(shuffling)
	if found := shuffling.Reliances; found[0].Column != 1 || found[0].Lost < 0.1 || found[1].Lost != 0 {
		t.Errorf("it relies on %v", found)
	}
}
