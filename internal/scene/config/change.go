package config

import (
	"slices"
	"strings"

	"glassnet/internal/data"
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
	return s.ApplyWith(changes, nil)
}

// ApplyWith is Apply for a scene that has points of the user's own, or nil. A preset suits itself to a table's size.
func (s *Settings) ApplyWith(changes []Change, own *data.Set) (given map[string]bool, err error) {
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
	expanded := expandPreset(preset, s.Data)
	if preset != "classic" && s.Data == OwnPoints && own != nil && own.Table != nil {
		expanded = append(expanded, bestForTable(own)...)
	}
	rest := slices.DeleteFunc(expanded, func(change Change) bool { return given[change.Name] })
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
