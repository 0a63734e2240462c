package assignment

import (
	"bytes"
	"slices"

	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Class is the hand-ins for one assignment, and what has been found of them so far.
type Class struct {
	Lesson *lesson.Lesson
	// Tasks are the indices of the steps that ask for something.
	Tasks []int
	// Rows has one for each file, in the order in which they came.
	Rows []*Row

	pile     Pile
	revision int
}

// Row is one file.
type Row struct {
	File string
	// Student is "" where the file cannot be read.
	Student string
	// Refusal says why none of the file is marked, or is nil.
	Refusal error
	// OtherVersion says that the file answers the assignment as it was before or after a change.
	OtherVersion bool
	// Outcomes has one for each of the class's tasks.
	Outcomes []Outcome

	handIn *HandIn
}

// NewClass returns one without hand-ins.
func NewClass(l *lesson.Lesson) *Class {
	c := &Class{Lesson: l}
	for i := range l.Steps {
		if l.Steps[i].IsTask() {
			c.Tasks = append(c.Tasks, i)
		}
	}
	return c
}

// Step returns the assignment's step for one of the tasks.
func (c *Class) Step(task int) *lesson.Step { return &c.Lesson.Steps[c.Tasks[task]] }

// Files returns those that have been added.
func (c *Class) Files() []File { return c.pile.Files }

// Revision changes whenever a row does.
func (c *Class) Revision() int { return c.revision }

// Add takes more files, but for those that it has already. After an error nothing has changed.
func (c *Class) Add(files []File) error {
	pile := Pile{Files: slices.Clip(c.pile.Files), bytes: c.pile.bytes}
	for _, file := range files {
		isSame := func(known File) bool { return known.Name == file.Name && bytes.Equal(known.Content, file.Content) }
		if slices.ContainsFunc(pile.Files, isSame) {
			continue
		}
		if err := pile.keep(file); err != nil {
			return err
		}
	}
	for _, file := range pile.Files[len(c.Rows):] {
		c.Rows = append(c.Rows, c.newRow(file))
	}
	c.pile = pile
	c.revision++
	return nil
}

// Remove takes a row out, and returns its file.
func (c *Class) Remove(row *Row) File {
	i := slices.Index(c.Rows, row)
	file := c.pile.Files[i]
	c.Rows = slices.Delete(c.Rows, i, i+1)
	c.pile.Files = slices.Delete(c.pile.Files, i, i+1)
	c.pile.bytes -= len(file.Content)
	c.revision++
	return file
}

func (c *Class) newRow(file File) *Row {
	row := &Row{File: file.Name, Outcomes: make([]Outcome, len(c.Tasks))}
	h, err := file.read()
	if err != nil {
		row.Refusal = err
		return row
	}
	row.Student = h.Student
	if h.Assignment.Title != c.Lesson.Title {
		row.Refusal = words.Errorf("marks.other-assignment", usertext.Quote(h.Assignment.Title))
		return row
	}
	row.OtherVersion = lesson.VersionOf(h.Assignment.Text) != c.Lesson.Version()
	row.handIn = h
	return row
}

func (c *Class) workOf(row *Row, task int) Work {
	return row.handIn.workOn(c.Tasks[task], c.Step(task).Title)
}

// NeedsImages reports whether any task learns MNIST.
func (c *Class) NeedsImages() bool {
	return slices.ContainsFunc(c.Tasks, func(step int) bool {
		return c.Lesson.Steps[step].Rules().Scene.Settings.Data == scene.Digits
	})
}

// ErrNoRun is what [Class.Run] returns for a task that the student has left as it began.
var ErrNoRun = words.Errorf("marks.no-run")

// HasRun reports whether a student has handed in a run for a task.
func (c *Class) HasRun(row *Row, task int) bool {
	return row.Refusal == nil && c.workOf(row, task).Scene != nil
}

// Run returns a task as the student handed it in, with its journal, for the full playground.
func (c *Class) Run(row *Row, task int) (*scene.Scene, error) {
	if row.Refusal != nil {
		return nil, row.Refusal
	}
	content := c.workOf(row, task).Scene
	if content == nil {
		return nil, ErrNoRun
	}
	s, _, err := scene.Decode(content)
	if err != nil {
		return nil, words.Errorf("audit.unreadable", err)
	}
	s.Workspace = nil
	s.Settings.View = scene.Defaults().View
	s.Settings.View.Autoplay = false
	return s, nil
}

// IsJudged reports whether all of the row is known.
func (r *Row) IsJudged() bool {
	return r.Refusal != nil || !slices.ContainsFunc(r.Outcomes, func(o Outcome) bool { return !o.Judged })
}

// Replays reports whether each of the row's runs has been made again, under its task's rules.
func (r *Row) Replays() bool {
	return r.Refusal == nil && !slices.ContainsFunc(r.Outcomes, func(o Outcome) bool { return !o.Replays })
}

// Mark returns the sum of the marks that the row has earned.
func (r *Row) Mark() (sum int) {
	for _, outcome := range r.Outcomes {
		sum += outcome.Mark
	}
	return sum
}

// FullMark returns the most that can be earned.
func (c *Class) FullMark() (sum int) {
	for task := range c.Tasks {
		if step := c.Step(task); !step.Written {
			sum += step.Marks
		}
	}
	return sum
}
