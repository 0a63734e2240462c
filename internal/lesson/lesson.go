// Package lesson reads lessons, and plays their steps over a lab. docs/lessons.md describes their files.
package lesson

import (
	"glassnet/internal/lab/analysis"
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
	// Source is the text of the file, from which [Read] gives a lesson that is not built in again.
	Source string
}

// Step is a text over a live scene.
type Step struct {
	Title string
	// Task says how to meet the goal, and After is shown once it is met.
	Text, Task, After prose.Text
	*Setup

	line int // of its heading
}

// Setup is the part of a step that is the same in every language.
type Setup struct {
	// Controls are names of settings, and of the figure's own controls.
	Controls []string
	Figure   Figure
	Goal     Goal
	// Stage is where the microscope begins.
	Stage analysis.Stage
	// Pinned begins with the run pinned, for a comparison.
	Pinned bool
	// Continues goes on with the network that the step before has trained.
	Continues bool

	// source makes the scene, which is too large to keep for every step of every lesson.
	source    []byte
	overrides []scene.Change
}

// The controls that are not settings.
const (
	Correct = "correct"
	AddLine = "add-line"
)

// Scene returns the scene with which the step begins.
func (s *Setup) Scene() (*scene.Scene, error) {
	opened, _, err := scene.Parse(s.source)
	if err != nil {
		return nil, err
	}
	return opened.Override(s.overrides...)
}
