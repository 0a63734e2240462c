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
		places := []string{"memorising", "more-settings"}
		if display == apptest.Phone {
			places = []string{"tab-data", "more-settings", "tab-learning", "memorising", "tab-loss", "menu"}
		}
		for _, id := range places {
			u.Click(id)
			for _, setting := range scene.Table {
				offered[setting.Name] = offered[setting.Name] || u.Has(setting.Name)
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

func TestAClosedFoldSaysWhatItHoldsThatIsChanged(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=bumps&dropout=20&penalty=l2")
	u.WantText("memorising", "Changed: Penalty, Dropout")
	apptest.Want(t, "the fold with the output that regression needs", u.Node("more-settings").Label, "More settings")
	u.Choose("init", "he")
	u.Click("more-settings")
	u.WantText("more-settings", "Changed: Start")
	u.Inspect()
}

func TestScriptsFindReleasedControlsInAClosedFoldAndKeysDoNot(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	for id, value := range map[string]string{"output": "sigmoid", "init": "he", "rule": "transpose", "penalty": "l1", "penalty-rate": "0.1"} {
		apptest.Want(t, id+" is in sight", u.Has(id), false)
		u.Handle(ui.Event{Kind: ui.Change, ID: id, Text: value})
		apptest.Want(t, id, u.Lab().Settings().Text(id), value)
	}
	u.UI().SetFocus("memorising")
	u.Keys("Tab", "Enter")
	apptest.Want(t, "Tab has gone on to the next fold", u.Node("more-settings").On, true)
}

func TestHideReachesIntoFolds(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "hide=penalty,penalty-rate,dropout,validation,patience,rule&rule=transpose")
	apptest.Want(t, "the emptied fold", u.Has("memorising"), false)
	apptest.Want(t, "the other's label", u.Node("more-settings").Label, "More settings")
	u.Click("more-settings")
	apptest.Want(t, "the hidden control", u.UI().Has("rule"), false)
}

func TestARefusalNamesTheSettingAsItsLabelDoes(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "lang=zh&lesson=14&lesson-step=5")
	u.TypeInto("decay-epochs-text", "很多")
	u.WantText("message", "学习率衰减 不能是")
}
