package importer

import (
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/words"
)

// summarize says what a table has given, what was passed over, and whether Save could keep it all.
func summarize(s *scene.Scene, result *table.Result, language words.Language) string {
	lines := []string{countPoints(s.Data, language)}
	if result.Filled > 0 {
		lines = append(lines, language.Format("import.filled", result.Filled))
	}
	for _, warning := range result.Warnings {
		lines = append(lines, language.Explain(warning))
	}
	if warning := s.CheckPointsFit(); warning != nil {
		lines = append(lines, language.Explain(warning))
	}
	return strings.Join(lines, "\n")
}

func countPoints(set *data.Set, language words.Language) string {
	if set.Regression() {
		return language.Format("import.values", set.Len())
	}
	const mostNamed = 10
	if len(set.Classes) > mostNamed {
		return language.Format("import.many-classes", set.Len(), len(set.Classes))
	}
	counts := set.Counts()
	var classes []string
	for class, name := range set.Classes {
		classes = append(classes, name+" ("+strconv.Itoa(counts[class])+")")
	}
	return language.Format("import.classes", set.Len(), strings.Join(classes, ", "))
}
