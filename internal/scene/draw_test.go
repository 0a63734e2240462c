package scene

import (
	"bytes"
	"strings"
	"testing"
)

func TestADrawGivesTheSameWeightsHoweverItIsAskedFor(t *testing.T) {
	sure := func(s *Scene, err error) *Scene {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	parsed := func(source string) *Scene {
		s, _, err := Parse([]byte(source))
		return sure(s, err)
	}
	want := sure(New(Changes("seed", "5")...)).WithNewWeights().WithNewWeights()
	asked := Changes("draw", "2", "seed", "5")
	trained := *sure(New(Changes("seed", "5")...))
	trained.Progress.Epoch = 9
	set, effect, err := Default().WithDraw(2).With(asked...)
	for way, got := range map[string]*Scene{
		"new":                 sure(New(asked...)),
		"set":                 sure(set, err),
		"flag":                sure(Default().Override(asked...)),
		"flag on that draw":   sure(Default().WithDraw(2).Override(asked...)),
		"flag after training": sure(trained.Override(asked...)),
		"link key":            parsed("#draw=2&seed=5"),
		"setting in a file":   parsed(`{"glassnet": 2, "settings": {"draw": 2, "seed": 5}}`),
		"its own link":        parsed(linkOfDraw(t, want)),
		"key beside a link's": parsed(linkOfDraw(t, want.WithDraw(7)) + "&draw=2"),
	} {
		if !bytes.Equal(got.Encode(), want.Encode()) {
			t.Errorf("%s gives other weights, of draw %d", way, got.Settings.Draw)
		}
	}
	if effect != Redraws {
		t.Errorf("the effect is %v", effect)
	}
	if count := strings.Count(string(want.Encode()), `"draw"`); count != 1 {
		t.Errorf("the file names the draw %d times", count)
	}
	if kept := sure(trained.Override(Changes("draw", "0")...)); kept.Progress.Epoch != 9 {
		t.Error("the same draw restarted a trained scene")
	}
}

func linkOfDraw(t *testing.T, s *Scene) string {
	t.Helper()
	link, err := s.Link("")
	if err != nil {
		t.Fatal(err)
	}
	return link
}
