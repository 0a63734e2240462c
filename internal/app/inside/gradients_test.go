package inside_test

import (
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestEightSigmoidLayersAreSeenToStarveAndReLUWithHeNot(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "layers=8,8,8,8,8,8,8,8&activation=sigmoid")
		u.Do("train", "5")
		hash := u.Hash()
		u.OpenView("gradients")
		u.WantText("gradients-sentence", "starved")
		u.WantText("gradients-layer-9", "Output: gradient 0.")
		u.Inspect()
		apptest.Want(t, "the weights after looking", u.Hash(), hash)

		u.Do("set", `{"activation": "relu", "init": "he"}`)
		u.WantText("gradients-sentence", "reaches the first layer")
		u.TypeInto("layers", "3")
		apptest.Want(t, "a row for a layer that has gone", u.Has("gradients-layer-3"), false)
	})
}

func TestTheChosenMeasureComesBackWithTheWork(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.OpenView("gradients")
	u.Click("step-size")
	reopened := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(u.Do("scene", ""))})
	reopened.WantText("gradients-plot", "Step of each layer")
}

func TestWithoutPointsTheViewSaysSo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=points")
	u.OpenView("gradients")
	u.WantText("gradients-sentence", "nothing to train on")
}
