package scene

import (
	"math"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/data"
)

// tableScene has a column of text and one of numbers, each with a gap.
func tableScene(t *testing.T, changes ...string) *Scene {
	t.Helper()
	set := data.Empty(2, 2)
	set.Columns = []string{"Island", "Mass"}
	set.Table = &data.Table{Name: "birds.csv", Columns: []data.Column{{Values: []string{"Biscoe", "Dream", ""}}, {Unit: "g"}}}
	for i := range 60 {
		set.Inputs = append(set.Inputs, float32(i%2), float32(3000+i*i))
		set.Labels = append(set.Labels, float32(i%2))
	}
	set.Inputs[0] = data.Gap
	set.Inputs[3] = data.Gap
	s, _, err := FromPoints(set).With(Changes(changes...)...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTextsAndGapsBecomeInputs(t *testing.T) {
	s := tableScene(t, "scale", "none")
	encoder := s.Encoder()
	if want := []string{"Island = Biscoe", "Island = Dream", "Island = ?", "Mass"}; !slices.Equal(encoder.Names, want) || s.Shape()[0] != 4 {
		t.Fatalf("the inputs are %q, and the shape %v", encoder.Names, s.Shape())
	}
	got := make([]float32, 4)
	for _, c := range []struct{ cells, want []float32 }{
		{cells: []float32{1, 3500}, want: []float32{0, 1, 0, 3500}},
		{cells: []float32{data.Gap, data.Gap}, want: []float32{0, 0, 1, s.Data.Column(1).Typical}},
		{cells: []float32{data.Unseen, 7}, want: []float32{0, 0, 0, 7}},
	} {
		encoder.Encode(got, c.cells)
		if !slices.Equal(got, c.want) {
			t.Errorf("%v becomes %v, not %v", c.cells, got, c.want)
		}
	}
	encoder.Through(1, 0, s.Data.Point(5)).EncodeXY(got, 4000, 0.7)
	if !slices.Equal(got, []float32{0, 1, 0, 4000}) {
		t.Errorf("a place on the plane becomes %v", got)
	}
}

func TestStandardInputsHaveMeanZeroAndDeviationOneOverTheTrainingPoints(t *testing.T) {
	generated, err := New(Changes("scale", "standard", "data", "moons")...)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range []*Scene{generated, tableScene(t, "scale", "standard"), tableScene(t, "scale", "standard", "test", "50")} {
		encoder := s.Encoder()
		inputs := make([]float32, len(encoder.Names))
		var count, sum, squares float64
		for i, heldOut := range s.Data.HeldOut {
			encoder.Encode(inputs, s.Data.Point(i))
			if last := float64(inputs[len(inputs)-1]); !heldOut {
				count++
				sum += last
				squares += last * last
			}
		}
		if math.Abs(sum/count) > 1e-5 || math.Abs(squares/count-1) > 1e-5 {
			t.Errorf("%s has the mean %v and the variance %v", s.Settings.Data, sum/count, squares/count)
		}
	}
}

func TestATableComesBackFromItsFile(t *testing.T) {
	s := tableScene(t, "scale", "standard")
	s = s.WithPoints(s.Data.Without(func(i int) bool { return i > 40 })) // The fit stays as it was.
	back, warnings, err := Decode(s.Encode())
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	if !back.Data.Table.Same(s.Data.Table) || back.stateSHA256() != s.stateSHA256() || !data.IsGap(back.Data.Point(0)[0]) {
		t.Errorf("it came back as %+v", back.Data.Table)
	}
	for _, wrong := range []string{"[3,3004,0]", "[0.5,3004,0]", "[0,3004,null]"} {
		if _, _, err := Decode([]byte(strings.Replace(string(s.Encode()), "[0,3004,0]", wrong, 1))); err == nil {
			t.Errorf("the point %s was taken", wrong)
		}
	}
}
