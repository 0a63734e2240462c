package lesson

import (
	"testing"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
)

// wideScene has points that only a plane wider than a square shows.
const wideScene = `{"glassnet": 1, "settings": {"data": "points"}, "classes": ["A", "B"],
	"bounds": [[-6, 6], [-6, 6]], "points": [[-7, 0, 0], [7, 0, 1]]}`

func TestASceneFromAWideScreenHasEveryPointInSight(t *testing.T) {
	s, err := sceneOf([]directive{{key: "scene", value: wideScene}})
	if err != nil {
		t.Fatal(err)
	}
	square := paint.Rect{W: 300, H: 300}
	axes := figure.PlaneAxes(square, s.Data, &s.Settings.View)
	for i := range s.Data.Len() {
		if at := axes.Point(s.Data, i); !square.Contains(at) {
			t.Errorf("point %d is at %v", i, at)
		}
	}
}

func TestAStepsOwnWindowIsNotWidened(t *testing.T) {
	s, err := sceneOf([]directive{{key: "scene", value: wideScene}, {key: "window", value: "0,0,1"}})
	if err != nil {
		t.Fatal(err)
	}
	if zoom := s.Settings.View.Window.Zoom; zoom != 1 {
		t.Errorf("the zoom is %v", zoom)
	}
}
