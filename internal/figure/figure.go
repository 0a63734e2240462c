// Package figure draws the plane, the network and the plots as lists of shapes. It needs no display,
// and allocates nothing while sizes stay the same.
package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// Pen is what figures draw with.
type Pen struct {
	List    *paint.List
	Type    *paint.Typesetter
	Theme   *paint.Theme
	Scratch *paint.Scratch
}

var (
	tickFont  = paint.Font{Size: 11}
	labelFont = paint.Font{Size: 12}
)

// text centres a line on a place vertically, and aligns it there.
func (p Pen) text(text string, at paint.Point, font paint.Font, align paint.Align, c paint.Color) {
	const room = 400
	p.Type.Line(p.List, text, paint.Rect{X: at.X - room*float32(align)/2, Y: at.Y, W: room}, font, align, c)
}

// signColor returns the colour of a weight or a response.
func (p Pen) signColor(v float32) paint.Color {
	if v < 0 {
		return p.Theme.Negative
	}
	return p.Theme.Positive
}

// Model is a network with all that is needed to picture it.
type Model struct {
	Net      *sim.Network
	Sizes    []int // the number of inputs, then the width of each layer
	Encoder  *scene.Encoder
	Data     *data.Set
	Settings *scene.Settings
	// Weights changes whenever the network's numbers do.
	Weights int
	// Moving says that they will change again soon, so that a fine picture would be wasted.
	Moving bool
}

// Follow makes the model that of a run as it is now.
func (m *Model) Follow(run *lab.Run, settings *scene.Settings, weights int, moving bool) {
	net := run.Network()
	*m = Model{net, net.Config().Sizes, run.Encoder(), run.Data(), settings, weights, moving}
}

// Snapshot is a model whose weights come from networks that are made anew each time. It keeps one network
// of its own, so that its pictures keep their memory.
type Snapshot struct {
	model        Model
	like, source *sim.Network
}

// Of returns a model like another, but with a network's weights.
func (s *Snapshot) Of(like *Model, net *sim.Network) *Model {
	own, weights := s.model.Net, s.model.Weights
	if s.like != like.Net {
		own, s.like = net.Clone(), like.Net
	}
	if net != s.source {
		own.CopyFrom(net)
		s.source, weights = net, weights+1
	}
	s.model = *like
	s.model.Net, s.model.Weights = own, weights
	return &s.model
}

// Value returns a connection's weight, or a neuron's bias.
func (m *Model) Value(p Part) float32 {
	if p.IsConnection() {
		return m.Net.Weight(p.Column-1, p.From, p.Neuron)
	}
	return m.Net.Bias(p.Column-1, p.Neuron)
}

// IsCut reports whether a part is a connection that has been cut.
func (m *Model) IsCut(p Part) bool {
	return p.IsConnection() && m.Net.IsCut(p.Column-1, p.From, p.Neuron)
}

// columnOf returns what a column gave for each row of a pass.
func columnOf(pass *sim.Pass, column int) (numbers []float32, stride int) {
	if column == 0 {
		return pass.Inputs()
	}
	return pass.Outputs(column - 1)
}

// Part is a neuron, or the connection that reaches it from a neuron of the column before.
// Column 0 holds the inputs.
type Part struct{ Column, Neuron, From int }

// NoPart is the Part that is nothing, and Whole the From of a neuron itself.
var NoPart = Part{-1, -1, Whole}

// Whole is the From of a Part that is a neuron.
const Whole = lab.BiasInput

// IsConnection reports whether the part is a connection.
func (p Part) IsConnection() bool { return p.From != Whole }

// Weight returns the lab's name for a connection's weight or a neuron's bias.
func (p Part) Weight() lab.Weight { return lab.Weight{Layer: p.Column - 1, From: p.From, To: p.Neuron} }

// Has reports whether the model has this part.
func (m *Model) Has(p Part) bool {
	return p.Column >= 0 && p.Column < len(m.Sizes) && p.Neuron >= 0 && p.Neuron < m.Sizes[p.Column] &&
		(p.From == Whole || p.Column > 0 && p.From < m.Sizes[p.Column-1])
}

// Last returns the outputs' column.
func (m *Model) Last() int { return len(m.Sizes) - 1 }

// bounded reports whether a column's outputs always lie within ±1.
func (m *Model) bounded(column int) bool {
	switch m.Settings.Activation {
	case sim.ReLU, sim.LeakyReLU, sim.Linear:
		return column == m.Last()
	}
	return column > 0
}

// squash brings any number within ±1, keeping its sign.
func squash(v float32) float32 { return paint.Clamp(1.3*v/(0.8+paint.Abs(v)), -1, 1) }
