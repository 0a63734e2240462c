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
	// Met lists, for each built-in lesson, the steps whose goals were met, by the numbers of their links.
	Met map[int][]int `json:"met,omitempty"`
	// Welcomed says that the user has closed the welcome, or taken up one of its offers.
	Welcomed bool `json:"welcomed,omitempty"`
	// Draft is the assignment that Make a task is building, or nil.
	Draft *assignment.Draft `json:"draft,omitempty"`
	// DraftTime is when the draft was last changed, in milliseconds since 1970.
	DraftTime int64 `json:"draft_time,omitempty"`
	// DraftRemoval outlasts the dialog Make a task, but not the window.
	DraftRemoval DraftRemoval `json:"-"`
}

// mergeDraft takes the stored draft unless this one is later, since another window may have gone on with it.
func (p *Preferences) mergeDraft(stored *Preferences) {
	if p.Draft == nil || stored.DraftTime > p.DraftTime {
		p.Draft = stored.Draft
		p.DraftTime = stored.DraftTime
	}
}

// HasMet reports whether the goal of a built-in step was ever met.
func (p *Preferences) HasMet(place workspace.Place) bool {
	step := &lesson.BuiltIn(words.English)[place.Lesson-1].Steps[place.Step-1]
	return p.has(lesson.LinkTo(place.Lesson, place.Step)) || slices.ContainsFunc(step.Links, p.has)
}

func (p *Preferences) has(link lesson.Link) bool {
	return slices.Contains(p.Met[link.Lesson], link.Number)
}

func (p *Preferences) meet(link lesson.Link) {
	if p.Met == nil {
		p.Met = map[int][]int{}
	}
	if !p.has(link) {
		p.Met[link.Lesson] = append(p.Met[link.Lesson], link.Number)
	}
}

// Meet remembers that the goal of a built-in step was met.
func (d *Desk) Meet(place workspace.Place) {
	if !d.Preferences.HasMet(place) {
		d.Preferences.meet(lesson.LinkTo(place.Lesson, place.Step))
		d.savePreferences()
	}
}

// mergePreferences adds those that the store has read. Damaged ones count as none.
func (d *Desk) mergePreferences() {
	var stored struct {
		Preferences
		// MetByPlace is Met as it was written while steps were named by their places.
		MetByPlace map[int][]int `json:"done"`
	}
	_ = json.Unmarshal(d.store.Preferences(), &stored)
	d.Preferences.Language = cmp.Or(d.Preferences.Language, stored.Language)
	d.Preferences.Welcomed = d.Preferences.Welcomed || stored.Welcomed
	d.Preferences.mergeDraft(&stored.Preferences)
	for number, steps := range stored.Met {
		for _, step := range steps {
			d.Preferences.meet(lesson.Link{Lesson: number, Number: step})
		}
	}
	for number, steps := range stored.MetByPlace {
		for _, step := range steps {
			d.Preferences.meet(lesson.LinkOfStoredPlace(number, step))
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
