package settings_test

import (
	"slices"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

func TestAWrongSettingIsNamedAndChangesNothing(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	before := u.Do("scene", "")
	u.TypeInto("rate-text", "500")
	u.WantText("message", "rate", "100")
	u.Drop("broken.glassnet.json", []byte(`{"glassnet": 1, "settings": {"batch": 0}}`))
	u.WantText("message", "broken.glassnet.json", "batch")
	apptest.Want(t, "the scene", u.Do("scene", ""), before)
}

func TestEverySettingHasAControl(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u, offered := apptest.Visit(t, display, ""), map[string]bool{}
		places := []string{"more-settings"}
		if display == apptest.Phone {
			places = []string{"tab-data", "tab-learning", "tab-loss", "menu"}
		}
		for _, id := range places {
			u.Click(id)
			for _, setting := range scene.Table {
				offered[setting.Name] = offered[setting.Name] || u.UI().Has(setting.Name)
			}
		}
		u.Do("set", `{"data": "digits", "show": "settings"}`)
		for _, name := range []string{"augment", "train-images"} {
			offered[name] = u.UI().Has(name)
		}
		for name, found := range offered {
			// These are set by Share, by playing, by panning, by the list of lessons, and on the plane of a table.
			ofTables := slices.Contains([]string{"plane-view", "across", "up", "row", "what-if", "sort-rows"}, name)
			if !found && !ofTables && !slices.Contains([]string{"show", "hide", "autoplay", "window", "lesson", "lesson-step"}, name) {
				t.Errorf("%s has no control", name)
			}
		}
	})
}

func TestFeaturesAreOfferedOnlyWhereTheyAreUsed(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Click("features", "features-x2")
	apptest.Want(t, "the features", u.Lab().Settings().Text("features"), "x,y,x2")
	u.Do("load", `{"glassnet": 1, "points": [[1,2,3,0], [3,2,1,1]]}`)
	apptest.Want(t, "offered with three inputs", u.Has("features"), false)
}
