package digits

import "glassnet/sim"

// Model is a network that reads images.
type Model struct {
	Net *sim.Network
	// Classes name its outputs.
	Classes []string
	// Levels is the input that each value of a pixel gives.
	Levels [256]float32
	// Revision changes whenever the weights do.
	Revision int
	// Epoch is how far its training has come. Each job's result keeps the one that it was worked out at.
	Epoch float64
}

// snapshot is a copy of a model, with a pass for it, so that a job of many frames sees one moment of training.
type snapshot struct {
	source   *sim.Network
	revision int
	epoch    float64
	levels   [256]float32
	net      *sim.Network
	pass     *sim.Pass
	deltas   []float32 // one for each class
}

// isOf reports whether the snapshot was taken of this network, at any moment.
func (s *snapshot) isOf(m *Model) bool { return s.source == m.Net }

func (s *snapshot) isBehind(m *Model) bool { return s.revision != m.Revision }

// take copies the model as it is now. It allocates only for another network than before.
func (s *snapshot) take(m *Model, rows int) {
	if s.isOf(m) {
		s.net.CopyFrom(m.Net)
	} else {
		s.source = m.Net
		s.net = m.Net.Clone()
		s.pass = s.net.NewPass(rows)
		s.deltas = make([]float32, len(m.Classes))
	}
	s.revision = m.Revision
	s.epoch = m.Epoch
	s.levels = m.Levels
}

func setInputs(inputs []float32, pixels []byte, levels *[256]float32) {
	for i, pixel := range pixels {
		inputs[i] = levels[pixel]
	}
}

// Reading is what a model makes of one image.
type Reading struct {
	net  *sim.Network
	pass *sim.Pass
}

// Read feeds an image forward.
func (r *Reading) Read(m *Model, image *Image) {
	if r.net != m.Net {
		r.net = m.Net
		r.pass = m.Net.NewPass(1)
	}
	setInputs(r.pass.Input(0), image[:], &m.Levels)
	r.pass.Run(1)
}

// Inputs returns what a layer's neurons were given.
func (r *Reading) Inputs(layer int) []float32 {
	if layer == 0 {
		return r.pass.Input(0)
	}
	return r.Outputs(layer - 1)
}

// Outputs returns what a layer's neurons gave.
func (r *Reading) Outputs(layer int) []float32 {
	outputs, _ := r.pass.Outputs(layer)
	return outputs[:r.net.Config().Sizes[layer+1]]
}

// Answer returns the class that was read, and how sure the network is of each.
func (r *Reading) Answer() (class int, confidences []float32) {
	return r.pass.Class(0), r.Outputs(r.net.Layers() - 1)
}
