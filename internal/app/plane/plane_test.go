package plane_test

import (
	"slices"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func TestTheToolsEditThePoints(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=points")
	points := func() int { return u.Lab().Data().Len() }
	u.Click("class-1")
	// The plane is 12 high, and wider than that.
	unit := u.Node("plane").Bounds.H / 12
	right := u.At("plane", 0.5, 0.25).Add(paint.Point{X: 3 * unit})
	u.Drag(right)
	if at := u.Lab().Data().Point(0); paint.Abs(at[0]-3)+paint.Abs(at[1]-3) > 0.1 || u.Lab().Data().Class(0) != 1 {
		t.Fatalf("the point is at %v, in class %d", at, u.Lab().Data().Class(0))
	}
	u.Click("move")
	u.Drag(right, right.Sub(paint.Point{X: 6 * unit}))
	apptest.Want(t, "x after a move", paint.Round(u.Lab().Data().Point(0)[0]), -3)

	u.Click("spray")
	u.Drag(u.At("plane", 0.3, 0.7), u.At("plane", 0.5, 0.7), u.At("plane", 0.7, 0.7))
	sprayed := points()
	apptest.Want(t, "a spray adds many", sprayed > 20, true)
	u.Click("erase")
	u.Drag(u.At("plane", 0.1, 0.25), u.At("plane", 0.9, 0.25))
	apptest.Want(t, "points after erasing", points(), sprayed-1)
	u.Click("clear", "undo", "undo", "undo")
	apptest.Want(t, "points after three undos", points(), 1)
	u.Click("redo")
	apptest.Want(t, "points after a redo", points(), sprayed)
}

func TestNoTapIsLostAndAPinchAddsNothing(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "data=points")
	finger := func(kind ui.EventKind, id int, x float32) {
		u.Handle(ui.Event{Kind: kind, Pointer: id, Touch: true, At: u.At("plane", x, 0.5)})
	}
	for range 20 {
		finger(ui.PointerDown, 1, 0.3)
		finger(ui.PointerDown, 2, 0.6)
		finger(ui.PointerUp, 1, 0.3)
		finger(ui.PointerUp, 2, 0.6)
	}
	finger(ui.PointerDown, 1, 0.4)
	finger(ui.PointerDown, 2, 0.6)
	finger(ui.PointerMove, 2, 0.8)
	finger(ui.PointerUp, 1, 0.4)
	finger(ui.PointerUp, 2, 0.8)
	apptest.Want(t, "points", u.Lab().Data().Len(), 40)
	apptest.Want(t, "zoom", paint.Round(u.Lab().View().Window.Zoom), 2)
}

func TestAChosenClassThatIsGoneGivesWayToTheLast(t *testing.T) {
	ways := map[string]func(u *apptest.User){
		"other data": func(u *apptest.User) { u.Click("tile-spiral") },
		"undo":       func(u *apptest.User) { u.Do("set", `{"data": "spiral"}`); u.Keys("2"); u.Click("add-class", "undo") },
		"removal":    func(u *apptest.User) { u.Click("classes", "class-remove-2", "classes-dialog-close") },
	}
	for name, loseTheClass := range ways {
		for _, names := range []string{`"A","B","C"`, `"A long name","Another long name","A third long name"`} {
			t.Run(name, func(t *testing.T) {
				u := apptest.Visit(t, apptest.Laptop, "")
				u.Do("load", `{"glassnet": 1, "settings": {"autoplay": false}, "classes": [`+names+`], "points": [[0,0,2]]}`)
				u.Keys("3")
				loseTheClass(u)
				u.Inspect()
				u.Drag(u.At("plane", 0.1, 0.9))
				set := u.Lab().Data()
				apptest.Want(t, "the new point's class", set.Class(set.Len()-1), 1)
			})
		}
	}
}

func TestAClassChosenInTheMenuMayGo(t *testing.T) {
	narrow := apptest.Laptop
	narrow.Width = 1080
	u := apptest.Visit(t, narrow, "")
	for range 7 {
		u.Click("classes", "classes-add", "classes-dialog-close")
		if u.Has("class-menu") {
			break
		}
	}
	u.Click("class-menu", "class-2", "tile-spiral")
	apptest.Want(t, "the data", u.Lab().Settings().Data, "spiral")
	apptest.Want(t, "the last class is chosen", u.Node("class-1").On, true)
}

func TestNoNameOrKeyIsDrawnOverThePoints(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.OpenTable(apptest.Houses(40, 2), "show", "plane")
	plane := u.Node("plane").Bounds
	first := u.PointOnScreen(0)
	shapes := u.Paint().Shapes
	drawn := slices.IndexFunc(shapes, func(s paint.Shape) bool {
		return s.Kind == paint.KindMarker && s.Rect.Center().Sub(first).Len() < 1
	})
	apptest.Want(t, "the first point is drawn", drawn >= 0, true)
	for _, shape := range shapes[drawn:] {
		if shape.Text != "" && plane.Contains(shape.Rect.Center()) {
			t.Errorf("%q is drawn over the points", shape.Text)
		}
	}
}

func TestTheClassesDialogClosesWhenAScriptChoosesImages(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.Click("classes")
	u.Do("set", `{"data": "drawings"}`)
	u.Inspect()
	apptest.Want(t, "the dialog is open", u.Has("classes-add"), false)
}
