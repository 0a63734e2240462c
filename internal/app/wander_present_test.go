package app_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// enlargedStarts have, between them, each layout that a larger text size squeezes.
var enlargedStarts = []string{"#samples=40", "#lesson=8", "#data=digits&layers=8", "#data=penguins&layers=3"}

func TestWanderingAtOtherTextSizesBreaksNothing(t *testing.T) {
	sizes := []int{250, 150, 80, 200, 125}
	for seed := range *wanderings * len(places) * len(enlargedStarts) {
		link := fmt.Sprintf("%s&text-size=%d", enlargedStarts[seed%len(enlargedStarts)], sizes[seed%len(sizes)])
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			wander(t, places[seed%len(places)], []byte(link), seed, enlargedActions())
		})
	}
}

func enlargedActions() int {
	if testing.Short() {
		return 10
	}
	return 40
}

func TestWanderingWhilePresentingBreaksNothing(t *testing.T) {
	displays := []ui.Display{apptest.Laptop, apptest.Phone, {Width: 1920, Height: 1080, Scale: 1}}
	for seed := range *wanderings * len(displays) * len(enlargedStarts) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			host := apptest.NewHost()
			host.Files = apptest.SmallMNIST()
			start := app.Start{Source: []byte(enlargedStarts[seed%len(enlargedStarts)]), Language: words.Languages[random.IntN(2)].String()}
			w := &wanderer{User: apptest.LaunchOn(t, host, displays[seed%len(displays)], start), random: random}
			t.Cleanup(func() { t.Log("the actions: ", w.log) })
			for range enlargedActions() {
				key := w.pick("F5", "F5", "F5", "PageDown", "PageDown", "PageUp", "ArrowRight", "b")
				w.Handle(ui.Event{Kind: ui.Key, Text: key})
				w.Inspect()
				w.act()
				w.Inspect()
			}
		})
	}
}
