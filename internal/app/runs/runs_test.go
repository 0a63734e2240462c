package runs_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/digits"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/store"
	"glassnet/internal/sweep"
	"glassnet/internal/ui"
)

const moons = "data=moons&samples=60&noise=20&test=40&layers=4"

func sweepOf(u *apptest.User) *sweep.Sweep { return u.Workspace().Experiments().Sweep() }

// plan opens the view, and asks for three repeats of a few epochs.
func plan(u *apptest.User) {
	u.OpenView("runs")
	u.Choose("sweep-repeats", "3")
	u.TypeInto("sweep-epochs", "20")
}

func savedRows(u *apptest.User, name string) [][]string {
	u.T.Helper()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(u.Host.Saved[name], []byte("\ufeff")))).ReadAll()
	if err != nil || len(rows) == 0 {
		u.T.Fatalf("%s has %d rows: %v", name, len(rows), err)
	}
	return rows
}

func linkOf(u *apptest.User) []byte {
	var link string
	if err := json.Unmarshal([]byte(u.Do("link", "")), &link); err != nil {
		u.T.Fatal(err)
	}
	return []byte(link)
}

func TestASweepIsRunAndAnyOfItsRunsOpens(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, moons)
		u.Do("train", "5")
		own := u.Hash()
		plan(u)
		u.TypeInto("sweep-values-1", "0.0001 0.3")
		u.WantText("sweep-run", "Run 6")
		u.Click("sweep-run")
		u.Inspect()
		u.WantText("sweep-sentence", "Learning rate 0.3 did best")
		u.WantText("group-2", sweep.TestAccuracy.Text(sweepOf(u).Spread(1, sweep.TestAccuracy).Median))
		apptest.Want(t, "the playground's run", u.Hash(), own)

		u.Click("run-5")
		apptest.Want(t, "the opened run", u.Hash(), sweepOf(u).Result(4).Weights)
		journal := u.Lab().Scene().Journal()
		if !u.Has("plane") || u.Lab().Settings().Draw != 1 || journal.Start.Progress.Begun() || len(journal.Losses) < 5 {
			t.Errorf("the run opens at draw %d, with %d losses", u.Lab().Settings().Draw, len(journal.Losses))
		}
		u.Click("message-undo")
		apptest.Want(t, "the run after Undo", u.Hash(), own)
	})
}

func TestResultsComeOneByOneAndASweepCanBeStoppedAndGoOn(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	plan(u)
	u.TypeInto("sweep-epochs", "600")
	u.Handle(ui.Event{Kind: ui.Activate, ID: "sweep-run"})
	for sweepOf(u).Done() == 0 {
		u.Work()
	}
	u.Inspect()
	u.WantText("sweep-sentence", "of 12 runs are done")
	apptest.Want(t, "the first picture", u.Has("run-1") && !u.Has("run-12"), true)
	u.Handle(ui.Event{Kind: ui.Activate, ID: "sweep-stop"})
	done := sweepOf(u).Done()
	u.Wait()
	apptest.Want(t, "the runs after Stop", sweepOf(u).Done(), done)
	u.WantText("sweep-sentence", fmt.Sprintf("Only %d of the 12", done))

	u.Handle(ui.Event{Kind: ui.Activate, ID: "sweep-stop"})
	u.OpenView("network")
	apptest.Want(t, "the runs, with another view open", sweepOf(u).Done(), 12)
}

func TestTwoSettingsMakeAGridThatIsSavedAsCSVAndAsAFigure(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	plan(u)
	u.Choose("sweep-setting-1", "penalty-rate")
	u.WantText("sweep-note", "Penalty L2")
	u.Click("sweep-second")
	u.Choose("sweep-setting-2", "optimizer")
	u.Click("sweep-values-2", "sweep-value-momentum")
	u.Keys("Escape")
	u.Click("sweep-run")
	u.Inspect()
	first, beside, below := u.Node("group-1").Bounds, u.Node("group-2").Bounds, u.Node("group-3").Bounds
	if beside.Y != first.Y || beside.X <= first.X || below.X != first.X || below.Y <= first.Y {
		t.Errorf("the cells are at %v, %v and %v", first, beside, below)
	}
	u.Click("sweep-csv", "runs-figure")
	rows := savedRows(u, "moons-sweep.csv")
	if len(rows) != 25 || !slices.Equal(rows[24][:4], []string{"0.1", "adam", "2", "20"}) || slices.Equal(rows[6][4:], rows[24][4:]) {
		t.Errorf("the rows are %v", rows)
	}
	figure, err := png.DecodeConfig(bytes.NewReader(u.Host.Saved["moons-runs.png"]))
	if err != nil || figure.Width != 1920 {
		t.Errorf("the figure is %+v: %v", figure, err)
	}
	u.FromHeader("export")
	u.Click("export-png")
	apptest.Want(t, "Export gives the same picture", bytes.Equal(u.Host.Saved["moons.png"], u.Host.Saved["moons-runs.png"]), true)
}

func TestWhatIsRefusedLeavesTheSweep(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	plan(u)
	u.Click("sweep-run")
	first := sweepOf(u)
	u.TypeInto("sweep-values-1", "0.1, quick")
	u.WantText("message", "quick")
	u.TypeInto("sweep-values-1", strings.Repeat("1 ", 60))
	u.Choose("sweep-repeats", "20")
	u.Click("sweep-run")
	u.WantText("message", "1200", "1000")
	apptest.Want(t, "the sweep", sweepOf(u), first)

	u.Choose("sweep-setting-1", "none")
	u.Click("sweep-run")
	u.WantText("sweep-sentence", "Over 20 repeats")
	u.Click("message-undo")
	apptest.Want(t, "the sweep after Undo", sweepOf(u), first)
}

func TestASweepComesBackFromTheStoreAFileALinkAndAnEmbed(t *testing.T) {
	host := apptest.NewHost()
	host.Shelf = store.NewMemory()
	u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte("#autoplay=false&" + moons)})
	u.Drag(u.At("plane", 0.1, 0.1))
	plan(u)
	u.Click("sweep-run", "runs-test-accuracy", "pin-run")
	// The sweep stays that of the points and settings that it was run on.
	u.Do("set", `{"activation":"relu","test":10}`)
	want, sentence := string(sweepOf(u).CSV()), u.Node("sweep-sentence").Label
	link := linkOf(u)
	u.FromHeader("share")
	apptest.Want(t, "the embed shows the runs", u.Node("share-show-runs").On, true)
	u.Click("share-element-copy")
	apptest.Want(t, "its poster has curves, and no plane", strings.Contains(host.Copied, "M8,10V90H92"), true)
	u.Close()

	embed := app.Start{Source: link, Embedded: true, Attributes: map[string]string{"show": "runs", "started-by": "poster"}}
	again := map[string]*apptest.User{
		"store": apptest.LaunchOn(t, host, apptest.Laptop, app.Start{}),
		"file":  apptest.Launch(t, apptest.Phone, app.Start{Source: u.Document()}),
		"link":  apptest.Launch(t, apptest.Laptop, app.Start{Source: link}),
		"embed": apptest.Launch(t, ui.Display{Width: 700, Height: 440, Scale: 1}, embed),
	}
	for way, other := range again {
		other.Inspect()
		other.WantText("sweep-sentence", sentence)
		apptest.Want(t, way, string(sweepOf(other).CSV()), want)
		apptest.Want(t, way+" keeps the plot and the pin", other.Node("runs-test-accuracy").On && other.Has("pin-1"), true)
	}
	figure := again["embed"]
	apptest.Want(t, "the embed has the buttons of a run that it does not show", figure.Has("play"), false)
	apptest.Want(t, "the embed leads to the playground", figure.Has("open-full"), true)
	apptest.Want(t, "a run that is not shown trains", figure.Lab().Playing(), false)
	figure.Click("sweep-plan")
	epochs := figure.Node("sweep-epochs").Value
	figure.TypeInto("sweep-epochs", "1")
	figure.Click("reset")
	figure.Inspect()
	apptest.Want(t, "the form is open after Reset the figure", figure.Has("sweep-run"), false)
	apptest.Want(t, "the author's plot after Reset the figure", figure.Node("runs-test-accuracy").On, true)
	figure.Click("sweep-plan")
	apptest.Want(t, "the form's epochs after Reset the figure", figure.Node("sweep-epochs").Value, epochs)
	figure.TypeInto("sweep-epochs", "1")
	figure.Click("sweep-run")
	figure.Inspect()
	apptest.Want(t, "the reader's sweep is the author's", string(sweepOf(figure).CSV()) == want, false)
	figure.Click("reset")
	figure.Inspect()
	apptest.Want(t, "the sweep after Reset the figure", string(sweepOf(figure).CSV()), want)
	figure.Click("run-2")
	apptest.Want(t, "the run in the embed", figure.Hash(), sweepOf(u).Result(1).Weights)
	apptest.Want(t, "the embed has a plane", figure.Has("plane") && figure.Has("play"), true)

	unseen := apptest.Launch(t, apptest.Laptop, app.Start{Source: link, Embedded: true})
	apptest.Want(t, "runs trained where none is shown", sweepOf(unseen).Done(), 0)
	stored := apptest.Launch(t, apptest.Laptop, app.Start{Source: u.Document(), Embedded: true})
	apptest.Want(t, "runs that a file holds", sweepOf(stored).Done(), 12)
}

func TestEightRunsCanBePinnedOpenedAndRemoved(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	var hashes []string
	for pin := range scene.MaxPins {
		u.Do("set", fmt.Sprintf(`{"batch":%d}`, pin+1))
		u.Do("train", "3")
		u.Click("pin-run")
		hashes = append(hashes, u.Hash())
	}
	u.Click("pin-run")
	u.WantText("message", "At most 8")

	u = apptest.Launch(t, apptest.Laptop, app.Start{Source: u.Document()})
	u.OpenView("runs")
	u.Inspect()
	u.WantText("pin-3", "Batch size 3", "Epoch 9")
	apptest.Want(t, "its line is named", u.Draws("#8"), true)
	u.Click("pins-csv", "unpin-3")
	apptest.Want(t, "the rows", len(savedRows(u, "moons-pins.csv")), 9)
	apptest.Want(t, "the pin after its removal", u.Has("pin-3"), false)
	u.Click("message-undo", "pin-3")
	apptest.Want(t, "the opened pin", u.Hash(), hashes[2])
	apptest.Want(t, "its journal's edits", len(u.Lab().Scene().Journal().Edits), 2)

	u.OpenView("compare")
	u.Click("pin")
	u.Do("set", `{"batch":30}`)
	u.OpenView("runs")
	u.WantText("pin-compared", "Batch size 3.")
}

func TestOwnPointsAreWrittenOnceAndStayOutOfLinksToOtherData(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Do("load", strconv.Quote("x,y,kind\n1.234567,2,a\n2,1,a\n8,9,b\n9,8,b"))
	u.Do("pause", "")
	u.Click("pin-run")
	u.Do("sweep", `{"repeats":1,"epochs":1}`)
	u.Click("pin-run")
	apptest.Want(t, "copies of a point", bytes.Count(u.Document(), []byte("[1.234567,2,")), 1)

	u.Do("set", `{"data":"xor"}`)
	link, leftOut, err := u.Workspace().Linked().LinkWithWarnings("")
	shared, _, _ := scene.ParseLink(link)
	if err != nil || len(leftOut) != 1 || shared.Experiments.Sweep != nil || len(shared.Experiments.Pins) > 0 {
		t.Errorf("the link has %+v, and says %v and %v", shared.Experiments, leftOut, err)
	}
	u = apptest.Launch(t, apptest.Laptop, app.Start{Source: u.Document()})
	u.OpenView("runs")
	u.Click("pin-2")
	apptest.Want(t, "the pin's points", u.Lab().Data().Len(), 4)
}

func TestAPinThatReplacesNewerPointsOffersUndo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=points&autoplay=false")
	u.Drag(u.At("plane", 0.3, 0.3))
	u.Click("pin-run")
	u.Drag(u.At("plane", 0.7, 0.7))
	drawn := u.Lab().Data().Len()
	u.OpenView("runs")
	u.Click("pin-1")
	apptest.Want(t, "the pin has fewer points", u.Lab().Data().Len() < drawn, true)
	u.Click("message-undo")
	apptest.Want(t, "the points after Undo", u.Lab().Data().Len(), drawn)
}

func TestDamagedRunsAreLeftOutWithAWarning(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	u.Click("pin-run")
	u.Do("sweep", `{"repeats":1,"epochs":1}`)
	u = apptest.Launch(t, apptest.Laptop, app.Start{Source: bytes.Replace(u.Document(), []byte(`"side":32`), []byte(`"side":33`), 1)})
	u.WantText("message", "damaged")
	apptest.Want(t, "the sweep is gone, and the pin stays", sweepOf(u) == nil && len(u.Workspace().Experiments().Pins()) == 1, true)
}

func TestThePagesCallsAreAnsweredInTurn(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	var answers []string
	for _, request := range []string{
		`{"vary":{"layers":[[],[2,2]]},"repeats":2,"epochs":3}`, `{"vary":{"rate":[0]}}`, `{"vary":{"bias":[true]},"repeats":1,"epochs":1}`,
	} {
		u.Call("sweep", request, func(result string, err error) { answers = append(answers, fmt.Sprint(result, err)) })
	}
	u.Wait()
	for i, part := range []string{"rate", `{"settings":{"layers":[2,2]},"repeat":1,"epoch":3,`, `"settings":{"bias":true}`} {
		if len(answers) != 3 || !strings.Contains(answers[i], part) {
			t.Fatalf("answer %d lacks %s: %v", i, part, answers)
		}
	}
	var refusal error
	u.Call("sweep", `{"epochs":1000000}`, func(_ string, err error) { refusal = err })
	u.Work()
	u.Do("load", `"#data=xor&autoplay=false"`)
	if refusal == nil || !strings.Contains(refusal.Error(), "stopped") {
		t.Errorf("a sweep whose work has gone gives %v", refusal)
	}
}

func TestTablesAndDigitsHaveSweepsToo(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "")
	u.OpenTable(apptest.Houses(100, 0))
	plan(u)
	u.Click("sweep-run")
	u.Inspect()
	u.WantText("sweep-sentence", "test RMSE")
	result := sweepOf(u).Result(3)
	apptest.Want(t, "the picture", string(result.Portrait.Kind), "fit")
	u.Click("run-4")
	apptest.Want(t, "the playground's RMSE", u.Draws(u.UI().Scratch.Amount(float32(result.Score(sweep.TestRMSE)))), true)

	if testing.Short() {
		return // Unpacking MNIST takes a second.
	}
	// A small network stands in for the ready-made one, which is slow to measure.
	small, _ := scene.New(scene.Changes("data", scene.Digits, "layers", "")...)
	host := apptest.NewHost()
	host.Files = map[string][]byte{digits.ModelFile: small.Encode()}
	const link = "#autoplay=false&data=digits&preset=quick&layers=8&train-images=200"
	u = apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte(link)})
	u.OpenView("runs")
	u.Choose("sweep-setting-1", "train-images")
	u.TypeInto("sweep-values-1", "20, 2000")
	u.Choose("sweep-repeats", "1")
	u.Click("sweep-run")
	u.WantText("sweep-sentence", "2000 had the best")
	u = apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: u.Document()})
	if !slices.ContainsFunc(u.Paint().Shapes, func(shape paint.Shape) bool { return shape.Kind == paint.KindPicture }) {
		t.Error("no confusion matrix is drawn")
	}
	// Waiting for the whole screen would take in a long diagnosis.
	u.Handle(ui.Event{Kind: ui.Activate, ID: "run-2"})
	for u.Lab().Playing() {
		u.Work()
	}
	apptest.Want(t, "the opened run", u.Hash(), sweepOf(u).Result(1).Weights)
}

func TestKeysAloneRunASweepAndReadItsPlot(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	plan(u)
	tabTo := func(id string) {
		for range len(u.UI().Nodes()) {
			u.Keys("Tab")
			if u.UI().Attended(id) {
				return
			}
		}
		t.Fatalf("Tab never reaches %s", id)
	}
	tabTo("sweep-run")
	u.Keys("Enter")
	tabTo("runs-plot")
	u.Keys("End")
	median := sweepOf(u).Spread(3, sweep.TestLoss).Median
	u.WantText("runs-plot-values", "Epoch 20", "\n1: "+strconv.FormatFloat(median, 'g', 4, 64))
	u.Keys("Home", "ArrowRight")
	u.WantText("runs-plot-values", "Epoch 1\n")
	tabTo("run-1")
	u.Keys("Enter")
	apptest.Want(t, "the opened run", u.Hash(), sweepOf(u).Result(0).Weights)
}

func TestThePinsOfATableAreSavedWithItsColumnsAndWithoutUnusedSettings(t *testing.T) {
	u := apptest.Launch(t, apptest.Laptop, app.Start{})
	u.Drop("Trees.csv", []byte("width,height,soil,kind\n1,5,clay,oak\n2,7,sand,elm\n4,6,clay,oak\n3,9,sand,elm\n"))
	u.Wait()
	u.Click("import")
	u.Wait()
	u.Click("pin-run")
	u.OpenView("runs")
	u.Click("pins-csv")
	rows := savedRows(u, "Trees-pins.csv")
	cells := map[string]string{}
	for i, name := range rows[0] {
		cells[name] = rows[1][i]
	}
	apptest.Want(t, "the unused settings", cells["samples"]+cells["noise"]+cells["features"], "")
	apptest.Want(t, "the label", cells["label"], "kind")
	apptest.Want(t, "the inputs", cells["inputs"], "width, height, soil")
}

func TestAFigureOfRunsAloneSpeaksOnlyOfARunThatWasInSight(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&samples=40&autoplay=false")
	u.Do("train", "3")
	u.Do("sweep", `{"vary":{"rate":[0.03,0.1]},"repeats":1,"epochs":2}`)
	start := app.Start{Source: u.Document(), Embedded: true, Attributes: map[string]string{"show": "runs"}}
	figure := apptest.Launch(t, apptest.Laptop, start)
	figure.Click("run-2")
	apptest.Want(t, "it has opened the run", figure.Hash(), sweepOf(u).Result(1).Weights)
	apptest.Want(t, "it speaks of a replaced run", strings.Contains(figure.Node("message").Label, "replaced"), false)
	figure.Click("run-1")
	figure.WantText("message", "replaced")
}
