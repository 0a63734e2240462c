package analysis

import (
	"strings"

	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Remedy is what a finding offers: changes of setting, and what to do after them.
type Remedy struct {
	Changes []scene.Change
	Then    Sequel
}

// Sequel is what a remedy does once its settings are changed.
type Sequel int

// The sequels.
const (
	GoOn       Sequel = iota
	Restart           // from the same starting weights
	NewWeights        // restart from others
	Pause
)

// on returns the scene that the remedy leads to, and the words for that.
func (r Remedy) on(before *scene.Scene) (*scene.Scene, remedyLabel, error) {
	after, effect, err := before.With(r.Changes...)
	if err != nil {
		return nil, remedyLabel{}, err
	}
	// The label is made from what really differs, so that it leaves out no side effect.
	label := remedyLabel{sequel: r.Then}
	for _, setting := range before.Settings.Differences(&after.Settings) {
		if setting.Name != "draw" { // The label says that the weights are new.
			label.changes = append(label.changes, scene.Change{Name: setting.Name, Value: setting.Text(&after.Settings)})
		}
	}
	if effect == scene.Redraws {
		label.sequel = NewWeights
	}
	switch r.Then {
	case Restart:
		after = after.Restarted()
	case NewWeights:
		after = after.WithNewWeights()
	}
	return after, label, nil
}

// remedyLabel names each change that a remedy makes, as the screen does.
type remedyLabel struct {
	changes []scene.Change
	sequel  Sequel
	texts   map[words.Language]string // those asked for so far
}

func (l *remedyLabel) in(language words.Language) string {
	if l.texts == nil {
		l.texts = map[words.Language]string{}
	}
	if l.texts[language] == "" {
		l.texts[language] = l.compose(language)
	}
	return l.texts[language]
}

func (l *remedyLabel) compose(language words.Language) string {
	var named []string
	for _, change := range l.changes {
		named = append(named, language.Format("remedy.change", nameText(change, language), valueText(change, language)))
	}
	list := strings.Join(named, language.Get("remedy.between-changes"))
	switch {
	case l.sequel == NewWeights && list == "":
		return language.Get("remedy.new-weights")
	case l.sequel == NewWeights:
		return language.Format("remedy.new-weights-with", list)
	case l.sequel == Restart && list == "":
		return language.Get("remedy.restart")
	case l.sequel == Restart:
		return language.Format("remedy.restart-with", list)
	}
	return language.Format("remedy.go-on-with", list)
}

// nameText names the setting. The layers go by their neurons, since "Layers = 8" would read as eight layers.
func nameText(change scene.Change, language words.Language) string {
	if change.Name == "layers" {
		return language.Get("remedy.neurons")
	}
	return language.Get("setting." + change.Name)
}

func valueText(change scene.Change, language words.Language) string {
	switch scene.Lookup(change.Name).Kind {
	case scene.KindBool:
		if change.Value == "true" {
			return language.Get("remedy.on")
		}
		return language.Get("remedy.off")
	case scene.KindChoice, scene.KindChoices:
		choices := strings.Split(change.Value, ",")
		for i, choice := range choices {
			choices[i] = language.Get("setting." + change.Name + "." + choice)
		}
		return strings.Join(choices, ",")
	}
	return change.Value
}
