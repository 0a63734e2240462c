package app_test

import (
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

func TestNewsGoesWithTheEditThatIsUndone(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "#autoplay=false")
	u.OpenView("microscope")
	u.Click("stage-update")
	for !u.Has("apply-step") {
		u.Click("walk-next")
	}
	u.Click("apply-step")
	u.WantText("message", "The weights have changed")
	u.Handle(ui.Event{Kind: ui.Key, Text: "z", Modifiers: ui.Control})
	apptest.Want(t, "the message", u.Node("message").Label, "")
}

func TestARefusalStaysBehindWithItsWork(t *testing.T) {
	ways := map[string]func(*apptest.User){
		"a tab of the header": func(u *apptest.User) { u.FromHeader("lessons") },
		"the browser's Back":  func(u *apptest.User) { u.Visit("", "") },
	}
	for way, leave := range ways {
		u := apptest.Visit(t, apptest.Laptop, "#autoplay=false")
		u.Drop("drawing.svg", []byte("<svg/>"))
		u.WantText("message", "drawing.svg")
		leave(u)
		apptest.Want(t, "the message after "+way, u.Node("message").Label, "")
	}
}

func TestAFailedDownloadIsForgottenWhenItIsTriedAgain(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=19&lesson-step=6")
	u.Host.Offline = true
	u.Click("get-test-labels")
	u.Wait()
	u.WantText("message", "could not be downloaded")
	u.Host.Offline = false
	u.Click("get-test-labels")
	apptest.Want(t, "the message", u.Node("message").Label, "")
}

func TestNewsGoesWhenTheFigureIsReset(t *testing.T) {
	u := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte("#autoplay=false"), Embedded: true})
	u.Report(words.Errorf("working.applied"), false)
	u.Paint()
	u.WantText("message", "The weights have changed")
	u.Click("reset")
	apptest.Want(t, "the message", u.Node("message").Label, "")
}
