package app

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

func TestTheToolsEditThePoints(t *testing.T) {
	u := visit(t, desk, "data=points")
	points := func() int { return u.lab.Data().Len() }
	u.click("class-1")
	u.drag(u.at("plane", 0.75, 0.25))
	if at := u.lab.Data().Point(0); paint.Abs(at[0]-3)+paint.Abs(at[1]-3) > 0.1 || u.lab.Data().Class(0) != 1 {
		t.Fatalf("the point is at %v, in class %d", at, u.lab.Data().Class(0))
	}
	u.click("move")
	u.drag(u.at("plane", 0.75, 0.25), u.at("plane", 0.25, 0.25))
	want(t, "x after a move", paint.Round(u.lab.Data().Point(0)[0]), -3)

	u.click("spray")
	u.drag(u.at("plane", 0.3, 0.7), u.at("plane", 0.5, 0.7), u.at("plane", 0.7, 0.7))
	sprayed := points()
	want(t, "a spray adds many", sprayed > 20, true)
	u.click("erase")
	u.drag(u.at("plane", 0.1, 0.25), u.at("plane", 0.9, 0.25))
	want(t, "points after erasing", points(), sprayed-1)
	u.click("clear", "undo", "undo", "undo")
	want(t, "points after three undos", points(), 1)
	u.click("redo")
	want(t, "points after a redo", points(), sprayed)
}

func TestNoTapIsLostAndAPinchAddsNothing(t *testing.T) {
	u := visit(t, phone, "data=points")
	finger := func(kind ui.EventKind, id int, x float32) {
		u.Handle(ui.Event{Kind: kind, Pointer: id, Touch: true, At: u.at("plane", x, 0.5)})
	}
	for range 20 {
		finger(ui.PointerDown, 1, 0.3)
		finger(ui.PointerDown, 2, 0.6)
		finger(ui.PointerUp, 1, 0.3)
		finger(ui.PointerUp, 2, 0.6)
	}
	finger(ui.PointerDown, 1, 0.4)
	finger(ui.PointerDown, 2, 0.6)
	finger(ui.PointerMove, 2, 0.8)
	finger(ui.PointerUp, 1, 0.4)
	finger(ui.PointerUp, 2, 0.8)
	want(t, "points", u.lab.Data().Len(), 40)
	want(t, "zoom", paint.Round(u.lab.View().Window.Zoom), 2)
}

func TestAWeightIsDraggedTypedAndCut(t *testing.T) {
	onBothScreens(t, func(t *testing.T, display ui.Display) {
		u, part := visit(t, display, "layers=2&data=xor"), figure.Part{Column: 1}
		before, middle := u.model.Value(part), u.network.Layout.Middle(part)
		u.drag(middle, middle.Sub(paint.Point{Y: 50}))
		want(t, "the dragged weight", u.model.Value(part), paint.Round(100*(before+1))/100)
		u.drag(middle)
		u.typeInto("weight", "−0,25")
		want(t, "the typed weight", u.model.Value(part), -0.25)
		u.typeInto("weight", "many")
		u.wantText("message", "must be a number")
		u.click("dismiss", "cut")
		want(t, "cut", u.model.IsCut(part), true)
	})
}

func TestAWrongSettingIsNamedAndChangesNothing(t *testing.T) {
	u := visit(t, desk, "")
	before := u.call("scene", "")
	u.typeInto("rate-text", "500")
	u.wantText("message", "rate", "100")
	u.Open("broken.glassnet.json", []byte(`{"glassnet": 1, "settings": {"batch": 0}}`))
	u.wantText("message", "broken.glassnet.json", "batch")
	want(t, "the scene", u.call("scene", ""), before)
}

func TestEverySettingHasAControl(t *testing.T) {
	onBothScreens(t, func(t *testing.T, display ui.Display) {
		u, offered := visit(t, display, ""), map[string]bool{}
		places := []string{"more-settings"}
		if display == phone {
			places = []string{"tab-data", "tab-learning", "tab-loss", "menu"}
		}
		for _, id := range places {
			u.click(id)
			for _, setting := range scene.Table {
				offered[setting.Name] = offered[setting.Name] || u.ui.Has(setting.Name)
			}
		}
		for name, found := range offered {
			// These are set by Share, by playing, by panning, and by the list of lessons.
			if !found && !slices.Contains([]string{"show", "hide", "autoplay", "window", "lesson", "lesson-step"}, name) {
				t.Errorf("%s has no control", name)
			}
		}
	})
}

func TestDraggingAlongTheLossGoesBackInTime(t *testing.T) {
	u := visit(t, desk, "")
	u.call("train", "100")
	weights := u.lab.Scene().WeightsSHA256()
	u.drag(u.at("timeline", 0.9, 0.5), u.at("timeline", 0.5, 0.5))
	earlier := u.lab.Epoch()
	want(t, "an earlier epoch", earlier > 20 && earlier < 60, true)
	u.call("train", strconv.Itoa(100-earlier))
	want(t, "the weights the second time", u.lab.Scene().WeightsSHA256(), weights)
}

func TestADiagnosisPointsAtNeuronsAndItsRemedyIsOneClick(t *testing.T) {
	u := visit(t, desk, "init=constant")
	u.wantText("diagnosis", "identical")
	want(t, "flagged neurons", len(u.network.Flagged), 12)
	u.click("remedy")
	want(t, "the diagnosis", u.node("diagnosis").Label, "")
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, settings := range []string{"", "samples=20000", "layers=64,64,64", "data=curve"} {
		u, mirror := visit(t, desk, settings), make([]byte, 0, 1<<16)
		u.call("train", "3")
		u.call("play", "")
		u.hover(u.network.Layout.Node(1, 0).Center())
		frame := func() {
			u.lab.Work(time.Now(), time.Millisecond)
			u.Paint()
			mirror = u.ui.AppendMirror(mirror[:0])
		}
		for range 200 {
			frame()
		}
		want(t, "allocations with "+settings, testing.AllocsPerRun(50, frame), 0)
	}
}

func TestAPausedOrHiddenAppHasNothingToDo(t *testing.T) {
	u := visit(t, desk, "")
	u.call("train", "5")
	for frames := 0; u.Stale() || u.Work() != never; frames++ {
		u.Paint()
		want(t, "the pictures are finished within 10,000 frames", frames < 10_000, true)
	}
	u.call("play", "")
	u.SetVisible(false)
	epoch := u.lab.Epoch()
	for range 100 {
		u.Work()
	}
	want(t, "the epoch while hidden", u.lab.Epoch(), epoch)
	want(t, "stale while hidden", u.Stale(), false)
}
