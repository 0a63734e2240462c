package lessons_test

import (
	"bytes"
	"testing"

	"glassnet/assets"
	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

var smallPhone = ui.Display{Width: 360, Height: 560, Scale: 1, Coarse: true, Still: true}

func inSight(u *apptest.User, id string) bool {
	u.Paint()
	u.Paint()
	return u.Node(id).Visible() == u.Node(id).Bounds
}

func TestOnASmallPhoneTheTaskTheConclusionAndThePadAreInSight(t *testing.T) {
	u := apptest.Visit(t, smallPhone, "lesson=6")
	apptest.Want(t, "the task is in sight", inSight(u, "lesson-task"), true)
	u.TypeInto("answer", "-0.156")
	apptest.Want(t, "the conclusion is in sight", inSight(u, "lesson-after"), true)
	if testing.Short() {
		return
	}
	u.Do("set", `{"lesson": 11, "lesson-step": 2}`)
	u.Click("choice-1")
	apptest.Want(t, "the pad is in sight, and large", inSight(u, "pad") && u.Node("pad").Bounds.W >= 150, true)
}

func TestHintsComeOneByOneAndTheAnswerIsNowhereUntilItsWorking(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=6&lesson-step=6")
	u.Click("hint")
	apptest.Want(t, "the second hint", u.Has("lesson-hint-2"), false)
	u.Click("hint")
	u.WantText("lesson-hint-2", "0.818")
	for _, wrong := range []string{"1", "2"} {
		apptest.Want(t, "the answer is on the screen", u.Draws("0.545") || u.Has("walk-next"), false)
		u.TypeInto("answer", wrong)
	}
	u.WantText("lesson-worked", "0.545")
	u.TypeInto("answer", "0.545")
	u.Node("walk-next")
}

func TestAPredictionComesBeforeTheTaskAndEachConditionHasItsValue(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=7&lesson-step=5")
	apptest.Want(t, "the task before the prediction", u.Has("lesson-task"), false)
	question := u.Node("lesson-question").Label
	u.Click("choice-1")
	u.WantText("condition-1", "Error rule = proportional", "now transpose")
	u.Choose("rule", "proportional")
	u.Do("train", "7")
	u.WantText("condition-2", "Epochs ≥ 100", "now 7")
	u.Do("train", "93")
	u.WantText("lesson-question", question)
	u.WantText("lesson-verdict", "In fact: The transpose")
}

func TestAStepWithoutATransportIsNotTrainedByAKeyAndItsLinesAreUndone(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=2")
	u.Keys(" ", "p", "s")
	apptest.Want(t, "it has trained", u.Lab().Playing() || u.Lab().Run().Epoch() > 0, false)
	handle := u.Node("line-0-0").Bounds.Center()
	u.Drag(handle, u.At("plane", 0.3, 0.6))
	apptest.Want(t, "the line has moved", u.Node("line-0-0").Bounds.Center().Y > handle.Y+50, true)
	u.Handle(ui.Event{Kind: ui.Key, Text: "z", Modifiers: ui.Control})
	u.Paint()
	apptest.Want(t, "the line is back", paint.Abs(u.Node("line-0-0").Bounds.Center().Y-handle.Y) < 1, true)
}

func TestASettingsHelpLeadsToItsStep(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons")
	u.Click("rate-help")
	u.WantText("setting-help", "overshoots")
	u.Click("teach")
	u.WantText("step-title", "Too small, too large")
	u.Click("playground")
	apptest.Want(t, "the playground's data", u.Lab().Settings().Data, "moons")
}

func TestTheHelpOfTheDataLeadsToItsStep(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons")
	u.Click("data-help", "teach")
	u.WantText("step-title", "A line that sorts")
}

func TestAFactorLightsItsPart(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=8&lesson-step=2")
	u.Click("factor-3", "nudge-5")
	u.WantText("chain", "to the errors")
	u.WantText("figure-note", "0.741 × 0.24", "× (−0.529) = −0.097")
	u.WantText("lesson-goal", "done")
}

func TestTheRunsViewMeetsItsGoal(t *testing.T) {
	if testing.Short() {
		t.Skip("it trains twenty runs")
	}
	u := apptest.Visit(t, apptest.Laptop, "lesson=16&lesson-step=2")
	u.WantText("sweep-run", "Run 20")
	u.Click("sweep-run")
	u.Wait()
	u.WantText("sweep-sentence", "clearly beat 0.001")
	u.WantText("lesson-goal", "done")
	apptest.Want(t, "the link has the sweep", u.Workspace().Linked().Experiments.Sweep != nil, true)

	u.Click("lesson-next")
	u.Click("lesson-back")
	apptest.Want(t, "the goal after coming back", u.Workspace().GoalMet(), true)
	u.WantText("sweep-sentence", "clearly beat 0.001")
}

func TestAMarkdownFileGetsTheLessonsMessages(t *testing.T) {
	u := apptest.Launch(t, apptest.Laptop, app.Start{})
	u.Drop("notes.md", []byte("## A step, and no title\n\nx,y\n1,2\n"))
	u.WantText("message", "A lesson begins with a title")
	u.Drop("mine.md", []byte("# T\n## S\n```\ngoal: accuracy >= 95\n```\n> See [this](https://example.org/).\n"))
	u.WantText("message", "Line 4", "never be met")
	u.WantText("lesson-task-link-0", "this")
}

func TestTheScriptAndMNISTAreSaved(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs MNIST")
	}
	u := apptest.Visit(t, apptest.Laptop, "lesson=19&lesson-step=6")
	u.Click("script", "get-test-labels")
	u.Wait()
	apptest.Want(t, "the script", bytes.Equal(u.Host.Saved["network.py"], assets.Script), true)
	apptest.Want(t, "the labels", len(u.Host.Saved["t10k-labels-idx1-ubyte"]), 8+10000)
}

func TestAnAnswerMayBeAFractionOrHaveItsUnit(t *testing.T) {
	for _, c := range []struct {
		link, typed string
		right       bool
	}{
		{"lesson=1&lesson-step=4", "3/8", true},
		{"lesson=1&lesson-step=4", "37.5%", true},
		{"lesson=8&lesson-step=6", "116 Days", true},
		{"lesson=8&lesson-step=6", "116 years", false},
		{"lesson=8&lesson-step=6&lang=zh", "116天", true},
		{"lesson=19&lesson-step=6", "95.2%", true},
		{"lesson=19&lesson-step=6&lang=zh", "９５％", true},
		{"lesson=19&lesson-step=6", "95", true},
		{"lesson=19&lesson-step=6", "0.95%", false},
	} {
		u := apptest.Visit(t, apptest.Laptop, c.link)
		u.TypeInto("answer", c.typed)
		apptest.Want(t, c.typed+" meets the goal of "+c.link, u.Workspace().GoalMet(), c.right)
	}
}

func TestARefusalEndsWithTheNextAnswerOrTheStep(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "lesson=1&lesson-step=4")
	u.TypeInto("answer", "half")
	u.WantText("message", "not a number")
	u.TypeInto("answer", "0.5")
	apptest.Want(t, "the message after a number", u.Node("message").Label, "")
	u.TypeInto("answer", "half")
	u.Click("lesson-next")
	apptest.Want(t, "the message in the next step", u.Node("message").Label, "")
}

func TestAUsersLessonBeginsWithItsSummary(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "")
		u.Drop("mine.md", []byte("# Bread\n\nRising\n\n## One\n\nYeast.\n\n## Two\n\nTime.\n"))
		u.Inspect()
		apptest.Want(t, "in the first step", u.Draws("Rising"), true)
		u.Click("lesson-next")
		apptest.Want(t, "in the second", u.Draws("Rising"), false)
	})
}

func TestTrainingPastATasksLastEpochSaysHowToGoBack(t *testing.T) {
	const source = "# Week\n```step\nassignment: true\n```\n## Task\n```step\nscene: #data=moons&stop-epoch=10\n" +
		"goal: epoch >= 5 and epoch <= 10\n```\n> Train.\n"
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "")
		u.Drop("week.md", []byte(source))
		apptest.Want(t, "a warning at the start", u.Has("task-warning"), false)
		u.Do("train", "10")
		u.WantText("lesson-goal", "done")
		apptest.Want(t, "a warning at the last epoch", u.Has("task-warning"), false)
		u.Do("train", "1")
		u.WantText("task-warning", "past the last epoch", "Reset")
		apptest.Want(t, "the warning is in sight", inSight(u, "task-warning"), true)
		u.Click("reset")
		apptest.Want(t, "a warning after Reset", u.Has("task-warning"), false)
		u.Do("train", "10")
		u.WantText("lesson-goal", "done")
	})
}
