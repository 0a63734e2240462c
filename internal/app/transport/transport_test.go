package transport_test

import (
	"strconv"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestDraggingAlongTheLossGoesBackInTime(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Do("train", "100")
	weights := u.Hash()
	u.Drag(u.At("timeline", 0.9, 0.5), u.At("timeline", 0.5, 0.5))
	earlier := u.Lab().Run().Epoch()
	apptest.Want(t, "an earlier epoch", earlier > 20 && earlier < 60, true)
	u.Do("train", strconv.Itoa(100-earlier))
	apptest.Want(t, "the weights the second time", u.Hash(), weights)
}

func TestADiagnosisPointsAtNeuronsAndItsRemedyIsOneClick(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "init=constant")
		shapes := len(u.Paint().Shapes)
		u.Do("set", `{"hide": "diagnosis"}`)
		apptest.Want(t, "the twelve neurons are ringed", shapes-len(u.Paint().Shapes) >= 12, true)
		u.Do("set", `{"hide": ""}`)
		u.WantText("diagnosis", "identical")
		u.Click("remedy")
		apptest.Want(t, "the diagnosis", u.Node("diagnosis").Label, "")
	})
}

func TestARemedyThatRestartsTrainsARunThatHadEndedByItself(t *testing.T) {
	for epochs, plays := range map[string]bool{"4": false, "5": true} {
		u := apptest.Visit(t, apptest.Laptop, "init=constant&stop-epoch=5")
		u.Do("train", epochs)
		at := u.At("remedy", 0.5, 0.5)
		u.Pointer(ui.PointerDown, at)
		u.Pointer(ui.PointerUp, at)
		apptest.Want(t, "the epoch", u.Lab().Run().Epoch(), 0)
		apptest.Want(t, "playing after a remedy at epoch "+epochs, u.Lab().Playing(), plays)
	}
}
