package results_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"math"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func TestAConfusionCellLightsAsManyPointsAsItCounts(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "layers=")
	u.Do("train", "20")
	u.Click("view-confusion", "confusion-train")
	markers := func() (count int) {
		for _, shape := range u.Paint().Shapes {
			if shape.Kind == paint.KindMarker {
				count++
			}
		}
		return count
	}
	unlit := markers()
	u.Click("confusion-2-1")
	counted := 0
	for i := range u.Lab().Data().Len() {
		if set := u.Lab().Data(); !set.HeldOut[i] && set.Class(i) == 2 && u.Lab().Run().Predicted(i) == 1 {
			counted++
		}
	}
	apptest.Want(t, "some are counted", counted > 0, true)
	apptest.Want(t, "the sentence", u.Node("confusion-text").Label, fmt.Sprint("Really C, taken for B: ", counted))
	apptest.Want(t, "lit points", markers()-unlit, counted)
}

func resultsOf(t *testing.T, display ui.Display, set *data.Set, settings ...string) *apptest.User {
	u := apptest.Visit(t, display, "")
	u.OpenTable(set, settings...)
	u.Do("train", "20")
	u.OpenView("results")
	u.Inspect()
	return u
}

// predict works a prediction out apart from the screen.
func predict(u *apptest.User, cells []float32) []float32 {
	present := u.Lab().Run()
	inputs := make([]float32, len(present.Encoder().Names))
	present.Encoder().Encode(inputs, cells)
	return present.Network().Predict(inputs)
}

func price(u *apptest.User, cells []float32) float32 {
	return u.Lab().Run().Encoder().Value(predict(u, cells)[0])
}

func dollars(amount float64) string {
	var text paint.Scratch
	return "$" + text.Amount(float32(amount))
}

func TestTheScoreIsOfTheChosenPointsAndStandsBesideTheBaselines(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := resultsOf(t, display, apptest.Houses(300, 3))
		set := u.Lab().Data()
		var heldOut, middle int
		for i := range set.Len() {
			if set.HeldOut[i] {
				heldOut++
			}
			if set.HeldOut[i] && set.Class(i) == 1 {
				middle++
			}
		}
		status := u.Lab().Status()
		u.WantText("results-score", fmt.Sprintf("of %d held out %.1f%%", heldOut, 100**status.TestAccuracy))
		u.WantText("results-baseline", "Band 2", fmt.Sprintf("%.1f%%", 100*float64(middle)/float64(heldOut)))
		u.WantText("results-linear", "No hidden layer 9")
		u.WantText("results-reliance", "shuffled. Area −")
		u.Click("confusion-train")
		u.WantText("results-score", fmt.Sprintf("of %d trained on %.1f%%", 300-heldOut, 100**status.TrainAccuracy))
	})
}

func TestWhatIsStillBeingWorkedOutSaysSo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Handle(ui.Event{Kind: ui.Activate, ID: "view-results"})
	u.Paint()
	u.WantText("results-progress", "Working")
	u.WantText("results-linear", "Working")
	u.Wait()
	apptest.Want(t, "it still says so", u.Has("results-progress"), false)
}

func TestTheBaselineOfOtherPointsDoesNotPassForThatOfThePresentOnes(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(100, 0))
	u.WantText("results-linear", "No hidden layer")
	if err := u.Lab().Apply(lab.SetTo("test", "0")); err != nil {
		t.Fatal(err)
	}
	u.Paint()
	u.WantText("results-linear", "Working")
	u.Wait()
	u.WantText("results-linear", "No hidden layer")
}

func TestWithNothingHeldOutTheResultsSaySo(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(100, 3), "test", "0")
	u.WantText("results-text", "No points are held out")
	u.WantText("results-score", "of 100 trained on")
	u.Click("confusion-test")
	u.WantText("results-score", "of 100 trained on")
	u.Inspect()
}

func TestRegressionSpeaksInTheLabelsUnits(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(300, 0), "row", "8")
	set := u.Lab().Data()
	var count, squares, distances float64
	for i := range set.Len() {
		if miss := float64(price(u, set.Point(i)) - set.Labels[i]); set.HeldOut[i] {
			count++
			squares += miss * miss
			distances += math.Abs(miss)
		}
	}
	rmse := dollars(math.Sqrt(squares / count))
	u.WantText("results-score", "RMSE", rmse)
	u.WantText("test-score", "Test RMSE", rmse[1:])
	u.WantText("results-mae", dollars(distances/count))
	apptest.Want(t, "the key has the label's name", u.Draws("Price ($)"), true)

	predicted := dollars(float64(price(u, set.Point(7))))
	u.Hover(u.PointOnScreen(7))
	apptest.Want(t, "the pointer has the prediction", u.Draws("Predicted: "+predicted), true)

	u.OpenView("network")
	apptest.Want(t, "the inputs have the columns' names", u.Draws("District = Hill") && u.Draws("Door number"), true)
	u.Drag(u.PointOnScreen(7))
	u.OpenView("microscope")
	u.WantText("microscope-scaling", fmt.Sprint("Area ", set.Point(7)[1], " → "), dollars(float64(set.Labels[7])), predicted)
}

func TestPredictionsBeyondTheLabelsKeepTheirOwnHeightsInThePlot(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(100, 0), "init", "large", "activation", "linear")
	u.Click("reset")
	u.Wait()
	plot := u.Node("results-plot").Bounds
	dots := 0
	heights := map[float32]bool{}
	for _, shape := range u.Paint().Shapes {
		centre := paint.Point{X: shape.Rect.X, Y: shape.Rect.Y}
		isDot := shape.Kind == paint.KindMarker && shape.Width == 0
		if isDot && plot.Contains(centre) {
			dots++
			heights[centre.Y] = true
		}
	}
	apptest.Want(t, "there are dots", dots > 10, true)
	apptest.Want(t, "different heights", len(heights), dots)
}

func TestAPictureOfWhatIfSaysWhenTheAnswerIsAGuess(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(200, 0))
	for area, isGuess := range map[string]bool{"150": false, "9000": true} {
		u.TypeInto("what-if-2-text", area)
		clear(u.Host.Saved)
		u.FromHeader("export")
		u.Click("export-svg")
		u.Wait()
		apptest.Want(t, "pictures", len(u.Host.Saved), 1)
		for _, picture := range u.Host.Saved {
			apptest.Want(t, "a caution for "+area, strings.Contains(string(picture), "This is a guess"), isGuess)
		}
	}
}

func TestWhatIfAsksTheNetworkAndChangesNoPoint(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := resultsOf(t, display, apptest.Houses(200, 0))
		set := u.Lab().Data()
		u.TypeInto("what-if-row", "4")
		u.WantText("what-if-4", "Rooms, filled in")
		u.WantText("what-if-answer", dollars(float64(price(u, set.Point(3)))))

		u.Choose("what-if-1", "2")
		u.TypeInto("what-if-2-text", "180.5")
		own := set.Point(3)
		u.WantText("what-if-answer", dollars(float64(price(u, []float32{2, 180.5, own[2], own[3], own[4]}))))
		u.WantText("plane-note", "What if?")
		apptest.Want(t, "the points", u.Lab().Data(), set)

		u.Click("what-if-reset")
		u.WantText("what-if-answer", dollars(float64(price(u, own))))
		u.TypeInto("what-if-row", "201")
		u.WantText("message", "from 1 to 200")

		u.Do("set", `{"what-if": ["2:150"]}`)
		u.Node("what-if-reset")
		u.Do("set", `{"data": "xor"}`)
		apptest.Want(t, "other data keeps the changes", u.Has("what-if-reset"), false)
	})
}

func TestWhatIsChosenComesBackInAFileALinkAndAnEmbed(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(120, 3))
	u.Choose("across", "1")
	u.Click("confusion-all", "confusion-1-1")
	u.TypeInto("what-if-row", "17")
	u.TypeInto("what-if-3-text", "12")
	var link string
	if err := json.Unmarshal([]byte(u.Do("link", "")), &link); err != nil {
		t.Fatal(err)
	}
	starts := map[string]app.Start{
		"file":  {Source: u.Document()},
		"link":  {Source: []byte(link)},
		"embed": {Source: u.Workspace().Figure().Encode(), Embedded: true, Attributes: map[string]string{"show": "plane,results"}},
	}
	for name, start := range starts {
		again := apptest.Launch(t, apptest.Laptop, start)
		for _, id := range []string{"across", "up", "what-if-row", "what-if-3"} {
			apptest.Want(t, name+": "+id, again.Node(id).Value, u.Node(id).Value)
		}
		for _, id := range []string{"results-score", "results-reliance", "confusion-text", "what-if-answer", "plane-note"} {
			apptest.Want(t, name+": "+id, again.Node(id).Label, u.Node(id).Label)
		}
	}
}

func TestOnAPhoneACellLeadsToItsPointsAndTheWorstCasesToTheRows(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "samples=40")
	u.OpenView("results")
	u.Click("confusion-0-0", "see-lit-points")
	apptest.Want(t, "the plane is in sight", u.Node("plane").Visible().H > 300, true)
	u.Click("worst-rows")
	apptest.Want(t, "the rows are in sight", u.Node("rows").Visible().H > 200, true)
	u.WantText("message", "includes training rows")
}

func TestShowConfusionIsStillTheMatrixAlone(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "show=plane,confusion")
	u.Click("confusion-0-1")
	apptest.Want(t, "all points are counted", u.Node("confusion-all").On, true)
	apptest.Want(t, "there are results", u.Has("results-score"), false)
}

// wideTable has 64 classes, which the first of many columns decides.
func wideTable(rows, columns int) *data.Set {
	set := data.Empty(columns, 0)
	for class := range data.MaxClasses {
		set.Classes = append(set.Classes, fmt.Sprint("Class ", class))
	}
	for i := range rows {
		set.Labels = append(set.Labels, float32(i%data.MaxClasses))
		set.Inputs = append(set.Inputs, float32(i%data.MaxClasses)/8-4)
		for column := 1; column < columns; column++ {
			set.Inputs = append(set.Inputs, float32(i*column%11-5))
		}
	}
	return set
}

func TestManyClassesAndColumnsNeedFewControls(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "")
		u.OpenTable(wideTable(128, 40))
		u.OpenView("results")
		u.Click("all-columns")
		u.UI().SetFocus("confusion-cells")
		u.Keys("ArrowDown", "ArrowDown", "ArrowRight")
		u.WantText("confusion-text", "Really Class 2, taken for Class 1:")
		u.Choose("what-if-page", "32")
		u.Node("what-if-40")
		u.Inspect()
		apptest.Want(t, "the nodes are few", len(u.UI().Nodes()) < 250, true)
	})
}

func TestAPageOfOneColumnHasThatColumnsName(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.OpenTable(wideTable(128, 9))
	u.OpenView("results")
	u.Choose("what-if-page", "8")
	apptest.Want(t, "the page's name", u.Node("what-if-page").Options[1].Label, u.Lab().Data().Columns[8])
}

func TestThePictureFollowsWhatIsChosen(t *testing.T) {
	if testing.Short() {
		t.Skip("pictures are slow to draw")
	}
	u := resultsOf(t, apptest.Laptop, apptest.Houses(60, 3))
	seen := map[string]string{}
	for _, ids := range []string{"confusion-test", "confusion-1-1", "next-row", "plane-view-all", "plane-view-rows", "later-columns"} {
		u.Click(strings.Fields(ids)...)
		clear(u.Host.Saved)
		u.Click("export", "export-png")
		apptest.Want(t, "the number of files", len(u.Host.Saved), 1)
		for _, content := range u.Host.Saved {
			if _, err := png.DecodeConfig(bytes.NewReader(content)); err != nil {
				t.Fatal(err)
			}
			apptest.Want(t, "the picture after "+ids+" is as that after", seen[string(content)], "")
			seen[string(content)] = ids
		}
	}
}

func TestOnlyAColumnThatMattersHasALongBar(t *testing.T) {
	longestBar := func(set *data.Set) (share float32) {
		u := resultsOf(t, apptest.Laptop, set, "scale", "standard")
		u.Wait()
		list := u.Node("results-reliance").Bounds
		for _, shape := range u.Paint().Shapes {
			if shape.Kind == paint.KindBox && shape.Rect.H < 20 && !shape.Rect.Intersect(list).Empty() {
				share = max(share, shape.Rect.W/list.W)
			}
		}
		return share
	}
	set := apptest.Houses(2000, 2)
	apptest.Want(t, "a long bar for bands of the price", longestBar(set) > 0.4, true)
	for i := range set.Labels {
		set.Labels[i] = float32(i % 2)
	}
	apptest.Want(t, "only short bars for labels that follow from nothing", longestBar(set) < 0.3, true)
}

func TestANetworkThatIsWorseThanOneAnswerIsCalledSo(t *testing.T) {
	for classes, want := range map[int]string{0: "the mean", 3: "“Band "} {
		u := resultsOf(t, apptest.Laptop, apptest.Houses(200, classes), "rate", "0.00001")
		u.Wait()
		u.WantText("results-verdict", "worse than always answering "+want)
		u = resultsOf(t, apptest.Laptop, apptest.Houses(200, classes))
		u.Wait()
		apptest.Want(t, "the sentence for a good network", u.Has("results-verdict"), false)
	}
}

func TestAClassWithNoHeldOutPointIsNamed(t *testing.T) {
	set := apptest.Houses(200, 2)
	clear(set.Labels)
	set.Labels[0] = 1
	u := resultsOf(t, apptest.Laptop, set, "layers", "", "rate", "0.1")
	u.Wait()
	u.WantText("results-verdict", "None of these points is really “"+set.Classes[1])
}

func TestTheTrainingPointsStandInOnceNoneAreHeldOut(t *testing.T) {
	u := resultsOf(t, apptest.Laptop, apptest.Houses(60, 3))
	u.Click("confusion-test")
	u.Do("set", `{"test": 0}`)
	u.Wait()
	u.WantText("results-text", "of the training points")
	u.WantText("results-score", "of 60 trained on")
}

func TestATanhOutputOverOneClassNamesThatClass(t *testing.T) {
	for draw := range 4 { // With some of these the output is above 0, which stands for a second class.
		u := apptest.Visit(t, apptest.Laptop, fmt.Sprint("data=xor&output=tanh&autoplay=false&plane-view=rows&draw=", draw))
		if err := u.Workspace().Apply(lab.RemoveClass{Class: 1}); err != nil {
			t.Fatal(err)
		}
		u.OpenView("results")
		u.WantText("what-if-answer", u.Lab().Data().Classes[0])
	}
}

func TestWithoutAPlaneNoCellIsSaidToLightItsPoints(t *testing.T) {
	for show, lights := range map[string]bool{"confusion": false, "plane,confusion": true} {
		u := apptest.Visit(t, apptest.Laptop, "data=xor&show="+show)
		apptest.Want(t, "the hint of "+show, strings.Contains(u.Node("confusion-text").Label, "light its points"), lights)
	}
}

func TestTheScoresOfAnUntrainedNetworkSaySo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor&show=results")
	u.WantText("results-verdict", "before any training")
	u.Do("train", "50")
	apptest.Want(t, "the sentence after training", u.Has("results-verdict"), false)
}
