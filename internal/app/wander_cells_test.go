package app_test

import (
	"fmt"
	"testing"
)

func TestWanderingOverTextsAndGapsBreaksNothing(t *testing.T) {
	starts := []string{
		"soil,wind,kind\nclay,weak,a\nsand,,b\nclay,strong,b\nsand,weak,a\nclay,weak,a",
		"soil,worth\nclay,1.5\nsand,4.25\nloam,2\nclay,9\nsand,3",
		`{"glassnet": 2, "settings": {"layers": [3], "scale": "standard"}, "columns": ["mass", "soil", "age"], "label": "kind",
			"bounds": [[0, 9], [-0.5, 2.5], [0, 9]], "points": [[null, 0, 1, 0], [2, null, 3, 1], [5, 1, null, 0], [7, 1, 8, 1]],
			"table": {"fills-gaps": true, "inputs": [{"unit": "g", "typical": 5}, {"values": ["clay", "sand", ""]}, {"deviation": 2}]}}`,
	}
	actions := 50
	if testing.Short() {
		actions = 20
	}
	for seed := range *wanderings * len(places) * len(starts) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			wander(t, places[seed%len(places)], []byte(starts[seed/len(places)%len(starts)]), seed, actions)
		})
	}
}
