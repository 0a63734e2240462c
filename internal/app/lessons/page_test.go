package lessons_test

import (
	"fmt"
	"slices"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/lesson"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

var usualPhone = ui.Display{Width: 390, Height: 664, Scale: 1, Coarse: true, Still: true}

// needed returns the ids of what a step's task is done with, or is about.
func needed(u *apptest.User, step *lesson.Step) (ids []string) {
	stage := []string{"plane", "pad", "input-2"}
	views := []string{"network", "timeline", "gradients-sentence", "results-score", "hidden-space"}
	switch {
	case step.Focus == lesson.OnText:
	case step.Focus == lesson.OnView:
		ids = views
	case step.Focus == lesson.OnBoth && u.UI().Screen.H > smallPhone.Height:
		ids = slices.Concat(stage, views)
	default:
		ids = slices.Concat(stage, []string{"worksheet", "nudge-plot", "factor-3", "descend", "compare-present-score"})
		if !step.Goal.AsksForAnswer() {
			ids = append(ids, "nudge-5")
		}
	}
	var present []string
	for _, id := range append(ids, "play", "lesson-task") {
		if u.Has(id) && (step.Focus != lesson.OnText || id == "lesson-task") {
			present = append(present, id)
		}
	}
	return present
}

func TestOnAPhoneEachTaskIsInSightWithWhatItIsAbout(t *testing.T) {
	for _, display := range []ui.Display{usualPhone, smallPhone} {
		u := apptest.Launch(t, display, app.Start{Source: []byte("#lesson=1")})
		u.Host.Offline = true
		for _, l := range lesson.BuiltIn(words.English) {
			for i := range l.Steps {
				step := &l.Steps[i]
				if step.Choices != nil {
					u.Click(fmt.Sprint("choice-", step.RightChoice))
				} else {
					u.Click("fold")
				}
				u.Paint()
				for _, id := range needed(u, step) {
					if node := u.Node(id); node.Visible().H < node.Bounds.H-1 {
						t.Errorf("%v wide, step %d.%d: %s is at %v, and %v is in sight", display.Width, l.Number, i+1, id, node.Bounds, node.Visible())
					}
				}
				u.Click("lesson-next")
			}
		}
		if testing.Short() {
			return
		}
	}
}

func TestOnAPhoneTheFigureComesUpWhenSomethingIsDone(t *testing.T) {
	u := apptest.Visit(t, smallPhone, "lesson=1&lesson-step=3")
	apptest.Want(t, "the plane is in sight at first", inSight(u, "plane"), false)
	u.Click("correct")
	apptest.Want(t, "the plane is in sight after a control", inSight(u, "plane"), true)
	u.Click("fold")
	apptest.Want(t, "the text is back", inSight(u, "step-title"), true)

	u = apptest.Visit(t, smallPhone, "lesson=6")
	u.TypeInto("answer", "1")
	apptest.Want(t, "the text stays after a wrong answer", inSight(u, "step-title"), true)
	u.TypeInto("answer", "-0.156")
	apptest.Want(t, "the microscope is in sight after the right one", inSight(u, "walk-next"), true)
}

func TestOnAPhoneAMessageCoversNoTaskAndStaysWithItsStep(t *testing.T) {
	u := apptest.Visit(t, smallPhone, "lesson=8&lesson-step=3")
	u.Click("apply-step")
	u.WantText("message", "The weights have changed")
	apptest.Want(t, "it is above the figure", u.Node("message").Bounds.Bottom() < 70, true)
	u.Click("lesson-next")
	apptest.Want(t, "the message in the next step", u.Node("message").Label, "")
}

func TestMovingAndFoolingADigitMeetTheirGoals(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs MNIST")
	}
	u := apptest.Visit(t, usualPhone, "lesson=18&lesson-step=2")
	u.Click("choice-2", "pad-example")
	u.Do("train", "1")
	u.Wait()
	u.WantText("lesson-goal", "not yet")
	u.UI().SetFocus("move-x")
	u.Keys("End")
	u.Wait()
	u.WantText("lesson-after", "one pixel")

	u.Click("lesson-next", "lesson-next", "choice-3")
	u.Wait()
	u.WantText("lesson-goal", "not yet")
	u.Drag(u.At("pad", 0.25, 0.2), u.At("pad", 0.75, 0.2), u.At("pad", 0.45, 0.85))
	u.Wait()
	u.WantText("pad-answer", "7")
	u.UI().SetFocus("fool-strength")
	u.Keys("End")
	u.Wait()
	u.WantText("lesson-after", "random noise")
}

func TestOnAPhoneTheLossCurvesStayWhileTheConclusionSpeaksOfThem(t *testing.T) {
	u := apptest.Visit(t, usualPhone, "lesson=10&lang=zh")
	u.Click("choice-1")
	u.Do("train", "400")
	u.Wait()
	for _, id := range []string{"lesson-verdict", "plane", "play"} {
		apptest.Want(t, id+" is in sight", inSight(u, id), true)
	}
	if curves := u.Node("timeline").Visible(); curves.W < 280 || curves.H < 80 {
		t.Errorf("only %v of the curves is in sight", curves)
	}
}

func TestOnAPhoneAPredictionsQuestionCanBeReadAgainInTheText(t *testing.T) {
	u := apptest.Visit(t, usualPhone, "lesson=5&lang=zh")
	question := u.Node("lesson-question").Label
	u.Click("choice-1")
	apptest.Want(t, "the question beside the figure", inSight(u, "lesson-question"), false)
	u.Click("fold")
	u.WantText("lesson-question", question)
	apptest.Want(t, "the question in the text", inSight(u, "lesson-question"), true)
}

func TestOnAPhoneThatIsTurnedSidewaysTheTextHasRoomAndTheTaskFollowsIt(t *testing.T) {
	sideways := usualPhone
	sideways.Width, sideways.Height = usualPhone.Height, usualPhone.Width
	u := apptest.Visit(t, sideways, "lesson=1&lesson-step=2")
	apptest.Want(t, "the title is in sight", inSight(u, "step-title"), true)
	if height := u.Node("lesson-text").Visible().H; height < 120 {
		t.Errorf("only %v of the text's height is in sight", height)
	}
	u.Click("choice-2", "correct", "correct")
	apptest.Want(t, "the goal is met", u.Workspace().GoalMet(), true)
	u.Inspect()
}

func TestOnAPhoneTheWorksheetOfFourLayersShowsItsWeights(t *testing.T) {
	u := apptest.Visit(t, usualPhone, "lesson=7&lesson-step=6")
	u.Click("fold")
	apptest.Want(t, "the weight 0.9, which the text does not give, is drawn", u.Draws("0.9"), true)
}

func TestOnAPhoneTheFigureComesUpAfterAChoiceInAMenu(t *testing.T) {
	u := apptest.Visit(t, usualPhone, "lesson=15")
	u.Click("features")
	u.Click("features-x2")
	u.Click("features-y2")
	u.Keys("Escape")
	apptest.Want(t, "Play is in sight", inSight(u, "play"), true)
}
