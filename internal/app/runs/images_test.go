package runs_test

import (
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/digits"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

func TestTheWordOfWaitingGoesWhenTheImagesArrive(t *testing.T) {
	small, _ := scene.New(scene.Changes("data", scene.Digits, "layers", "")...)
	host := apptest.NewHost()
	host.Files = apptest.SmallMNIST()
	host.Files[digits.ModelFile] = small.Encode()
	const link = "#autoplay=false&data=digits&preset=quick&layers=8&train-images=200"
	u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte(link)})
	u.OpenView("runs")
	u.Choose("sweep-setting-1", "train-images")
	u.TypeInto("sweep-values-1", "20, 40")
	u.Choose("sweep-repeats", "1")
	u.Click("sweep-run")

	host.Offline = true
	u = apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: u.Document()})
	u.Handle(ui.Event{Kind: ui.Activate, ID: "run-2"})
	u.Paint()
	u.WantText("message", "waiting for their images")
	host.Offline = false
	u.Call("train", "0", func(string, error) {}) // This asks for the images again.
	u.Wait()
	apptest.Want(t, "the images have arrived", u.Lab().Data().Len() > 0, true)
	apptest.Want(t, "the message", u.Node("message").Label, "")
}
