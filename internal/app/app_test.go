package app_test

import (
	"testing"
	"time"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, settings := range []string{"", "samples=20000", "layers=64,64,64", "data=curve"} {
		u, mirror := apptest.Visit(t, apptest.Laptop, settings), make([]byte, 0, 1<<16)
		u.Do("train", "3")
		u.Do("play", "")
		u.Hover(u.At("network", 0.35, 0.5))
		// The clock is the test's own. On a slow machine each frame would else end an epoch, which the timeline keeps.
		now := time.Now()
		frame := func() {
			now = now.Add(time.Millisecond)
			u.Lab().Work(now, time.Millisecond)
			u.Paint()
			mirror = u.UI().AppendMirror(mirror[:0])
		}
		for range 200 {
			frame()
		}
		apptest.Want(t, "allocations with "+settings, testing.AllocsPerRun(50, frame), 0)
	}
}

func TestAPausedOrHiddenAppHasNothingToDo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Do("train", "5")
	for frames := 0; u.Stale() || u.Work() >= 0; frames++ {
		u.Paint()
		apptest.Want(t, "the pictures are finished within 10,000 frames", frames < 10_000, true)
	}
	u.Do("play", "")
	u.SetVisible(false)
	epoch := u.Lab().Run().Epoch()
	for range 100 {
		u.Work()
	}
	apptest.Want(t, "the epoch while hidden", u.Lab().Run().Epoch(), epoch)
	apptest.Want(t, "stale while hidden", u.Stale(), false)
}

func TestTheLanguageFollowsTheSystemUntilItIsSwitched(t *testing.T) {
	u := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte("#rate=0"), Language: "zh-CN"})
	other := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte("#lang=zh")})
	u.WantText("message", "不能是")
	u.Click("lang")
	u.WantText("message", "cannot be")
	apptest.Want(t, "a list's words", u.Node("data").Options[0].Label, "Your points")
	other.Wait()
	other.WantText("share", "分享")
}

func TestEveryViewHasATabAndAnswersToItsReleasedIDs(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "")
		for name, content := range map[string]string{
			"microscope": "signals", "hidden-space": "depth", "landscape": "descend", "confusion": "confusion-0-0", "compare": "pin",
		} {
			u.OpenView(name)
			u.Node(content)
			apptest.Want(t, "its tab is chosen", u.Node("tab-"+name).On, true)
			u.Inspect()
			u.Click("leave-inside")
			apptest.Want(t, content+" is left", u.Has(content), false)
		}
		u.Click("microscope")
		u.Node("signals")
	})
}

func TestTheTabsOfAWideScreenStayUnderThePointer(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	place := u.Node("view-landscape").Bounds
	for _, name := range []string{"microscope", "landscape", "compare"} {
		u.OpenView(name)
		apptest.Want(t, "a tab beside "+name, u.Node("view-landscape").Bounds, place)
	}
}

func TestNoViewIsAskedToShowDataThatItDoesNotSuit(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "")
		u.Host.Offline = true
		u.Click("microscope")
		u.OpenView("confusion")
		u.Choose("data", "digits")
		u.Node("pad")
		u.FromHeader("playground")
		u.Node("confusion-0-0")
		// Here the data changes under the open view, and then back.
		u.Do("set", `{"data": "digits"}`)
		u.Inspect()
		u.Node("pad")
		u.Handle(ui.Event{Kind: ui.Key, Text: "z", Modifiers: ui.Control})
		u.Wait()
		u.Node("confusion-0-0")
	})
}

func TestWeightsThatAreThrownAwayComeBackByAVisibleUndo(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "layers=2")
		u.Do("train", "5")
		u.OpenView("microscope")
		weight := "weights-0-0"
		if !u.Has(weight) {
			weight = "row-0-0"
		}
		u.TypeInto(weight, "3")
		typed := u.Hash()
		u.Choose("activation", "relu")
		u.WantText("message", "started again")
		u.Inspect()
		u.Click("message-undo")
		apptest.Want(t, "the weights after a new activation and Undo", u.Hash(), typed)

		host := apptest.NewHost()
		host.Files = apptest.SmallMNIST()
		u = apptest.LaunchOn(t, host, display, app.Start{Source: []byte("#data=digits&layers=8&autoplay=false")})
		u.Do("train", "2")
		trained := u.Hash()
		u.Click("reset", "undo")
		apptest.Want(t, "the digits network after Reset and Undo", u.Hash(), trained)
	})
}
