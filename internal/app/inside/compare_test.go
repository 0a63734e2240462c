package inside_test

import (
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestARaceNamesItsUnitsAndEachOfItsCurves(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=moons&test=90")
		u.OpenView("compare")
		u.Click("pin")
		u.Do("set", `{"test":50}`)
		u.WantText("compare-pinned-settings", "90%")
		u.WantText("compare-present-settings", "50%")
		u.UI().SetFocus("timeline")
		u.Wait()
		for _, key := range []string{"train", "test", "pinned train", "pinned test"} {
			apptest.Want(t, "the key has "+key, u.Draws(key), true)
		}
	})
}
