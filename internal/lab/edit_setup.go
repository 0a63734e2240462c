package lab

import (
	"glassnet/internal/data"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Set changes settings, the view's and `preset` too. Changes to the view alone are not undo steps.
// Nothing can be learnt from the weights of a run that has exploded, so there the change is made
// to the best weights that the run has had, or else to its starting weights. Drawings are learnt again, as by [UseDrawings].
type Set []scene.Change

// SetTo makes a [Set] from names and values in turn.
func SetTo(namesAndValues ...string) Set { return scene.Changes(namesAndValues...) }

func (c Set) apply(l *Lab) error {
	present := l.present()
	next, effect, err := present.With(c...)
	if err != nil {
		return err
	}
	switch {
	case effect == scene.OnView:
		l.revisions.Edits++
	case present.Data.Drawn() && next.Data.Drawn():
		l.learnAgain(next)
	case effect >= scene.Restarts && !l.Pinned():
		l.restart(next, nil, runStep)
	case l.Pinned():
		l.restart(c.on(present.Restarted()), l.comparison.pinned, runStep)
	case l.timeline.Exploded():
		c.afterDivergence(l, present)
	default:
		l.edit(next, runStep)
	}
	l.setView(next.Settings.View)
	return nil
}

// on makes changes that a scene with the same settings and points has already accepted.
func (c Set) on(s *scene.Scene) *scene.Scene {
	next, _, _ := s.With(c...)
	return next
}

func (c Set) afterDivergence(l *Lab, present *scene.Scene) {
	l.remember(runStep)
	if l.timeline.SeekLowestLoss() {
		if sound, fits := l.Run().Scene().WithSetupOf(present); fits {
			l.change(c.on(sound))
			return
		}
	}
	l.open(c.on(present.Restarted()), nil)
	l.revisions.Discards++
}

// Load replaces the whole scene, its view too, and pauses.
type Load struct{ Scene *scene.Scene }

func (c Load) apply(l *Lab) error {
	l.restart(c.Scene, c.Scene.Pinned, loadStep)
	l.workspace = c.Scene.Workspace
	l.setView(c.Scene.Settings.View)
	l.pace.stop()
	return nil
}

// LoadAndSwap is a [Load] that also replaces something which the caller keeps beside the lab.
type LoadAndSwap struct {
	Scene *scene.Scene
	// Swap exchanges that with what it replaces. It is called at once, and at each undo and redo of the step.
	Swap func()
}

func (c LoadAndSwap) apply(l *Lab) error {
	l.endGesture()
	if err := (Load{Scene: c.Scene}).apply(l); err != nil {
		return err
	}
	l.undo.past[len(l.undo.past)-1].swap = c.Swap
	c.Swap()
	return nil
}

// UseImages gives a scene of digits its images. They are no part of the document, so this is no undo step.
// Other images than its journal names begin a new journal.
type UseImages struct{ Set *data.Set }

func (c UseImages) apply(l *Lab) error {
	if !l.Data().HasImages() {
		return words.Errorf("lab.no-images")
	}
	s := l.Scene().WithImages(c.Set)
	l.timeline.Open(s)
	l.comparison = newComparison(s.Pinned, s)
	return nil
}

// Reset starts again from the same starting weights.
type Reset struct{}

func (Reset) apply(l *Lab) error {
	l.restart(l.present().Restarted(), l.comparison.pinned, runStep)
	return nil
}

// NewWeights starts again from other starting weights, with the same points and split.
type NewWeights struct{}

func (NewWeights) apply(l *Lab) error {
	pinned := l.comparison.pinned
	if pinned != nil {
		pinned = pinned.WithNewWeights()
	}
	l.restart(l.present().WithNewWeights(), pinned, runStep)
	return nil
}

// UseRemedy does what a finding of the diagnosis offers, as one undo step.
type UseRemedy struct{ Remedy analysis.Remedy }

func (c UseRemedy) apply(l *Lab) error {
	if l.gesture == nil {
		l.beginGesture()
		defer l.endGesture()
	}
	startsAgain := c.Remedy.Then == analysis.Restart || c.Remedy.Then == analysis.NewWeights
	resumes := l.Run().Stopped() || startsAgain && l.Run().Ending() != nil
	if err := Set(c.Remedy.Changes).apply(l); err != nil {
		return err
	}
	if resumes {
		l.pace.mode = playing // The user did not ask for that pause.
	}
	switch c.Remedy.Then {
	case analysis.GoOn:
		return Play{}.apply(l) // Its button says "Go on", and nothing changes until the run does.
	case analysis.Restart:
		return Reset{}.apply(l)
	case analysis.NewWeights:
		return NewWeights{}.apply(l)
	case analysis.Pause:
		return Pause{}.apply(l)
	}
	return nil
}
