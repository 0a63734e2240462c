package workspace

import (
	"encoding/json"
	"maps"

	"glassnet/internal/assignment"
	"glassnet/internal/assignment/audit"
	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// savedAssignment is what a course has beside its steps, where it is an assignment.
type savedAssignment struct {
	Student string `json:"student,omitempty"`
	// FromHandIn says that the assignment's text is a student's copy, by which nobody should be marked.
	FromHandIn bool `json:"from_hand_in,omitempty"`
	// Marking says that the marks are shown in the task's place.
	Marking bool `json:"marking,omitempty"`
}

// Assignment returns the one that the workspace holds, or nil.
func (w *Workspace) Assignment() *lesson.Lesson {
	if w.HasOwnLesson() && w.course.own.IsAssignment() {
		return w.course.own
	}
	return nil
}

// Homework is what can be done with a workspace that holds an assignment, by a student or by their teacher.
type Homework struct{ work *Workspace }

// Homework returns that side of the workspace.
func (w *Workspace) Homework() Homework { return Homework{work: w} }

// Student returns the id that has been typed, or "".
func (h Homework) Student() string { return h.work.course.Student }

// SetStudent takes a typed id. Personal tasks then begin again with that student's numbers, or go on with the work
// that was set aside for that id. Where they begin again in the place of work, undo brings that back with the former
// id, and otherwise it is nil.
func (h Homework) SetStudent(typed string) (undo func(), err error) {
	student, err := assignment.ReadStudent(typed)
	if err != nil {
		return nil, err
	}
	c := h.work.course
	former := c.Student
	h.work.changes++
	h.work.edits++
	if usertext.Fold(student) == usertext.Fold(former) {
		c.Student = student
		return nil, nil
	}
	goesOn := len(c.setAside[usertext.Fold(student)]) > 0
	h.changeStudent(student)
	if goesOn || len(c.setAside[usertext.Fold(former)]) == 0 {
		return nil, nil
	}
	return func() { h.changeStudent(former) }, nil
}

// changeStudent sets the work on personal tasks aside, and takes up any that was set aside for another id.
func (h Homework) changeStudent(student string) {
	c := h.work.course
	reopens := c.player.Personal
	if reopens {
		h.work.leaveStep()
	}
	personal := map[Place]savedStep{}
	for place, step := range c.left {
		if c.setup(place).Personal {
			personal[place] = step
			delete(c.left, place)
		}
	}
	if c.Student != "" && len(personal) > 0 {
		c.setAside[usertext.Fold(c.Student)] = personal
	}
	maps.Copy(c.left, c.setAside[usertext.Fold(student)])
	delete(c.setAside, usertext.Fold(student))
	c.Student = student
	h.work.changes++
	if reopens {
		h.work.GoTo(c.place)
	}
}

// admit returns a command as the present step carries it out, or why it does not.
func (w *Workspace) admit(command lab.Command) (lab.Command, error) {
	if w.Assignment() == nil {
		return command, nil
	}
	return assignment.Admit(*w.Homework().Rules(), w.lab, command)
}

// Rules returns those of the assignment's present step.
func (h Homework) Rules() *audit.Task {
	c := h.work.course
	if c.rules == nil {
		c.rules = new(c.player.Rules())
	}
	return c.rules
}

// Standing is how far a student has come with a task.
type Standing int

// The standings. A task is Missed where its answer is wrong, and Recorded where the student is not told whether it is.
const (
	Untried Standing = iota
	Begun
	Missed
	Recorded
	Met
)

// StandingOf returns that of one of the assignment's steps, counted from 1. It allocates nothing.
func (h Homework) StandingOf(step int) Standing {
	c := h.work.course
	kept, tried := c.left[Place{Step: step}]
	setup := c.own.Steps[step-1].Setup
	met := kept.Progress.Met
	missed := setup.MissedIn(kept.Progress)
	recorded := kept.Progress.Recorded()
	if step == c.place.Step {
		tried = h.work.stepHasWork()
		met = c.player.Met()
		missed = c.player.Missed()
		recorded = c.player.Recorded()
	}
	switch {
	case recorded && (setup.Silent() || setup.Written):
		return Recorded
	case met:
		return Met
	case missed:
		return Missed
	case tried:
		return Begun
	}
	return Untried
}

// HandedStanding is [Homework.StandingOf] as marking will find it: an untried task is met if its goal holds from the
// start. It sets that task's scene up to find out.
func (h Homework) HandedStanding(step int) Standing {
	standing := h.StandingOf(step)
	if standing != Untried {
		return standing
	}
	if holds, _ := h.work.course.setup(Place{Step: step}).Untried(); holds {
		return Met
	}
	return Untried
}

// judge decides the present task by the weights as they are now, as marking will, since the scores lag behind a run
// that is training. Outside an assignment it does nothing.
func (h Homework) judge() {
	if h.work.Assignment() != nil {
		h.work.lab.Measure()
		h.work.course.player.Met() // The player keeps the verdict in its progress.
	}
}

// HandIn returns the student's work on all the steps.
func (h Homework) HandIn() (*assignment.HandIn, error) {
	if h.work.Assignment() == nil {
		return nil, words.Errorf("assignment.none")
	}
	c := h.work.course
	if c.Student == "" {
		return nil, words.Errorf("assignment.needs-student")
	}
	steps := maps.Clone(c.left)
	if h.work.stepHasWork() {
		h.judge()
		steps[c.place] = h.work.saveStep()
	}
	handIn := assignment.NewHandIn(c.own, c.Student)
	for place, step := range steps {
		step.Progress.Draft = "" // The student has not given it.
		handIn.Tasks[place.Step-1].Progress = step.Progress
		handIn.Tasks[place.Step-1].Scene = step.Scene
	}
	return handIn, nil
}

// ForHandIn returns a workspace that goes on with a student's work. It looks as the work before it did.
func ForHandIn(h *assignment.HandIn, former *scene.View) (*Workspace, error) {
	own, err := lesson.Read([]byte(h.Assignment.Text))
	if err != nil || !own.IsAssignment() || len(h.Tasks) != len(own.Steps) {
		return nil, words.Errorf("hand-in.damaged")
	}
	w := newCourse(own)
	c := w.course
	c.Student = h.Student
	c.FromHandIn = true
	for i, work := range h.Tasks {
		if work.Scene != nil {
			place := Place{Step: i + 1}
			c.left[place] = savedStep{At: place, Progress: work.Progress, Scene: work.Scene}
		}
	}
	w.adoptLessonLook(former)
	w.SetName(data.ShortenName(own.Title))
	w.GoTo(Place{Step: 1})
	return w, nil
}

// Afresh returns a workspace with the same assignment, and nobody's work on it.
func (h Homework) Afresh() *Workspace {
	w := ForLesson(h.work.Assignment(), h.work.lab.View())
	w.course.FromHandIn = h.work.course.FromHandIn
	return w
}

// TrustText allows marking by a text that came in a hand-in, once the assignment's link has been found to hold the same.
func (h Homework) TrustText() {
	if h.work.Assignment() != nil {
		h.work.course.FromHandIn = false
	}
}

// AssignmentScene returns a scene that holds the whole of an assignment, and nobody's work on it.
func AssignmentScene(l *lesson.Lesson) *scene.Scene {
	s := scene.Default()
	s.Workspace, _ = json.Marshal(saved{Name: data.ShortenName(l.Title), Course: &savedCourse{Source: l.Source}}) // It is all text.
	return s
}
