// Package lesson reads lessons, and plays their steps over a lab. docs/lessons.md describes their files.
package lesson

import (
	"fmt"
	"sync"

	"glassnet/assets"
	"glassnet/internal/lab"
	"glassnet/internal/prose"
	"glassnet/internal/scene"
)

// Lesson is a few steps on one subject.
type Lesson struct {
	// Number is 0 for a lesson that is not built in.
	Number  int
	Title   string
	Summary prose.Text
	Steps   []Step
}

// Step is a text over a live scene.
type Step struct {
	Title string
	// Task says how to meet the goal, and After is shown once it is met.
	Text, Task, After prose.Text
	*Setup
}

// Setup is the part of a step that is the same in every language.
type Setup struct {
	// Controls are names of settings, and of the figure's own controls.
	Controls []string
	Figure   Figure
	Goal     Goal
	// Stage is where the microscope begins.
	Stage lab.Stage
	// Pinned begins a race, and Continues goes on with the network that the step before has trained.
	Pinned, Continues bool
	// source makes the scene, which is too large to keep for every step of every lesson.
	source    []byte
	overrides []scene.Change
}

// Figure is a built-in figure that takes the plane's place, or "".
type Figure string

// The figures.
const (
	Slope  Figure = "slope"
	Lines  Figure = "lines"
	Neuron Figure = "neuron"
	Sketch Figure = "sketch"
)

// The controls that are not settings.
const (
	Correct = "correct"
	AddLine = "add-line"
)

// Scene returns the scene with which the step begins.
func (s *Setup) Scene() (*scene.Scene, error) {
	opened, _, err := scene.Open(s.source)
	if err != nil {
		return nil, err
	}
	return opened.Override(s.overrides...)
}

var courses sync.Map

// Course returns the built-in lessons in a language. A translation holds only text, and takes each step's
// setup from the English.
func Course(language string) []*Lesson {
	if course, known := courses.Load(language); known {
		return course.([]*Lesson)
	}
	course := make([]*Lesson, scene.Lessons)
	for i := range course {
		name := fmt.Sprintf("lessons/%s/%02d.md", language, i+1)
		content, _ := assets.Lessons.ReadFile(name)
		var err error
		if course[i], err = parse(string(content), false); err != nil {
			panic(name + ": " + err.Error()) // The files are compiled in and tested.
		}
		course[i].Number = i + 1
		for step := 0; language != "en" && step < len(course[i].Steps); step++ {
			course[i].Steps[step].Setup = Course("en")[i].Steps[step].Setup
		}
	}
	courses.Store(language, course)
	return course
}
