package lessons_test

import (
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestATypedAnswerIsKeptAsADraftAndIsNoTry(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=8&lesson-step=6")
	u.Click("answer")
	for _, letter := range []string{"1", "1", "6"} {
		u.Handle(ui.Event{Kind: ui.Typed, Text: letter})
	}
	u.Wait()
	apptest.Want(t, "wrong tries", u.Workspace().Player().WrongTries, 0)

	u = apptest.Launch(t, apptest.Laptop, app.Start{Source: u.Workspace().Scene().Encode()})
	apptest.Want(t, "the draft", u.Node("answer").Value, "116")
	u.WantText("answer-draft", "Not given yet")
	u.WantText("lesson-goal", "not yet")
	u.Click("answer")
	u.Keys("Enter")
	u.WantText("lesson-goal", "done")
}

func TestARefusedAnswerStaysAndEnterGoesOnAfterARightOne(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "lesson=8&lesson-step=6")
		u.TypeInto("answer", "零点零五四")
		apptest.Want(t, "the field", u.Node("answer").Value, "零点零五四")
		u.TypeInto("answer", "116")
		u.Keys("Enter")
		u.WantText("step-title", "A slope, by nudging")
	})
}
