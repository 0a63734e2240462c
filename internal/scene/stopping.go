package scene

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/best"
	"glassnet/internal/words"
)

// StoppedSubject is the subject of the edit that records where patience ran out.
const StoppedSubject = "stopped"

// EarlyStop returns the edit that records where patience ran out. It changes nothing: training itself brings
// the best weights back, and so a replay does too.
func EarlyStop(at Position) *Edit { return &Edit{At: at, stopped: true} }

// ValidationPoints tells for each point whether it is set aside to judge by. It is nil where none can be.
func (s *Scene) ValidationPoints() []bool {
	if s.Settings.Validation == 0 {
		return nil
	}
	return s.Data.SetAside(data.Split{Percent: s.Settings.Validation, Seed: s.Settings.Seed, Keep: 1})
}

// WithoutPresetEndings returns the scene for a run whose length is given: `stop-epoch` and `patience` are off where
// it was a preset that set them.
func (s *Scene) WithoutPresetEndings() *Scene {
	next := *s
	next.Settings.DropPresetEndings()
	return &next
}

// resolvePatience switches early stopping off where there is nothing to judge by.
func (s draft) resolvePatience(given bool) error {
	if s.Settings.Patience == 0 || s.Settings.Validation > 0 {
		return nil
	}
	if given {
		return words.Errorf("scene.patience-needs-validation")
	}
	s.Settings.Patience = 0
	return nil
}

// forgetOutdatedBest drops the best epoch where its loss cannot be compared with those to come.
func (s draft) forgetOutdatedBest(old *Scene) {
	changesTheLoss := func(setting *Setting) bool { return setting.Effect > Continues }
	if s.Data != old.Data || slices.ContainsFunc(old.Settings.Differences(&s.Settings), changesTheLoss) {
		s.Progress.Best = best.Record{}
	}
}
