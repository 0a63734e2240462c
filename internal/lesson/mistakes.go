package lesson

import (
	"slices"

	"glassnet/internal/prose/markdown"
	"glassnet/internal/words"
)

// mostMistakes is how many are reported at once.
const mostMistakes = 10

// mistakes are those of a lesson's file.
type mistakes []markdown.Mistake

// add keeps a line's first error, if there is one. A shared line would else be reported for every step.
func (m *mistakes) add(line int, err error) {
	if err != nil && len(*m) < mostMistakes && !m.has(line) {
		*m = append(*m, markdown.Mistake{Line: line, Err: err})
	}
}

func (m *mistakes) has(line int) bool {
	return slices.ContainsFunc(*m, func(known markdown.Mistake) bool { return known.Line == line })
}

// asError has a line of text for each mistake, in the file's order. It is nil where there are none.
func (m *mistakes) asError() (all error) {
	sorted := slices.SortedStableFunc(slices.Values(*m), func(a, b markdown.Mistake) int { return a.Line - b.Line })
	for _, mistake := range sorted[:min(len(sorted), mostMistakes)] {
		err := words.Errorf("lesson.at-line", mistake.Line, mistake.Err)
		if all != nil {
			err = words.Errorf("lesson.two-lines", all, err)
		}
		all = err
	}
	return all
}
