package figure

import (
	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/sim"
)

// Part is a neuron, or the connection that reaches it from a neuron of the column before.
// Column 0 holds the inputs.
type Part struct{ Column, Neuron, From int }

// Whole is the From of a Part that is a neuron.
const Whole = run.BiasInput

// NoPart is the Part that is nothing.
var NoPart = NeuronAt(-1, -1)

// NeuronAt returns the Part that is a neuron.
func NeuronAt(column, neuron int) Part { return Part{Column: column, Neuron: neuron, From: Whole} }

// IsConnection reports whether the part is a connection.
func (p Part) IsConnection() bool { return p.From != Whole }

// Weight returns the lab's name for a connection's weight or a neuron's bias.
func (p Part) Weight() run.Weight { return run.Weight{Layer: p.Column - 1, From: p.From, To: p.Neuron} }

func (p Part) neuron() run.Neuron { return run.Neuron{Layer: p.Column - 1, Index: p.Neuron} }

// Model is a network with all that is needed to picture it.
type Model struct {
	Net   *sim.Network
	Sizes []int // the number of inputs, then the width of each layer
	// Encoder is that of the Slice, so that it takes places on the plane that the view asks for.
	Encoder  *scene.Encoder
	Slice    *slicing.Slice
	Data     *data.Set
	Settings *scene.Settings
	// Run tells which points are for validation. It may be nil.
	Run *run.Run
	// Weights changes whenever the network's numbers do.
	Weights int
	// Moving says that they will change again soon, so that a fine picture would be wasted.
	Moving bool
}

// Follow makes the model that of a run as it is now.
func (m *Model) Follow(r *run.Run, settings *scene.Settings, weights int, moving bool) {
	cut := m.Slice.Follow(r.Data(), r.Encoder(), &settings.View)
	*m = Model{
		Net:      r.Network(),
		Sizes:    r.Network().Config().Sizes,
		Encoder:  cut.Encoder,
		Slice:    cut,
		Data:     r.Data(),
		Settings: settings,
		Run:      r,
		Weights:  weights,
		Moving:   moving,
	}
}

// Last returns the outputs' column.
func (m *Model) Last() int { return len(m.Sizes) - 1 }

func (m *Model) outputs() int { return m.Sizes[m.Last()] }

// Has reports whether the model has this part.
func (m *Model) Has(p Part) bool {
	if p.IsConnection() && !m.hasNeuron(p.Column-1, p.From) {
		return false
	}
	return m.hasNeuron(p.Column, p.Neuron)
}

func (m *Model) hasNeuron(column, neuron int) bool {
	return column >= 0 && column < len(m.Sizes) && neuron >= 0 && neuron < m.Sizes[column]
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

// bounded reports whether a column's outputs are pictured as they are, since they belong within ±1.
func (m *Model) bounded(column int) bool {
	switch m.Settings.Activation {
	case sim.ReLU, sim.LeakyReLU, sim.Linear:
		return column == m.Last()
	}
	return column > 0
}

// columnOf returns what a column gave for each row of a pass.
func columnOf(pass *sim.Pass, column int) (numbers []float32, stride int) {
	if column == 0 {
		return pass.Inputs()
	}
	return pass.Outputs(column - 1)
}

// Snapshot is a model whose weights come from networks that are made anew each time. It keeps one network
// of its own, so that its pictures keep their memory.
type Snapshot struct {
	model        Model
	like, source *sim.Network
}

// Of returns a model like another, but with a network's weights.
func (s *Snapshot) Of(like *Model, net *sim.Network) *Model {
	own := s.model.Net
	weights := s.model.Weights
	if s.like != like.Net {
		s.like = like.Net
		own = net.Clone()
	}
	if s.source != net {
		s.source = net
		own.CopyFrom(net)
		weights++
	}
	s.model = *like
	s.model.Net = own
	s.model.Weights = weights
	return &s.model
}
