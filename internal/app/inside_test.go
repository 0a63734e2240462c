package app

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/figure"
	"glassnet/internal/ui"
)

func openWorked(t *testing.T, display ui.Display, name string) *user {
	source, err := os.ReadFile("../lab/testdata/worked/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	u := launch(t, display, Start{Source: source}, nil)
	u.call("pause", "")
	u.click("reset", "microscope")
	return u
}

// shown reads a number off a cell of the working.
func (u *user) shown(id string, row, column int) float64 {
	u.t.Helper()
	n := u.node(fmt.Sprintf("%s-%d-%d", id, row, column))
	text := n.Value
	if n.Role != ui.RoleField {
		text = strings.ReplaceAll(n.Label[strings.LastIndex(n.Label, " ")+1:], "−", "-")
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		u.t.Fatal(err)
	}
	return value
}

func TestTheMicroscopeShowsTheWorkedCases(t *testing.T) {
	for _, rule := range []string{"gradient", "transpose", "proportional"} {
		var expected struct {
			Network []struct{ Weights [][]float64 }
		}
		content, _ := os.ReadFile("../lab/testdata/worked/by-hand-" + rule + ".expected.json")
		if err := json.Unmarshal(content, &expected); err != nil {
			t.Fatal(err)
		}
		u := openWorked(t, desk, "by-hand-"+rule)
		before := u.lab.Scene().Network
		u.click("stage-update")
		for layer := 1; layer >= 0; layer-- {
			for i, weight := range before[layer].Weights {
				if got, after := u.shown("changes", i/2, i%2), expected.Network[layer].Weights[i/2][i%2]; math.Abs(float64(weight)+got-after) > 6e-5 {
					t.Errorf("%s, layer %d: %v changes by %v, and should reach %v", rule, layer, weight, got, after)
				}
			}
			u.click("walk-next")
		}
		u.click("apply-step")
		if got := u.model.Value(figure.Part{Column: 1}); math.Abs(float64(got)-expected.Network[0].Weights[0][0]) > 1e-5 {
			t.Errorf("%s: the applied step gives %v", rule, got)
		}
	}
}

func TestTheMicroscopeWalksThroughAStepByHand(t *testing.T) {
	onBothScreens(t, func(t *testing.T, display ui.Display) {
		u := openWorked(t, display, "by-hand-transpose")
		scene := u.call("scene", "")
		u.wantText("working", "0.9 × 1 + 0.3 × 0.5 = 0.9 + 0.15 = 1.05", "sigmoid(1.05) = 0.7408")
		u.click("walk-by-neuron", "walk-next")
		u.wantText("working", "0.2 × 1 + 0.8 × 0.5")
		u.click("stage-error")
		u.wantText("working", "0.99 − 0.4612 = 0.5288", "0.3663")
		u.click("walk-next", "walk-next")
		u.wantText("working", "0.4 × 0.5288 + 0.6 × (−0.6729)", "= −0.1922")
		for rule, value := range map[string]float64{"gradient": -0.035, "transpose": -0.192, "proportional": -1.072} {
			want(t, rule, u.shown("errors-"+rule, 0, 0), value)
		}
		u.click("walk-previous", "copy-markdown")
		u.wantText("working", "0.01 − 0.6829")
		want(t, "the copy has LaTeX", strings.Contains(u.host.copied, `\begin{bmatrix} 0.9 & 0.3`), true)
		want(t, "the scene after looking", u.call("scene", ""), scene)
	})
}

func TestHomeworkCanBeTypedIntoTheMicroscope(t *testing.T) {
	u := openWorked(t, desk, "by-hand-transpose")
	u.typeInto("inputs-1-0", "2")
	u.typeInto("weights-0-0", "-1")
	want(t, "the sum", u.shown("sums", 0, 0), -0.4)
	u.click("stage-error")
	u.typeInto("targets-0-0", "0")
	want(t, "the error", u.shown("errors", 0, 0), -u.shown("outputs", 0, 0))
}

func TestACellLightsItsConnectionAndAPointIsPickedOnThePlane(t *testing.T) {
	u := visit(t, desk, "")
	u.click("microscope")
	u.hover(u.at("weights-4-1", 0.5, 0.5))
	want(t, "the lit part", u.inside.microscope.Lit, figure.Part{Column: 1, Neuron: 4, From: 1})
	u.drag(u.plane.axes.Point(u.lab.Data(), 41))
	u.wantText("microscope-point", "Point 42")
	want(t, "points", u.lab.Data().Len(), 300)
}

func TestTheLandscapeDescendsAndCostsNothingOnceClosed(t *testing.T) {
	u := visit(t, desk, "rate=1")
	u.click("microscope", "view-landscape", "two-weights")
	part := figure.Part{Column: 3, Neuron: 1, From: figure.Whole}
	u.drag(u.network.Layout.Middle(part))
	before := *u.lab.Landscape()
	want(t, "the first axis", before.Axes[0].Weight, part.Weight())
	u.click("descend")
	want(t, "the loss falls", u.lab.Landscape().Loss < before.Loss, true)
	u.click("leave-inside")
	want(t, "the landscape", u.lab.Landscape(), nil)
}

func TestAConfusionCellLightsAsManyPointsAsItCounts(t *testing.T) {
	u := visit(t, desk, "layers=")
	u.call("train", "20")
	u.click("microscope", "view-confusion", "confusion-train", "confusion-2-1")
	lit := 0
	for i := range u.lab.Data().Len() {
		lit += count(u.inChosenCell(i))
	}
	want(t, "some are lit", lit > 0, true)
	want(t, "the sentence", u.node("confusion-text").Label, fmt.Sprint("Really C, taken for B: ", lit))
}

func TestAPinnedRunRacesTheChangedOne(t *testing.T) {
	onBothScreens(t, func(t *testing.T, display ui.Display) {
		u := visit(t, display, "show=compare,settings")
		u.click("tab-compare", "pin")
		u.call("set", `{"layers": []}`)
		u.call("train", "200")
		u.wantText("compare-pinned-settings", "6,6")
		u.wantText("compare-pinned-score", "train 100.0%")
		want(t, "a line does as well", strings.Contains(u.node("compare-present-score").Label, "100.0%"), false)
	})
}
