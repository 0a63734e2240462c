package app

import (
	"cmp"
	"encoding/json"
	"slices"

	"glassnet/internal/scene"
	"glassnet/internal/words"
)

const preferencesKey = "preferences"

// preferences are what the user keeps beside any scene.
type preferences struct {
	Language string `json:"lang,omitempty"`
	// Met lists, for each built-in lesson, the steps whose goals were met. Both count from 1.
	Met map[int][]int `json:"met,omitempty"`
}

// readPreferences adds those in the store, which another window may have written. Damaged ones count as none.
func (a *App) readPreferences() {
	var stored preferences
	if keeper := a.saver.keeper; keeper != nil {
		content, _ := keeper.Store.Read(preferencesKey)
		_ = json.Unmarshal(content, &stored)
	}
	a.preferences.Language = cmp.Or(a.preferences.Language, stored.Language)
	for lesson, steps := range stored.Met {
		for _, step := range steps {
			a.preferences.meet(lesson, step)
		}
	}
}

func (a *App) savePreferences() {
	if keeper := a.saver.keeper; keeper != nil {
		a.readPreferences()
		content, _ := json.Marshal(a.preferences) // It always encodes.
		a.noteSaving(keeper.Store.Write(preferencesKey, content))
	}
}

func (p *preferences) hasMet(lesson, step int) bool { return slices.Contains(p.Met[lesson], step) }

func (p *preferences) meet(lesson, step int) {
	if p.Met == nil {
		p.Met = map[int][]int{}
	}
	if !p.hasMet(lesson, step) {
		p.Met[lesson] = append(p.Met[lesson], step)
	}
}

// followLanguage uses the scene's language, or else the user's choice, or else the system's.
func (a *App) followLanguage() {
	tag := cmp.Or(a.preferences.Language, a.systemLanguage)
	if a.lab != nil && a.lab.View().Lang != scene.ReadersLang {
		tag = a.lab.View().Lang.String()
	}
	if tag != a.language {
		a.language, a.settings.options, a.network.options = tag, nil, connectionOptions{}
		words.Use(tag)
		a.ui.Scratch.Language = words.Current()
	}
}

func (a *App) switchLanguage() {
	a.preferences.Language = (1 - words.Current()).String()
	a.setView("lang", "auto")
	a.savePreferences()
}
