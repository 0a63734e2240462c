package lesson

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/words"
)

// Link is how a link, an embed or a file names a built-in step: by the settings `lesson` and `lesson-step`.
// A step keeps its link wherever it moves, so Number need not be its place in the lesson.
type Link struct{ Lesson, Number int }

// LinkTo returns the link of a built-in lesson's step. Both count from 1.
func LinkTo(lesson, step int) Link {
	if links := BuiltIn(words.English)[lesson-1].Steps[step-1].Links; links != nil {
		return links[0]
	}
	return Link{Lesson: lesson, Number: step}
}

// Target returns the lesson and the step that a link leads to. A link that no step claims names a place.
func (link Link) Target() (lesson, step int) {
	claims := func(s Step) bool { return slices.Contains(s.Links, link) }
	for _, l := range BuiltIn(words.English) {
		if i := slices.IndexFunc(l.Steps, claims); i >= 0 {
			return l.Number, i + 1
		}
	}
	return link.Lesson, link.Number
}

// placedNumbers are the steps' numbers, in the order that they had while stored work named steps by their places.
var placedNumbers = map[int][]int{
	6: {1, 4, 2, 3, 5, 6},
	7: {1, 2, 6, 3, 7, 5, 8},
	8: {6, 7, 8, 1, 2, 9, 10, 11, 3, 4, 5, 12},
}

// LinkOfStoredPlace returns the link of a step that stored work has named by its place.
func LinkOfStoredPlace(lesson, step int) Link {
	if numbers := placedNumbers[lesson]; step >= 1 && step <= len(numbers) {
		return Link{Lesson: lesson, Number: numbers[step-1]}
	}
	return Link{Lesson: lesson, Number: step}
}

// parseLinks reads names such as "8.11".
func parseLinks(names []string) ([]Link, error) {
	var links []Link
	for _, name := range names {
		before, after, _ := strings.Cut(name, ".")
		lesson, badLesson := strconv.Atoi(before)
		number, badNumber := strconv.Atoi(after)
		if badLesson != nil || badNumber != nil {
			return nil, words.Errorf("lesson.bad-link", strconv.Quote(name))
		}
		links = append(links, Link{Lesson: lesson, Number: number})
	}
	return links, nil
}
