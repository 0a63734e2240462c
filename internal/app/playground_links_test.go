package app_test

import (
	"image/color"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
)

func TestAPlaygroundLinkKeepsItsColoursAndHiddenFeaturesAndExplainsReset(t *testing.T) {
	link := "https://playground.tensorflow.org/#dataset=circle&sinX_hide=true&x_hide=true&xTimesY_hide=false&autoplay=false"
	u := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(link)})
	u.WantText("message", "Reset", "New weights")

	u.Do("train", "100")
	picture := u.Photograph()
	blueness := func(x, y float32) int {
		at := u.At("plane", x, y)
		pixel := color.RGBAModel.Convert(picture.At(int(at.X), int(at.Y))).(color.RGBA)
		return int(pixel.B) - int(pixel.R)
	}
	if centre, corner := blueness(0.51, 0.52), blueness(0.9, 0.1); centre <= 0 || corner >= 0 {
		t.Errorf("the circle's centre has the blueness %d, and the corner %d", centre, corner)
	}

	u.Click("features")
	offered := [...]bool{u.Has("features-x"), u.Has("features-sinx"), u.Has("features-xy")}
	apptest.Want(t, "whether x, sin x and xy are offered", offered, [...]bool{false, false, true})
	u.Click("features-xy")
	apptest.Want(t, "the features", u.Lab().Settings().Text("features"), "x,y,xy")

	saved := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(u.Do("scene", ""))})
	apptest.Want(t, "the colours of the saved scene", saved.Lab().View().SwapColours, true)
	apptest.Want(t, "a second note", saved.Has("message") && saved.Node("message").Label != "", false)
}
