package config

import (
	"slices"
	"strings"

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

// Apply makes the changes, and returns the names that were given rather than set by a preset.
func (s *Settings) Apply(changes []Change) (given map[string]bool, err error) {
	given = map[string]bool{}
	preset := ""
	for _, change := range changes {
		name := usertext.Key(change.Name)
		if name == Preset.Name {
			preset, err = Preset.parseChoice(change.Value)
			if err != nil {
				return nil, Preset.Refuse(change.Value)
			}
			continue
		}
		setting := Lookup(name)
		if setting == nil {
			return nil, Unknown(change.Name)
		}
		if err := setting.Set(s, change.Value); err != nil {
			return nil, err
		}
		given[name] = true
	}
	if given["show"] && !given["data"] && s.View.Shows("pad") && !s.LearnsImages() {
		s.Data = Digits
	}
	s.noteEndings(given, false)
	if preset == "" {
		return given, nil
	}
	rest := slices.DeleteFunc(expandPreset(preset, s.Data), func(change Change) bool { return given[change.Name] })
	byPreset, err := s.Apply(rest)
	s.noteEndings(byPreset, true)
	return given, err
}

// Unknown is the error for a name that no setting has.
func Unknown(name string) error {
	names := []string{Preset.Name}
	for _, setting := range Table {
		names = append(names, setting.Name)
	}
	return words.Errorf("scene.unknown-setting", usertext.Quote(name), strings.Join(names, ", "))
}
