package app_test

import (
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
)

func TestResettingAFigureTakesAwayAnOlderOfferToUndo(t *testing.T) {
	start := app.Start{Source: []byte("#autoplay=false&show=plane,controls,settings"), Embedded: true}
	u := apptest.Launch(t, apptest.Laptop, start)
	u.Do("train", "5")
	u.Click("tile-xor")
	u.WantText("message", "started again")
	u.Click("reset")
	apptest.Want(t, "the message", u.Node("message").Label, "")
}
