package app_test

import (
	"fmt"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/scene"
)

func TestWanderingOverATableBreaksNothing(t *testing.T) {
	actions := 50
	if testing.Short() {
		actions = 15
	}
	classes := []int{0, 3, 12}
	views := scene.Lookup("plane-view").Choices
	for seed := range *wanderings * 2 * len(places) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			table := scene.FromPoints(apptest.Houses(40, classes[seed%len(classes)]))
			s, _, err := table.With(scene.Changes("plane-view", views[seed%len(views)], "autoplay", "false")...)
			if err != nil {
				t.Fatal(err)
			}
			if seed%2 == 0 {
				s.Workspace = []byte(`{"view": "results"}`)
			}
			wander(t, places[seed%len(places)], s.Encode(), seed, actions)
		})
	}
}
