package analysis

import (
	"slices"

	"glassnet/internal/lab/run"
	"glassnet/sim"
)

// The neurons are tried on as many training points as takes an instant, within these limits.
const (
	fewestExamined = 32
	mostExamined   = 300
)

// An S-curve counts as flat where it has under a twenty-fifth of its steepest slope, which is at these outputs.
const (
	flatTanh    = 0.98
	flatSigmoid = 0.01 // from either end
	// A neuron is saturated if its curve is flat for this share of the points.
	saturatedPoints = 0.7
)

// neuronGroup is the neurons that have something in common.
type neuronGroup struct {
	neurons []run.Neuron
	share   float64 // the greatest that they make up of any one layer
}

// collect makes the group those neurons, of a network's first so many layers, that belong.
func (g *neuronGroup) collect(net *sim.Network, layers int, belongs func(run.Neuron) bool) {
	g.neurons = g.neurons[:0]
	g.share = 0
	for layer, width := range net.Config().Sizes[1 : 1+layers] {
		before := len(g.neurons)
		for index := range width {
			if neuron := (run.Neuron{Layer: layer, Index: index}); belongs(neuron) {
				g.neurons = append(g.neurons, neuron)
			}
		}
		g.share = max(g.share, float64(len(g.neurons)-before)/float64(width))
	}
}

// neuronSurvey finds the neurons that cannot learn. It reuses its memory.
type neuronSurvey struct {
	stepped     neuronGroup // their curve has no slope
	unconnected neuronGroup // all their weights are zero
	twins       neuronGroup
	dead        neuronGroup
	saturated   neuronGroup

	run       *run.Run
	net       *sim.Network
	activity  [][]activity // by layer and neuron
	firstOuts [][]float32  // likewise: the first weight that leads on from each hidden neuron
}

// activity counts the examined points at which a neuron fires, and those at which its curve is flat.
type activity struct{ firing, flat int }

func examinedPoints(r *run.Run) int {
	return min(r.TrainingSize(), max(run.InstantWork/r.Cost(), fewestExamined), mostExamined)
}

// survey looks at the weights and, if asked, at what the neurons do with the points.
func (s *neuronSurvey) survey(r *run.Run, withActivity bool) {
	s.run = r
	s.net = r.Network()
	hidden := s.net.Layers() - 1
	activation := r.Settings().Activation
	s.noteFirstOuts()
	s.stepped.collect(s.net, hidden, func(run.Neuron) bool { return activation == sim.Step })
	s.unconnected.collect(s.net, hidden, s.isUnconnected)
	s.twins.collect(s.net, hidden, s.hasTwin)

	if withActivity {
		s.countActivity()
	}
	s.dead.collect(s.net, hidden, func(n run.Neuron) bool {
		return withActivity && activation == sim.ReLU && s.activity[n.Layer][n.Index].firing == 0
	})
	s.saturated.collect(s.net, s.net.Layers(), func(n run.Neuron) bool {
		return withActivity && float64(s.activity[n.Layer][n.Index].flat) >= saturatedPoints*float64(examinedPoints(r))
	})
}

// perNeuron returns a table of zeros for a network's layers and neurons, in the memory of an earlier one.
func perNeuron[T any](table [][]T, net *sim.Network) [][]T {
	table = slices.Grow(table[:0], net.Layers())[:net.Layers()]
	for layer, width := range net.Config().Sizes[1:] {
		table[layer] = slices.Grow(table[layer][:0], width)[:width]
		clear(table[layer])
	}
	return table
}

func (s *neuronSurvey) countActivity() {
	s.activity = perNeuron(s.activity, s.net)
	VisitExamined(s.run, s.countOutputs)
}

// VisitExamined passes what each layer's neurons give to visit, for each of an even sample of the training points.
func VisitExamined(r *run.Run, visit func(layer int, outputs []float32)) {
	r.VisitOutputs(examinedPoints(r), visit)
}

// StuckNeurons returns the ReLUs that fire for none of that sample, and the S-curves that are flat for most of it.
func StuckNeurons(r *run.Run) (dead, saturated []run.Neuron) {
	var s neuronSurvey
	s.survey(r, true)
	return s.dead.neurons, s.saturated.neurons
}

func (s *neuronSurvey) countOutputs(layer int, outputs []float32) {
	curve := s.net.Config().Activation
	if layer == s.net.Layers()-1 {
		curve = outputCurve(s.net.Config().Output)
	}
	for neuron, output := range outputs {
		if output > 0 {
			s.activity[layer][neuron].firing++
		}
		if isFlat(curve, output) {
			s.activity[layer][neuron].flat++
		}
	}
}

// outputCurve returns the curve that each output neuron has for itself.
func outputCurve(output sim.Output) sim.Activation {
	switch output {
	case sim.SigmoidOutput:
		return sim.Sigmoid
	case sim.TanhOutput:
		return sim.Tanh
	}
	return sim.Linear
}

func isFlat(curve sim.Activation, output float32) bool {
	switch curve {
	case sim.Tanh:
		return output < -flatTanh || output > flatTanh
	case sim.Sigmoid:
		return output < flatSigmoid || output > 1-flatSigmoid
	}
	return false
}

func (s *neuronSurvey) isUnconnected(n run.Neuron) bool {
	for _, weight := range s.net.WeightsFrom(n.Layer+1, n.Index) {
		if weight != 0 {
			return false
		}
	}
	for from := range s.net.Config().Sizes[n.Layer] {
		if s.net.Weight(n.Layer, from, n.Index) != 0 {
			return false
		}
	}
	return true
}

// noteFirstOuts lets hasTwin pass over nearly every pair of a wide layer at one comparison.
func (s *neuronSurvey) noteFirstOuts() {
	s.firstOuts = perNeuron(s.firstOuts, s.net)
	for layer, weights := range s.firstOuts[:s.net.Layers()-1] {
		for neuron := range weights {
			weights[neuron] = s.net.Weight(layer+1, neuron, 0)
		}
	}
}

func (s *neuronSurvey) hasTwin(n run.Neuron) bool {
	settings := s.run.Settings()
	if settings.Penalty != sim.NoPenalty && settings.Init != sim.Zero && s.isUnconnected(n) {
		return false // The penalty has pruned it.
	}
	firstOuts := s.firstOuts[n.Layer]
	for other, firstOut := range firstOuts {
		if firstOut == firstOuts[n.Index] && other != n.Index && s.areTwins(n, other) {
			return true
		}
	}
	return false
}

// areTwins reports whether two neurons have the same weights in and out, and so the same future.
func (s *neuronSurvey) areTwins(n run.Neuron, other int) bool {
	if s.net.Bias(n.Layer, n.Index) != s.net.Bias(n.Layer, other) {
		return false
	}
	for from := range s.net.Config().Sizes[n.Layer] {
		if s.net.Weight(n.Layer, from, n.Index) != s.net.Weight(n.Layer, from, other) {
			return false
		}
	}
	return slices.Equal(s.net.WeightsFrom(n.Layer+1, n.Index), s.net.WeightsFrom(n.Layer+1, other))
}
