package runs

import (
	"slices"
	"strconv"

	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/internal/words"
)

// mainSettings are those by which an experiment is described.
var mainSettings = []string{"layers", "activation", "optimizer", "rate"}

// summary names a scene's data and its main settings, but for those that a plan varies.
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
	for _, setting := range mainSettings {
		if !plan.Varies(setting) && !plan.Varies(scene.Preset.Name) {
			parts = append(parts, sweep.Describe(scene.Changes(setting, s.Settings.Text(setting)), language))
		}
	}
	return language.Join("runs.list", parts)
}

// description says what all the runs of a sweep have in common, whatever the playground has become since.
func description(s *sweep.Sweep, language words.Language) string {
	plan := s.Plan()
	first, _ := s.StartOf(0)
	parts := []string{summary(first, plan, language)}
	for _, factor := range plan.Factors {
		if change, found := prerequisites[factor.Name]; found && !plan.Varies(change.Name) {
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
