package runs

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// tableDistinctions says what sets a scene's table apart from those of the others: its file, its label and its inputs.
// No setting tells of these, and yet they move a score more than most. It is empty where all the tables are alike.
func tableDistinctions(own *data.Set, all []*scene.Scene, language words.Language) []string {
	if own.Table == nil {
		return nil
	}
	var otherFile, otherColumns bool
	var lacking []string
	for _, s := range all {
		other := s.Data
		if other.Table == nil {
			continue
		}
		otherFile = otherFile || other.Table.Name != own.Table.Name
		otherColumns = otherColumns || other.Label != own.Label || !slices.Equal(other.Columns, own.Columns)
		for _, name := range other.Columns {
			if name != own.Label && !slices.Contains(own.Columns, name) && !slices.Contains(lacking, name) {
				lacking = append(lacking, name)
			}
		}
	}
	var parts []string
	if otherFile && own.Table.Name != "" {
		parts = append(parts, own.Table.Name)
	}
	if otherColumns && own.Label != "" {
		parts = append(parts, language.Format("runs.columns", own.Label, own.Dims))
	}
	if len(lacking) > 0 {
		parts = append(parts, without(lacking, language))
	}
	return parts
}

// without names the first few of the inputs that a run lacks.
func without(names []string, language words.Language) string {
	const mostNamed = 4
	list := language.Join("sweep.list", names[:min(len(names), mostNamed)])
	if len(names) > mostNamed {
		return language.Format("runs.without-more", list, len(names)-mostNamed)
	}
	return language.Format("runs.without", list)
}
