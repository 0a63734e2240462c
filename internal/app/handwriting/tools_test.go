package handwriting_test

import (
	"slices"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

// withASeven opens a tool beside the pad, as a lesson or an embed would, and draws a 7.
func withASeven(t *testing.T, display ui.Display, show string) *apptest.User {
	u := apptest.Visit(t, display, "show=pad,"+show)
	drawSeven(u)
	return u
}

func TestASevenIsFooledByTheGradientAndNotByNoise(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := withASeven(t, display, "fool")
		u.WantText("fool", "reads as 7", "gradient it reads as 3", "noise as 7")
		u.WantText("digits-note", "backpropagation", "leaves the answer")
		apptest.Want(t, "fooled", u.Workspace().Reader().Fooled, true)
		u.UI().SetFocus("fool-strength")
		u.Keys("Home")
		u.WantText("digits-note", "not enough to make it read 3")
		u.Keys("End")
		if display.Coarse {
			u.Choose("fool-target", "2") // Ten buttons would be too narrow for a finger.
		} else {
			u.Click("fool-target-2")
		}
		u.Click("fool-noise")
		u.WantText("digits-note", "even random noise")
		u.Click("fool-evidence")
		u.Inspect()

		u = apptest.Launch(t, display, app.Start{Source: u.Document()})
		u.Click("fool-gradient")
		u.WantText("fool", "gradient it reads as 2")
	})
}

func TestADrawingIsMovedOnTheMapUntilItIsMisread(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := withASeven(t, display, "move")
		u.WantText("move-answer", "as 7")
		corner := u.At("move-map", 0.01, 0.01)
		if display.Coarse {
			u.Drag(corner) // A swipe would scroll.
		} else {
			u.Drag(u.At("move-map", 0.5, 0.5), corner)
		}
		apptest.Want(t, "the move down", u.Node("move-y").Value, "-6")
		apptest.Want(t, "misread", u.Workspace().Reader().Misread, true)
		u.Keys("ArrowRight")
		apptest.Want(t, "the move right", u.Node("move-x").Value, "-5")
		u.Click("move-back")
		u.WantText("move-answer", "as 7")
		u.Inspect()
	})
}

func TestASwipeOverTheMapScrollsToTheSlidersAndATapMovesTheDrawing(t *testing.T) {
	short := apptest.Phone
	short.Height = 560
	u := withASeven(t, short, "move")
	before := u.Node("move-x").Bounds.Y
	start := u.At("move-map", 0.9, 0.3)
	end := start
	end.Y -= 40
	u.Drag(start, end)
	apptest.Want(t, "the sliders have come up", u.Node("move-x").Bounds.Y < before, true)
	apptest.Want(t, "the move right after a swipe", u.Node("move-x").Value, "0")
	u.Drag(u.At("move-map", 0.01, 0.5))
	apptest.Want(t, "the move right after a tap", u.Node("move-x").Value, "-6")
}

func TestANeuronShowsItsSumByKeys(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := withASeven(t, display, "network")
		u.UI().SetFocus("activations")
		u.Keys("ArrowRight", "Enter")
		u.WantText("neuron-name", "h1.2")
		u.WantText("neuron-adds", "9: ")
		u.Inspect()
		u.Click("neuron-close")
		apptest.Want(t, "the sum", u.Has("neuron-sum"), false)
	})
}

func TestANeuronsFavouriteGoesOnThePad(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("Bars.csv", fewImages())
	u.Do("set", `{"layers": ""}`)
	u.Do("train", "5")
	u.Click("place-try")
	u.OpenView("neurons")
	u.Click("favourite-4")
	u.WantText("pad-answer", "Read as 4")
}

func TestARecipeStartsTrainingAsOneStepToUndo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("Bars.csv", fewImages())
	u.Click("place-train", "recipe-shifted")
	for u.Lab().Playing() {
		u.Wait()
	}
	apptest.Want(t, "augment and the epoch", u.Lab().Settings().Text("augment")+u.Node("epoch").Label, "shiftEpoch 3.00")
	u.TypeInto("train-images-text", "20")
	apptest.Want(t, "training images", u.Lab().Run().TrainingSize(), 20)
	u.Click("undo", "undo")
	apptest.Want(t, "augment", u.Lab().Settings().Text("augment"), "none")
	apptest.Want(t, "training images", u.Lab().Run().TrainingSize(), 100)
}

func TestDigitsBeginsWithTheQuickRecipeAndItsAccuracyRisesWithinTheEpoch(t *testing.T) {
	if testing.Short() {
		t.Skip("It trains on all of MNIST.")
	}
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Click("digits")
	u.Drag(u.At("play", 0.5, 0.5))
	apptest.Want(t, "the place", u.Node("place-train").On, true)
	var shown []string
	for u.Lab().Run().Epoch() == 0 {
		u.Paint()
		shown = append(shown, u.Node("test-score").Label)
		u.Work()
	}
	shown = slices.Compact(shown)
	t.Log(shown)
	if len(shown) < 4 || !strings.Contains(shown[len(shown)-1], "~9") {
		t.Errorf("within the first epoch the screen said %q", shown)
	}
}

func TestAToolSaysThatThereAreNoDrawingsToLearnFrom(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=drawings&show=pad,move")
	drawSeven(u)
	u.WantText("digits-note", "no drawings to learn from")
}

func TestFoolItAsksForNoLargerChangeThanItOffers(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("Bars.csv", fewImages())
	u.Do("set", `{"init": "zero"}`)
	u.Click("place-try")
	u.OpenView("fool")
	drawSeven(u)
	u.WantText("digits-note", "Allow a larger one")
	u.UI().SetFocus("fool-strength")
	u.Keys("End")
	u.WantText("digits-note", "Even the largest change")
}

func TestTheNumbersOfAPageOfNeuronsFitOnAPhone(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		small := apptest.Phone
		small.Width = 360
		u := apptest.Visit(t, small, "data=digits&show=pad,neurons&lang="+language)
		for range 6 {
			u.Click("page-next")
		}
		page := u.Node("page")
		apptest.Want(t, page.Label+" fits", u.UI().Type.Width(page.Label, ui.Small) <= page.Bounds.W, true)
	}
}
