package network_test

import (
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func TestAWeightIsDraggedTypedAndCut(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "layers=2&data=xor")
		weight := func() float32 { return u.Lab().Run().Network().Weight(0, 0, 0) }
		before := weight()
		middle := u.FindPart("network", "x → h1.1")
		u.Drag(middle, middle.Sub(paint.Point{Y: 50}))
		apptest.Want(t, "the dragged weight", weight(), paint.Round(100*(before+1))/100)
		u.Drag(middle)
		u.TypeInto("weight", "−0,25")
		apptest.Want(t, "the typed weight", weight(), -0.25)
		for _, wrong := range []string{"many", "1,000"} {
			u.TypeInto("weight", wrong)
			u.WantText("message", "x → h1.1", wrong)
			apptest.Want(t, "the weight after "+wrong, weight(), -0.25)
			u.Click("dismiss")
		}
		u.Click("cut")
		apptest.Want(t, "cut", u.Lab().Run().Network().IsCut(0, 0, 0), true)
	})
}

func TestThePlaneShowsTheNeuronBeingEditedUntilThatIsGone(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Drag(u.FindPart("network", "h2.6"))
	u.Hover(paint.Point{})
	apptest.Want(t, "the plane names it", u.Draws("What h2.6 gives"), true)
	u.Click("remove-neuron-1")
	u.Inspect()
	apptest.Want(t, "its editor is open", u.Has("inspector-title"), false)
	apptest.Want(t, "the plane still names it", u.Draws("What h2.6 gives"), false)
}

func TestTheEditorLeavesItsNeuronInSight(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "samples=40")
		for _, neuron := range []string{"h1.1", "h1.3", "h2.4", "h2.6"} {
			at := u.FindPart("network", neuron)
			u.Drag(at)
			u.Inspect()
			apptest.Want(t, "the editor covers "+neuron, u.Node("inspector").Bounds.Contains(at), false)
			u.Click("done")
		}
	})
}

func TestTheKeyHasBothSignsOrNeither(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "layers=16,16&autoplay=false")
	apptest.Want(t, "whether a laptop has the key", u.Draws("negative"), true)
	for display := apptest.Laptop; display.Width > 700; display.Width -= 20 {
		u.Resize(display)
		if u.Draws("positive") != u.Draws("negative") {
			t.Errorf("the key has one sign at a width of %v", display.Width)
		}
	}
}

func TestTheEditorScrollsAwayWithItsDiagram(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "lesson=4")
	u.Click("network")
	u.Drag(u.FindPart("network", "h1.1"))
	for range 30 {
		u.Handle(ui.Event{Kind: ui.Wheel, At: paint.Point{X: 4, Y: 200}, Delta: paint.Point{Y: 15}})
		u.Inspect()
	}
	apptest.Want(t, "the diagram has gone", u.Node("network").Bounds.Bottom() < 60, true)
}
