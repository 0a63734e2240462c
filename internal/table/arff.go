package table

import (
	"strings"

	"glassnet/internal/words"
)

// arffLayout reads the declarations at the start of one of Weka's files. It returns nil for a file that is not ARFF.
func arffLayout(head string) (*layout, error) {
	l := &layout{separator: ',', arff: true, headed: true, headerLine: NoHeader}
	inData := false
	for line := range strings.Lines(head) {
		l.firstLine++
		line = strings.TrimSpace(strings.ReplaceAll(line, "\t", " "))
		keyword, rest, _ := strings.Cut(line, " ")
		switch {
		case line == "" || line[0] == '%':
		case inData && line[0] == '{':
			return nil, words.Errorf("table.sparse")
		case inData:
			if !strings.Contains(line, ",") {
				l.separator = ' '
			}
			return l, nil
		case strings.EqualFold(keyword, "@data") && len(l.names) > 0:
			inData = true
		case strings.EqualFold(keyword, "@attribute") && rest != "":
			l.names = append(l.names, attributeName(strings.TrimSpace(rest)))
		case line[0] != '@' && len(l.names) == 0:
			return nil, nil
		}
	}
	if len(l.names) > 0 {
		return nil, words.Errorf("table.no-rows")
	}
	return nil, nil
}

// attributeName returns the name, quoted or not, with which a declaration begins.
func attributeName(declaration string) string {
	if quote := declaration[:1]; quote == "'" || quote == `"` {
		name, _, _ := strings.Cut(declaration[1:], quote)
		return name
	}
	if end := strings.IndexAny(declaration, " {"); end >= 0 {
		return declaration[:end]
	}
	return declaration
}
