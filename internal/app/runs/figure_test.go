package runs_test

import (
	"bytes"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/app/exhibit"
	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/sweep"
	"glassnet/internal/ui"
)

var phoneColumn = ui.Display{Width: 356, Height: 640, Scale: 1}

// sweepBatches sweeps the batch sizes from 101 on, which read as nothing else in a figure does.
func sweepBatches(u *apptest.User, count int) {
	var sizes []string
	for i := range count {
		sizes = append(sizes, strconv.Itoa(101+i))
	}
	u.Do("sweep", `{"vary":{"batch":[`+strings.Join(sizes, ",")+`]},"repeats":1,"epochs":1}`)
}

func embedRuns(u *apptest.User, display ui.Display) *apptest.User {
	start := app.Start{Source: u.Document(), Embedded: true, Attributes: map[string]string{"show": "runs"}}
	return apptest.Launch(u.T, display, start)
}

func TestAFigureHoldsAllItsRows(t *testing.T) {
	for _, rows := range []int{3, 14, 120} {
		u := apptest.Visit(t, apptest.Laptop, moons)
		u.Click("pin-run")
		sweepBatches(u, rows)
		u.OpenView("runs")
		for _, name := range []string{exhibit.Slide, "runs"} {
			chosen, _ := exhibit.Named(u.Exhibits(), name)
			figure, err := chosen.Figure(exhibit.Look{})
			if err != nil {
				t.Fatal(err)
			}
			svg := string(figure.SVG())
			for _, text := range []string{strconv.Itoa(100 + rows), "Pinned runs", "#1"} {
				apptest.Want(t, "the figure has "+text, strings.Contains(svg, ">"+text+"<"), true)
			}
			apptest.Want(t, "it is a slide", figure.Size() == export.Size{Width: 1920, Height: 1080}, rows == 3)
		}
	}
}

func TestASavedFigureEndsBelowItsLastRow(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	u.Click("pin-run")
	sweepBatches(u, 14)
	u.OpenView("runs")
	u.Click("runs-figure")
	picture, err := png.Decode(bytes.NewReader(u.Host.Saved["moons-runs.png"]))
	if err != nil {
		t.Fatal(err)
	}
	const margin = 36
	size := picture.Bounds().Size()
	apptest.Want(t, "it has grown", size.Y > 1080, true)
	for y := size.Y - margin; y < size.Y; y++ {
		for x := range size.X {
			if picture.At(x, y) != picture.At(0, 0) {
				t.Fatalf("the margin has ink at %d, %d", x, y)
			}
		}
	}
}

func TestTheTableHasTheScoreThatTheSentenceQuotes(t *testing.T) {
	for settings, measure := range map[string]sweep.Measure{"test=20": sweep.TestLoss, "test=0": sweep.TrainLoss} {
		for _, vary := range []string{`"rate":[0.1,0.3]`, `"rate":[0.1,0.3],"batch":[5,10]`} {
			u := apptest.Visit(t, apptest.Laptop, "data=blobs&noise=0&samples=40&autoplay=false&"+settings)
			u.Do("sweep", `{"vary":{`+vary+`},"repeats":3,"epochs":60}`)
			u.OpenView("runs")
			median := measure.Text(sweepOf(u).Median(sweepOf(u).Verdict().Best, measure))
			u.WantText("sweep-sentence", "All tied on the median", median)
			apptest.Want(t, "the table has "+median, u.Draws(median), true)
		}
	}
}

func TestTheDescriptionNamesWhatAnImportHasSet(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.OpenTable(apptest.Houses(60, 0), "penalty", "l2", "penalty-rate", "0.001", "decay-epochs", "200")
	sweepBatches(u, 2)
	u.OpenView("runs")
	u.WantText("sweep-description", "Rate decay 200 · Penalty L2 · Penalty rate 0.001")
}

func TestPinsOnOtherRowsSaySo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=points&autoplay=false")
	u.Drag(u.At("plane", 0.3, 0.3))
	u.Click("pin-run", "pin-run")
	u.OpenView("runs")
	apptest.Want(t, "a caveat for the same points", u.Has("pins-caveat"), false)
	u.OpenView("network")
	u.Drag(u.At("plane", 0.7, 0.7))
	u.Click("pin-run")
	u.OpenView("runs")
	u.WantText("pins-caveat", "different points")
	u.WantText("pin-3", strconv.Itoa(u.Lab().Data().Len())+" points")
	u.Inspect()
}

func TestAnEmbedNamesTheOpenRunAndResetPutsItAway(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons+"&stop-epoch=5")
	u.Do("sweep", `{"vary":{"rate":[0.03,0.1]},"repeats":2,"epochs":2}`)
	figure := embedRuns(u, phoneColumn)
	figure.Click("run-3")
	figure.WantText("open-run-name", "Learning rate 0.1, repeat 1")
	figure.Inspect()
	figure.Handle(ui.Event{Kind: ui.Activate, ID: "play"})
	figure.Handle(ui.Event{Kind: ui.Activate, ID: "reset"})
	apptest.Want(t, "a run plays out of sight", figure.Lab().Playing(), false)
	apptest.Want(t, "a run is named", figure.Has("open-run-name"), false)

	figure.Pointer(ui.PointerDown, figure.At("open-full", 0.5, 0.5))
	full := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(figure.Node("open-full").Value)})
	apptest.Want(t, "the link's view", full.Workspace().View(), "runs")

	figure.Do("set", `{"speed":"max"}`)
	figure.Do("play", "")
	figure.Wait()
	apptest.Want(t, "the unseen run's epoch", figure.Lab().Run().Epoch(), 5)
	apptest.Want(t, "its pause is told", figure.Has("message") && strings.Contains(figure.Node("message").Label, "Paused"), false)
}

func TestAFigureThatContinuesKnowsItsOpenRunAndWhoseSweepItHas(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	sweepBatches(u, 2)
	for _, ownSweep := range []bool{false, true} {
		before := embedRuns(u, phoneColumn)
		if ownSweep {
			sweepBatches(before, 3)
		}
		before.Click("run-2")
		figure := embedRuns(u, phoneColumn)
		figure.Do("resume", before.Do("suspend", ""))
		figure.WantText("open-run-name", "Batch size 102")
		figure.Click("reset")
		told := figure.Has("message") && strings.Contains(figure.Node("message").Label, "your own runs")
		apptest.Want(t, "Reset offers Undo", told, ownSweep)
	}
}

func TestAPhonesHeadingsAreWholeAndApart(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.OpenTable(apptest.Houses(60, 0))
	u.Do("sweep", `{"vary":{"layers":[[],[2]],"rate":[0.001,0.01,0.03,0.1]},"repeats":2,"epochs":1}`)
	figure := embedRuns(u, phoneColumn)
	apptest.Want(t, "the settings' names are whole", figure.Draws("Layers · Learning rate"), true)
	shapes := figure.Paint().Shapes
	startOf := func(text string) float32 {
		return shapes[slices.IndexFunc(shapes, func(shape paint.Shape) bool { return shape.Text == text })].Rect.X
	}
	if gap := startOf("Test RMSE") - startOf("Train") - figure.UI().Type.Width("Train", ui.Small); gap < 8 {
		t.Errorf("the headings are %v apart", gap)
	}
}

func TestTheLossFigureSaysWhichCurveOfAPinItShows(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	u.Click("step")
	u.Click("pin-run")
	chosen, _ := exhibit.Named(u.Exhibits(), "loss")
	figure, err := chosen.Figure(exhibit.Look{})
	if err != nil {
		t.Fatal(err)
	}
	apptest.Want(t, "the pin's line is named", strings.Contains(string(figure.SVG()), ">#1 test<"), true)
}

func TestUndoBringsBackAnOpenRunWithItsName(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	u.Do("sweep", `{"vary":{"rate":[0.03,0.1]},"repeats":2,"epochs":2}`)
	figure := embedRuns(u, phoneColumn)
	figure.Click("run-1")
	figure.Wait()
	figure.Click("run-3")
	figure.Wait()
	figure.Click("message-undo")
	figure.WantText("open-run-name", "Learning rate 0.03, repeat 1")
}

func TestAnOpenRunsNameGoesWithItsSweep(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	u.Do("sweep", `{"vary":{"rate":[0.03,0.1]},"repeats":2,"epochs":2}`)
	figure := embedRuns(u, phoneColumn)
	figure.Click("run-2")
	figure.Wait()
	figure.Click("sweep-plan")
	figure.Click("sweep-run")
	apptest.Want(t, "the run is named above another sweep", figure.Has("open-run-name"), false)
	figure.Click("message-undo")
	figure.WantText("open-run-name", "Learning rate 0.03, repeat 2")
}

func TestRunBringsTheTopOfANarrowViewIntoSight(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	u.Do("sweep", `{"vary":{"rate":[0.03,0.1]},"repeats":2,"epochs":2}`)
	figure := embedRuns(u, phoneColumn)
	figure.Click("run-2")
	figure.Click("sweep-plan")
	figure.Click("sweep-run")
	figure.Wait()
	sentence := figure.Node("sweep-sentence")
	apptest.Want(t, "the sentence is out of sight", sentence.Visible().Empty(), false)
}

func TestAnEmbedRingsThePictureOfTheOpenRun(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, moons)
	u.Do("sweep", `{"vary":{"rate":[0.03,0.1]},"repeats":2,"epochs":2}`)
	figure := embedRuns(u, phoneColumn)
	shapesOn := func(id string) (count int) {
		bounds := figure.Node(id).Bounds
		for _, shape := range figure.Paint().Shapes {
			if shape.Rect == bounds {
				count++
			}
		}
		return count
	}
	for _, pair := range [][2]string{{"run-1", "run-2"}, {"run-2", "run-1"}} {
		open, other := pair[0], pair[1]
		figure.Click(open)
		figure.Pointer(ui.PointerMove, figure.At("open-run-name", 0.5, 0.5))
		apptest.Want(t, "the shapes on "+open, shapesOn(open), shapesOn(other)+1)
	}
}
