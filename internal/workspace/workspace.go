// Package workspace is the one owner of a piece of the user's work: the experiment, the open view, the lesson and
// the place in it, the pad and the chosen network.
//
// A workspace alone turns into bytes and back. The autosave, Save, links and an embed that gives up its frame all
// call [Workspace.Scene] and [Open], so what one of them keeps, all of them keep.
package workspace

import (
	"slices"

	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
)

// Activity is the tab of the header under which a workspace belongs. Its value is that tab's id.
type Activity string

// The activities.
const (
	Playground Activity = "playground"
	Gallery    Activity = "gallery"
	Lessons    Activity = "lessons"
	Digits     Activity = "digits"
	// Drawings has no tab of its own, and is reached from Digits.
	Drawings Activity = "drawings"
)

// Activities lists them as the header does.
var Activities = []Activity{Playground, Gallery, Lessons, Digits}

// Workspace is one piece of work. It is for one goroutine.
type Workspace struct {
	name        string
	lab         *lab.Lab
	view        string
	probe       *analysis.Probe // nil until the user picks a point for the microscope
	course      *course         // nil outside lessons
	reader      Reader
	images      ownImages
	experiments Experiments
	// choices is replaced and never written to, as the steps that were left share it.
	choices map[string]string

	// changes counts what has happened outside the lab, and edits what the user has made, there or in the lab.
	changes int
	edits   int
}

// Fresh returns what an activity begins with.
func Fresh(activity Activity) *Workspace {
	switch activity {
	case Gallery:
		return freshGallery()
	case Lessons:
		return newCourse(nil)
	case Digits:
		w := fromScene(FreshDigits())
		w.ShowPlace(TryPlace)
		return w
	case Drawings:
		return fromScene(FreshDrawings())
	}
	return fromScene(scene.Default())
}

// FreshDigits returns the scene with which Digits begins.
func FreshDigits() *scene.Scene {
	s, _ := scene.New(scene.Changes("data", scene.Digits, "preset", "quick", "autoplay", "false", "speed", "max")...) // They are valid.
	return s
}

func fromScene(s *scene.Scene) *Workspace {
	w := &Workspace{}
	w.useLab(lab.New(s))
	w.reader.chosen = networkMeantBy(s)
	return w
}

// useLab puts another experiment on the screen, and lets it play if its scene asks for that.
func (w *Workspace) useLab(l *lab.Lab) {
	w.lab = l
	w.reader.lab = l
	w.experiments.Open(l.Scene().Experiments)
	w.changes++
	if l.View().Autoplay {
		_ = l.Apply(lab.Play{}) // It cannot fail.
	}
}

// Lab returns the experiment, for reading. Each step of a lesson has its own.
func (w *Workspace) Lab() *lab.Lab { return w.lab }

// Activity returns the tab under which the work belongs now.
func (w *Workspace) Activity() Activity {
	switch {
	case w.course != nil:
		return Lessons
	case w.Choice(GalleryChoice) != "":
		return Gallery
	case w.lab.Data().Drawn():
		return Drawings
	case w.lab.Data().HasImages():
		return Digits
	}
	return Playground
}

// Apply carries out a command. After an error, which is meant for the user, nothing has changed.
func (w *Workspace) Apply(command lab.Command) error {
	admitted, err := w.admit(command)
	if err != nil {
		return err
	}
	before := w.lab.Revisions().Edits
	if err := w.lab.Apply(admitted); err != nil {
		return err
	}
	switch command.(type) {
	case lab.Play, lab.Step, lab.TrainFor, lab.Seek:
		// Whoever trains a network wants to see that one.
		w.reader.Choose(OwnNetwork)
		w.touchStep()
	default:
		if w.lab.Revisions().Edits != before && isWork(command) {
			w.noteEdit()
		}
	}
	return nil
}

// isWork is false for a command that only changes how the run is seen. What-if values are the user's work.
func isWork(command lab.Command) bool {
	changes, isSet := command.(lab.Set)
	return !isSet || slices.ContainsFunc(changes, func(change scene.Change) bool {
		setting := scene.Lookup(change.Name)
		return setting == nil || setting.Effect != scene.OnView || change.Name == "what-if" && change.Value != ""
	})
}

func (w *Workspace) noteEdit() {
	w.changes++
	w.edits++
	w.touchStep()
}

// Revision differs from an earlier one whenever [Workspace.Encode] would.
type Revision struct {
	own         int
	document    int
	reader      int
	playing     bool
	experiments ExperimentsRevision
}

// Revision returns the present one.
func (w *Workspace) Revision() Revision {
	return Revision{
		own:         w.changes,
		document:    w.lab.Revisions().Document,
		reader:      w.reader.changes + w.reader.Pad.changes,
		playing:     w.lab.Playing(),
		experiments: w.experiments.Revision(),
	}
}

// Edits counts what the user has made since the workspace was opened. Looking and training do not count.
func (w *Workspace) Edits() int { return w.edits + w.reader.Pad.changes + w.experiments.edits }

// MarkEdited is for something the user has made that no command tells of, so that the work is kept as edited work is.
func (w *Workspace) MarkEdited() { w.noteEdit() }

// Name returns what the user calls the work, or "".
func (w *Workspace) Name() string { return w.name }

// SetName renames the work.
func (w *Workspace) SetName(name string) {
	w.name = name
	w.changes++
	w.edits++
}

// View returns the name of the view that the user has chosen, or "". The scene may no longer offer it.
func (w *Workspace) View() string { return w.view }

// SetView chooses a view.
func (w *Workspace) SetView(name string) {
	w.view = name
	w.changes++
}

// Probe returns what the user has given the microscope to follow, if anything. The scene may no longer have it.
func (w *Workspace) Probe() (probe analysis.Probe, chosen bool) {
	if w.probe == nil {
		return analysis.Probe{}, false
	}
	return *w.probe, true
}

// SetProbe gives the microscope a point to follow. Typed numbers are the user's work.
func (w *Workspace) SetProbe(probe analysis.Probe) {
	w.probe = &probe
	w.changes++
	if probe.Inputs != nil || probe.Targets != nil {
		w.noteEdit()
	}
}

// Reader returns the pad, with the network that reads it.
func (w *Workspace) Reader() *Reader { return &w.reader }

// Experiment returns the scene that the screen shows, for exports: a lesson's step without its limits, or the
// ready-made network where that is chosen.
func (w *Workspace) Experiment() *scene.Scene {
	s := w.lab.Scene()
	if player := w.Player(); player != nil {
		s = player.Free()
	}
	s.Workspace = nil
	s.Experiments = scene.Experiments{}
	if !w.reader.ShowsReadyMade() || w.reader.readyMade == nil {
		return s
	}
	readyMade := w.reader.readyMade.Scene.WithImages(s.Data)
	readyMade.Settings.View = s.Settings.View
	return readyMade
}

// AdoptLook takes over the theme, the text size and the language of the work that was on the screen before.
func (w *Workspace) AdoptLook(former *scene.View) {
	_ = w.lab.Apply(lab.Set(former.Look())) // They have been accepted before.
}

// setView changes settings of the view to values that are known to be valid.
func (w *Workspace) setView(namesAndValues ...string) {
	_ = w.lab.Apply(lab.SetTo(namesAndValues...))
}

// BeginGesture makes the commands up to lab.EndGesture one step to undo. It returns a function that takes back
// all that the gesture has done, in the lab and beside it.
func (w *Workspace) BeginGesture() (cancel func()) {
	_ = w.lab.Apply(lab.BeginGesture{}) // It cannot fail.
	edits := w.edits
	probe := w.probe
	chosen := w.reader.chosen
	player := w.Player()
	var progress lesson.Progress
	var touched bool
	if player != nil {
		touched = w.course.touched
		progress = player.Progress()
	}
	return func() {
		_ = w.lab.Apply(lab.CancelGesture{}) // It cannot fail.
		if player != nil {
			_ = player.Restore(progress) // It is the player's own.
			w.course.touched = touched
		}
		w.edits = edits
		w.probe = probe
		w.reader.chosen = chosen
		w.changes++
	}
}
