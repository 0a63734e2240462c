package lesson

import (
	"fmt"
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

func readCourse(language words.Language) []*Lesson {
	course := make([]*Lesson, scene.Lessons)
	for i := range course {
		name := fmt.Sprintf("lessons/%s/%02d.md", language, i+1)
		content, _ := assets.Lessons.ReadFile(name) // A missing file is refused as no lesson.
		l, err := parse(string(content))
		if err != nil {
			panic(name + ": " + err.Error()) // The files are compiled in and tested.
		}
		l.Number = i + 1
		// A translation holds only text, and takes each step's setup from the English.
		if language != words.English {
			for step, original := range BuiltIn(words.English)[i].Steps {
				l.Steps[step].Setup = original.Setup
			}
		}
		course[i] = l
	}
	return course
}
