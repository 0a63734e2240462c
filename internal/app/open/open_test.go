package open_test

import (
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/store"
	"glassnet/internal/ui"
)

func launch(t *testing.T, shelf *store.Memory, display ui.Display, link string) *apptest.User {
	host := apptest.NewHost()
	host.Shelf = shelf
	return apptest.LaunchOn(t, host, display, app.Start{Source: []byte(link)})
}

func TestWorkIsListedRenamedDeletedAndOpened(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := launch(t, store.NewMemory(), display, "#data=points&autoplay=false")
		u.Drag(u.At("plane", 0.3, 0.3))
		u.Drag(u.At("plane", 0.6, 0.6))
		for _, data := range []string{"moons", "curve", "xor"} {
			u.Do("load", fmt.Sprintf(`"#data=%s&autoplay=false"`, data))
		}
		u.FromHeader("open")
		u.Inspect()
		u.WantText("open-now", "XOR", "Open now", "not edited")
		u.WantText("recent-2", "Your points", "2 points")

		u.Click("recent-2-rename")
		u.Inspect()
		long := strings.Repeat("<b>two & two</b> ", 8) + "points"
		u.Handle(ui.Event{Kind: ui.Typed, Text: long})
		u.Keys("Enter")
		u.WantText("recent-2", long)

		u.Click("recent-0-delete")
		u.Inspect()
		u.Click("recent-0-keep")
		u.WantText("recent-0", "Curve")
		u.Click("recent-0-delete", "recent-0-confirm")
		u.WantText("recent-0", "Moons")
		u.Inspect()

		u.Click("recent-1")
		apptest.Want(t, "the dialog is open", u.Has("open-dialog"), false)
		apptest.Want(t, "points", u.Lab().Data().Len(), 2)
		apptest.Want(t, "the name", u.Workspace().Name(), long)
	})
}

func TestPointsThatAnEditOfOtherDataDisplacesAreListed(t *testing.T) {
	shelf := store.NewMemory()
	u := launch(t, shelf, apptest.Laptop, "#data=points&autoplay=false")
	u.Drag(u.At("plane", 0.3, 0.3))
	u.Drag(u.At("plane", 0.6, 0.6))
	u.Click("tile-moons", "undo", "tile-xor", "tile-points", "tile-moons")
	apptest.Want(t, "a message before anything is displaced", u.Node("message").Label, "")

	u.Drag(u.At("plane", 0.1, 0.1))
	u.WantText("message", "kept under Open")
	u.Click("undo", "redo")
	u.Wait()

	u = launch(t, shelf, apptest.Laptop, "")
	apptest.Want(t, "points after a restart", u.Lab().Data().Len(), 301)
	u.FromHeader("open")
	u.WantText("recent-0", "Your points", "2 points")
	apptest.Want(t, "it is listed as not edited", strings.Contains(u.Node("recent-0").Label, "not edited"), false)
	apptest.Want(t, "a second copy", u.Has("recent-1"), false)
	u.Click("recent-0")
	apptest.Want(t, "the earlier points", u.Lab().Data().Len(), 2)
}

func TestAPastedTableIsKeptAsEditedWork(t *testing.T) {
	u := launch(t, store.NewMemory(), apptest.Laptop, "#autoplay=false")
	u.Drop("", []byte("a,b,kind\n1,2,u\n3,4,v\n"))
	u.Click("import", "open")
	apptest.Want(t, "it is listed as not edited", strings.Contains(u.Node("open-now").Label, "not edited"), false)
}

func TestHiddenControlsCanBeShownAtAnyWidth(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		for _, width := range []float32{390, 700, 860, 1010, 1366} {
			display := ui.Display{Width: width, Height: 657, Scale: 1, Still: true}
			u := apptest.Visit(t, display, "hide=step&lang="+language)
			u.Inspect()
			u.FromHeader("show-controls")
			apptest.Want(t, "the control", u.Lab().View().Hides("step"), false)
			apptest.Want(t, "the offer", u.Has("show-controls"), false)
		}
	}
}
