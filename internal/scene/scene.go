// Package scene is Glassnet's document: settings, points and weights, with its file and its link.
package scene

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/best"
	"glassnet/internal/scene/weights"
	"glassnet/sim"
)

// Scene is everything that an exact restore needs. Its parts always fit one another, and are
// never written to: each change returns a new Scene that shares the rest.
type Scene struct {
	Settings Settings
	Data     *data.Set
	Start    []Layer // the weights that a reset returns to
	Network  []Layer
	Progress Progress

	// KeptPoints are the user's own points while `data` names others, or nil. Going back to `points` brings them back.
	KeptPoints *data.Set
	// Pinned is the run that this one is compared with, or nil. It has no Pinned of its own.
	Pinned *Scene
	// Experiments are the sweep and the pins that belong to the same piece of work.
	Experiments Experiments
	// Workspace is a JSON value that travels in files and links, and means nothing to the scene. It may be nil.
	Workspace []byte

	record *record // see Journal
}

// Progress is how far training has come.
type Progress struct {
	Epoch int // finished epochs
	Place int // points of the next epoch already trained on
	// The optimizer's memory, in the network's shape; nil where it has none yet.
	Steps    int
	Velocity []Layer // momentum's velocity, or Adam's mean gradient
	Squares  []Layer // Adam's mean squared gradient
	// Best is what early stopping remembers.
	Best best.Record
}

// Begun reports whether any training has been done.
func (p Progress) Begun() bool { return p.Epoch > 0 || p.Place > 0 }

// Forgotten returns the progress without the optimizer's memory and the best epoch.
func (p Progress) Forgotten() Progress { return Progress{Epoch: p.Epoch, Place: p.Place} }

// Default returns the scene with every setting at its default.
func Default() *Scene {
	s, err := New()
	if err != nil {
		panic(err) // A mistake in the table.
	}
	return s
}

// New returns the untrained scene that has these settings, and the defaults for the rest.
func New(changes ...Change) (*Scene, error) {
	blank := &Scene{Settings: Defaults()}
	s, err := blank.withSettings(changes)
	if err != nil {
		return nil, err
	}
	s.initializeWeights()
	if draw, given := drawAmong(changes); given {
		s = s.WithDraw(draw)
	}
	return s, nil
}

// FromPoints returns an untrained scene with the default settings, of which some of the points are held out.
func FromPoints(points *data.Set) *Scene {
	s := &Scene{Settings: Defaults()}
	s.Settings.Data = OwnPoints
	s.Data = points.Divided(s.Split())
	s.fitSettingsToData()
	s.initializeWeights()
	return s
}

// Shape returns the number of inputs, then the width of each layer.
func (s *Scene) Shape() []int {
	outputs := len(s.Data.Classes)
	if s.Settings.Output == sim.TanhOutput || s.Settings.Output == sim.LinearOutput {
		outputs = 1
	}
	return slices.Concat([]int{s.inputCount()}, s.Settings.Layers, []int{outputs})
}

// Restarted returns the scene at its starting weights. Cut connections stay cut.
func (s *Scene) Restarted() *Scene {
	next := *s
	next.Progress = Progress{}
	next.Network = slices.Clone(s.Start)
	for l := range next.Network {
		next.Network[l] = next.Network[l].WithCuts(s.Network[l].Cut)
	}
	return &next
}

// initializeWeights gives s, which nobody else holds yet, the seed's first draw of weights and no progress.
func (s *Scene) initializeWeights() {
	s.Settings.Draw = 0
	s.Progress = Progress{}
	s.Start = s.seededWeights(s.Settings.Init)
	s.Network = s.Start
}

// HasOwnWeights reports whether the network has weights that were trained or typed, rather than drawn.
func (s *Scene) HasOwnWeights() bool {
	return s.Progress.Begun() || !weights.Same(s.Network, s.Restarted().Network) || !s.startIsSeeded()
}

// Ignores reports whether a setting makes no difference to the scene's data, so that it should not be offered.
func (s *Scene) Ignores(name string) bool {
	return s.Settings.Ignores(name) || name == "features" && !s.UsesFeatures()
}

// startIsSeeded reports whether the starting weights follow from the settings alone.
func (s *Scene) startIsSeeded() bool { return weights.Same(s.Start, s.seededWeights(s.Settings.Init)) }

// Split returns the rule by which the scene's points are held out.
func (s *Scene) Split() data.Split {
	if s.Settings.Data == OwnPoints {
		return ownPointsSplit(&s.Settings)
	}
	return data.Split{Percent: s.Settings.Test, Seed: s.Settings.Seed, Keep: 1}
}

func ownPointsSplit(settings *Settings) data.Split {
	// A few clicks are all there is to learn from, so the first ones of each class always train.
	const keptClicks = 5
	return data.Split{Percent: settings.Test, Seed: settings.Seed, Keep: keptClicks}
}
