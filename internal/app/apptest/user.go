// Package apptest works the app as a person would, with no display, for the tests of its screens.
package apptest

import (
	"image"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/raster"
	"glassnet/internal/ui"
)

// The screens that the product is made for.
var (
	Laptop = ui.Display{Width: 1366, Height: 657, Scale: 1, Still: true}
	Phone  = ui.Display{Width: 390, Height: 664, Scale: 2, Coarse: true, Still: true}
)

// OnBothScreens runs a test on the laptop and on the phone.
func OnBothScreens(t *testing.T, test func(t *testing.T, display ui.Display)) {
	t.Run("laptop", func(t *testing.T) { test(t, Laptop) })
	t.Run("phone", func(t *testing.T) { test(t, Phone) })
}

// Want ends a test unless a value is the wanted one.
func Want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

// User knows of an app only what its semantics tree says.
type User struct {
	*app.App
	T       testing.TB
	Host    *Host
	Display ui.Display
}

// Launch starts an app on a new host.
func Launch(t testing.TB, display ui.Display, start app.Start) *User {
	return LaunchOn(t, NewHost(), display, start)
}

// LaunchOn starts an app on a host.
func LaunchOn(t testing.TB, host *Host, display ui.Display, start app.Start) *User {
	u := &User{App: app.New(host, start), T: t, Host: host}
	u.Resize(display)
	return u
}

// Visit opens a paused scene that has these settings, written as in a link.
func Visit(t testing.TB, display ui.Display, settings string) *User {
	return Launch(t, display, app.Start{Source: []byte("#autoplay=false&" + settings)})
}

// Resize changes the window.
func (u *User) Resize(display ui.Display) {
	u.Display = display
	u.SetDisplay(display)
	u.Wait()
}

// Lab returns the experiment on the screen.
func (u *User) Lab() *lab.Lab { return u.Workspace().Lab() }

// Hash returns that of the weights on the screen.
func (u *User) Hash() string { return u.Lab().Scene().WeightsSHA256() }

// Wait lets what has been asked for finish, short of playing.
func (u *User) Wait() {
	// A frame may bring a job, a job a download, and a download another.
	const rounds = 3
	for range rounds {
		u.Work()
		u.Host.FinishFetches()
		for u.Work() == 0 && (!u.Lab().Playing() || u.Lab().Rushing()) {
			continue
		}
		u.Paint()
	}
}

// Do makes a call of the page API, and returns its result.
func (u *User) Do(name, argument string) (result string) {
	u.T.Helper()
	u.Call(name, argument, func(answer string, err error) {
		if err != nil {
			u.T.Fatal(err)
		}
		result = answer
	})
	u.Wait()
	return result
}

// Drop opens a file.
func (u *User) Drop(name string, content []byte) {
	u.Open(name, content)
	u.Wait()
}

// Has reports whether a control is on the screen.
func (u *User) Has(id string) bool {
	_, found := u.find(id)
	return found
}

func (u *User) find(id string) (node ui.Node, found bool) {
	for _, n := range u.UI().Nodes() {
		if (n.ID == id || slices.Contains(n.FormerIDs, id)) && !n.Folded() {
			n.Label = strings.Clone(n.Label)
			n.Value = strings.Clone(n.Value)
			return n, true
		}
	}
	return ui.Node{}, false
}

// Node returns the one that has an id, or had it in a release.
func (u *User) Node(id string) ui.Node {
	u.T.Helper()
	node, found := u.find(id)
	if !found {
		var ids []string
		for _, n := range u.UI().Nodes() {
			ids = append(ids, n.ID)
		}
		u.T.Fatalf("there is no %s among %v", id, ids)
	}
	return node
}

// At returns a place in a node, given as shares of its width and height.
func (u *User) At(id string, x, y float32) paint.Point {
	u.T.Helper()
	r := u.Node(id).Bounds
	return paint.Point{X: r.X + x*r.W, Y: r.Y + y*r.H}
}

// Handle sends an event whose place is on the screen, as those of the nodes are, however large that is drawn.
func (u *User) Handle(event ui.Event) bool {
	event.At = event.At.Mul(u.UI().Zoom)
	return u.App.Handle(event)
}

// Pointer sends one event of the mouse, or on a phone of a finger.
func (u *User) Pointer(kind ui.EventKind, at paint.Point) {
	u.Handle(ui.Event{Kind: kind, At: at, Touch: u.Display.Coarse})
}

// Drag presses at the first place, moves through the others, and lets go. With one place it is a click.
func (u *User) Drag(places ...paint.Point) {
	u.Pointer(ui.PointerDown, places[0])
	for _, at := range places[1:] {
		u.Pointer(ui.PointerMove, at)
	}
	u.Pointer(ui.PointerUp, places[len(places)-1])
	u.Wait()
}

// Hover moves the mouse.
func (u *User) Hover(at paint.Point) {
	u.Handle(ui.Event{Kind: ui.PointerMove, At: at})
	u.Wait()
}

// Click unfolds each control, scrolls it into sight, and presses its middle.
func (u *User) Click(ids ...string) {
	u.T.Helper()
	for _, id := range ids {
		u.Unfold(id)
		u.UI().SetFocus(u.Node(id).ID)
		u.Wait()
		u.Drag(u.At(id, 0.5, 0.5))
	}
}

// Choose opens a list, and clicks one of its values.
func (u *User) Choose(id, value string) {
	u.T.Helper()
	u.Click(id, id+"-"+value)
}

// OpenView clicks a view's tab, or finds it in the list of those that have no room.
func (u *User) OpenView(name string) {
	u.T.Helper()
	switch {
	case u.Has("view-" + name):
		u.Click("view-" + name)
	case u.Has("tab"):
		u.Choose("tab", "tab-"+name)
	default:
		u.Choose("view", name)
	}
}

// FromHeader clicks a button of the header, or of its menu where the header is narrow.
func (u *User) FromHeader(id string) {
	u.T.Helper()
	if !u.Has(id) {
		u.Click("menu")
	}
	u.Click(id)
}

// Keys presses keys, named as browsers name them.
func (u *User) Keys(names ...string) {
	for _, name := range names {
		u.Handle(ui.Event{Kind: ui.Key, Text: name})
		u.Wait()
	}
}

// TypeInto replaces a field's text, and presses Enter.
func (u *User) TypeInto(id, text string) {
	u.T.Helper()
	u.Click(id)
	u.Handle(ui.Event{Kind: ui.Typed, Text: text})
	u.Keys("Enter")
}

// WantText ends the test unless a node's text has all the parts.
func (u *User) WantText(id string, parts ...string) {
	u.T.Helper()
	text := u.Node(id).Label
	for _, part := range parts {
		if !strings.Contains(text, part) {
			u.T.Fatalf("%s says %q, without %q", id, text, part)
		}
	}
}

// Photograph draws the screen once its pictures are finished. The run must be paused.
func (u *User) Photograph() *image.RGBA {
	for u.Work() == 0 || u.Stale() {
		u.Paint()
	}
	picture := image.NewRGBA(image.Rect(0, 0, int(u.Display.Width), int(u.Display.Height)))
	raster.Draw(picture, u.Paint(), u.UI().Type, u.UI().Zoom)
	return picture
}

// PointOnScreen returns where the plane draws the data's i-th point.
func (u *User) PointOnScreen(i int) paint.Point {
	u.T.Helper()
	set := u.Lab().Data()
	return figure.PlaneAxes(u.Node("plane").Bounds, set, u.Lab().View()).Point(set, i)
}

// FindPart points the mouse at each line and picture of a diagram until the tooltip names a part, such as "x → h1.1"
// or "h2.3", and returns that place.
func (u *User) FindPart(diagram, name string) paint.Point {
	u.T.Helper()
	var places []paint.Point
	list := u.Paint()
	for _, shape := range list.Shapes {
		switch shape.Kind {
		case paint.KindPicture:
			places = append(places, shape.Rect.Center())
		case paint.KindPath:
			// A quarter of the way along, the connections of a small network lie apart.
			places = append(places, list.Points[shape.From+(shape.To-shape.From)/4])
		}
	}
	bounds := u.Node(diagram).Bounds
	for _, at := range places {
		if !bounds.Contains(at) {
			continue
		}
		u.Handle(ui.Event{Kind: ui.PointerMove, At: at})
		if u.Draws(name) {
			return at
		}
	}
	u.T.Fatalf("%s has no %s", diagram, name)
	return paint.Point{}
}

// Draws reports whether the screen has a line with just this text.
func (u *User) Draws(text string) bool {
	return slices.ContainsFunc(u.Paint().Shapes, func(shape paint.Shape) bool { return shape.Text == text })
}
