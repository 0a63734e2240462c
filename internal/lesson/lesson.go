// Package lesson reads lessons, and plays their steps over a lab. docs/lessons.md describes their files.
package lesson

import (
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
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
	// Warning names the goals that can never be met, or is nil. Such a lesson can still be played.
	Warning error
}

// Step is a text over a live scene.
type Step struct {
	Title string
	// Task says how to meet the goal, and After is shown once it is met.
	Text, Task, After prose.Text
	// Question comes with Choices. Before a task it asks for a prediction, and without one it is the task.
	Question prose.Text
	Choices  []prose.Text
	// Hints are shown one by one. Worked is the answer worked out, for a reader who has missed it or found it.
	Hints  []prose.Text
	Worked prose.Text
	// Units are the ways to write what the answer counts, such as "days" and "day". The first is shown.
	Units []string
	*Setup

	line int // of its heading
	// lacksLines says that a line of its blocks was refused.
	lacksLines bool
}

// Setup is the part of a step that is the same in every language.
type Setup struct {
	// Controls are names of settings, and of the figure's own controls.
	Controls []string
	Figure   Figure
	Focus    Focus
	Goal     Goal
	// RightChoice counts from 1, and is 0 in a step without a question.
	RightChoice int
	// Stage is where the microscope begins.
	Stage analysis.Stage
	// Follows are the weights that a figure nudges, or that the landscape plots. Watch is what a nudge is to change.
	Follows []run.Weight
	Watch   Quantity
	// FirstNudge is the one that is chosen at the start.
	FirstNudge float32
	// Pinned begins with the run pinned, for a comparison.
	Pinned bool
	// Continues goes on with the network that the step before has trained.
	Continues bool
	// Teaches names the settings whose help leads to this step.
	Teaches []string
	// Links are those that lead to a built-in step, its own first. Without any, its link names its place.
	Links []Link
	Terms

	// directives make the scene, which is too large to keep for every step of every lesson.
	directives []directive
}

// Focus is what a narrow screen keeps in sight while the task is done. Without one, that is the plane or the pad.
type Focus string

// The focuses.
const (
	OnPlane Focus = "plane"
	OnView  Focus = "view"
	OnBoth  Focus = "both"
	// OnText is for a problem that needs no figure.
	OnText Focus = "text"
)

// The controls that are not settings.
const (
	Correct = "correct"
	AddLine = "add-line"
	Script  = "script"
)

// Scene returns the scene with which the step begins.
func (s *Setup) Scene() (*scene.Scene, error) {
	opened, err := sceneOf(s.directives)
	if err != nil || !s.Assignment {
		return opened, err
	}
	return s.asTask(opened)
}
