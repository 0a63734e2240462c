package app_test

import (
	"image"
	"slices"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// looksOff reports whether a neuron in the Network view has lost the colours of its picture.
func looksOff(picture *image.RGBA, middle paint.Point) bool {
	const reach, faint = 14, 30
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			c := picture.RGBAAt(int(middle.X)+x, int(middle.Y)+y)
			if max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > faint {
				return false
			}
		}
	}
	return true
}

func TestTheNetworkSwitchesOffTheNeuronsThatAPointLoses(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "layers=1&dropout=50&speed=point&init=large")
	network := u.Node("network").Bounds
	middle := paint.Point{X: network.Center().X, Y: network.Center().Y}
	apptest.Want(t, "off before any point", looksOff(u.Photograph(), middle), false)
	var seen []bool
	for place := range 6 {
		u.Click("step")
		dropped := u.Lab().Run().Trainer().Drops(place, 0, 0)
		apptest.Want(t, "off", looksOff(u.Photograph(), middle), dropped)
		seen = append(seen, dropped)
	}
	apptest.Want(t, "both cases seen", slices.Contains(seen, true) && slices.Contains(seen, false), true)
}

func TestTheMicroscopeFollowsDropoutAndFixedBiases(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "layers=1&dropout=90&learn-bias=false&init=uniform")
	u.OpenView("microscope")
	u.WantText("working", "dropout leaves this neuron out", "× 0 = 0")
	before := u.Hash()
	u.Click("stage-update", "apply-step")
	apptest.Want(t, "the weights after a step in which none can learn", u.Hash(), before)
}

func TestTheControlsStopARunAndTheScreenSaysWhy(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=moons&samples=60&noise=80&rate=0.5&stop-epoch=2")
		if display == apptest.Phone {
			u.OpenView("learning")
		}
		u.TypeInto("validation-text", "30")
		u.TypeInto("patience-text", "4")
		u.Do("train", "500")
		u.WantText("message", "Paused at epoch 2")
		u.Do("train", "500")
		u.WantText("message", "Stopped early")
		status := u.Lab().Status()
		apptest.Want(t, "the epoch", status.Epoch, *status.BestEpoch+4)
	})
}

func TestTheNewsOfAPauseGoesOnceTheRunPlaysOn(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&stop-epoch=2")
	u.Do("train", "500")
	u.WantText("message", "Paused at epoch 2")
	u.Click("play")
	u.Wait()
	apptest.Want(t, "the news", u.Draws("Paused at epoch 2, as planned."), false)
}

func TestTheNewsOfAPauseGoesOnceTheRunIsElsewhere(t *testing.T) {
	for _, control := range []string{"undo", "reset", "step"} {
		u := apptest.Visit(t, apptest.Laptop, "data=moons&stop-epoch=9")
		u.Do("train", "3")
		u.TypeInto("rate-text", "0.2")
		u.Do("train", "500")
		u.WantText("message", "Paused at epoch 9")
		u.Click(control)
		u.Wait()
		apptest.Want(t, "the news after "+control, u.Draws("Paused at epoch 9, as planned."), false)
	}
}

func TestTheNewsOfAPauseDoesNotFollowToTheNextStep(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=14&lesson-step=2")
	u.Do("train", "500")
	u.WantText("message", "Paused at epoch 100")
	u.Click("lesson-next")
	u.Wait()
	apptest.Want(t, "the news", u.Draws("Paused at epoch 100, as planned."), false)
}
