package workspace

import (
	"encoding/json"
	"maps"
	"strings"

	"glassnet/internal/scene"
)

// Choice returns a small choice that the user has made inside a view, or "" for none. It may come from a file, so
// its reader takes any text that it does not know for "".
func (w *Workspace) Choice(name string) string { return w.choices[name] }

// SetChoice keeps such a choice with the work. The empty text forgets it.
func (w *Workspace) SetChoice(name, text string) {
	if w.choices[name] == text {
		return
	}
	choices := map[string]string{}
	maps.Copy(choices, w.choices)
	delete(choices, name)
	if text != "" {
		choices[strings.Clone(name)] = strings.Clone(text) // A pass's texts do not last.
	}
	w.choices = choices
	w.changes++
}

// restoredChoices returns the choices that a scene holds. Those that say where the work is shown stay as in present.
func restoredChoices(s *scene.Scene, present map[string]string) map[string]string {
	screen := savedScreen{}
	_ = json.Unmarshal(s.Workspace, &screen) // What is missing or damaged has no choices.
	choices := map[string]string{}
	maps.Copy(choices, screen.Choices)
	for _, name := range []string{GalleryChoice, placeChoice} {
		if text := present[name]; text != "" {
			choices[name] = text
		}
	}
	return choices
}
