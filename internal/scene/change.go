package scene

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// Change gives a setting, or `preset`, a value as text.
type Change struct{ Name, Value string }

// Changes makes a list of changes from names and values in turn.
func Changes(namesAndValues ...string) []Change {
	var changes []Change
	for pair := range slices.Chunk(namesAndValues, 2) {
		changes = append(changes, Change{pair[0], pair[1]})
	}
	return changes
}

// With returns the scene as it is after a user changes these settings, and the strongest effect
// among those that really changed.
func (s *Scene) With(changes ...Change) (*Scene, Effect, error) {
	next, err := s.resettled(changes)
	if err != nil {
		return nil, OnView, err
	}
	effect := OnView
	for _, setting := range s.Settings.Differences(&next.Settings) {
		if next.Data == s.Data && next.Settings.Ignores(setting.Name) {
			effect = max(effect, Continues)
		} else {
			effect = max(effect, setting.Effect)
		}
	}
	switch effect {
	case Redraws:
		next.redrawn()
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
// settings, or that no longer fit, are drawn anew.
func (s *Scene) Override(changes ...Change) (*Scene, error) {
	next, err := s.resettled(changes)
	if err != nil {
		return nil, err
	}
	fits := slices.Equal(next.Shape(), s.Shape()) && (next.Settings.Bias || !hasBias(s.Network) && !hasBias(s.Start))
	if !fits || !s.hasOwnWeights() {
		next.redrawn()
	}
	return next, nil
}

func (s *Scene) hasOwnWeights() bool {
	return s.Progress.Begun() || s.Draw > 0 || !sameLayers(s.Network, s.Start) || !s.startIsDrawn()
}

// resettled returns a copy with new settings and the points that go with them. Its weights may not fit.
func (s *Scene) resettled(changes []Change) (*Scene, error) {
	next := *s
	given, err := next.Settings.apply(changes)
	if err != nil {
		return nil, err
	}
	was, now := &s.Settings, &next.Settings
	generator := data.Find(now.Data)
	otherData := s.Data == nil || now.Data != was.Data
	switch {
	case now.Data == Digits:
		if otherData {
			next.Data = noImages
		}
	case now.Data == penguins && otherData:
		next.Data = data.Penguins().Divided(next.Split())
	case generator == nil && otherData:
		next.Data = data.Empty(2, 2)
	case generator != nil && (otherData || now.Samples != was.Samples || now.Noise != was.Noise || now.Seed != was.Seed):
		next.Data = generator.Generate(now.Samples, now.Noise, now.Seed).Divided(next.Split())
	case now.Test != was.Test || now.Seed != was.Seed:
		next.Data = s.Data.Divided(next.Split())
	}
	if s.Data != nil && s.Data.Dims == 1 && next.Data.Dims == 2 && !given["features"] {
		now.Features = slices.Insert(slices.Clone(now.Features), 1, "y")
	}
	if now.Optimizer != was.Optimizer {
		next.Progress = s.Progress.Forgotten()
	}
	return &next, next.settle(given)
}

// apply makes the changes, and returns the names that were given rather than set by a preset.
func (s *Settings) apply(changes []Change) (given map[string]bool, err error) {
	given = map[string]bool{}
	preset := ""
	for _, change := range changes {
		name := plainName(change.Name)
		if name == Preset.Name {
			var known bool
			if preset, known = Preset.parseChoice(fold(change.Value)); !known {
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
	_, err = s.apply(slices.DeleteFunc(expandPreset(preset, s.Data), func(c Change) bool { return given[c.Name] }))
	return given, err
}

func plainName(name string) string { return strings.ReplaceAll(fold(name), "_", "-") }

func unknownSetting(name string) error {
	names := []string{Preset.Name}
	for _, setting := range Table {
		names = append(names, setting.Name)
	}
	return words.Errorf("scene.unknown-setting", quote(name), strings.Join(names, ", "))
}

// WithSetupOf returns the scene's weights and progress under another's settings and points, if they fit.
func (s *Scene) WithSetupOf(other *Scene) (next *Scene, fits bool) {
	next = &Scene{other.Settings, other.Data, s.Draw, s.Start, s.Network, s.Progress}
	if s.Settings.Optimizer != other.Settings.Optimizer {
		next.Progress = s.Progress.Forgotten()
	}
	return next, slices.Equal(s.Shape(), other.Shape()) && s.Settings.Bias == other.Settings.Bias
}
