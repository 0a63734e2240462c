package analysis

import (
	"testing"

	"glassnet/internal/scene"
)

func TestPixelsThatLieNearZeroKeepTheirScale(t *testing.T) {
	wanted := map[string]string{"zero-one": "zero-one", "unit": "unit", "centered": "zero-one", "none": "zero-one"}
	for before, want := range wanted {
		s, err := scene.New(scene.Changes("data", "digits", "scale", before)...)
		if err != nil {
			t.Fatal(err)
		}
		after, _, err := s.With(toUsualScale(s)...)
		if err != nil {
			t.Fatal(err)
		}
		if got := after.Settings.Scale.String(); got != want {
			t.Errorf("from %s the proposal leads to %s, want %s", before, got, want)
		}
	}
}
