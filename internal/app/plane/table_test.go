package plane_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func houses(t *testing.T, display ui.Display, classes int, settings ...string) *apptest.User {
	u := apptest.Visit(t, display, "")
	u.OpenTable(apptest.Houses(150, classes), settings...)
	u.Do("train", "10")
	u.Inspect()
	return u
}

func showAs(u *apptest.User, view string) {
	if u.Has("plane-view") {
		u.Choose("plane-view", view)
	} else {
		u.Click("plane-view-" + view)
	}
	u.Inspect()
}

func TestThePickersChooseTheAxesAndATapChoosesARow(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := houses(t, display, 3)
		apptest.Want(t, "the first axes, which are measurements", u.Node("across").Value+u.Node("up").Value, "23")
		u.Choose("across", "3")
		apptest.Want(t, "the swapped axes", u.Node("across").Value+u.Node("up").Value, "32")
		u.Choose("across", "1")
		apptest.Want(t, "an axis of text names its values", u.Draws("Old town"), true)

		set := u.Lab().Data()
		u.Drag(u.PointOnScreen(41))
		u.WantText("plane-note", "the other 3 inputs as in row 42")
		apptest.Want(t, "the note covers the plane", u.Node("plane-note").Bounds.Y < u.Node("plane").Bounds.Bottom(), false)
		u.Drag(u.PointOnScreen(5), u.PointOnScreen(5).Add(paint.Point{X: 40}))
		apptest.Want(t, "a drag pans, and keeps the row", u.Lab().View().Window.X < 0 && u.Lab().View().Row == 42, true)
		apptest.Want(t, "the points", u.Lab().Data(), set)
	})
}

func TestANewPointLiesInTheSlice(t *testing.T) {
	u := houses(t, apptest.Laptop, 3, "across", "5", "up", "1", "row", "9")
	u.Click("tools", "tool-add", "class-2")
	u.Drag(u.At("plane", 0.5, 0.2))
	set := u.Lab().Data()
	added := set.Point(150)
	apptest.Want(t, "its class and district", [2]float32{set.Labels[150], added[0]}, [2]float32{2, 2})
	apptest.Want(t, "its door is in the middle", math.Abs(float64(added[4]-250)) < 2, true)
	apptest.Want(t, "the rest is the row's", slices.Equal(added[1:4], set.Point(8)[1:4]), true)
}

func TestTheWorstRowComesFirstAndLeadsToItsPointAndTheMicroscope(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := houses(t, display, 0)
		present := u.Lab().Run()
		var worst int
		var most float32
		for i := range present.Data().Len() {
			inputs, target := present.Sample(i)
			if miss := paint.Abs(present.Network().Predict(inputs)[0] - target); miss > most {
				worst = i
				most = miss
			}
		}
		showAs(u, "rows")
		u.Choose("sort-rows", "wrong")
		u.Drag(u.At("rows", 0.5, 0.03))
		u.WantText("rows-chosen", fmt.Sprintf("Row %d:", worst+1))
		u.Click("row-point")
		u.WantText("plane-note", fmt.Sprintf("row %d.", worst+1))
		showAs(u, "rows")
		u.Click("row-microscope")
		u.WantText("microscope-point", fmt.Sprintf("Point %d.", worst+1))
	})
}

func TestTheRowsAreWorkedByKeysAndComeBackWhereTheyWereLeft(t *testing.T) {
	u := houses(t, apptest.Laptop, 3, "plane-view", "rows")
	u.TypeInto("row", "120")
	apptest.Want(t, "a typed row is in sight", u.Draws("120"), true)
	u.UI().SetFocus("rows")
	u.Keys("End", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight")
	u.WantText("rows-chosen", "Row 149:", "Door number")

	again := apptest.Launch(t, apptest.Laptop, app.Start{Source: u.Document()})
	apptest.Want(t, "the last row and column are in sight", again.Draws("150") && again.Draws("Door number"), true)
}

func TestAllAtOnceRingsTheMistakesAndChoosesRows(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := houses(t, display, 3)
		mistakes := 0
		for i := range u.Lab().Data().Len() {
			if u.Lab().Run().Mistaken(i) {
				mistakes++
			}
		}
		for _, view := range []string{"all", "hidden"} {
			showAs(u, view)
			var rings []paint.Point
			for _, shape := range u.Paint().Shapes {
				if shape.Kind == paint.KindMarker && shape.Edge == u.UI().Theme.Danger {
					rings = append(rings, shape.Rect.Center())
				}
			}
			apptest.Want(t, "the rings", len(rings), mistakes)
			u.Drag(rings[0])
			apptest.Want(t, "the chosen row is a mistake", u.Lab().Run().Mistaken(u.Lab().View().Row-1), true)
		}
	})
}

func TestSettingsThatTheTableDoesNotHaveArePassedOver(t *testing.T) {
	for _, view := range []string{"columns", "all", "hidden", "rows"} {
		stale := []string{"plane-view", view, "across", "900", "up", "900", "row", "5000", "what-if", "77:1,1:1e15,2:-1e15"}
		u := houses(t, apptest.Laptop, 3, stale...)
		for _, other := range []string{"curve", "xor", "points"} {
			u.Do("set", fmt.Sprintf(`{"data": %q, "layers": []}`, other))
			u.OpenView("results")
			u.Inspect()
		}
	}
}
