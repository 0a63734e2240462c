package maker_test

import (
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/store"
	"glassnet/internal/ui"
)

func openMaker(t *testing.T, host *apptest.Host, data string) *apptest.User {
	start := app.Start{Source: []byte("#autoplay=false&data=" + data), HasAddress: true}
	u := apptest.LaunchOn(t, host, apptest.Laptop, start)
	u.FromHeader("make-task")
	return u
}

func keepingHost() *apptest.Host {
	host := apptest.NewHost()
	host.Shelf = store.NewMemory()
	return host
}

func TestATextThatIsStillBeingTypedOutlastsAReload(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor")
	u.Click("maker-text")
	u.Handle(ui.Event{Kind: ui.Typed, Text: "Sort "})
	u.Handle(ui.Event{Kind: ui.Typed, Text: "them"})
	u.Close()
	u = openMaker(t, u.Host, "xor")
	apptest.Want(t, "the text", u.Node("maker-text").Value, "Sort them")
}

func TestAnUntouchedTaskIsLeftOutAndAnUnfinishedOneIsShown(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor")
	u.TypeInto("maker-assignment", " Week ")
	u.TypeInto("maker-text", "Sort them.")
	u.Close()
	u = openMaker(t, u.Host, "moons")
	u.Click("maker-save")
	apptest.Want(t, "the tasks in the file", strings.Count(string(u.Host.Saved["Week.md"]), "\n## "), 1)

	u.TypeInto("maker-marks", "2")
	u.Choose("maker-task", "0")
	u.Click("maker-save")
	u.WantText("maker-refusal", "Task 2")
	apptest.Want(t, "the task that is shown", u.Node("maker-task").Value, "1")
}

func TestATaskWithoutATextKeepsItsChoicesWhenTheSceneChanges(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&layers=2,6")
	u.FromHeader("make-task")
	u.Choose("maker-kind", "1")
	u.TypeInto("maker-hint", "Begin with the sums.")
	u.TypeInto("maker-marks", "4")
	u.Node("maker-not-by-hand")
	u.Click("maker-dialog-close", "remove-layer")
	u.FromHeader("make-task")
	apptest.Want(t, "the tasks", len(u.Node("maker-task").Options), 1)
	apptest.Want(t, "the hint", u.Node("maker-hint").Value, "Begin with the sums.")
	apptest.Want(t, "the marks", u.Node("maker-marks").Value, "4")
	u.Node("maker-asked")
}

func TestANumberThatItsSceneRefusesMovesToOneThatSuits(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&layers=2,6")
	u.FromHeader("make-task")
	u.TypeInto("maker-title", "By hand")
	u.TypeInto("maker-text", "Find the output.")
	u.Choose("maker-kind", "1")
	u.Node("maker-not-by-hand")
	u.Click("maker-dialog-close", "remove-layer")
	u.FromHeader("make-task")
	apptest.Want(t, "the tasks", len(u.Node("maker-task").Options), 1)
	apptest.Want(t, "the title", u.Node("maker-title").Value, "By hand")
	apptest.Want(t, "the text", u.Node("maker-text").Value, "Find the output.")
	u.Node("maker-asked")

	u.Click("maker-dialog-close", "add-neuron-0")
	u.FromHeader("make-task")
	apptest.Want(t, "the tasks once the first suits its scene", len(u.Node("maker-task").Options), 2)
}

func TestAChangeByHandIsOfPlainDescentAndAsExactAsItSays(t *testing.T) {
	// The change is -0.00285.
	for answer, verdict := range map[string]string{"0": "not quite", "-0.002": "not quite", "-0.00284": "done"} {
		u := apptest.Visit(t, apptest.Laptop, "data=xor&layers=2&rate=0.03&optimizer=adam")
		u.FromHeader("make-task")
		u.TypeInto("maker-text", "Work it out.")
		u.Choose("maker-kind", "1")
		u.Choose("maker-asked", "4")
		u.Choose("maker-layer", "0")
		u.Click("maker-save", "maker-try")
		text := string(u.Host.Saved["Assignment.md"])
		apptest.Want(t, "it names the optimizer", strings.Contains(text, "Adam"), false)
		apptest.Want(t, "it says how exact to be", strings.Contains(text, "5 decimals; an answer within 0.00015 counts"), true)
		u.TypeInto("answer", answer)
		u.WantText("lesson-goal", verdict)
	}
}

func TestAControlComesWithTheOneThatItNeeds(t *testing.T) {
	for _, c := range []struct{ data, ticks, want string }{
		{"xor", "patience penalty-rate", "layers, rate, penalty, penalty-rate, validation, patience, new-weights"},
		{"xor", "patience validation", "layers, rate, new-weights"},
		{"xor&validation=20&penalty=l2", "patience penalty-rate", "layers, rate, penalty-rate, patience, new-weights"},
	} {
		u := openMaker(t, keepingHost(), c.data)
		u.TypeInto("maker-assignment", "Week")
		u.TypeInto("maker-text", "Sort them.")
		for _, name := range strings.Fields(c.ticks) {
			u.Click("maker-control-" + name)
		}
		u.Click("maker-save")
		if file := string(u.Host.Saved["Week.md"]); !strings.Contains(file, "controls: "+c.want+"\n") {
			t.Errorf("after ticking %s on %s, the file is\n%s", c.ticks, c.data, file)
		}
	}
}

func TestAWrittenTaskHasOnlyTheControlsThatWereTicked(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor")
	u.TypeInto("maker-assignment", "Week")
	u.TypeInto("maker-text", "Why?")
	u.Choose("maker-kind", "2")
	u.Click("maker-save")
	apptest.Want(t, "the file has controls", strings.Contains(string(u.Host.Saved["Week.md"]), "controls:"), false)
	u.Click("maker-control-rate")
	u.Choose("maker-kind", "0")
	u.Click("maker-save")
	apptest.Want(t, "the ticked one is kept", strings.Contains(string(u.Host.Saved["Week.md"]), "controls: rate\n"), true)
}

func TestManyControlsLeaveATasksTitleItsRoom(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor")
	u.TypeInto("maker-text", "Tame it.")
	for _, name := range []string{"batch", "penalty-rate", "dropout", "patience"} {
		u.Click("maker-control-" + name)
	}
	u.Click("maker-add")
	u.TypeInto("maker-text", "Sort them.")
	u.Click("maker-try")
	u.Wait()
	title := u.Node("step-title")
	apptest.Want(t, "what is seen of the title", title.Visible(), title.Bounds)
}

func TestALinkThatStudentsCannotOpenIsWarnedOf(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor")
	u.TypeInto("maker-text", "Sort them.")
	u.Click("maker-dialog-close")
	u.FromHeader("share")
	u.TypeInto("share-address", "http://localhost:8080/")
	u.Click("share-dialog-close")
	u.FromHeader("make-task")
	u.Click("maker-link")
	u.WantText("maker-refusal", "Students cannot open this link")
}

func TestARefusalGoesOnceTheFieldIsRight(t *testing.T) {
	for _, c := range []struct{ field, wrong string }{{"maker-marks", "1.5"}, {"maker-marks", "x"}, {"maker-value-1", "x"}} {
		u := openMaker(t, keepingHost(), "xor")
		u.TypeInto(c.field, c.wrong)
		u.TypeInto(c.field, c.wrong)
		apptest.Want(t, "a refusal of "+c.wrong, u.Node("message").Label != "", true)
		u.TypeInto(c.field, "2")
		apptest.Want(t, "a refusal after "+c.wrong, u.Node("message").Label != "", false)
	}
}

func TestAGoalThatHoldsFromTheStartIsWarnedOf(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor")
	apptest.Want(t, "a warning of the usual goal", u.Has("maker-met-at-start"), false)
	button := u.Node("maker-save").Bounds
	u.TypeInto("maker-value-1", "10")
	u.WantText("maker-met-at-start", "from the start")
	u.Inspect()
	apptest.Want(t, "the place of a button", u.Node("maker-save").Bounds, button)
	u.Choose("maker-kind", "2")
	apptest.Want(t, "a warning of a written answer", u.Has("maker-met-at-start"), false)
}

func TestAGradientThatTheWorksheetsErrorsDoNotLeadToIsWarnedOf(t *testing.T) {
	for rule, warned := range map[string]bool{"gradient": false, "transpose": true, "proportional": true} {
		u := openMaker(t, keepingHost(), "xor&layers=2&rule="+rule)
		u.Choose("maker-kind", "1")
		u.Choose("maker-asked", "3")
		apptest.Want(t, "a warning of an output's gradient under "+rule, u.Has("maker-met-at-start"), false)
		u.Choose("maker-layer", "0")
		apptest.Want(t, "a warning of a hidden gradient under "+rule, u.Has("maker-met-at-start"), warned)
		u.Inspect()
		u.Choose("maker-asked", "4")
		apptest.Want(t, "a warning of a change under "+rule, u.Has("maker-met-at-start"), false)
	}
}

func TestTrainedWeightsPastTheGoalsLastEpochAreWarnedOf(t *testing.T) {
	u := openMaker(t, keepingHost(), "blobs")
	u.Click("maker-dialog-close")
	u.Do("train", "50")
	u.FromHeader("make-task")
	u.Click("maker-condition")
	u.Choose("maker-measure-2", "6")
	u.TypeInto("maker-value-2", "20")
	u.Click("maker-trained")
	u.WantText("maker-met-at-start", "past the last epoch")
	u.TypeInto("maker-value-2", "50")
	u.WantText("maker-met-at-start", "from the start")
}

func TestATaskIsOfferedTheWeightsThatWereTrainedSinceItWasBegun(t *testing.T) {
	u := openMaker(t, keepingHost(), "blobs")
	u.TypeInto("maker-text", "Sort them.")
	u.Click("maker-dialog-close")
	u.Do("train", "50")
	u.FromHeader("make-task")
	u.Click("maker-trained")
	u.WantText("maker-scene", "Blobs")
	u.Node("maker-met-at-start")
	u.Click("maker-dialog-close")
	u.Do("train", "1")
	u.FromHeader("make-task")
	u.WantText("maker-scene", "that it was made on")
}

func TestBringingADraftBackDoesNotLoseWhatWasTypedSince(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor")
	u.TypeInto("maker-text", "First")
	u.Click("maker-clear", "maker-undo")
	apptest.Want(t, "more to bring back", u.Has("maker-undo"), false)
	u.Click("maker-clear")
	u.TypeInto("maker-text", "Second")
	u.Click("maker-undo")
	apptest.Want(t, "the former text", u.Node("maker-text").Value, "First")
	u.Click("maker-undo")
	apptest.Want(t, "the later text", u.Node("maker-text").Value, "Second")
}

func TestARemovedTaskCanBeBroughtBackAfterTheDialogWasClosed(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor")
	u.TypeInto("maker-text", "First")
	u.Click("maker-add")
	u.TypeInto("maker-text", "Second")
	u.Click("maker-remove", "maker-dialog-close")
	u.FromHeader("make-task")
	u.Click("maker-undo")
	u.Choose("maker-task", "1")
	apptest.Want(t, "the removed text", u.Node("maker-text").Value, "Second")
}

func TestLayersAreOfferedByTheirHeadingsInTheFigure(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor&layers=2")
	u.Choose("maker-kind", "1")
	layers := u.Node("maker-layer").Options
	apptest.Want(t, "the layers", layers[0].Label+", "+layers[1].Label, "Hidden 1, Output")
}

func TestAGoalThatCannotBeMetIsToldAtOnceInTheMenusWords(t *testing.T) {
	u := openMaker(t, keepingHost(), "xor&layers=2,2")
	u.TypeInto("maker-text", "Sort them.")
	u.TypeInto("maker-value-1", "150")
	u.WantText("message", "between 0% and 100%")
	u.TypeInto("maker-value-1", "90")
	u.Click("maker-condition", "maker-control-layers")
	u.Choose("maker-measure-2", "5")
	u.WantText("maker-met-at-start", "“Hidden layers” can never be met")
	u.Click("maker-save")
	u.WantText("maker-refusal", "“Hidden layers” can never be met")
}

func TestTheDialogPausesAtTheWeightsThatItOffers(t *testing.T) {
	u := openMaker(t, keepingHost(), "spiral")
	u.Click("maker-dialog-close")
	u.Do("train", "5")
	u.Click("play")
	apptest.Want(t, "playing before the dialog", u.Lab().Playing(), true)
	u.FromHeader("make-task")
	apptest.Want(t, "playing behind the dialog", u.Lab().Playing(), false)
	shown := u.Hash()
	u.TypeInto("maker-text", "Go on.")
	u.Click("maker-trained", "maker-try")
	apptest.Want(t, "the student's weights", u.Hash(), shown)
}

func TestTheNoteOnTheStudentsViewStaysBehindWithIt(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=xor")
		u.FromHeader("make-task")
		u.TypeInto("maker-text", "Sort them.")
		u.Click("maker-try")
		u.WantText("message", "what students see")
		u.FromHeader("playground")
		apptest.Want(t, "the message in the playground", u.Node("message").Label, "")
	})
}

func TestANumberForWhichZeroCountsIsWarnedOf(t *testing.T) {
	for settings, warned := range map[string]bool{"data=xor&layers=2": false, "data=xor&layers=2&init=zero": true} {
		u := apptest.Visit(t, apptest.Laptop, settings)
		u.FromHeader("make-task")
		u.Choose("maker-kind", "1")
		u.Choose("maker-asked", "4")
		u.Choose("maker-layer", "0")
		apptest.Want(t, "a warning for "+settings, u.Has("maker-met-at-start"), warned)
		if warned {
			u.WantText("maker-met-at-start", "“0”")
		}
	}
}
