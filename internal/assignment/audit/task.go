// Package audit checks that a run was made under a task's rules. It trusts nothing in the run: it starts from the
// teacher's scene, allows only the edits that the task offers, and trains again.
package audit

import (
	"slices"

	"glassnet/internal/scene"
	"glassnet/internal/scene/config"
	"glassnet/internal/words"
)

// What a task may offer beside the settings.
const (
	NewWeights = "new-weights"
	Weights    = "weight"
	Tools      = "tools"
)

// Task is where a student begins, and what they may change.
type Task struct {
	Scene *scene.Scene
	// Personal says that the scene's seed is that of one student.
	Personal bool

	offered []string
}

// NewTask returns the task that offers these controls. The control `preset` offers each setting that a preset changes.
func NewTask(start *scene.Scene, controls []string) Task {
	t := Task{Scene: start, offered: slices.Clone(controls)}
	if t.Offers(scene.Preset.Name) {
		t.offered = append(t.offered, changedByPresets(start)...)
	}
	if t.Offers(NewWeights) {
		t.offered = append(t.offered, config.Draw)
	}
	return t
}

func changedByPresets(s *scene.Scene) (names []string) {
	for _, preset := range scene.Preset.Choices {
		changed, _, err := s.With(scene.Change{Name: scene.Preset.Name, Value: preset})
		if err != nil {
			continue // Nor can a student choose it.
		}
		for _, setting := range s.Settings.LearningDifferences(&changed.Settings) {
			names = append(names, setting.Name)
		}
	}
	return names
}

// Offers reports whether a student may change a setting, or use one of the other controls.
func (t Task) Offers(name string) bool { return slices.Contains(t.offered, name) }

// Unoffered returns a setting in which a scene differs from the task's without its leave, or "".
func (t Task) Unoffered(s *scene.Scene) string {
	for _, setting := range t.Scene.Settings.LearningDifferences(&s.Settings) {
		if !t.allows(setting.Name, &s.Settings) {
			return setting.Name
		}
	}
	return ""
}

// allows also knows the settings that change by themselves when an offered control is used.
func (t Task) allows(name string, settings *scene.Settings) bool {
	switch {
	case t.Offers(name):
		return true
	case name == "data":
		return settings.Data == scene.OwnPoints && t.Offers(Tools)
	case name == config.Draw:
		return settings.Draw == 0 && t.offersEffect(scene.Redraws)
	}
	return false
}

func (t Task) offersEffect(effect scene.Effect) bool {
	return slices.ContainsFunc(t.offered, func(name string) bool {
		setting := scene.Lookup(name)
		return setting != nil && setting.Effect == effect
	})
}

// mayRedraw reports whether any of the task's controls leads to weights from the seed.
func (t Task) mayRedraw() bool {
	return t.offersEffect(scene.Redraws) || t.offersEffect(scene.Reshapes) || t.Offers("output")
}

// Named returns the words for a setting, or for one of the other controls.
func Named(control string) error {
	if scene.Lookup(control) == nil && control != scene.Preset.Name {
		return words.Errorf("control." + control)
	}
	return words.Errorf("setting." + control)
}

func notOffered(control string) error { return words.Errorf("audit.not-offered", Named(control)) }
