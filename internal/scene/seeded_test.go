package scene

import (
	"slices"
	"testing"

	"glassnet/internal/scene/config"
)

func TestRememberedWeightsAreThoseThatWouldBeDrawn(t *testing.T) {
	for _, settings := range [][]string{
		{}, {"seed", "77"}, {}, {"init", "uniform"}, {"init", "uniform", "bias", "false"}, {"init", "uniform"}, {"layers", "3"}, {},
	} {
		s, err := New(config.Changes(settings...)...)
		if err != nil {
			t.Fatal(err)
		}
		net := s.blankNetwork()
		net.Initialize(s.Settings.Init, uint64(s.Settings.Seed))
		if !slices.Equal(s.Flatten(s.Start), net.AppendParameters(nil)) {
			t.Errorf("the weights differ for %v", settings)
		}
		s.seededWeights(s.Settings.Init)[0].Weights[0]++ // That must not reach the next to ask.
	}
}
