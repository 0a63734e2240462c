// Package lab runs an experiment: it carries out commands, takes them back, keeps the pace of training, and
// compares the run with a pinned one. Every change is a [Command], and time reaches it only through [Lab.Work].
//
// A Lab is for one goroutine. Its readers change nothing and, unless they say otherwise, allocate nothing.
// What they return must not be written to, and holds until the next call of Apply, Work, Measure or Status.
package lab

import (
	"glassnet/internal/data"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// Lab is an experiment: a scene being trained, with its past.
type Lab struct {
	timeline    *history.Timeline
	settings    scene.Settings // the run's, with the present view
	comparison  comparison
	workspace   []byte            // the scene's, passed on unread
	experiments scene.Experiments // likewise
	undo        undoStacks
	gesture     *gesture // nil outside one
	pace        pace
	throughput  throughput
	errands     Errands
	diagnoser   analysis.Diagnoser

	revisions Revisions
	counted   sources // what the revisions were last brought up to date with
}

// New returns a lab with the scene open and paused. Heeding `autoplay` is up to the caller.
func New(s *scene.Scene) *Lab {
	l := &Lab{timeline: history.New(s), comparison: newComparison(s.Pinned, s), workspace: s.Workspace, experiments: s.Experiments}
	l.errands.lab = l
	l.settings.View = s.Settings.View
	l.updateRevisions()
	return l
}

// Command is a change to a lab.
type Command interface{ apply(*Lab) error }

// Apply carries out a command. After an error, which is meant for the user, nothing has changed.
func (l *Lab) Apply(command Command) error {
	l.Run().CheckFinite()
	err := command.apply(l)
	l.updateRevisions()
	return err
}

// Diagnoser returns the one that [Lab.Status] uses, so that a screen can share its trials.
func (l *Lab) Diagnoser() *analysis.Diagnoser { return &l.diagnoser }

// Run returns the main run, which is the same one for as long as the lab lives. It is only to be read.
func (l *Lab) Run() *run.Run { return l.timeline.Run() }

// Timeline returns the main run with its past. It is only to be read.
func (l *Lab) Timeline() *history.Timeline { return l.timeline }

// History returns the loss history, oldest first. After a [Seek] it runs on past the present.
func (l *Lab) History() []history.Moment { return l.timeline.Moments() }

// Past returns the part of the history that is not after the present.
func (l *Lab) Past() []history.Moment { return l.timeline.Past() }

// Settings returns the present settings, with the view.
func (l *Lab) Settings() *scene.Settings { return &l.settings }

// View returns the present settings of the view.
func (l *Lab) View() *scene.View { return &l.settings.View }

// Ignores reports whether a setting makes no difference to the present data, so that it should not be offered.
func (l *Lab) Ignores(setting string) bool { return l.Run().Setup().Ignores(setting) }

// Data returns the points, their classes, bounds and column names.
func (l *Lab) Data() *data.Set { return l.Run().Data() }

// Scene returns the experiment as a document, with its journal and any pinned run. It allocates.
func (l *Lab) Scene() *scene.Scene {
	s := l.timeline.Scene()
	s.Settings.View = l.settings.View
	s.Pinned = l.comparison.scene()
	s.Workspace = l.workspace
	s.Experiments = l.experiments
	return s
}

// present returns the run alone as a scene, for a command to change.
func (l *Lab) present() *scene.Scene {
	s := l.Run().Scene()
	s.Settings.View = l.settings.View
	return s
}
