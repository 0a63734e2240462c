package inside_test

import (
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestTheLandscapeDescendsAndCostsNothingOnceClosed(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "rate=1")
	u.Click("view-landscape", "two-weights")
	u.Drag(u.FindPart("network", "output B"))
	u.WantText("landscape", "Across: The bias of output B")
	before := u.Lab().Status().TrainLoss
	u.WantText("landscape-facts", fmt.Sprintf("The loss is %.3g", *before))
	u.Click("descend")
	apptest.Want(t, "the loss falls", *u.Lab().Status().TrainLoss < *before, true)

	u.Handle(ui.Event{Kind: ui.Activate, ID: "descend"})
	u.Handle(ui.Event{Kind: ui.Activate, ID: "view-network"})
	apptest.Want(t, "there is work left", u.Work() == 0, false)
}

func TestCompareSaysWhatTheRunsReallyShare(t *testing.T) {
	for change, sentence := range map[string]string{
		`{"rate": 0.3}`:   "share their points and starting weights",
		`{"init": "he"}`:  "share their points, begin from different weights",
		`{"layers": [3]}`: "share their points, begin from different weights",
		`{"noise": 30}`:   "same weights, have different points",
		`{"seed": 2}`:     "different points and different starting weights",
	} {
		u := apptest.Visit(t, apptest.Laptop, "")
		u.Click("view-compare", "pin")
		u.Do("set", change)
		u.WantText("compare-text", sentence)
	}
}

func TestCompareSaysWhenThePinnedRunIsLeftBehind(t *testing.T) {
	for start, change := range map[string]string{
		"data=plane&activation=linear&rate=100":               `{"rate": 0.01}`,
		"data=moons&noise=50&validation=20&patience=1&rate=1": `{"patience": 0}`,
	} {
		u := apptest.Visit(t, apptest.Laptop, start+"&autoplay=false")
		u.Click("view-compare", "pin")
		u.Do("set", change)
		u.WantText("compare-text", "keep to the same epoch")
		u.Do("train", "50")
		u.WantText("compare-text", "at an earlier epoch")
	}
}

func TestAPinnedRunRacesTheChangedOne(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "show=compare,settings")
		u.Click("tab-compare", "pin")
		u.Do("set", `{"layers": []}`)
		u.Do("train", "200")
		u.WantText("compare-pinned-settings", "6,6")
		u.WantText("compare-pinned-score", "train 100.0%")
		apptest.Want(t, "a line does as well", strings.Contains(u.Node("compare-present-score").Label, "100.0%"), false)
	})
}
