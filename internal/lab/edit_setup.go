package lab

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Set changes settings, the view's and `preset` too. Changes to the view alone are not undo steps.
type Set []scene.Change

// SetTo makes a [Set] from names and values in turn.
func SetTo(namesAndValues ...string) Set { return scene.Changes(namesAndValues...) }

func (c Set) apply(l *Lab) error {
	next, effect, err := l.Scene().With(c...)
	if err != nil {
		return err
	}
	switch {
	case effect == scene.OnView:
		l.revisions.Settings++
		l.revisions.Document++
		l.revisions.Edits++
	case l.race.pinned != nil:
		if next, _, err = l.Scene().Restarted().With(c...); err != nil {
			return err
		}
		l.restart(next, everything, l.race.pinned)
	case effect >= scene.Restarts:
		l.restart(next, everything, nil)
	case effect == scene.Reshapes:
		l.edit(next, everything)
	default:
		l.edit(next, setupOnly)
	}
	if next.Settings.View.Speed != l.settings.View.Speed {
		l.pace.credit = 0
	}
	l.settings.View = next.Settings.View
	return nil
}

// Load replaces the whole scene, its view too, and pauses.
type Load struct{ Scene *scene.Scene }

func (c Load) apply(l *Lab) error {
	l.restart(c.Scene, andTheView, nil)
	l.settings.View = c.Scene.Settings.View
	l.revisions.Settings++
	l.pace.stop()
	return nil
}

// UseImages gives a scene of digits its images. They are no part of the document, so this is no undo step.
type UseImages struct{ Set *data.Set }

func (c UseImages) apply(l *Lab) error {
	if l.Data().Images == nil {
		return words.Errorf("lab.no-images")
	}
	l.begin(l.Scene().WithImages(c.Set))
	l.race = race{}
	return nil
}

// Reset starts again from the same starting weights.
type Reset struct{}

func (Reset) apply(l *Lab) error {
	l.restart(l.Scene().Restarted(), everything, l.race.pinned)
	return nil
}

// NewWeights starts again from other starting weights, with the same points and split.
type NewWeights struct{}

func (NewWeights) apply(l *Lab) error {
	pinned := l.race.pinned
	if pinned != nil {
		pinned = pinned.WithNewWeights()
	}
	l.restart(l.Scene().WithNewWeights(), everything, pinned)
	return nil
}

// restart begins another run, as an undo step, against the pinned scene if there is one.
func (l *Lab) restart(next *scene.Scene, scope scope, pinned *scene.Scene) {
	l.remember(scope)
	if pinned != nil && (next.Settings.Data != pinned.Settings.Data || !sameTask(pinned, next)) {
		pinned = next // Runs on different data have nothing to race for.
	}
	l.dropGoal()
	l.begin(next)
	l.race.restore(pinned, next)
	l.revisions.Edits++
}

// edit goes on with the same run, changed, as an undo step.
func (l *Lab) edit(next *scene.Scene, scope scope) {
	l.remember(scope)
	before := l.setup
	l.change(next, whatChanged(before, next))
	l.race.shareEdit(before, next)
	if l.pace.hasGoal() && l.TrainingSize() == 0 {
		l.pace.stop()
	}
	l.revisions.Edits++
}

// dropGoal forgets a goal that was set in a run which is no longer the present one.
func (l *Lab) dropGoal() {
	if l.pace.hasGoal() {
		l.pace.stop()
	}
}

func whatChanged(before, after *scene.Scene) string {
	if before.Data != after.Data {
		return ChangedPoints
	}
	if changed := learningDifferences(before, after); len(changed) > 0 {
		return changed[0].Name
	}
	return ChangedWeights
}

func learningDifferences(a, b *scene.Scene) []*scene.Setting {
	return slices.DeleteFunc(a.Settings.Differences(&b.Settings), func(s *scene.Setting) bool { return s.Effect == scene.OnView })
}
