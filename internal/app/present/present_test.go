package present_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

var projector = ui.Display{Width: 1920, Height: 1080, Scale: 1, Still: true}

func present(t *testing.T, display ui.Display, settings string) *apptest.User {
	u := apptest.Visit(t, display, settings)
	u.FromHeader("present")
	return u
}

func boundaryWidth(u *apptest.User) float32 {
	shapes := u.Paint().Shapes
	return shapes[slices.IndexFunc(shapes, func(s paint.Shape) bool { return s.Kind == paint.KindField && s.Width > 0 })].Width
}

func TestPresentingEnlargesAndThickensAndLeavesTheWorkAsItWas(t *testing.T) {
	u := apptest.Visit(t, projector, "")
	before := string(u.Document())
	usualBoundary := boundaryWidth(u)
	u.FromHeader("present")
	apptest.Want(t, "the zoom", u.UI().Zoom, 2.15)
	apptest.Want(t, "the boundary", boundaryWidth(u), 1.5*usualBoundary)
	apptest.Want(t, "the header and the settings", u.Has("share") || u.Has("rate"), false)
	u.Click("present-smaller")
	apptest.Want(t, "the smaller zoom", u.UI().Zoom, 2)
	u.Click("present-larger", "present-larger")
	apptest.Want(t, "Larger is at its end", u.Node("present-larger").Disabled, true)
	apptest.Want(t, "the work", string(u.Document()), before)
}

func TestEachWayOutBringsTheUsualScreenBack(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "")
		for name, leave := range map[string]func(){
			"Escape":     func() { u.Keys("Escape") },
			"the button": func() { u.Click("present-leave") },
			"the browser's own, from the code": func() {
				u.Click("present-code")
				u.Handle(ui.Event{Kind: ui.Windowed})
			},
			"the browser's own, from a blank screen": func() {
				u.Keys("b")
				u.Handle(ui.Event{Kind: ui.Windowed})
			},
		} {
			u.FromHeader("present")
			u.Inspect()
			leave()
			apptest.Want(t, name+": Share is in reach", u.Has("share") && !u.UI().Inert("share"), true)
			apptest.Want(t, name+": the zoom", u.UI().Zoom, 1)
		}
	})
}

func TestOnlyTheChosenPanelsAreShown(t *testing.T) {
	u := present(t, projector, "")
	apptest.Want(t, "the first panels", u.Has("plane") && u.Has("network") && u.Has("play") && !u.Has("view-microscope"), true)
	u.Click("present-panels", "present-show-network", "present-show-controls", "present-show-microscope")
	u.Keys("Escape")
	chosen := func() bool { return u.Has("plane") && u.Has("signals") && !u.Has("network") && !u.Has("play") }
	apptest.Want(t, "the chosen panels", chosen(), true)
	u.Keys("Escape", "F5")
	apptest.Want(t, "the same panels the next time", chosen(), true)
	u.Click("present-panels", "present-show-plane", "present-show-microscope")
	apptest.Want(t, "the plane comes back for the last picture", u.Has("plane"), true)

	u = present(t, projector, "show=loss,controls")
	apptest.Want(t, "the scene's own panels", u.Has("play") && !u.Has("plane"), true)
}

func TestAClickerWalksThroughTheMicroscope(t *testing.T) {
	u := apptest.Visit(t, projector, "layers=2")
	u.OpenView("microscope")
	u.FromHeader("present")
	u.Keys("PageDown", "ArrowRight")
	apptest.Want(t, "two steps lead to the error", u.Node("stage-error").On, true)
	u.Keys("ArrowDown", "PageUp", "ArrowLeft", "ArrowUp")
	apptest.Want(t, "it is back at the start", u.Node("walk-previous").Disabled, true)
	u.Keys(slices.Repeat([]string{"PageDown"}, 10)...)
	apptest.Want(t, "it waits at the end", u.Node("stage-update").On && !u.Lab().Playing(), true)
}

func TestAClickerReadsALessonToItsEndAndGoesOn(t *testing.T) {
	u := present(t, apptest.Laptop, "lesson=3")
	u.Click("present-larger", "present-larger")
	title := u.Node("step-title").Bounds
	u.Keys("PageDown")
	apptest.Want(t, "a long text scrolls first", u.Node("step-title").Bounds.Y < title.Y && u.Workspace().Place().Step == 1, true)
	for clicks := 0; u.Workspace().Place().Lesson == 3; clicks++ {
		apptest.Want(t, "the lesson ends within 60 clicks", clicks < 60, true)
		u.Keys("PageDown")
	}
	apptest.Want(t, "the place", u.Workspace().Place(), workspace.Place{Lesson: 4, Step: 1})
	u.Keys("PageUp")
	apptest.Want(t, "the lesson before, still presented", u.Workspace().Place().Lesson == 3 && u.UI().Presenting, true)
}

func TestTheArrowsAreTheClickersUnlessAControlWasReachedByKeyboard(t *testing.T) {
	u := present(t, projector, "show=plane,settings")
	u.Click("noise")
	noise := u.Lab().Settings().Noise
	u.Handle(ui.Event{Kind: ui.Key, Text: "ArrowRight"})
	apptest.Want(t, "a click plays, and leaves the slider", u.Lab().Playing() && u.Lab().Settings().Noise == noise, true)
	u.Keys("PageDown", "Tab")
	u.Handle(ui.Event{Kind: ui.Key, Text: "Tab", Modifiers: ui.Shift})
	u.Keys("ArrowRight")
	apptest.Want(t, "the slider has the arrow", !u.Lab().Playing() && u.Lab().Settings().Noise > noise, true)
}

func TestTheBlankKeyHidesAllUntilAnyKeyOrTap(t *testing.T) {
	u := present(t, apptest.Phone, "lesson=2")
	for _, keys := range [][2]string{{"b", "b"}, {".", "PageDown"}, {"B", "Escape"}} {
		u.Keys(keys[0])
		lit := slices.ContainsFunc(u.Paint().Shapes, func(s paint.Shape) bool { return s.Kind != paint.KindClip && s.Fill != paint.RGB(0) })
		apptest.Want(t, "anything is lit after "+keys[0], lit, false)
		u.Keys(keys[1])
		apptest.Want(t, keys[1]+" only brings it back", u.Has("present-leave") && u.Workspace().Place().Step == 1, true)
	}
	u.Keys("b")
	u.Click("present-blank")
	apptest.Want(t, "a tap brings it back", u.Has("present-leave"), true)
}

func TestAListHasNoPanelsToChooseAndNothingToPlay(t *testing.T) {
	for _, list := range []string{"lessons", "gallery"} {
		u := apptest.Visit(t, apptest.Laptop, "")
		u.FromHeader(list)
		u.Do("pause", "")
		u.FromHeader("present")
		u.Keys("PageDown")
		u.Inspect()
		apptest.Want(t, list, u.Node("present-panels").Disabled && !u.Lab().Playing(), true)
	}
}

func TestNeitherAnEmbedNorAnUnpresentedScreenTakesAClickersKeys(t *testing.T) {
	embed := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte("#autoplay=false"), Embedded: true})
	apptest.Want(t, "F5 in an embed", embed.Handle(ui.Event{Kind: ui.Key, Text: "F5"}), false)
	u := apptest.Visit(t, apptest.Laptop, "lesson=2")
	for _, key := range []string{"PageDown", "b"} {
		apptest.Want(t, key, u.Handle(ui.Event{Kind: ui.Key, Text: key}), false)
	}
}

func TestTheBlankScreenShowsNoTooltip(t *testing.T) {
	u := present(t, apptest.Laptop, "autoplay=false")
	u.Keys("b")
	u.Hover(paint.Point{X: 300, Y: 300})
	apptest.Want(t, "a tooltip is on its way", u.UI().Animating || u.Draws("Bring the screen back."), false)
}

func TestAClickerReachesTheFootOfTheMicroscope(t *testing.T) {
	u := present(t, apptest.Laptop, "gallery=one-step")
	top := u.Node("signals").Bounds.Y
	u.Keys(slices.Repeat([]string{"PageDown"}, 10)...)
	apptest.Want(t, "the last row is in sight", u.Node("next-point").Bounds.Y < u.Node("microscope-view").Bounds.Bottom(), true)
	u.Keys("PageUp", "PageUp")
	apptest.Want(t, "the diagram's top", u.Node("signals").Bounds.Y, top)
}

func TestAComparisonIsWhollyInSight(t *testing.T) {
	for _, display := range []ui.Display{apptest.Laptop, projector} {
		u := present(t, display, "gallery=xor")
		u.Inspect()
		apptest.Want(t, "the loss is in sight", u.Node("timeline").Bounds.Bottom() <= u.Node("compare-view").Bounds.Bottom(), true)
	}
}

func TestAClickerShowsEachStepsMatricesBeforeTheNext(t *testing.T) {
	low := ui.Display{Width: 1366, Height: 657, Scale: 1, Still: true}
	u := present(t, low, "gallery=one-step")
	inSight := func(id string) bool { return u.Node(id).Bounds.Bottom() <= u.Node("microscope-view").Bounds.Bottom() }
	apptest.Want(t, "a small matrix fits", inSight("weights-1-1"), true)

	u = present(t, low, "layers=6&show=microscope")
	top := u.Node("signals").Bounds.Y
	apptest.Want(t, "a tall matrix fits", inSight("weights-5-1"), false)
	u.Keys("PageDown")
	apptest.Want(t, "a click shows its last row", inSight("weights-5-1"), true)
	u.Keys("PageDown")
	apptest.Want(t, "the next step begins at the top", u.Node("signals").Bounds.Y, top)
}

func TestScenesAboutMemorisingArePresentedWithALargeLossPlot(t *testing.T) {
	for _, name := range []string{"noise", "penalty", "more-data"} {
		u := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte("#gallery=" + name)})
		u.FromHeader("present")
		apptest.Want(t, name+": the plot has a third of the height", u.Node("timeline").Visible().H > u.UI().Screen.H/3, true)
	}
}

func TestNoTooltipComesWhereTheMouseRestsAfterPresent(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	rest := u.At("present", 0.5, 0.5)
	u.Hover(rest)
	u.Drag(rest)
	u.Hover(rest.Mul(1 / u.UI().Zoom)) // A browser may repeat the place after a new layout.
	smaller := u.Node("present-smaller")
	apptest.Want(t, "the mouse is on Smaller", smaller.Bounds.Contains(u.UI().Pointer()), true)
	help := strings.Clone(smaller.Help)
	time.Sleep(500 * time.Millisecond)
	apptest.Want(t, "its tooltip", u.Draws(help), false)
}
