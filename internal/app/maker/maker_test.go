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
