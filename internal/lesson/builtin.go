package lesson

import (
	"fmt"
	"slices"
	"sync"

	"glassnet/assets"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// courses keeps the lessons of each language that has been asked for.
var courses sync.Map

// BuiltIn returns the built-in lessons in a language, which must not be changed.
func BuiltIn(language words.Language) []*Lesson {
	course, known := courses.Load(language)
	if !known {
		course, _ = courses.LoadOrStore(language, readCourse(language))
	}
	return course.([]*Lesson)
}

// Part is some of the built-in lessons. Key is that of its title in the string table.
type Part struct {
	Key     string
	Lessons []*Lesson
}

// Parts divides the built-in lessons.
func Parts(language words.Language) []Part {
	const inFirstPart = 11
	all := BuiltIn(language)
	return []Part{{Key: "course.first-part", Lessons: all[:inFirstPart]}, {Key: "course.second-part", Lessons: all[inFirstPart:]}}
}

// Teaching returns the built-in lesson and step that teach a setting, counted from 1, or 0 and 0.
func Teaching(setting string) (lesson, step int) {
	for _, l := range BuiltIn(words.English) {
		teaches := func(s Step) bool { return slices.Contains(s.Teaches, setting) }
		if i := slices.IndexFunc(l.Steps, teaches); i >= 0 {
			return l.Number, i + 1
		}
	}
	return 0, 0
}

func readCourse(language words.Language) []*Lesson {
	course := make([]*Lesson, scene.Lessons)
	for i := range course {
		name := fmt.Sprintf("lessons/%s/%02d.md", language, i+1)
		content, _ := assets.Lessons.ReadFile(name) // The tests find a lesson without steps.
		l, found, _ := parse(string(content))
		if err := found.asError(); err != nil {
			panic(name + ": " + err.Error()) // The files are compiled in and tested.
		}
		l.Number = i + 1
		// A translation holds only text and hints, and takes each step's setup from the English.
		if language != words.English {
			for step, original := range BuiltIn(words.English)[i].Steps {
				l.Steps[step].Setup = original.Setup
			}
		}
		course[i] = l
	}
	return course
}
