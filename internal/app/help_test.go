package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"glassnet/assets"
	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/app/panel"
	"glassnet/internal/lesson"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const smallTable = "a,b,c,town,kind\n1,2,3,p,u\n4,5,6,q,v\n7,,9,p,u\n2,2,1,q,v\n3,1,1,p,u\n9,2,1,q,v\n"

// helpAudit notes each control on the screen that has no line of help.
type helpAudit struct {
	*apptest.User
	// seen has the ids of the controls so far.
	seen map[string]bool
}

func (a helpAudit) look() {
	for _, n := range a.UI().Nodes() {
		if n.Role.IsControl() && n.Help == "" && !a.seen[n.ID] {
			a.T.Errorf("%s (%s %q) has no line of help", n.ID, n.Role, n.Label)
		}
		a.seen[n.ID] = a.seen[n.ID] || n.Role.IsControl()
	}
}

// press activates those of some controls that are on the screen, looks at what each leads to, and closes that.
func (a helpAudit) press(paths ...string) {
	for _, path := range paths {
		for id := range strings.FieldsSeq(path) {
			if a.Has(id) {
				a.Handle(ui.Event{Kind: ui.Activate, ID: id})
				a.look()
			}
		}
		a.Handle(ui.Event{Kind: ui.Key, Text: "Escape"})
	}
}

func (a helpAudit) everyView() {
	for _, view := range panel.Views() {
		if !view.Needs(a.Lab().Data()) {
			continue
		}
		a.Workspace().SetView(view.Name)
		a.Wait()
		a.look()
		a.press("memorising", "more-settings", "shape", "loss-open", "sweep-second")
	}
}

func TestEveryControlHasALineOfHelp(t *testing.T) {
	assignment, err := assets.Assignments.ReadFile("assignments/en/overfitting.md")
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	begin := func(display ui.Display, start app.Start) helpAudit {
		host := apptest.NewHost()
		host.Files = apptest.SmallMNIST()
		a := helpAudit{User: apptest.LaunchOn(t, host, display, start), seen: seen}
		a.look()
		return a
	}
	visit := func(display ui.Display, source string) helpAudit {
		return begin(display, app.Start{Source: []byte(source)})
	}

	for _, display := range []ui.Display{apptest.Laptop, apptest.Phone} {
		visit(display, "").press("play", "tour", "help", "gallery gallery-xor", "lessons")
		a := visit(display, "#autoplay=false&samples=40")
		a.press("menu", "open", "share share-as-picture", "export export-figure", "make-task", "classes", "tools", "features", "rate-help", "pin-run", "present present-panels", "present present-code")
		visit(display, "#autoplay=false&samples=40").everyView()
		visit(display, "#gallery=fool&layers=8").everyView()
		visit(display, "#data=digits&layers=8&autoplay=false").everyView()
		visit(display, "#data=drawings&layers=8&autoplay=false").everyView()
		a = visit(display, smallTable)
		a.press("import-format import-all import")
		a.everyView()
		a = visit(display, "#data=xor&samples=40&autoplay=false")
		a.Do("sweep", `{"vary": {"rate": [0.1, 1]}, "repeats": 2, "epochs": 2}`)
		a.OpenView("runs")
		a.look()
		visit(display, string(assignment)).press("lesson-next", "hand-in", "lesson-menu mark")
		begin(display, app.Start{Embedded: true})
	}
	for _, l := range lesson.BuiltIn(words.English) {
		for step := range l.Steps {
			a := helpAudit{User: &apptest.User{T: t}, seen: seen}
			a.App = app.New(apptest.NewHost(), app.Start{Source: fmt.Appendf(nil, "#lesson=%d&lesson-step=%d", l.Number, step+1)})
			a.SetDisplay(apptest.Laptop)
			a.Handle(ui.Event{})
			a.look()
			a.press("lesson-menu")
		}
	}
	if len(seen) < 500 {
		t.Errorf("only %d nodes were seen", len(seen))
	}
}

func TestAFingerThatRestsOnAControlIsToldWhatItDoes(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "")
	u.Do("train", "2")
	u.OpenView("learning")
	touch := func(id string, long time.Duration) {
		u.Handle(ui.Event{Kind: ui.PointerDown, At: u.At(id, 0.9, 0.5), Touch: true, Time: time.Second})
		u.Handle(ui.Event{Kind: ui.PointerUp, At: u.At(id, 0.9, 0.5), Touch: true, Time: time.Second + long})
	}
	const firstLine = "Start again from the same starting weights."
	before := string(u.Document())
	touch("rate", ui.HelpTime)
	touch("reset", ui.HelpTime)
	apptest.Want(t, "the help is shown", u.Draws(firstLine), true)
	apptest.Want(t, "the work", string(u.Document()), before)
	touch("reset", ui.HelpTime/2)
	apptest.Want(t, "the help after a tap", u.Draws(firstLine), false)
	apptest.Want(t, "the epoch after a tap", u.Lab().Run().Epoch(), 0)
}
