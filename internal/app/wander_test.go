package app_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

var wanderings = flag.Int("wander", 1, "how many times over to wander, each time with other seeds")

// place is a window or an embed's frame.
type place struct {
	display  ui.Display
	embedded bool
}

var places = []place{
	{display: apptest.Laptop},
	{display: apptest.Phone},
	{display: ui.Display{Width: 1920, Height: 1000, Scale: 1}},
	{display: ui.Display{Width: 1180, Height: 740, Scale: 2, Coarse: true}},
	{display: ui.Display{Width: 844, Height: 390, Scale: 3, Coarse: true, Dark: true}},
	{display: ui.Display{Width: 700, Height: 440, Scale: 1}, embedded: true},
	{display: ui.Display{Width: 360, Height: 640, Scale: 2, Coarse: true}, embedded: true},
}

// wanderer acts at random, by pointer and keys alone, on what is in sight.
type wanderer struct {
	*apptest.User
	random *rand.Rand
	// log has the actions so far, for the report of a fault.
	log []string
}

func (w *wanderer) pick(choices ...string) string { return choices[w.random.IntN(len(choices))] }

// anyControl returns one that no dialog covers, after scrolling it into sight.
func (w *wanderer) anyControl() ui.Node {
	var ids []string
	for _, n := range w.UI().Nodes() {
		// A film or a large set of points only takes long.
		slow := n.ID == "export-gif" || strings.HasSuffix(n.ID, "-png") || n.ID == "share-picture-save" || strings.HasPrefix(n.ID, "samples")
		if n.Role.IsControl() && !n.Disabled && !n.Folded() && !w.UI().Inert(n.ID) && !slow {
			ids = append(ids, n.ID)
		}
	}
	id := w.pick(ids...)
	if n := w.Node(id); n.Visible() != n.Bounds {
		w.UI().SetFocus(id)
		w.Paint()
	}
	return w.Node(id)
}

func (w *wanderer) press(places ...paint.Point) {
	w.Pointer(ui.PointerDown, places[0])
	for _, at := range places[1:] {
		w.Pointer(ui.PointerMove, at)
	}
	if w.Display.Coarse && w.random.IntN(10) == 0 {
		w.Pointer(ui.PointerCancel, paint.Point{})
	} else {
		w.Pointer(ui.PointerUp, places[len(places)-1])
	}
}

func (w *wanderer) act() {
	n := w.anyControl()
	somewhere := func() paint.Point {
		r := n.Visible()
		return paint.Point{X: r.X + r.W*w.random.Float32(), Y: r.Y + r.H*w.random.Float32()}
	}
	action := w.pick("press", "press", "press", "press", "press", "press", "press", "press", "drag", "key", "undo", "wheel", "hover", "view", "change")
	detail := n.ID
	switch action {
	case "drag":
		w.press(somewhere(), somewhere(), somewhere())
	case "key":
		detail = w.pick("Tab", "Enter", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Delete", "+", "-", "3", "s", "r")
		w.Handle(ui.Event{Kind: ui.Key, Text: detail})
	case "undo":
		detail = w.pick("z", "z", "y")
		w.Handle(ui.Event{Kind: ui.Key, Text: detail, Modifiers: ui.Control})
	case "wheel":
		w.Handle(ui.Event{Kind: ui.Wheel, At: somewhere(), Delta: paint.Point{Y: 400*w.random.Float32() - 150}})
	case "hover":
		w.Handle(ui.Event{Kind: ui.PointerMove, At: somewhere()})
	case "change":
		detail = w.changeUnderneath()
	case "view":
		detail = "view-" + panel.Views()[w.random.IntN(len(panel.Views()))].Name
		if w.Has(detail) {
			w.press(w.At(detail, 0.5, 0.5))
		}
	default:
		w.press(somewhere())
		if n.Role == ui.RoleField {
			text := w.pick("0", "1", "3", "12", "-2.5", "1e15", "", "x", "3,2,4")
			detail += " " + text
			w.Handle(ui.Event{Kind: ui.Typed, Text: text})
			w.Handle(ui.Event{Kind: ui.Key, Text: "Enter"})
		}
	}
	w.log = append(w.log, action+" "+detail)
	// One slice, so that the next action often finds a job or a download under way.
	w.Work()
	if w.random.IntN(4) == 0 {
		w.Host.FinishFetches()
	}
}

func wander(t *testing.T, where place, source []byte, seed, actions int) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	start := app.Start{Source: source, Embedded: where.embedded, Language: words.Languages[random.IntN(2)].String()}
	if where.embedded {
		// The pad would turn any data into digits.
		everyPanel := widget.Flipped(scene.Lookup("show").Choices, "pad")
		start.Attributes = map[string]string{"show": strings.Join(everyPanel, ",")}
	}
	// The wanderer's own few images stand in for MNIST, which is slow to unpack and to measure.
	host := apptest.NewHost()
	host.Files = apptest.SmallMNIST()
	w := &wanderer{User: apptest.LaunchOn(t, host, where.display, start), random: random}
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
		if t.Failed() {
			t.Logf("the last actions: %s", strings.Join(w.log[max(len(w.log)-8, 0):], "; "))
		}
	}()
	for range actions {
		w.Inspect()
		w.act()
	}
	// Wherever the user has got to, the work can be saved, and opens as it is.
	w.Do("pause", "")
	saved, warnings, err := scene.Decode(w.Document())
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	reopened, warning := workspace.Open(saved)
	apptest.Want(t, "the warning", warning, nil)
	apptest.Want(t, "the activity", reopened.Activity(), w.Workspace().Activity())
	apptest.Want(t, "the weights", reopened.Lab().Scene().WeightsSHA256(), w.Hash())
}

func TestWanderingAtRandomBreaksNothing(t *testing.T) {
	starts := []string{
		"#samples=40", "#data=points", "#data=curve&layers=1&samples=40", "#data=bumps&layers=&samples=40",
		"#layers=20,20&activation=relu&rate=100&samples=40", "#output=tanh&data=xor&bias=false&samples=40", "#data=digits&layers=8",
		"#gallery=all", "", "#data=drawings&preset=best&layers=8&stop-epoch=5",
		"x,kind\n1,a\n2,a\n8,b\n9,b", "x,y\n1,1.5\n2,4.5\n3,9.5", "a,b,c,d,kind\n1,2,3,4,u\n5,6,7,1e9,v",
	}
	actions := 80
	if testing.Short() {
		actions = 20
	}
	for seed := range *wanderings * len(places) * len(starts) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			wander(t, places[seed%len(places)], []byte(starts[seed/len(places)%len(starts)]), seed, actions)
		})
	}
}

func TestWanderingFromEveryAssignmentBreaksNothing(t *testing.T) {
	ready := assignment.Ready(words.English)
	for seed := range *wanderings * len(places) * len(ready) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			wander(t, places[seed%len(places)], ready[seed%len(ready)].Content, seed, 40)
		})
	}
}

func TestWanderingFromEveryLessonBreaksNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("the other wander comes by some lessons")
	}
	seed := 0
	for range *wanderings {
		for _, l := range lesson.BuiltIn(words.English) {
			for step := range l.Steps {
				seed++
				link := fmt.Sprintf("#lesson=%d&lesson-step=%d", l.Number, lesson.LinkTo(l.Number, step+1).Number)
				where, seed := places[seed%len(places)], seed
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					t.Parallel()
					wander(t, where, []byte(link), seed, 40)
				})
			}
		}
	}
}
