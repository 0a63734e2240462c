package data

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheMedianIsThatOfTheSortedNumbers(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		numbers := make([]float32, 1+r.IntN(60))
		different := 1 + r.IntN(40)
		for i := range numbers {
			numbers[i] = float32(r.IntN(different))
		}
		sorted := slices.Sorted(slices.Values(numbers))
		want := (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
		if got := median(numbers); got != want {
			t.Fatalf("the median of %v is %v, not %v", sorted, want, got)
		}
	}
}

func TestATableIsFittedToItsTrainingPointsAlone(t *testing.T) {
	set := Empty(2, 2)
	set.Table = &Table{Columns: []Column{{}, {Values: []string{"no", "yes", ""}}}}
	set.Inputs = []float32{1, 1, 2, 1, Gap, 0, 9, Gap, 1000, 0, 2000, 0}
	set.Labels = make([]float32, 6)
	set.HeldOut = []bool{false, false, false, false, true, true}
	set = set.Fitted()
	want := Fit{Typical: 2, Mean: 3.5, Deviation: 3.2015622, Low: 1, High: 2000, Gaps: 1}
	if got := set.Column(0).Fit; got != want {
		t.Errorf("the numbers' fit is %+v", got)
	}
	if !slices.Equal(set.Typical(), []float32{2, 1}) || set.Filled(2, 0) != 2 || set.Filled(3, 1) != 2 {
		t.Errorf("the typical point is %v, and the gaps become %v and %v", set.Typical(), set.Filled(2, 0), set.Filled(3, 1))
	}
}
