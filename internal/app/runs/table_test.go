package runs_test

import (
	"regexp"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestATablesSweepHasTheRecipesLengthAndSetsThousandsApart(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.OpenTable(apptest.Houses(60, 0), "stop-epoch", "3")
	u.OpenView("runs")
	apptest.Want(t, "the epochs", u.Node("sweep-epochs").Value, "3")
	u.Click("sweep-run")
	u.Wait()
	if sentence := u.Node("sweep-sentence").Label; !regexp.MustCompile(`\d\d,\d\d\d\b`).MatchString(sentence) {
		t.Errorf("%q has no price", sentence)
	}
}

func TestATablesSuggestedValuesIncludeThePresentOne(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.OpenTable(apptest.Houses(60, 0), "penalty-rate", "0.00014", "layers", "64", "batch", "10")
	u.OpenView("runs")
	for setting, want := range map[string]string{
		"penalty-rate": "0, 0.00014, 0.001, 0.01, 0.1",
		"layers":       "none / 2 / 8 / 8,8 / 64",
		"batch":        "1, 10, 100",
	} {
		u.Choose("sweep-setting-1", setting)
		apptest.Want(t, setting, u.Node("sweep-values-1").Value, want)
	}
}

func TestASweepNamesTheColumnThatItPredicts(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.OpenTable(apptest.Houses(60, 0))
	for _, label := range []string{"Price", "District"} {
		if label != "Price" {
			u.Choose("table-label", label)
			u.Wait()
			u.Click("import")
			u.Wait()
		}
		u.OpenView("runs")
		if note := u.Node("sweep-note").Label; !strings.Contains(note, "Predicts "+label+" · Inputs ") {
			t.Errorf("%q does not name %s", note, label)
		}
		u.OpenView("network")
	}
}

func TestANarrowListWritesItsValuesInFull(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=blobs&samples=40&autoplay=false")
	u.OpenView("runs")
	u.Choose("sweep-setting-1", "penalty-rate")
	u.TypeInto("sweep-epochs", "20")
	u.Click("sweep-run")
	u.Wait()
	embed := app.Start{Source: linkOf(u), Embedded: true, Attributes: map[string]string{"show": "plane,runs"}}
	reader := apptest.Launch(t, ui.Display{Width: 718, Height: 640, Scale: 1}, embed)
	reader.Wait()
	for _, text := range []string{"Penalty rate", "0.001"} {
		apptest.Want(t, text+" is whole", reader.Draws(text), true)
	}
}

func TestPinsNameTheColumnsInWhichTheyDiffer(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.OpenTable(apptest.Houses(60, 0))
	importAndPin := func() {
		u.Wait()
		u.Click("import")
		u.Wait()
		u.Click("pin-run")
	}
	u.Click("pin-run", "choose-columns")
	u.Wait()
	u.Click("import-input-0")
	importAndPin()
	u.Choose("table-label", "Area")
	importAndPin()
	u.OpenView("runs")
	u.WantText("pin-1", "Predicts Price · Inputs 5 · ")
	u.WantText("pin-2", "Predicts Price · Inputs 4 · Without District · ")
	u.WantText("pin-3", "Predicts Area · Inputs 3 · Without District · ")
	u.Inspect()
}

func TestASweepSaysHowLongItsRunsReallyAre(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=blobs&samples=40&autoplay=false")
	u.OpenView("runs")
	u.Choose("sweep-setting-1", "stop-epoch")
	u.TypeInto("sweep-epochs", "9")
	for values, says := range map[string]string{"2/4": "Epochs up to 4.", "2/40": "Epochs up to 9.", "20/40": "Epochs 9."} {
		u.TypeInto("sweep-values-1", values)
		u.Click("sweep-run")
		u.Wait()
		u.WantText("sweep-description", says)
	}
}

func TestASweepSaysHowToReadItsMatrices(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	explains := func() bool {
		u.OpenView("runs")
		u.TypeInto("sweep-epochs", "2")
		u.Click("sweep-run")
		u.Wait()
		return strings.Contains(u.Node("sweep-description").Label, "rows are the true classes")
	}
	u.OpenTable(apptest.Houses(60, 0))
	apptest.Want(t, "pictures of values are called matrices", explains(), false)
	u.OpenView("network")
	u.Choose("table-label", "District")
	u.Wait()
	u.Click("import")
	u.Wait()
	apptest.Want(t, "the matrices are explained", explains(), true)
}

func TestAPhonesListWritesBothValuesOfAGridInFull(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=blobs&samples=40&autoplay=false")
	u.OpenView("runs")
	u.Choose("sweep-setting-1", "layers")
	u.TypeInto("sweep-values-1", "none / 2")
	u.Click("sweep-second")
	u.TypeInto("sweep-epochs", "2")
	u.Click("sweep-run")
	u.Wait()
	embed := app.Start{Source: linkOf(u), Embedded: true, Attributes: map[string]string{"show": "runs"}}
	reader := apptest.Launch(t, ui.Display{Width: 356, Height: 640, Scale: 1}, embed)
	reader.Wait()
	apptest.Want(t, "the first row's name is whole", reader.Draws("none · 0.001"), true)
}
