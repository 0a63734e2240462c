package importer

import (
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// summarize says what a table has given, what was passed over, and whether Save could keep it all.
func summarize(s *scene.Scene, warnings []error, language words.Language) string {
	lines := []string{countPoints(s.Data, language)}
	for _, warning := range warnings {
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
	counts := set.Counts()
	var classes []string
	for class, name := range set.Classes {
		classes = append(classes, name+" ("+strconv.Itoa(counts[class])+")")
	}
	return language.Format("import.classes", set.Len(), strings.Join(classes, ", "))
}
