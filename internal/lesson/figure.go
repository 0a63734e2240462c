package lesson

import (
	"slices"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// Figure is a built-in figure that takes the plane's place, or "". Each works on the weights or points of an ordinary scene.
type Figure string

// The figures.
const (
	Slope  Figure = "slope"
	Lines  Figure = "lines"
	Neuron Figure = "neuron"
	Sketch Figure = "sketch"
	// Cell is Neuron, drawn as a nerve cell.
	Cell  Figure = "cell"
	Nudge Figure = "nudge"
	Chain Figure = "chain"
	// Worksheet shows what is given and what is asked, until the reader has found the answer.
	Worksheet Figure = "worksheet"
)

var figureNames = []string{"slope", "lines", "neuron", "cell", "sketch", "nudge", "chain", "worksheet"}

// HasSliders reports whether the figure is a neuron whose inputs the reader sets.
func (f Figure) HasSliders() bool { return f == Neuron || f == Cell }

// StandsAlone reports whether the figure takes the place of the views as well as the plane's.
func (f Figure) StandsAlone() bool { return f == Nudge || f == Chain || f == Worksheet }

// Place is a place on the plane.
type Place struct {
	X float32 `json:"x"`
	Y float32 `json:"y"`
}

// maxSliders limits the inputs of the neuron figure.
const maxSliders = 4

// MaxDrawnWidth limits the layers of a figure that writes each neuron's number.
const MaxDrawnWidth = 4

var plainFeatures = []string{"x", "y"}

// fits reports whether a scene's network is one that the figure can show.
func (f Figure) fits(s *scene.Scene) bool { return f.suits(&s.Settings, s.Shape()[0], s.Data.Dims) }

// suits is fits for a network with so many inputs, over points with so many coordinates.
func (f Figure) suits(settings *scene.Settings, inputs, dims int) bool {
	hidden := settings.Layers
	// The first weights are then those of lines on the plane.
	dividesPlane := dims == 2 &&
		slices.Equal(settings.Features, plainFeatures) &&
		settings.Scale == scene.Unscaled &&
		settings.Output == sim.TanhOutput
	switch f {
	case Slope:
		return dividesPlane && len(hidden) == 0 && !settings.Bias
	case Lines:
		return dividesPlane && len(hidden) == 1 && hidden[0] <= maxLines && settings.Bias && settings.Activation == sim.Sigmoid
	case Nudge, Chain, Worksheet:
		return inputs <= MaxDrawnWidth && !slices.ContainsFunc(hidden, func(width int) bool { return width > MaxDrawnWidth })
	case Neuron, Cell:
		return inputs <= maxSliders && len(hidden) > 0
	case Sketch:
		return dims == 1 && settings.Output == sim.LinearOutput && len(hidden) == 1
	}
	return true
}
