package desk

import (
	"cmp"
	"encoding/json"
	"slices"

	"glassnet/internal/assignment"
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Preferences are what the user keeps beside any work.
type Preferences struct {
	Language string `json:"lang,omitempty"`
	// Met lists, for each built-in lesson, the steps whose goals were met. Both count from 1.
	Met map[int][]int `json:"done,omitempty"`
	// Draft is the assignment that Make a task is building, or nil.
	Draft *assignment.Draft `json:"draft,omitempty"`
}

// HasMet reports whether the goal of a built-in step was ever met.
func (p *Preferences) HasMet(place workspace.Place) bool {
	return slices.Contains(p.Met[place.Lesson], place.Step)
}

func (p *Preferences) meet(place workspace.Place) {
	if p.Met == nil {
		p.Met = map[int][]int{}
	}
	if !p.HasMet(place) {
		p.Met[place.Lesson] = append(p.Met[place.Lesson], place.Step)
	}
}

// Meet remembers that the goal of a built-in step was met.
func (d *Desk) Meet(place workspace.Place) {
	if !d.Preferences.HasMet(place) {
		d.Preferences.meet(place)
		d.savePreferences()
	}
}

// mergePreferences adds those that the store has read. Damaged ones count as none.
func (d *Desk) mergePreferences() {
	var stored struct {
		Preferences
		// FirstMet is Met as the first release wrote it, whose lessons had fewer steps.
		FirstMet map[int][]int `json:"met"`
	}
	_ = json.Unmarshal(d.store.Preferences(), &stored)
	d.Preferences.Language = cmp.Or(d.Preferences.Language, stored.Language)
	d.Preferences.Draft = cmp.Or(d.Preferences.Draft, stored.Draft)
	for number, steps := range stored.Met {
		for _, step := range steps {
			d.Preferences.meet(workspace.Place{Lesson: number, Step: step})
		}
	}
	for number, steps := range stored.FirstMet {
		for _, step := range steps {
			var now workspace.Place
			now.Lesson, now.Step = lesson.FromFirstRelease(number, step)
			d.Preferences.meet(now)
		}
	}
}

// savePreferences writes at once, since the page may be about to go, and again with what other windows have saved.
func (d *Desk) savePreferences() {
	if d.store == nil {
		return
	}
	write := func() {
		content, _ := json.Marshal(d.Preferences) // It always encodes.
		// Storage that fails is reported by the save of the work.
		d.store.SavePreferences(content, func(error) {})
	}
	d.store.ReadPreferences(func() {
		d.mergePreferences()
		write()
	})
	write()
}

// Language returns the scene's language, or else the user's choice, or else that of the system's tag or locale.
func (d *Desk) Language(system string) words.Language {
	readers := words.Match(cmp.Or(d.Preferences.Language, system))
	return d.present.work.Lab().View().Lang.Or(readers)
}

// ChooseLanguage makes a language the user's, whatever the scene asks for.
func (d *Desk) ChooseLanguage(language words.Language) {
	d.Preferences.Language = language.String()
	_ = d.present.work.Apply(lab.SetTo("lang", scene.ReadersLang.String())) // It is valid.
	d.savePreferences()
}
