package guide_test

import (
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/store"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// browser is one user's storage, which outlasts a visit.
type browser struct {
	t     *testing.T
	shelf *store.Memory
}

func newBrowser(t *testing.T) browser { return browser{t: t, shelf: store.NewMemory()} }

func (b browser) visit(display ui.Display, start app.Start) *apptest.User {
	host := apptest.NewHost()
	host.Shelf = b.shelf
	start.HasAddress = !start.Embedded
	return apptest.LaunchOn(b.t, host, display, start)
}

func firstVisit(t *testing.T, display ui.Display, language string) *apptest.User {
	return newBrowser(t).visit(display, app.Start{Language: language})
}

func TestOnlyAFirstVisitIsWelcomed(t *testing.T) {
	for what, start := range map[string]app.Start{
		"a link":          {Source: []byte("#data=xor")},
		"a broken link":   {Source: []byte("#rate=-1")},
		"a lesson's link": {Source: []byte("#lesson=2")},
		"an embed":        {Embedded: true},
	} {
		apptest.Want(t, "the welcome over "+what, newBrowser(t).visit(apptest.Laptop, start).Has("welcome-title"), false)
	}

	b := newBrowser(t)
	u := b.visit(apptest.Laptop, app.Start{})
	u.WantText("welcome-title", "is learning", "three kinds")
	u.Click("plane")
	u.Close()
	u = b.visit(apptest.Laptop, app.Start{})
	apptest.Want(t, "the points of the returning user", u.Lab().Data().Len(), 301)
	apptest.Want(t, "the welcome over them", u.Has("welcome-title"), false)

	u = firstVisit(t, apptest.Laptop, "en")
	u.Do("load", `"#data=xor"`)
	apptest.Want(t, "the welcome over a link that is opened later", u.Has("welcome-title"), false)
}

func TestAClosedWelcomeStaysClosed(t *testing.T) {
	for _, button := range []string{"welcome-close", "tour", "first-lesson"} {
		b := newBrowser(t)
		u := b.visit(apptest.Laptop, app.Start{})
		u.Click(button, "playground")
		apptest.Want(t, "the welcome after "+button, u.Has("welcome-title"), false)
		u.Close()
		// Only the preferences are left, so the next visit begins as the first did.
		kept := b.visit(apptest.Laptop, app.Start{}).Host.Store()
		kept.List(func(entries []store.Entry, _ error) {
			for _, entry := range entries {
				kept.Delete(entry.ID, func(error) {})
			}
		})
		apptest.Want(t, "the welcome on the next visit", b.visit(apptest.Laptop, app.Start{}).Has("welcome-title"), false)
	}
}

func TestTheWelcomeStartsTheFirstLesson(t *testing.T) {
	u := firstVisit(t, apptest.Phone, "en")
	u.Click("first-lesson")
	apptest.Want(t, "the place", u.Workspace().Place(), workspace.Place{Lesson: 1, Step: 1})
}

func TestTheWelcomeSaysWhatIsOnTheScreen(t *testing.T) {
	u := firstVisit(t, apptest.Laptop, "en")
	u.WantText("welcome-text", "colours", "Click to add")
	u.Click("tile-xor")
	u.WantText("welcome-title", "is learning", "two kinds")
	u.Click("play")
	u.WantText("welcome-title", "paused")
	u.Click("tile-curve")
	u.WantText("welcome-title", "value")
	u.WantText("welcome-text", "line")
	u.Click("tile-points")
	u.WantText("welcome-title", "no points")
	u.Click("erase")
	apptest.Want(t, "it offers a click that would erase", strings.Contains(u.Node("welcome-text").Label, "Click"), false)
	firstVisit(t, apptest.Phone, "en").WantText("welcome-text", "Tap to add")
}

func TestTheWholeFirstScreenFitsALaptop(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		u := firstVisit(t, apptest.Laptop, language)
		u.Inspect()
		for _, id := range []string{"welcome-text", "gallery", "present", "make-task", "optimizer", "more-settings", "add-neuron-0", "timeline"} {
			u.Node(id)
		}
		for _, n := range u.UI().Nodes() {
			if !n.Folded() && n.Visible().W*n.Visible().H < 0.999*n.Bounds.W*n.Bounds.H {
				t.Errorf("in %s, only %v of %s at %v is in sight", language, n.Visible(), n.ID, n.Bounds)
			}
			if content := u.UI().ContentHeight(n.ID); content > n.Bounds.H {
				t.Errorf("in %s, %s scrolls: it holds %v in %v", language, n.ID, content, n.Bounds.H)
			}
		}
	}
}

func TestTheFirstScreenOfAPhoneKeepsItsPlane(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		u := firstVisit(t, apptest.Phone, language)
		u.Inspect()
		apptest.Want(t, "the plane has room", u.Node("plane").Bounds.H >= 170, true)
		apptest.Want(t, "the network has room", u.Node("network").Bounds.H >= 100, true)
	}
}

// byPointer has what each stop asks for, by mouse or finger.
var byPointer = []func(u *apptest.User){
	func(u *apptest.User) { u.Click("plane") },
	func(u *apptest.User) { u.Drag(u.FindPart("network", "h1.1")) },
	func(u *apptest.User) { u.Drag(u.At("tile-spiral", 0.5, 0.5)) },
	func(u *apptest.User) {
		if u.Has("shape") {
			u.Click("shape", "add-neuron-0")
			u.Keys("Escape")
		} else {
			u.Click("add-neuron-0")
		}
		u.Do("train", "10")
	},
	func(u *apptest.User) { u.Drag(u.At("timeline", 0.8, 0.5), u.At("timeline", 0.4, 0.5)) },
	func(u *apptest.User) { u.OpenView("microscope") },
}

func wantWaiting(u *apptest.User, stop int) {
	u.T.Helper()
	u.Inspect()
	u.WantText("tour-title", fmt.Sprint(stop+1))
	apptest.Want(u.T, fmt.Sprint("stop ", stop+1, " waits"), u.Has("tour-skip"), true)
}

func TestEachStopWaitsForTheVisitor(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		for _, language := range []string{"en", "zh"} {
			u := firstVisit(t, display, language)
			u.Click("tour")
			for stop, do := range byPointer {
				if stop > 0 {
					u.Click("tour-next")
				}
				wantWaiting(u, stop)
				do(u)
				u.Inspect()
				apptest.Want(t, fmt.Sprint("stop ", stop+1, " still waits"), u.Has("tour-skip"), false)
			}
			u.Click("tour-close")
			apptest.Want(t, "the tour", u.Has("tour-title"), false)
			apptest.Want(t, "the newcomer's own point is kept", u.Lab().Scene().KeptPoints.Len(), 301)
		}
	})
}

func TestTheTourByKeysAlone(t *testing.T) {
	u := firstVisit(t, apptest.Laptop, "en")
	u.UI().SetFocus("tour")
	u.Keys("Enter")
	for stop, key := range []string{"Enter", "ArrowRight", "Enter", "Enter", "ArrowLeft", "Enter"} {
		u.Do("train", "5")
		wantWaiting(u, stop)
		u.WantText("tour-text", map[string]string{"Enter": "Enter", "ArrowRight": "arrow keys", "ArrowLeft": "left arrow"}[key])
		u.Keys(key)
		u.WantText("tour-text", "Press N")
		apptest.Want(t, fmt.Sprint("stop ", stop+1, " still waits"), u.Has("tour-skip"), false)
		u.Keys("n")
	}
	apptest.Want(t, "the tour", u.Has("tour-title"), false)
}

func TestTheTourFromHelpLeavesTheUsersWorkAsItWas(t *testing.T) {
	for _, link := range []string{"#autoplay=false&data=moons", "#lesson=1&lesson-step=2"} {
		b := newBrowser(t)
		u := b.visit(apptest.Laptop, app.Start{Source: []byte(link)})
		u.Click("plane")
		u.Do("pause", "")
		before := string(u.Document())
		u.Click("help", "help-tour")
		u.WantText("tour-text", "practice")
		for _, do := range byPointer {
			do(u)
			u.Keys("n")
		}
		apptest.Want(t, "the work after the tour", string(u.Document()), before)
		u.Flush()
		u.Host.Store().List(func(entries []store.Entry, _ error) { apptest.Want(t, "the pieces of stored work", len(entries), 1) })
	}
}

func TestLeavingTheTourFindsTheWorkUnderItsTab(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons")
	u.Click("help", "help-tour", "plane", "lessons")
	apptest.Want(t, "the tour", u.Has("tour-title"), false)
	u.Click("playground")
	apptest.Want(t, "the data", u.Lab().Settings().Data, "moons")
}

func TestTheWelcomeTellsNothingApartWithOneClass(t *testing.T) {
	u := firstVisit(t, apptest.Laptop, "en")
	u.Click("classes", "class-remove-2", "class-remove-1", "classes-dialog-close")
	u.WantText("welcome-title", "the same class")
}
