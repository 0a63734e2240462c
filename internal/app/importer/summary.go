package importer

import (
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// summarize says what a table has given, what was passed over, and whether Save could keep it all.
func summarize(s *scene.Scene, result *table.Result, language words.Language) string {
	lines := []string{countPoints(s.Data, language)}
	if gaps, columns := countFilled(s.Data, result.Filled); gaps > 0 {
		lines = append(lines, language.Format("import.filled", gaps, usertext.QuoteList(columns)))
	}
	for _, warning := range result.Warnings {
		lines = append(lines, language.Explain(warning))
	}
	if warning := s.CheckPointsFit(); warning != nil {
		lines = append(lines, language.Explain(warning))
	}
	return strings.Join(lines, "\n")
}

// countFilled adds up the gaps of each input, and names those that have any.
func countFilled(set *data.Set, filled []int) (gaps int, columns []string) {
	for column, count := range filled {
		if count > 0 {
			gaps += count
			columns = append(columns, set.Columns[column])
		}
	}
	return gaps, columns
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
