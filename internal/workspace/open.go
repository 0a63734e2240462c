package workspace

import (
	"encoding/json"
	"errors"
	"unicode/utf8"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Open brings back the work that a scene holds. Any scene will do: one that says nothing of a workspace opens at its
// first view, or at the lesson that it names. Where what it says is damaged, the warning tells so, and the
// experiment opens without it.
func Open(s *scene.Scene) (w *Workspace, warning error) {
	var state saved
	if s.Workspace != nil {
		warning = json.Unmarshal(s.Workspace, &state)
	}
	if warning == nil {
		w, warning = restore(s, state)
	}
	if warning != nil {
		w, _ = restore(s, saved{}) // There is nothing in it to be wrong.
		return w, words.Errorf("workspace.damaged")
	}
	if w.experiments.damaged {
		return w, words.Errorf("runs.damaged")
	}
	return w, nil
}

var errDamaged = errors.New("the saved workspace is damaged")

func restore(s *scene.Scene, state saved) (*Workspace, error) {
	view := s.Settings.View
	experiment := *s
	experiment.Workspace = nil
	experiment.Settings.View.Lesson = 0
	experiment.Settings.View.LessonStep = 1

	w := fromScene(&experiment)
	w.name = state.Name
	w.images.missing = state.Images
	if utf8.RuneCountInString(w.name) > data.MaxNameLength {
		return nil, errDamaged
	}
	if state.Course != nil {
		if err := w.restoreCourse(state.Course, &experiment); err != nil {
			return nil, err
		}
	}
	if err := w.restoreScreen(state.savedScreen); err != nil {
		return nil, err
	}
	// The setting wins over the saved place, since it is what a person edits in a link.
	named := Place{Lesson: view.Lesson, Step: view.LessonStep}
	isAtNamed := state.Course != nil && state.Course.At != nil && *state.Course.At == named
	if named.Lesson > 0 && !isAtNamed {
		if w.course == nil || w.HasOwnLesson() {
			w.course = newCourse(nil).course
		}
		w.GoTo(PlaceNamed(&view))
	}
	return w, nil
}

func (w *Workspace) restoreCourse(kept *savedCourse, experiment *scene.Scene) error {
	var own *lesson.Lesson
	if kept.Source != "" {
		var err error
		own, err = lesson.Read([]byte(kept.Source))
		if err != nil {
			return err
		}
	}
	c := newCourse(own).course
	c.savedAssignment = kept.savedAssignment
	w.course = c
	c.left = c.stepsAmong(kept, kept.Left)
	for student, steps := range kept.SetAside {
		c.setAside[student] = c.stepsAmong(kept, steps)
	}
	if kept.At == nil {
		if own != nil {
			w.GoTo(Place{Step: 1})
		}
		return nil
	}
	at := kept.placeOf(*kept.At)
	if kept.Progress == nil || !c.has(at) {
		return errDamaged
	}
	return w.resumePlayer(at, experiment, *kept.Progress)
}

// stepsAmong returns those of a file's steps that the course has, by their places.
func (c *course) stepsAmong(kept *savedCourse, stored []savedStep) map[Place]savedStep {
	steps := map[Place]savedStep{}
	for _, step := range stored {
		step.At = kept.placeOf(step.At)
		if c.has(step.At) {
			steps[step.At] = step
		}
	}
	return steps
}

func (w *Workspace) resumeStep(place Place, kept savedStep) error {
	s, _, err := scene.Decode(kept.Scene)
	if err != nil {
		return err
	}
	if err := w.resumePlayer(place, s, kept.Progress); err != nil {
		return err
	}
	return w.restoreScreen(kept.savedScreen)
}

func (w *Workspace) resumePlayer(place Place, s *scene.Scene, progress lesson.Progress) error {
	player, err := lesson.Resume(w.course.setup(place), s, progress)
	if err != nil {
		return err
	}
	w.beginStep(place, player)
	w.course.touched = true
	w.reader.chosen = networkMeantBy(s)
	return nil
}

func (w *Workspace) restoreScreen(kept savedScreen) error {
	w.view = kept.View
	w.choices = kept.Choices
	if kept.Probe != nil {
		w.probe = &analysis.Probe{Point: kept.Probe.Point, Inputs: kept.Probe.Inputs, Targets: kept.Probe.Targets}
	}
	switch kept.Network {
	case "":
	case ReadyMadeNetwork, OwnNetwork:
		w.reader.chosen = kept.Network
	default:
		return errDamaged
	}
	if kept.Pad == nil {
		return nil
	}
	pad, err := restorePad(kept.Pad)
	w.reader.Pad.replace(pad)
	return err
}

func restorePad(kept *savedPad) (Pad, error) {
	if kept.Image != nil {
		if len(kept.Image) != data.ImagePixels {
			return Pad{}, errDamaged
		}
		return Pad{taken: new(digits.Image(kept.Image))}, nil
	}
	var pad Pad
	for _, stroke := range kept.Strokes {
		for _, at := range stroke {
			if min(at[0], at[1]) < 0 || max(at[0], at[1]) > 1 {
				return Pad{}, errDamaged
			}
			place := digits.Place{X: at[0], Y: at[1]}
			if pad.Drawing() {
				pad.Extend(place)
			} else {
				pad.BeginStroke(place)
			}
		}
		pad.EndStroke()
	}
	return pad, nil
}
