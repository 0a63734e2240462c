package scene

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/config"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/scene/weights"
)

// draft is a changed copy of a scene, which nobody else holds yet. Its methods make its parts fit one another again.
type draft struct{ *Scene }

// With returns the scene as it is after a user changes these settings, and the strongest effect
// among those that really changed.
func (s *Scene) With(changes ...Change) (*Scene, Effect, error) {
	next, err := s.withSettings(changes)
	if err != nil {
		return nil, OnView, err
	}
	effect := OnView
	for _, setting := range s.Settings.Differences(&next.Settings) {
		if next.Data == s.Data && next.Ignores(setting.Name) {
			effect = max(effect, Continues)
		} else {
			effect = max(effect, setting.Effect)
		}
	}
	switch effect {
	case Redraws:
		next.initializeWeights()
	case Restarts:
		next.reshapeFrom(s, nil)
		next = next.Restarted()
	case Reshapes:
		next.reshapeFrom(s, nil)
	}
	if draw, given := drawAmong(changes); given && draw != next.Settings.Draw {
		return next.WithDraw(draw), Redraws, nil
	}
	return next, effect, nil
}

// Override returns the scene with settings given beside it, as flags or edits to a link are.
// It keeps its weights and progress while they fit. Weights that merely follow from the
// settings, or that no longer fit, are initialized anew.
func (s *Scene) Override(changes ...Change) (*Scene, error) {
	next, err := s.withSettings(changes)
	if err != nil {
		return nil, err
	}
	losesBiases := !next.Settings.Bias && (weights.HasBias(s.Network) || weights.HasBias(s.Start))
	if losesBiases || !slices.Equal(next.Shape(), s.Shape()) || s.weightsFollowFromSettings() {
		next.initializeWeights()
	}
	if draw, given := drawAmong(changes); given && (draw != next.Settings.Draw || !s.HasOwnWeights()) {
		next = next.WithDraw(draw)
	}
	return next, nil
}

// WithSetupOf returns the scene's weights and progress under another's settings and points, if they fit.
func (s *Scene) WithSetupOf(other *Scene) (next *Scene, fits bool) {
	changed := *s
	changed.Settings = other.Settings
	changed.Data = other.Data
	if s.Settings.Optimizer != other.Settings.Optimizer {
		changed.Progress = s.Progress.Forgotten()
	}
	draft{&changed}.forgetOutdatedBest(s)
	return &changed, slices.Equal(s.Shape(), other.Shape()) && s.Settings.Bias == other.Settings.Bias
}

func (s *Scene) weightsFollowFromSettings() bool {
	return !s.Progress.Begun() && s.Settings.Draw == 0 && weights.Same(s.Network, s.Start) && s.startIsSeeded()
}

// withSettings returns a copy with new settings and the points that go with them, but the same draw.
// Its weights may not fit.
func (s *Scene) withSettings(changes []Change) (*Scene, error) {
	copied := *s
	next := draft{&copied}
	own := s.KeptPoints
	if s.Settings.Data == OwnPoints {
		own = s.Data
	}
	given, err := next.Settings.ApplyWith(changes, own)
	if err != nil {
		return nil, err
	}
	next.Settings.Draw = s.Settings.Draw
	next.Data = next.pointsAfter(s)
	next.keepOwnPoints(s)
	if next.Settings.Data != s.Settings.Data && !given["what-if"] {
		next.Settings.View.WhatIf = nil // Those cells were of other columns.
	}
	gainsSecondInput := s.Data != nil && s.Data.Dims == 1 && next.Data.Dims == 2
	if gainsSecondInput && !given["features"] {
		next.Settings.Features = slices.Insert(slices.Clone(next.Settings.Features), 1, "y")
	}
	if next.Settings.Optimizer != s.Settings.Optimizer {
		next.Progress = s.Progress.Forgotten()
	}
	next.forgetOutdatedBest(s)
	return next.Scene, next.resolveConflicts(given)
}

// pointsAfter returns the points that the scene's settings call for: those of old, as far as nothing has changed them.
func (s draft) pointsAfter(old *Scene) *data.Set {
	was, now := &old.Settings, &s.Settings
	if old.Data == nil || now.Data != was.Data {
		return s.newPoints()
	}
	generated := data.Find(now.Data) != nil
	switch {
	case generated && (now.Samples != was.Samples || now.Noise != was.Noise || now.Seed != was.Seed):
		return s.newPoints()
	case old.Data.HasImages():
		return old.Data.FirstImages(now.TrainImages) // Images come divided.
	case now.Test != was.Test || now.Seed != was.Seed:
		return old.Data.Divided(s.Split())
	}
	return old.Data
}

// keepOwnPoints sets the user's own points aside when `data` names others, and brings them back with `points`.
func (s draft) keepOwnPoints(old *Scene) {
	hadOwn, hasOwn := old.Settings.Data == OwnPoints, s.Settings.Data == OwnPoints
	if hadOwn && !hasOwn && old.Data.Len() > 0 {
		s.KeptPoints = old.Data
	}
	if s.KeptPoints == nil {
		return
	}
	if s.Settings.Test != old.Settings.Test || s.Settings.Seed != old.Settings.Seed {
		s.KeptPoints = s.KeptPoints.Divided(ownPointsSplit(&s.Settings))
	}
	if hasOwn {
		s.Data = s.KeptPoints
		s.KeptPoints = nil
	}
}

// StillHas reports whether a scene that has kept these points goes on keeping them, or has taken them back.
func StillHas(s *Scene, kept *data.Set) bool {
	return s.KeptPoints != nil || s.Data.Dims == kept.Dims && pointsfile.Diff(kept, s.Data) == nil
}

// newPoints returns those that follow from the settings alone.
func (s draft) newPoints() *data.Set {
	switch s.Settings.Data {
	case Digits:
		return noImages
	case Drawings:
		return noDrawings
	case OwnPoints:
		return data.Empty(2, 2)
	case config.Penguins:
		return data.Penguins().Divided(s.Split())
	}
	generator := data.Find(s.Settings.Data)
	return generator.Generate(s.Settings.Samples, s.Settings.Noise, s.Settings.Seed).Divided(s.Split())
}
