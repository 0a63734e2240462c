package scene

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene/weights"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Change gives a setting, or `preset`, a value as text.
type Change struct{ Name, Value string }

// Changes makes a list of changes from names and values in turn.
func Changes(namesAndValues ...string) []Change {
	var changes []Change
	for pair := range slices.Chunk(namesAndValues, 2) {
		changes = append(changes, Change{Name: pair[0], Value: pair[1]})
	}
	return changes
}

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
	return &changed, slices.Equal(s.Shape(), other.Shape()) && s.Settings.Bias == other.Settings.Bias
}

func (s *Scene) weightsFollowFromSettings() bool {
	return !s.Progress.Begun() && s.Draw == 0 && weights.Same(s.Network, s.Start) && s.startIsSeeded()
}

// withSettings returns a copy with new settings and the points that go with them. Its weights may not fit.
func (s *Scene) withSettings(changes []Change) (*Scene, error) {
	next := *s
	given, err := next.Settings.apply(changes)
	if err != nil {
		return nil, err
	}
	next.Data = next.pointsAfter(s)
	next.keepOwnPoints(s)
	gainsSecondInput := s.Data != nil && s.Data.Dims == 1 && next.Data.Dims == 2
	if gainsSecondInput && !given["features"] {
		next.Settings.Features = slices.Insert(slices.Clone(next.Settings.Features), 1, "y")
	}
	if next.Settings.Optimizer != s.Settings.Optimizer {
		next.Progress = s.Progress.Forgotten()
	}
	return &next, next.resolveConflicts(given)
}

// pointsAfter returns the points that the scene's settings call for: those of old, as far as nothing has changed them.
func (s *Scene) pointsAfter(old *Scene) *data.Set {
	was, now := &old.Settings, &s.Settings
	if old.Data == nil || now.Data != was.Data {
		return s.newPoints()
	}
	generated := data.Find(now.Data) != nil
	switch {
	case generated && (now.Samples != was.Samples || now.Noise != was.Noise || now.Seed != was.Seed):
		return s.newPoints()
	case old.Data.HasImages():
		return old.Data // Images come divided.
	case now.Test != was.Test || now.Seed != was.Seed:
		return old.Data.Divided(s.Split())
	}
	return old.Data
}

// keepOwnPoints sets the user's own points aside when `data` names others, and brings them back with `points`.
func (s *Scene) keepOwnPoints(old *Scene) {
	hadOwn, hasOwn := old.Settings.Data == OwnPoints, s.Settings.Data == OwnPoints
	if hadOwn && !hasOwn && old.Data.Len() > 0 {
		s.KeptPoints = old.Data
	}
	if s.KeptPoints == nil {
		return
	}
	if s.Settings.Test != old.Settings.Test || s.Settings.Seed != old.Settings.Seed {
		s.KeptPoints = s.KeptPoints.Divided(s.ownPointsSplit())
	}
	if hasOwn {
		s.Data = s.KeptPoints
		s.KeptPoints = nil
	}
}

// newPoints returns those that follow from the settings alone.
func (s *Scene) newPoints() *data.Set {
	switch s.Settings.Data {
	case Digits:
		return noImages
	case OwnPoints:
		return data.Empty(2, 2)
	case penguins:
		return data.Penguins().Divided(s.Split())
	}
	generator := data.Find(s.Settings.Data)
	return generator.Generate(s.Settings.Samples, s.Settings.Noise, s.Settings.Seed).Divided(s.Split())
}

// apply makes the changes, and returns the names that were given rather than set by a preset.
func (s *Settings) apply(changes []Change) (given map[string]bool, err error) {
	given = map[string]bool{}
	preset := ""
	for _, change := range changes {
		name := usertext.Key(change.Name)
		if name == Preset.Name {
			preset, err = Preset.parseChoice(change.Value)
			if err != nil {
				return nil, Preset.refuse(change.Value)
			}
			continue
		}
		setting := Lookup(name)
		if setting == nil {
			return nil, unknownSetting(change.Name)
		}
		if err := setting.set(s, change.Value); err != nil {
			return nil, err
		}
		given[name] = true
	}
	if given["show"] && !given["data"] && s.View.Shows("pad") {
		s.Data = Digits
	}
	if preset == "" {
		return given, nil
	}
	rest := slices.DeleteFunc(expandPreset(preset, s.Data), func(change Change) bool { return given[change.Name] })
	_, err = s.apply(rest)
	return given, err
}

func unknownSetting(name string) error {
	names := []string{Preset.Name}
	for _, setting := range Table {
		names = append(names, setting.Name)
	}
	return words.Errorf("scene.unknown-setting", usertext.Quote(name), strings.Join(names, ", "))
}
