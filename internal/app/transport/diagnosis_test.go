package transport_test

import (
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/lab"
	"glassnet/internal/ui"
)

const (
	// tooSmall gets the longest remedy that is common, and diverging the longest sentence.
	tooSmall  = "data=spiral&layers=1"
	diverging = "data=plane&activation=relu&rate=50"
)

var (
	narrowestWide = ui.Display{Width: 1080, Height: 620, Scale: 1, Still: true}
	tablet        = ui.Display{Width: 1180, Height: 740, Scale: 2, Coarse: true, Still: true}
	figure        = ui.Display{Width: 600, Height: 420, Scale: 1, Still: true}
)

// wantWhole ends a test unless every letter of a node's label is drawn, on however many lines.
func wantWhole(u *apptest.User, id string) {
	u.T.Helper()
	var drawn strings.Builder
	for _, shape := range u.Paint().Shapes {
		drawn.WriteString(shape.Text)
	}
	unspaced := strings.NewReplacer(" ", "").Replace
	if label := u.Node(id).Label; label == "" || !strings.Contains(unspaced(drawn.String()), unspaced(label)) {
		u.T.Fatalf("%s says %q, which is not drawn in full", id, label)
	}
}

func TestTheSentenceAndItsRemedyAreShownInFullOnEveryScreen(t *testing.T) {
	for _, display := range []ui.Display{apptest.Laptop, apptest.Phone, narrowestWide} {
		for _, settings := range []string{tooSmall, tooSmall + "&lang=zh", diverging, diverging + "&lang=zh"} {
			t.Run(fmt.Sprint(display.Width, " ", settings), func(t *testing.T) {
				u := apptest.Visit(t, display, settings)
				u.Do("train", "300")
				for _, view := range []string{"network", "microscope", "compare"} {
					u.OpenView(view)
					u.Inspect()
					wantWhole(u, "diagnosis")
					wantWhole(u, "remedy")
				}
				u.Click("remedy")
				apptest.Want(t, "the diagnosis after the remedy", u.Node("diagnosis").Label, "")
			})
		}
	}
}

func TestAWideTouchScreenGivesTheRemedyAFingersRoom(t *testing.T) {
	u := apptest.Visit(t, tablet, tooSmall)
	u.Do("train", "300")
	wantWhole(u, "remedy")
	apptest.Want(t, "the remedy is tall enough", u.Node("remedy").Bounds.H >= 40, true)
}

func TestTheOtherLongSentencesFitTheNarrowestColumn(t *testing.T) {
	for _, settings := range []string{
		"data=blobs&noise=60&layers=", "init=zero", "rule=proportional", "activation=sigmoid&layers=4,4,4,4,4",
	} {
		u := apptest.Visit(t, narrowestWide, settings)
		u.Do("train", "1000")
		wantWhole(u, "diagnosis")
	}
}

func embed(t *testing.T, settings string) *apptest.User {
	u := apptest.Launch(t, figure, app.Start{Embedded: true, Source: []byte("#autoplay=false&" + settings)})
	u.Do("train", "300")
	u.Inspect()
	return u
}

func TestAFigureWithoutTheLossExplainsOnlyDivergence(t *testing.T) {
	wantWhole(embed(t, diverging), "diagnosis")
	apptest.Want(t, "the diagnosis", embed(t, tooSmall).Node("diagnosis").Label, "")
}

func TestNoRemedyChangesAHiddenSetting(t *testing.T) {
	apptest.Want(t, "a remedy", embed(t, diverging).Has("remedy"), true)
	apptest.Want(t, "a remedy with the rate hidden", embed(t, diverging+"&hide=rate").Has("remedy"), false)
}

func TestAFigureWithoutPlayExplainsButOffersNoRemedy(t *testing.T) {
	u := embed(t, diverging+"&hide=play")
	wantWhole(u, "diagnosis")
	apptest.Want(t, "a remedy", u.Has("remedy"), false)
}

func TestAfterDivergenceALowerRateAndPlayWork(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, diverging)
	u.Do("train", "300")
	u.WantText("diagnosis", "learning rate is so high")
	u.Do("set", `{"rate": 0.03}`)
	u.Click("play")
	apptest.Want(t, "playing", u.Lab().Playing(), true)
	u.Do("train", "100")
	loss := u.Lab().Run().Metrics().Train
	apptest.Want(t, "a low loss", loss.HasLoss && loss.Loss < 0.01, true)
}

func TestAFrameThatShowsARemedyAllocatesNothing(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, tooSmall)
		u.Do("train", "300")
		u.Photograph()
		wantWhole(u, "remedy")
		allocations := testing.AllocsPerRun(5, func() {
			u.Work()
			u.Paint()
		})
		apptest.Want(t, "allocations", allocations, 0)
	})
}

func TestASentenceThatNoLongerHoldsIsPaintedOver(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=blobs")
	u.Do("train", "1000")
	u.Click("play")
	u.WantText("diagnosis", "lower the training loss little")

	// Without points nothing trains, so nothing else asks for a frame.
	u.Call("set", `{"data": "points"}`, func(string, error) {})
	u.Paint()
	u.Work()
	if u.Stale() {
		u.Paint()
	}
	if u.Has("remedy") {
		t.Errorf("with no points it still says %q", u.Node("diagnosis").Label)
	}
}

func TestNoRemedyOffersToGoOnWhereAChangeWouldRestart(t *testing.T) {
	const overfitting = "data=circle&noise=40&samples=100&test=50&layers=16,16"
	for _, pinned := range []bool{false, true} {
		u := apptest.Visit(t, apptest.Laptop, overfitting)
		if pinned {
			apptest.Want(t, "the error of pinning", u.Workspace().Apply(lab.Pin{}), nil)
		}
		u.Do("train", "1500")
		u.WantText("diagnosis", "memorising")
		apptest.Want(t, fmt.Sprint("a remedy, with pinned = ", pinned), u.Has("remedy"), !pinned)
	}
}

func TestTheNoteOnTheLossNamesOnlyWhatTheSceneHas(t *testing.T) {
	for settings, wanted := range map[string]struct{ testing, drag bool }{
		"data=xor":      {testing: true, drag: true},
		"test=0":        {drag: true},
		"hide=timeline": {testing: true},
	} {
		u := apptest.Visit(t, apptest.Phone, settings)
		u.OpenView("loss")
		note := u.Node("losses").Label
		apptest.Want(t, settings+" has a test loss", strings.Contains(note, "in testing"), wanted.testing)
		apptest.Want(t, settings+" invites a drag", strings.Contains(note, "Drag"), wanted.drag)
	}
}
