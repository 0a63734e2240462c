package workspace

import (
	"math"

	"glassnet/internal/assignment/audit"
	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Place is a step of a lesson. Both count from 1. A teacher's own lesson has the number 0.
type Place struct {
	Lesson int `json:"lesson"`
	Step   int `json:"step"`
}

// LastStep stands for the last step of any lesson.
const LastStep = math.MaxInt

// course is the way through the built-in lessons, or through one from a file.
type course struct {
	own    *lesson.Lesson // nil for the built-in lessons
	place  Place
	player *lesson.Player // nil while the list of lessons is shown
	// touched says that the reader has done something in the present step.
	touched bool
	// left has the other steps in which the reader has done something, so that going back finds them as they were.
	left map[Place]savedStep

	savedAssignment
	rules   *audit.Task // of the present step, once they have been asked for
	handIns classFiles
	// setAside has the work on personal tasks of each id that was typed before, by the folded id.
	setAside map[string]map[Place]savedStep
}

func newCourse(own *lesson.Lesson) *Workspace {
	blank := scene.Default()
	blank.Settings.View.Autoplay = false
	w := fromScene(blank)
	w.course = &course{own: own, left: map[Place]savedStep{}, setAside: map[string]map[Place]savedStep{}}
	return w
}

// ForLesson returns a workspace at the first step of a teacher's own lesson.
// It looks as the work before it did.
func ForLesson(own *lesson.Lesson, former *scene.View) *Workspace {
	w := newCourse(own)
	w.adoptLessonLook(former)
	w.name = data.ShortenName(own.Title)
	w.GoTo(Place{Step: 1})
	return w
}

// Player returns that of the lesson's step on the screen, or nil. Change it only through [Workspace.EditStep].
func (w *Workspace) Player() *lesson.Player {
	if w.course == nil {
		return nil
	}
	return w.course.player
}

// Place returns the step that [Workspace.Player] plays.
func (w *Workspace) Place() Place { return w.course.place }

// HasOwnLesson reports whether the workspace holds a lesson from a file.
func (w *Workspace) HasOwnLesson() bool { return w.course != nil && w.course.own != nil }

// Lesson returns the one that [Workspace.Place] is in.
func (w *Workspace) Lesson(language words.Language) *lesson.Lesson {
	return w.course.lesson(w.course.place.Lesson, language)
}

func (c *course) lesson(number int, language words.Language) *lesson.Lesson {
	if c.own != nil {
		return c.own
	}
	return lesson.BuiltIn(language)[number-1]
}

// has reports whether a place from a file is one of the course's.
func (c *course) has(place Place) bool {
	if c.own == nil && (place.Lesson < 1 || place.Lesson > scene.Lessons) || c.own != nil && place.Lesson != 0 {
		return false
	}
	return place.Step >= 1 && place.Step <= len(c.steps(place.Lesson))
}

func (c *course) steps(number int) []lesson.Step { return c.lesson(number, words.English).Steps }

func (c *course) setup(place Place) *lesson.Setup {
	return c.steps(place.Lesson)[place.Step-1].For(c.Student)
}

// EditStep lets the reader change the present step, as by typing an answer or moving a line.
func (w *Workspace) EditStep(edit func(*lesson.Player)) {
	edit(w.course.player)
	w.noteEdit()
}

func (w *Workspace) touchStep() {
	if w.course != nil {
		w.course.touched = true
	}
	// In an assignment, training is the student's work too.
	if w.Assignment() != nil {
		w.edits = max(w.edits, 1)
	}
}

// GoTo opens a step of the course, as the reader left it. A step beyond the lesson's end stands for its last.
func (w *Workspace) GoTo(place Place) {
	c := w.course
	place.Step = min(place.Step, len(c.steps(place.Lesson)))
	before := c.continuedBy(place)
	w.leaveStep()
	if saved, visited := c.left[place]; visited && w.resumeStep(place, saved) == nil {
		delete(c.left, place)
		return
	}
	w.beginStep(place, lesson.Play(c.setup(place), before))
}

// continuedBy returns the step before, as the reader has it, if the step at place goes on with its network. Else it
// returns nil.
func (c *course) continuedBy(place Place) *lesson.Player {
	if place.Step == 1 || !c.setup(place).Continues {
		return nil
	}
	before := Place{Lesson: place.Lesson, Step: place.Step - 1}
	if before == c.place && c.player != nil {
		return c.player
	}
	if saved, visited := c.left[before]; visited {
		if player, err := saved.player(c.setup(before)); err == nil {
			return player
		}
	}
	return lesson.Play(c.setup(before), c.continuedBy(before))
}

// player returns one that has the step as it was left.
func (kept savedStep) player(setup *lesson.Setup) (*lesson.Player, error) {
	s, _, err := scene.Decode(kept.Scene)
	if err != nil {
		return nil, err
	}
	return lesson.Resume(setup, s, kept.Progress)
}

// RestartStep begins the present step afresh. It returns a function that brings it back as it was.
func (w *Workspace) RestartStep() (undo func()) {
	c := w.course
	place := c.place
	saved := w.saveStep()
	w.beginStep(place, lesson.Play(c.setup(place), c.continuedBy(place)))
	return func() {
		w.leaveStep()
		c.left[place] = saved
		w.GoTo(place)
	}
}

// CloseLesson goes back to the list of the built-in lessons.
func (w *Workspace) CloseLesson() {
	w.leaveStep()
	former := *w.lab.View()
	w.useLab(newCourse(nil).lab)
	w.AdoptLook(&former)
}

// stepHasWork reports whether the reader has done something in the present step: in its lab, on the pad, or in the
// Runs view.
func (w *Workspace) stepHasWork() bool {
	return w.course.touched || !w.reader.Pad.Blank() || w.experiments.Edited()
}

func (w *Workspace) leaveStep() {
	c := w.course
	if c.player != nil && w.stepHasWork() {
		w.Homework().judge()
		c.left[c.place] = w.saveStep()
	}
	c.player = nil
}

func (w *Workspace) beginStep(place Place, player *lesson.Player) {
	former := *w.lab.View()
	w.course.place = place
	w.course.player = player
	w.course.rules = nil
	w.course.touched = false
	w.view = ""
	w.probe = nil
	w.choices = nil
	w.reader.Pad.replace(Pad{})
	w.reader.Misread = false
	w.reader.Fooled = false
	w.useLab(player.Lab)
	w.adoptLessonLook(&former)
	w.reader.chosen = ReadyMadeNetwork
	if w.lab.View().Shows("controls") || w.lab.Run().Position() != (run.Position{}) {
		w.reader.chosen = OwnNetwork
	}
}

// adoptLessonLook also keeps the text, the task and the hints hidden, as they are in an article that has them itself.
func (w *Workspace) adoptLessonLook(former *scene.View) {
	w.AdoptLook(former)
	for _, id := range []string{"lesson-text", "lesson-task", "hint"} {
		if former.Hides(id) {
			w.setView("hide", id+","+w.lab.Settings().Text("hide"))
		}
	}
}

// GoalMet reports whether the present step's goal holds, or has held.
func (w *Workspace) GoalMet() bool {
	player := w.course.player
	if w.lab.Data().HasImages() && !w.reader.Pad.Drawing() {
		if digit, confidences := w.reader.Answer(); confidences != nil {
			player.Digit = digit
		}
	}
	player.Seen = lesson.Seen{Misread: w.reader.Misread, Fooled: w.reader.Fooled}
	if sweep := w.experiments.Sweep(); sweep != nil {
		player.Seen.Runs = sweep.Done()
	}
	return player.Met()
}
