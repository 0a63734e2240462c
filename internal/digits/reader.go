package digits

import (
	"glassnet/internal/data"
	"glassnet/sim"
)

// Model is a network that reads images.
type Model struct {
	Net *sim.Network
	// Levels is the input that each value of a pixel gives.
	Levels [256]float32
	// Revision changes whenever the weights do.
	Revision int
}

// follower keeps a pass for a copy of a model, so that a job of many frames sees one moment of training.
type follower struct {
	source   *sim.Network
	copy     *sim.Network
	pass     *sim.Pass
	revision int
	levels   [256]float32
}

func (f *follower) outdated(m *Model) bool { return f.source != m.Net || f.revision != m.Revision }

func (f *follower) catchUp(m *Model, rows int) {
	if f.source != m.Net {
		f.source, f.copy = m.Net, m.Net.Clone()
		f.pass = f.copy.NewPass(rows)
	}
	f.copy.CopyFrom(m.Net)
	f.revision, f.levels = m.Revision, m.Levels
}

func feed(inputs []float32, pixels []byte, levels *[256]float32) {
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
		r.net, r.pass = m.Net, m.Net.NewPass(1)
	}
	feed(r.pass.Input(0), image[:], &m.Levels)
	r.pass.Run(1)
}

// Outputs returns what a layer's neurons gave.
func (r *Reading) Outputs(layer int) []float32 {
	outputs, _ := r.pass.Outputs(layer)
	return outputs[:r.net.Config().Sizes[layer+1]]
}

// Answer returns the digit that was read, and how sure the network is of each.
func (r *Reading) Answer() (digit int, confidences []float32) {
	return r.pass.Class(0), r.Outputs(r.net.Layers() - 1)
}

// Exam has a model read all the test images, a few at a time.
type Exam struct {
	// Rounds counts the complete rounds.
	Rounds int

	follower
	set            *data.Set
	answers, draft []uint8
}

// AnswersFor returns the digit given to each of a set's test images in the last complete round, if there was one.
func (e *Exam) AnswersFor(set *data.Set) []uint8 {
	if set != e.set {
		return nil
	}
	return e.answers
}

// FirstTest returns the index of a set's first test image.
func FirstTest(set *data.Set) int { return len(set.Images.Train) / data.ImagePixels }

// Advance reads a few more images, and reports whether the answers are still behind the model.
func (e *Exam) Advance(m *Model, set *data.Set) (more bool) {
	const rows = 16
	first := FirstTest(set)
	switch total := set.Len() - first; {
	case set != e.set || e.source != m.Net:
		e.set, e.answers = set, e.answers[:0]
		fallthrough
	case len(e.draft) == total && e.outdated(m):
		e.catchUp(m, rows)
		e.draft = e.draft[:0]
	case len(e.draft) == total:
		return false
	default:
		count := min(rows, total-len(e.draft))
		for row := range count {
			feed(e.pass.Input(row), set.Image(first+len(e.draft)+row), &e.levels)
		}
		e.pass.Run(count)
		for row := range count {
			e.draft = append(e.draft, uint8(e.pass.Class(row)))
		}
		if len(e.draft) == total {
			e.answers, e.Rounds = append(e.answers[:0], e.draft...), e.Rounds+1
		}
	}
	return true
}
