package handwriting_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/ui"
)

func drawSeven(u *apptest.User) {
	u.Drag(u.At("pad", 0.25, 0.2), u.At("pad", 0.75, 0.2), u.At("pad", 0.45, 0.85))
}

// fewImages is a CSV of bars, whose height is their label.
func fewImages() []byte {
	var rows strings.Builder
	for i := range 120 {
		label := i % 10
		fmt.Fprintln(&rows, fmt.Sprint(label)+strings.Repeat(",0", 56*label)+strings.Repeat(",255", 56)+strings.Repeat(",0", 728-56*label))
	}
	return []byte(rows.String())
}

// visit opens a paused scene where MNIST has only two blank images in each half, which are quick to examine.
func visit(t *testing.T, display ui.Display, settings string) *apptest.User {
	host := apptest.NewHost()
	host.Files = map[string][]byte{}
	for _, name := range digits.Files {
		host.Files[name] = append([]byte{0, 0, 8, 3, 0, 0, 0, 2, 0, 0, 0, 28, 0, 0, 0, 28}, make([]byte, 2*data.ImagePixels)...)
		if strings.Contains(name, "labels") {
			host.Files[name] = []byte{0, 0, 8, 1, 0, 0, 0, 2, 0, 1}
		}
	}
	return apptest.LaunchOn(t, host, display, app.Start{Source: []byte("#autoplay=false&" + settings)})
}

func TestClearingThePadCanBeUndoneUntilTheNextStroke(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := visit(t, display, "data=digits")
		drawSeven(u)
		u.Click("pad-clear", "message-undo")
		u.WantText("pad-answer", "Read as 7")
		u.Click("pad-clear")
		drawSeven(u)
		apptest.Want(t, "the offer", u.Has("message-undo"), false)
	})
}

func TestADrawingThatAnImageReplacesCanBeBroughtBack(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := visit(t, display, "data=digits")
		drawSeven(u)
		u.Click("pad-example", "message-undo")
		u.WantText("pad-answer", "Read as 7")
		u.Click("pad-example", "pad-example")
		apptest.Want(t, "the offer for an image", u.Has("message-undo"), false)
	})
}

func TestThePadReadsByPointerAndKeyboard(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := visit(t, display, "data=digits")
		drawSeven(u)
		u.WantText("pad-answer", "Read as 7")
		u.Click("pad-clear")
		u.UI().SetFocus("pad")
		u.Keys(slices.Concat([]string{"Enter"}, slices.Repeat([]string{"ArrowDown"}, 6), []string{"Enter"})...)
		u.WantText("pad-answer", "Read as 1")
	})
}

func TestAPadEmbeddedAloneFetchesNoImages(t *testing.T) {
	u := apptest.Launch(t, apptest.Phone, app.Start{Embedded: true, Attributes: map[string]string{"show": "pad"}})
	drawSeven(u)
	u.WantText("pad-answer", "Read as 7")
	apptest.Want(t, "downloads", fmt.Sprint(u.Host.Fetched), fmt.Sprint([]string{digits.ModelFile}))
}

func TestDigitsAreFetchedOnlyOnceOpenedAndCanBeRetried(t *testing.T) {
	u := visit(t, apptest.Laptop, "data=xor")
	apptest.Want(t, "downloads in the playground", len(u.Host.Fetched), 0)
	u.Host.Offline = true
	u.Click("digits")
	u.WantText("download", "no connection")
	u.Host.Offline = false
	u.Click("retry")
	apptest.Want(t, "images", u.Lab().Data().Len(), 4)
	u.Click("playground")
	apptest.Want(t, "the playground's data", u.Lab().Settings().Data, "xor")
}

func TestAPadWithoutATransportOffersAnotherTry(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		for _, link := range []string{"#lesson=18", "#data=digits&show=pad,neurons", "#data=digits&show=pad,confusion"} {
			host := apptest.NewHost()
			host.Offline = true
			u := apptest.LaunchOn(t, host, display, app.Start{Source: []byte(link)})
			u.WantText("download", "no connection")
			u.Inspect()
			host.Offline = false
			u.Click("retry")
			apptest.Want(t, "Retry once all has come, in "+link, u.Has("retry"), false)
		}
	})
}

func TestADrawingThatGoesUnreadIsToldOfTheFailedDownload(t *testing.T) {
	host := apptest.NewHost()
	host.Offline = true
	u := apptest.LaunchOn(t, host, apptest.Phone, app.Start{Source: []byte("#lesson=18")})
	drawSeven(u)
	u.WantText("message", "no connection")
}

func TestNeuronsSpeakOfImagesOnlyOnceTheyHaveCome(t *testing.T) {
	u := visit(t, apptest.Laptop, "lesson=11")
	u.Host.Offline = true
	u.Click("digits", "tab-neurons")
	u.WantText("digits-note", "a neuron's weights")
	apptest.Want(t, "a word of images", strings.Contains(u.Node("digits-note").Label, "images"), false)
	u.Host.Offline = false
	u.Click("retry")
	u.WantText("digits-note", "calms it. Right", "first 2 training images")
}

func TestOwnImagesAreLearntAndTheirCellsOpen(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.Drop("Bars.csv", fewImages())
	u.WantText("message", "100 images", "20 for")
	u.Do("train", "5")
	u.WantText("test-score", "100.0%")
	u.Click("tab-mistakes", "confusion-3-3", "image-1")
	u.WantText("pad-answer", "Read as 3")
	for _, tab := range []string{"tab-network", "tab-weights", "tab-backwards"} {
		u.Click(tab)
		u.Inspect()
	}
	trained := u.Hash()
	u.Click("save", "new-weights")
	u.Drop("model", u.Host.Saved["digits.glassnet.json"])
	apptest.Want(t, "the model from its file", u.Hash(), trained)
}

func TestABareDigitsLinkKeepsTheReadyMadeModelAndOffersARemedy(t *testing.T) {
	u := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte("#data=digits")})
	u.Wait()
	apptest.Want(t, "the pad's network", u.Node("model").Value, "ready")
	u.Do("train", "1")
	u.WantText("remedy", "Scaling")
}

func TestEveryFigureIsOfTheChosenNetwork(t *testing.T) {
	if testing.Short() {
		t.Skip("It examines the ready-made network on all the test images.")
	}
	u := apptest.Visit(t, apptest.Laptop, "data=digits")
	u.OpenView("mistakes")
	u.WantText("digits-note", "ready-made network misreads 74 of 10,000")
	u.WantText("test-score", "99.3%")
	u.Choose("model", "yours")
	wrong := 10_000 - int(math.Round(10_000**u.Lab().Status().TestAccuracy))
	u.WantText("digits-note", fmt.Sprintf("Your network misreads %d of", wrong))
	u.WantText("test-score", fmt.Sprintf("%.1f%%", float32(10_000-wrong)/100))
}

func TestWorkThatLacksItsOwnImagesSaysSoAndDoesNotTakeMNIST(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drop("Bars.csv", fewImages())
	u.Do("train", "2")
	u = apptest.Launch(t, apptest.Laptop, app.Start{Source: u.Document()})
	u.WantText("section.data", "Bars.csv")
	u.WantText("digits-source", "your own images")
	apptest.Want(t, "images", u.Lab().Data().Len(), 0)
	u.Drop("Bars.csv", fewImages())
	apptest.Want(t, "images once they are opened again", u.Lab().Data().Len(), 120)
	apptest.Want(t, "the epoch", u.Lab().Run().Epoch(), 2)
}
