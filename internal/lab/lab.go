// Package lab runs an experiment. Every change to it is a [Command]; time reaches it only through
// [Lab.Work]; and its readers, unless they say otherwise, allocate nothing.
//
// A Lab is for one goroutine. What a reader returns must not be written to, and holds until
// the next call of Apply, Work or Status.
package lab

import (
	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/sim"
)

// Lab is an experiment: a scene being trained, with its past and the means to look inside.
// It has the readers of its main [Run].
type Lab struct {
	*Run

	settings scene.Settings // the run's, with the present view
	pace     pace
	undo     undoStacks
	race     race
	doctor   doctor
	survey   *survey

	revisions Revisions
	seen      struct {
		setup   *scene.Scene
		data    *data.Set
		run     *Run
		weights int
		metrics int
	}
}

// Revisions are counters that rise when something changes. Compare them with those last seen.
type Revisions struct {
	Points   int // points, classes or bounds
	Weights  int // what the network computes
	Settings int // settings, the view's too, or the network's shape
	Metrics  int // metrics, predictions, history, diagnosis, the rival or the landscape
	Edits    int // a command other than play, pause and step took effect
	Document int // anything that Scene returns, so training too
}

// New returns a lab with the scene open and paused. Heeding `autoplay` is up to the caller.
func New(s *scene.Scene) *Lab {
	l := &Lab{Run: newRun(s)}
	l.settings.View = s.Settings.View
	l.notice()
	return l
}

// Command is a change to a lab.
type Command interface{ apply(*Lab) error }

// Apply carries out a command. After an error, which is meant for the user, nothing has changed.
func (l *Lab) Apply(command Command) error {
	switch command.(type) {
	case AddPoints, MovePoint, ErasePoints, ClearPoints, AddClass, RenameClass, RemoveClass, Survey:
		if l.Data().Images != nil {
			return words.Errorf("lab.images")
		}
	}
	if err := command.apply(l); err != nil {
		return err
	}
	l.notice()
	return nil
}

// notice brings the settings and the revisions up to date with the run.
func (l *Lab) notice() {
	seen, r := &l.seen, &l.revisions
	otherRun := seen.run != l.Run
	if seen.setup != l.setup {
		view := l.settings.View
		l.settings = l.setup.Settings
		l.settings.View = view
		r.Settings++
		l.pace.visited, l.pace.grain = l.pace.visited[:0], minGrain
	}
	if seen.data != l.setup.Data {
		r.Points++
	}
	if otherRun || seen.weights != l.weightChanges {
		r.Weights++
		r.Document++
	}
	if otherRun || seen.metrics != l.metricChanges {
		r.Metrics++
	}
	seen.setup, seen.data, seen.run = l.setup, l.setup.Data, l.Run
	seen.weights, seen.metrics = l.weightChanges, l.metricChanges
}

// Revisions returns the present counters.
func (l *Lab) Revisions() Revisions { return l.revisions }

// Settings returns the present settings, with the view.
func (l *Lab) Settings() *scene.Settings { return &l.settings }

// View returns the present settings of the view.
func (l *Lab) View() *scene.View { return &l.settings.View }

// Scene returns the experiment as a document. It allocates.
func (l *Lab) Scene() *scene.Scene {
	l.verify()
	s := l.scene()
	s.Settings.View = l.settings.View
	return s
}

// Settings returns the settings that the run trains under. Their view is out of date.
func (r *Run) Settings() *scene.Settings { return &r.setup.Settings }

// Data returns the points, their classes, bounds and column names.
func (r *Run) Data() *data.Set { return r.setup.Data }

// Network returns the live network. It may be evaluated, but is changed only by commands.
func (r *Run) Network() *sim.Network { return r.net }

// Encoder turns coordinates into the network's inputs, and names those inputs.
func (r *Run) Encoder() *scene.Encoder { return r.samples.encoder }

// TrainingSize returns how many points are trained on.
func (r *Run) TrainingSize() int { return len(r.samples.training) }

// WeightChanges returns a counter that rises whenever the run's weights change.
func (r *Run) WeightChanges() int { return r.weightChanges }
