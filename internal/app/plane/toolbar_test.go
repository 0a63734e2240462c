package plane_test

import (
	"fmt"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/data"
	"glassnet/internal/ui"
)

func TestALaptopShowsAChipForEachOfTenClasses(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		u := apptest.Visit(t, apptest.Laptop, "data=points&lang="+language)
		for classes := 2; classes <= 10; classes++ {
			u.Inspect()
			apptest.Want(t, fmt.Sprint("the chip of class ", classes), u.Has(fmt.Sprint("class-", classes-1)), true)
			u.Click("add-class")
		}
	}
}

func TestTheButtonsThatAddAClassStayUnderTheFinger(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		for _, id := range []string{"add-class", "classes-add"} {
			u := apptest.Visit(t, display, "data=points")
			if id == "classes-add" {
				if !u.Has("classes") {
					u.Click("tools")
				}
				u.Click("classes")
			}
			at := u.At(id, 0.5, 0.5)
			for classes := 3; classes <= data.MaxClasses; classes++ {
				u.Drag(at)
				u.Inspect()
				apptest.Want(t, "classes", len(u.Lab().Data().Classes), classes)
				apptest.Want(t, "the middle of "+id, u.At(id, 0.5, 0.5), at)
			}
		}
	})
}

func TestShowingTheWholePlaneTakesInEveryPoint(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=points")
		press := func(id string) {
			if !u.Has(id) {
				u.Click("tools")
			}
			u.Click(id)
		}
		u.Drag(u.At("plane", 0.55, 0.6))
		press("zoom-in")
		press("zoom-fit")
		apptest.Want(t, "the window with all points inside ±6", u.Lab().View().Window.String(), "0,0,1")

		for _, window := range []string{"0,0,0.3", "-9,2,0.5", "3,40,2"} {
			u.Do("set", `{"window": "`+window+`"}`)
			u.Drag(u.At("plane", 0.9, 0.1))
			press("zoom-fit")
			for i := range u.Lab().Data().Len() {
				if at := u.PointOnScreen(i); !u.Node("plane").Bounds.Inset(5, 5).Contains(at) {
					t.Fatalf("the point at %v is drawn at %v", u.Lab().Data().Point(i), at)
				}
			}
		}
		fitted := u.Lab().View().Window.Zoom
		press("zoom-out")
		apptest.Want(t, "zooming out zooms in", u.Lab().View().Window.Zoom > fitted, false)
	})
}

func TestALockedFigureShowsNoEditingTools(t *testing.T) {
	for _, set := range []string{"xor", "plane"} {
		source := "#autoplay=false&hide=add,spray,move,erase&data=" + set
		u := apptest.Launch(t, apptest.Phone, app.Start{Source: []byte(source), Embedded: true})
		for _, id := range []string{"class-0", "add-class", "value", "tools", "undo", "clear"} {
			apptest.Want(t, "there is "+id, u.Has(id), false)
		}
		points := u.Lab().Data().Len()
		u.Drag(u.At("plane", 0.5, 0.5))
		apptest.Want(t, "points after a tap", u.Lab().Data().Len(), points)
	}
}

func TestAPlaneOfValuesSpeaksOfNoClasses(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=curve")
	apptest.Want(t, "the hint for Add", u.Node("plane-hint").Label, "Click to add. Hollow: held out.")
	u.Click("spray")
	apptest.Want(t, "the hint for Spray", u.Node("plane-hint").Label, "Drag to spray points.")
	u.Click("clear")
	apptest.Want(t, "the empty plane asks only for a click", u.Draws("Click to add points"), true)
}
