package legend

import (
	"math"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/paint"
)

func TestMissesAreSpeltAlikeAndToSuitTheLabels(t *testing.T) {
	var text paint.Scratch
	for _, c := range []struct {
		highest, miss float32
		want          string
	}{
		{highest: 600_000, miss: 1553.4, want: "+1,553"},
		{highest: 600_000, miss: -26_582, want: "−26,582"},
		{highest: 600_000, miss: -0.2, want: "0"},
		{highest: 50, miss: -0.04123, want: "−0.04"},
		{highest: 0.5, miss: 0.01, want: "+0.0100"},
	} {
		set := &data.Set{Values: data.Range{Max: c.highest}}
		if got := Signed(&text, Value(&text, set, c.miss)); got != c.want {
			t.Errorf("among labels up to %v, %v is %q, not %q", c.highest, c.miss, got, c.want)
		}
	}
}

func TestAValueThatIsNotKnownHasNoUnit(t *testing.T) {
	var text paint.Scratch
	set := &data.Set{Table: &data.Table{LabelUnit: "$"}}
	if got := Label(&text, set, float32(math.NaN())); got != "–" {
		t.Errorf("it is written as %q", got)
	}
}

func TestAMinusStandsBeforeTheCurrency(t *testing.T) {
	var text paint.Scratch
	set := &data.Set{Table: &data.Table{LabelUnit: "€"}}
	if got := Label(&text, set, -54.15); got != "−€54.15" {
		t.Errorf("it is written as %q", got)
	}
}
