package desk

import (
	"cmp"
	"slices"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Preferences are what the user keeps beside any work.
type Preferences struct {
	Language string `json:"lang,omitempty"`
	// Met lists, for each built-in lesson, the steps whose goals were met. Both count from 1.
	Met map[int][]int `json:"met,omitempty"`
}

// HasMet reports whether the goal of a built-in step was ever met.
func (p *Preferences) HasMet(place workspace.Place) bool {
	return slices.Contains(p.Met[place.Lesson], place.Step)
}

// Meet remembers that the goal of a built-in step was met.
func (d *Desk) Meet(place workspace.Place) {
	p := &d.Preferences
	if p.HasMet(place) {
		return
	}
	if p.Met == nil {
		p.Met = map[int][]int{}
	}
	p.Met[place.Lesson] = append(p.Met[place.Lesson], place.Step)
}

// Language returns the scene's language, or else the user's choice, or else that of the system's tag or locale.
func (d *Desk) Language(system string) words.Language {
	readers := words.Match(cmp.Or(d.Preferences.Language, system))
	return d.present.Lab().View().Lang.Or(readers)
}

// ChooseLanguage makes a language the user's, whatever the scene asks for.
func (d *Desk) ChooseLanguage(language words.Language) {
	d.Preferences.Language = language.String()
	_ = d.present.Apply(lab.SetTo("lang", scene.ReadersLang.String())) // It is valid.
}
