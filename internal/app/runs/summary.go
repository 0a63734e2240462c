package runs

import (
	"slices"
	"strconv"

	"glassnet/internal/scene"
	"glassnet/internal/scene/config"
	"glassnet/internal/sweep"
	"glassnet/internal/words"
)

// mainSettings are those by which an experiment is described, even at their defaults.
var mainSettings = []string{"layers", "activation", "optimizer", "rate"}

// summary names a scene's data and the settings that are worth naming, but for those that a plan varies.
func summary(s *scene.Scene, plan *sweep.Plan, language words.Language) string {
	name := sweep.ValueLabel(scene.Lookup("data"), s.Settings.Data, language)
	if s.Data.Table != nil && s.Data.Table.Name != "" {
		name = s.Data.Table.Name
	}
	var parts []string
	if !plan.Varies("data") {
		parts = append(parts, name)
	}
	if !plan.Varies("data") && s.Data.Table != nil && s.Data.Label != "" {
		parts = append(parts, language.Format("runs.columns", s.Data.Label, s.Data.Dims))
	}
	if !plan.Varies("data") && !plan.Varies("samples") && !s.Data.HasImages() {
		parts = append(parts, language.Format("runs.points", s.Data.Len()))
	}
	for _, setting := range scene.Table {
		if isWorthNaming(setting, s, plan) {
			parts = append(parts, sweep.Describe(scene.Changes(setting.Name, setting.Text(&s.Settings)), language))
		}
	}
	return language.Join("runs.list", parts)
}

// isWorthNaming is true of the main settings, and of any other that acts on some of a plan's runs and is not at its default.
func isWorthNaming(setting *scene.Setting, s *scene.Scene, plan *sweep.Plan) bool {
	name := setting.Name
	if setting.Effect == scene.OnView || isIgnoredByAll(name, s, plan) || plan.Varies(name) || plan.Varies(scene.Preset.Name) {
		return false
	}
	changed := setting.Text(&s.Settings) != setting.Default
	switch name {
	case "samples":
		return changed && plan.Varies("data") // Otherwise the points are counted.
	case "data", "stop-epoch", config.Draw:
		return false // The data, the epochs and the repeats are told in other words.
	case "seed":
		return changed && plan.Renew != sweep.NewEverything
	case "output":
		return changed && !s.Data.Regression() && !plan.Varies("data") // Values leave no choice.
	case "penalty-rate":
		return s.Settings.Text("penalty") != "none" || plan.Varies("penalty")
	}
	return changed || slices.Contains(mainSettings, name)
}

// isIgnoredByAll reports whether a setting means nothing for a scene's data, nor for any other that the plan tries.
func isIgnoredByAll(name string, s *scene.Scene, plan *sweep.Plan) bool {
	for _, factor := range plan.Factors {
		if factor.Name != "data" {
			continue
		}
		for _, value := range factor.Values {
			other, _, err := s.With(scene.Changes("data", value)...)
			if err == nil && !other.Ignores(name) {
				return false
			}
		}
	}
	return s.Ignores(name)
}

// description says what all the runs of a sweep have in common, whatever the playground has become since.
func description(s *sweep.Sweep, language words.Language) string {
	plan := s.Plan()
	first, _ := s.StartOf(0)
	parts := []string{summary(first, plan, language)}
	for _, factor := range plan.Factors {
		// Where presets are varied the summary names no setting, but what was turned on holds for them all.
		if change, found := prerequisites[factor.Name]; found && plan.Varies(scene.Preset.Name) {
			parts = append(parts, sweep.Describe(scene.Changes(change.Name, first.Settings.Text(change.Name)), language))
		}
	}
	most, someEndSooner := s.Epochs()
	epochs := strconv.Itoa(most)
	if someEndSooner {
		epochs = language.Format("runs.at-most", most)
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return language.Format("runs.described."+string(plan.Renew), language.Join("runs.list", parts), epochs)
}
