package lesson

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

func setupOf(lesson, step int) *Setup { return BuiltIn(words.English)[lesson-1].Steps[step-1].Setup }

// reloaded returns the player as it comes back from a file and JSON.
func reloaded(t *testing.T, p *Player) *Player {
	t.Helper()
	stored, err := json.Marshal(p.Progress())
	if err != nil {
		t.Fatal(err)
	}
	var progress Progress
	if err := json.Unmarshal(stored, &progress); err != nil {
		t.Fatal(err)
	}
	s, _, err := scene.Decode(p.Lab.Scene().Encode())
	if err != nil {
		t.Fatal(err)
	}
	back, err := Resume(p.Setup, s, progress)
	if err != nil {
		t.Fatal(err)
	}
	return back
}

func TestAResumedStepGoesOnWhereItWasLeft(t *testing.T) {
	whole := Play(setupOf(1, 2), nil)
	whole.Correct()
	resumed := reloaded(t, whole)
	if resumed.Met() || !math.IsNaN(resumed.Answer) || resumed.Digit != NoDigit {
		t.Errorf("came back with %+v", resumed.Progress())
	}
	whole.Correct()
	resumed.Correct()
	if resumed.Slope() != whole.Slope() || !resumed.Met() {
		t.Errorf("the second correction gave the slope %v, not %v", resumed.Slope(), whole.Slope())
	}
}

func TestProgressThatNoReaderLeftIsRefusedByItsKey(t *testing.T) {
	p := Play(setupOf(1, 2), nil)
	before := p.Progress()
	for key, value := range map[string]string{
		"digit":       "10",
		"inputs":      "[0,2]",
		"corrections": "-1",
		"sketched":    "-1",
		"handles":     `[[{"x":1e30},{}]]`,
	} {
		var progress Progress
		if err := json.Unmarshal([]byte(`{"met":true,"`+key+`":`+value+`}`), &progress); err != nil {
			t.Fatal(err)
		}
		if err := p.Restore(progress); err == nil || !strings.Contains(err.Error(), key) || !p.Is(&before) {
			t.Errorf("%s: %s gave %v", key, value, err)
		}
	}
}

func TestAStepResumedOverAnotherSceneShowsNoFigure(t *testing.T) {
	for _, l := range BuiltIn(words.English) {
		for _, step := range l.Steps {
			for _, link := range []string{"#data=points&layers=", "#data=curve&layers=3,3", "#data=digits&layers="} {
				s, _, _ := scene.ParseLink(link)
				p, err := Resume(step.Setup, s, Progress{})
				if err != nil {
					t.Fatal(err)
				}
				p.Met()                                          // It must bear a network that lacks what the goal names.
				if p.Shown() != "" && !p.Shown().StandsAlone() { // Those suit any small network.
					t.Errorf("%q shows its figure over %s", step.Title, link)
				}
			}
		}
	}
}

func TestTheLinesFollowAnUndo(t *testing.T) {
	p := Play(setupOf(2, 3), nil)
	lines := p.LineCount()
	firstHeight := p.LineHandles(0)[0].Y
	p.MoveLine(0, [2]Place{{X: -1, Y: 1}, {X: 1, Y: 1}})
	p.AddLine()
	for p.Lab.CanUndo() {
		p.apply(lab.Undo{})
	}
	if p.Shown() != Lines || p.LineCount() != lines {
		t.Fatalf("the figure is %q, with %d lines", p.Shown(), p.LineCount())
	}
	if height := p.LineHandles(0)[0].Y; math.Abs(float64(height-firstHeight)) > 1e-3 {
		t.Errorf("the first line is at %v, and was at %v", height, firstHeight)
	}
}
