// Package gradients measures how much each layer of a run learns, now and over its past, and what its neurons give.
// It works on copies, and never changes the run.
package gradients

import (
	"math"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// A measurement takes the run's next steps on a copy: so many of them, on so many points in all, at most.
// A large network takes only one.
const (
	mostSteps  = 8
	mostPoints = 256
)

// Size is how large a layer's gradient and step are, as root mean squares over its weights and a few batches.
// The gradient is the one that the run's rule gives, without the penalty. Both are NaN where they are not finite.
type Size struct{ Gradient, Step float64 }

// meter measures sizes. It keeps its memory while the run's setup stays the same.
type meter struct {
	setup *scene.Scene
	// The learner takes the run's own steps. The gauge takes each from the same weights, as momentum with an empty
	// memory, whose velocity then is the gradient itself, however small that is beside the weights.
	learner, gauge       *sim.Trainer
	learnerNet, gaugeNet *sim.Network

	memory        sim.State
	before, after []float32
}

// measure returns a size for each layer, or nil for a run with nothing to train on.
func (m *meter) measure(r *run.Run) []Size {
	points := nextPoints(r)
	if points.Len() == 0 {
		return nil
	}
	m.prepare(r)
	sizes := make([]Size, r.Network().Layers())
	steps := 0
	for place := 0; place < points.Len(); steps++ {
		m.gaugeNet.CopyFrom(m.learnerNet)
		m.gauge.SetState(&sim.State{Epoch: r.Epoch(), Place: place})
		m.gauge.Train(points, 1)
		m.gauge.State(&m.memory)
		m.before = m.learnerNet.AppendParameters(m.before[:0])
		place += m.learner.Train(points, 1)
		m.after = m.learnerNet.AppendParameters(m.after[:0])
		m.addMeanSquares(sizes)
	}
	for l, sum := range sizes {
		sizes[l] = Size{Gradient: rootOfMean(sum.Gradient, steps), Step: rootOfMean(sum.Step, steps)}
	}
	return sizes
}

// nextPoints returns those of the run's next batches, in their order.
func nextPoints(r *run.Run) *sim.Dataset {
	batch := min(r.Settings().Batch, mostPoints)
	steps := min(max(run.InstantWork/r.Cost()/batch, 1), mostSteps, mostPoints/batch)
	left := r.TrainingSize() - r.Position().Place
	points := sim.NewDataset(len(r.Encoder().Names))
	for n := range min(steps*batch, left) {
		points.Add(r.Sample(r.BatchPoint(n)))
	}
	return points
}

// prepare gives the learner the run's weights, rate and memory.
func (m *meter) prepare(r *run.Run) {
	options := r.Settings().TrainerOptions()
	options.Batch = min(options.Batch, mostPoints)
	options.Shuffle = false
	options.DecayEpochs = 0
	if m.setup != r.Setup() {
		gauging := options
		gauging.Optimizer = sim.Momentum
		gauging.Penalty = sim.NoPenalty
		m.setup = r.Setup()
		m.learnerNet = r.Network().Clone()
		m.gaugeNet = r.Network().Clone()
		// The run's own trainer has accepted these options.
		m.learner, _ = sim.NewTrainer(m.learnerNet, options)
		m.gauge, _ = sim.NewTrainer(m.gaugeNet, gauging)
	}
	options.Rate = r.Rate()
	_ = m.learner.SetOptions(options) // Only a rate that has decayed to 0 is refused.
	m.learnerNet.CopyFrom(r.Network())
	r.Trainer().State(&m.memory)
	m.memory.Place = 0
	m.learner.SetState(&m.memory)
}

// addMeanSquares adds those of the step that has just been taken.
func (m *meter) addMeanSquares(sizes []Size) {
	first := 0
	for l, layer := range m.setup.Network {
		count := len(layer.Weights)
		var gradients, steps float64
		for i := first; i < first+count; i++ {
			gradient := float64(m.memory.Velocity[i])
			step := float64(m.after[i]) - float64(m.before[i])
			gradients += gradient * gradient
			steps += step * step
		}
		sizes[l].Gradient += gradients / float64(count)
		sizes[l].Step += steps / float64(count)
		first += count
		if m.setup.Settings.Bias {
			first += layer.Neurons()
		}
	}
}

func rootOfMean(sum float64, count int) float64 {
	if math.IsInf(sum, 0) {
		return math.NaN()
	}
	return math.Sqrt(sum / float64(count))
}
