package app

import (
	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// activity is a tab of the header. Each has a lab of its own, which waits while another is in use.
type activity uint8

const (
	playing activity = iota
	learning
	reading
)

var activityIDs = [...]string{playing: "playground", learning: "lessons", reading: "digits"}

// parked is an activity that is not on the screen.
type parked struct {
	lab   *lab.Lab
	saver saver
	key   string // of its autosave
}

func activityOf(settings *scene.Settings) activity {
	if settings.Data == scene.Digits {
		return reading
	}
	return playing
}

func (a *App) activity() activity {
	if a.course.active {
		return learning
	}
	return activityOf(a.lab.Settings())
}

func (a *App) onDigits() bool { return a.lab.Data().Images != nil }

// switchTo parks the present activity, and goes on with another where it was left.
func (a *App) switchTo(target activity) {
	if target == a.activity() || a.embedded {
		a.course.active = target == learning
		return
	}
	a.Flush()
	view := *a.lab.View()
	a.parked[a.activity()] = parked{a.lab, a.saver, a.saver.key()}
	a.course.active = target == learning
	if next := a.parked[target]; next.lab != nil {
		a.parked[target], a.lab, a.saver = parked{}, next.lab, next.saver
		a.saver.own(next.key)
		a.forgetScene()
	} else {
		a.saver = saver{keeper: a.saver.keeper, failed: a.saver.failed}
		a.saver.own("")
		a.begin(a.resume(target))
	}
	a.setView("theme", view.Theme.String(), "lang", view.Lang.String())
	a.digits.yours = a.onDigits() && a.lab.Position() != lab.Position{}
	a.inside.open, a.tab, a.stale = nil, "", true
	a.refreshModel()
}

// freshScene is what an activity begins with.
func freshScene(of activity) *scene.Scene {
	changes := [...][]string{playing: nil, learning: {"autoplay", "false"}, reading: {"data", scene.Digits, "preset", "best", "autoplay", "false", "speed", "max"}}
	s, _ := scene.New(scene.Changes(changes[of]...)...) // They are valid.
	return s
}
