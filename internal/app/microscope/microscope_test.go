package microscope_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func openWorked(t *testing.T, display ui.Display, name string) *apptest.User {
	source, err := os.ReadFile("../../lab/testdata/worked/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	u := apptest.Launch(t, display, app.Start{Source: source})
	u.Do("pause", "")
	u.Click("reset", "microscope")
	return u
}

// shown reads a number off a cell of the working.
func shown(u *apptest.User, id string, row, column int) float64 {
	u.T.Helper()
	n := u.Node(fmt.Sprintf("%s-%d-%d", id, row, column))
	text := n.Value
	if n.Role != ui.RoleField {
		text = strings.ReplaceAll(n.Label[strings.LastIndex(n.Label, " ")+1:], "−", "-")
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		u.T.Fatal(err)
	}
	return value
}

func TestTheMicroscopeShowsTheWorkedCases(t *testing.T) {
	for _, rule := range []string{"gradient", "transpose", "proportional"} {
		var expected struct {
			Network []struct{ Weights [][]float64 }
		}
		content, _ := os.ReadFile("../../lab/testdata/worked/by-hand-" + rule + ".expected.json")
		if err := json.Unmarshal(content, &expected); err != nil {
			t.Fatal(err)
		}
		u := openWorked(t, apptest.Laptop, "by-hand-"+rule)
		before := u.Lab().Scene().Network
		u.Click("stage-update")
		for layer := 1; layer >= 0; layer-- {
			for i, weight := range before[layer].Weights {
				if got, after := shown(u, "changes", i/2, i%2), expected.Network[layer].Weights[i/2][i%2]; math.Abs(float64(weight)+got-after) > 6e-5 {
					t.Errorf("%s, layer %d: %v changes by %v, and should reach %v", rule, layer, weight, got, after)
				}
			}
			u.Click("walk-next")
		}
		u.Click("apply-step")
		if got := u.Lab().Run().Network().Weight(0, 0, 0); math.Abs(float64(got)-expected.Network[0].Weights[0][0]) > 1e-5 {
			t.Errorf("%s: the applied step gives %v", rule, got)
		}
	}
}

func TestTheMicroscopeWalksThroughAStepByHand(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := openWorked(t, display, "by-hand-transpose")
		scene := u.Do("scene", "")
		u.WantText("working", "0.9 × 1 + 0.3 × 0.5 = 0.9 + 0.15 = 1.05", "sigmoid(1.05) = 0.7408")
		u.Click("walk-by-neuron", "walk-next")
		u.WantText("working", "0.2 × 1 + 0.8 × 0.5")
		u.Click("stage-error")
		u.WantText("working", "0.99 − 0.4612 = 0.5288", "0.3663")
		u.Click("walk-next", "walk-next")
		u.WantText("working", "0.4 × 0.5288 + 0.6 × (−0.6729)", "= −0.1922")
		for rule, value := range map[string]float64{"gradient": -0.035, "transpose": -0.192, "proportional": -1.072} {
			apptest.Want(t, rule, shown(u, "errors-"+rule, 0, 0), value)
		}
		u.Click("walk-previous", "copy-markdown")
		u.WantText("working", "0.01 − 0.6829")
		apptest.Want(t, "the copy has LaTeX", strings.Contains(u.Host.Copied, `\begin{bmatrix} 0.9 & 0.3`), true)
		apptest.Want(t, "the scene after looking", u.Do("scene", ""), scene)
	})
}

func TestHomeworkCanBeTypedIntoTheMicroscope(t *testing.T) {
	u := openWorked(t, apptest.Laptop, "by-hand-transpose")
	u.TypeInto("inputs-1-0", "2")
	u.TypeInto("weights-0-0", "-1")
	apptest.Want(t, "the sum", shown(u, "sums", 0, 0), -0.4)
	u.Click("stage-error")
	u.TypeInto("targets-0-0", "0")
	apptest.Want(t, "the error", shown(u, "errors", 0, 0), -shown(u, "outputs", 0, 0))
}

func TestTheLossOfSoftmaxIsWrittenForTheTargetsThatWereTyped(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&layers=2&output=softmax")
	u.OpenView("microscope")
	u.Click("stage-error")
	u.WantText("working", "the output whose target is 1")
	u.TypeInto("targets-0-0", "0.1")
	u.TypeInto("targets-1-0", "0.9")
	u.WantText("working", "the sum of target × ln(output)")
}

func TestTypedNumbersAreUsedOnAnEmptyPlaneAndKept(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=points&layers=2")
	u.OpenView("microscope")
	u.TypeInto("inputs-0-0", "0,5")
	u.TypeInto("weights-0-0", "2")
	u.TypeInto("weights-0-1", "0")
	apptest.Want(t, "the sum", shown(u, "sums", 0, 0), 1)
	u = apptest.Launch(t, apptest.Laptop, app.Start{Source: u.Document()})
	apptest.Want(t, "the input in the saved file", shown(u, "inputs", 0, 0), 0.5)
}

func TestACellLightsItsConnectionAndAPointIsPickedOnThePlane(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "layers=2")
	u.OpenView("microscope")
	diagram := u.Node("signals").Bounds
	inDiagram := func() []byte {
		picture := u.Photograph()
		return picture.Pix[int(diagram.Y)*picture.Stride : int(diagram.Bottom())*picture.Stride]
	}
	unlit := inDiagram()
	u.Hover(u.At("weights-1-1", 0.5, 0.5))
	apptest.Want(t, "the diagram is the same", bytes.Equal(inDiagram(), unlit), false)
	u.Drag(u.PointOnScreen(41))
	u.WantText("microscope-point", "Point 42")
	apptest.Want(t, "points", u.Lab().Data().Len(), 300)
}

func TestSoftmaxIsWrittenAsAShareOfAllTheOutputs(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&layers=&output=softmax&autoplay=false")
	u.OpenView("microscope")
	u.WantText("working", "output = exp(", "all outputs")
}

func TestSoftmaxIsNotSaidToHaveASlopeOfOne(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "gallery=one-step")
	u.Click("stage-error")
	u.WantText("working", "δ = error = −0.635", "cancel")
	u.Click("copy-markdown")
	apptest.Want(t, "the hidden layer has a slope", strings.Contains(u.Host.Copied, "f'(z_1)"), true)
	apptest.Want(t, "softmax has one", strings.Contains(u.Host.Copied, "f'(z_2)"), false)
	u.Click("stage-update")
	u.WantText("working", "change = rate × δ × input")
}

func TestAPointBeyondTheSquareCanBePickedOnTheSmallPlane(t *testing.T) {
	source := `{"glassnet": 2, "settings": {"autoplay": false}, "bounds": [[-6, 6], [-6, 6]], "points": [[0, 0, 0], [3, 0, 1], [11, 0, 1]]}`
	u := apptest.Launch(t, apptest.Phone, app.Start{Source: []byte(source)})
	u.OpenView("microscope")
	u.UI().SetFocus("plane")
	u.Wait()
	u.Drag(u.At("plane", 0.98, 0.5))
	u.WantText("microscope-point", "Point 3")
}

func TestTheWorkingWritesATinyNumberWithAPowerOfTen(t *testing.T) {
	u := openWorked(t, apptest.Laptop, "by-hand-transpose")
	u.TypeInto("inputs-0-0", "0.000002")
	u.WantText("working", "0.9 × 2×10^−6")
}

func TestApplyingAStepBringsTheDiagramBack(t *testing.T) {
	u := openWorked(t, apptest.Phone, "by-hand-transpose")
	diagram := u.Node("signals").Bounds
	u.Click("stage-update", "apply-step")
	u.Wait()
	apptest.Want(t, "the diagram's height in sight", u.Node("signals").Bounds.H, diagram.H)
	apptest.Want(t, "it is at the top", u.Node("signals").Bounds.Y >= u.Node("walk-next").Bounds.Bottom(), true)
}

func TestTheCopyUsesTheNamesOfTheScreenAndTheCourse(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "gallery=one-step&lang=zh")
	u.Click("copy-markdown")
	for _, part := range []string{"误差规则：梯度", `E = -\sum t \ln o`} {
		apptest.Want(t, part, strings.Contains(u.Host.Copied, part), true)
	}
}

func TestTheUpdateHasAColumnForTheBiasesOnlyIfTheyLearn(t *testing.T) {
	for _, learns := range []bool{true, false} {
		u := apptest.Visit(t, apptest.Laptop, fmt.Sprint("data=xor&layers=2&show=microscope&learn-bias=", learns))
		u.Click("stage-update")
		apptest.Want(t, "a change of the bias", u.Has("changes-0-2"), learns)
		for column := 0; u.Has(fmt.Sprint("changes-0-", column)); column++ {
			product := shown(u, "rate", 0, 0) * shown(u, "deltas", 0, 0) * shown(u, "inputs-across", 0, column)
			if change := shown(u, "changes", 0, column); math.Abs(change-product) > 2e-4 {
				t.Errorf("column %d: the product is %v, and the change %v", column, product, change)
			}
		}
	}
}

func TestAWeightInFocusGivesWayInALayerWithFewerSenders(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "features=x&layers=3&autoplay=false")
	u.OpenView("microscope")
	u.Click("stage-update")
	u.Click("changes-0-2", "walk-next")
	u.WantText("working-title", "h1")
}
