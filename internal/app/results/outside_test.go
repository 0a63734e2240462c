package results_test

import (
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestWhatIfWarnsOfANumberFarOutsideItsColumn(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=xor")
		u.OpenTable(apptest.Houses(200, 0))
		u.OpenView("results")
		u.TypeInto("what-if-2-text", "900")
		u.WantText("what-if-outside", "Area only from 4")
		u.Inspect()
		u.TypeInto("what-if-2-text", "205")
		apptest.Want(t, "a warning just past the range", u.Has("what-if-outside"), false)
	})
}
