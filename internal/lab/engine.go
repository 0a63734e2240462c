package lab

import (
	"slices"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// scoreRows is how many points are scored at once.
const scoreRows = 128

// engine is a scene turned into sim's network, trainer and data.
type engine struct {
	// setup has the settings, points, starting weights and cuts. Its weights and progress are out of date.
	setup   *scene.Scene
	samples *samples
	net     *sim.Network
	trainer *sim.Trainer
	pass    *sim.Pass
	// cost is the work of one point's way forward, in multiplications.
	cost int
}

// newEngine reuses what it can of a former one, which may be nil.
func newEngine(s *scene.Scene, former *engine) *engine {
	var reusable *samples
	if former != nil {
		reusable = former.samples
	}
	e := &engine{setup: s, samples: newSamples(s, reusable), net: s.NewNetwork()}
	var err error
	if e.trainer, err = sim.NewTrainer(e.net, s.Settings.TrainerOptions()); err != nil {
		panic(err) // The settings table allows no such options.
	}
	p := &s.Progress
	e.trainer.SetState(&sim.State{Epoch: p.Epoch, Place: p.Place, Steps: p.Steps, Velocity: s.Flatten(p.Velocity), Squares: s.Flatten(p.Squares)})
	e.pass, e.cost = e.net.NewPass(scoreRows), e.net.ParameterCount()+20*e.net.Layers()
	return e
}

func kernelName() string { return sim.Kernel() }

// scene returns the present state as a document, whose Network is the caller's to change.
func (e *engine) scene() *scene.Scene {
	s := *e.setup
	s.Network = s.Unflatten(e.net.AppendParameters(nil))
	for l := range s.Network {
		s.Network[l].Cut = slices.Clone(e.setup.Network[l].Cut)
	}
	var t sim.State
	e.trainer.State(&t)
	s.Progress = scene.Progress{Epoch: t.Epoch, Place: t.Place, Steps: t.Steps}
	// An optimizer that has not begun has no memory to save.
	if moved := func(v float32) bool { return v != 0 }; t.Steps > 0 || slices.ContainsFunc(t.Velocity, moved) {
		s.Progress.Velocity, s.Progress.Squares = s.Unflatten(t.Velocity), s.Unflatten(t.Squares)
	}
	return &s
}

// Position returns how far training has come.
func (e *engine) Position() Position {
	epoch, place := e.trainer.Position()
	return Position{epoch, place}
}

// batchSize returns how many points the next batch has.
func (e *engine) batchSize() int {
	return max(min(e.setup.Settings.Batch, e.samples.train.Len()-e.Position().Place), 0)
}

// afterBatch returns the position that the next batch leads to.
func (e *engine) afterBatch() Position {
	at := e.Position()
	if at.Place += e.batchSize(); at.Place >= e.samples.train.Len() {
		return Position{Epoch: at.Epoch + 1}
	}
	return at
}

// upcoming returns the index among all points of the n-th of the next batch.
func (e *engine) upcoming(n int) int {
	return e.samples.training[e.trainer.Order(e.samples.train)[e.Position().Place+n]]
}

func (e *engine) rate() float32 { return e.trainer.Rate(e.samples.train) }

// train takes about so many points, in whole batches or part of a large one, and stops on reaching the goal.
func (e *engine) train(points int, goal Position) (done int) {
	set, batch := e.samples.train, e.setup.Settings.Batch
	for at := e.Position(); done < points && at.Before(goal) && set.Len() > 0; at = e.Position() {
		if gathered := e.trainer.Gather(set); gathered > 0 {
			done += gathered
			continue
		}
		wanted := points - done
		if at.Epoch == goal.Epoch {
			wanted = min(wanted, goal.Place-at.Place)
		}
		done += e.trainer.Train(set, (wanted+batch-1)/batch)
	}
	return done
}

// score passes the loss and predicted class of a range of points, so far apart, to visit.
func (e *engine) score(from, to, stride int, visit func(i int, loss float32, class int)) {
	for ; from < to; from += scoreRows * stride {
		rows := min((to-from+stride-1)/stride, scoreRows)
		e.feedRows(from, rows, stride)
		for row := range rows {
			i := from + row*stride
			visit(i, e.pass.Loss(row, e.samples.label(i)), e.pass.Class(row))
		}
	}
}

func (e *engine) feedRows(first, rows, stride int) {
	for row := range rows {
		inputs, _ := e.samples.point(first + row*stride)
		copy(e.pass.Input(row), inputs)
	}
	e.pass.Run(rows)
}

// feed runs one point, for outputsOf.
func (e *engine) feed(point int) { e.feedRows(point, 1, 1) }

func (e *engine) outputsOf(layer int) []float32 {
	outputs, _ := e.pass.Outputs(layer)
	return outputs[:e.net.Config().Sizes[layer+1]]
}

func (e *engine) weight(w Weight) float32 { return w.In(e.net) }

// force sets a weight even where it is cut. It is for copies only.
func (e *engine) force(w Weight, value float32) {
	if w.From == BiasInput {
		e.net.SetBias(w.Layer, w.To, value)
		return
	}
	e.net.SetCut(w.Layer, w.From, w.To, false)
	e.net.SetWeight(w.Layer, w.From, w.To, value)
}

// In returns the weight's value in a network.
func (w Weight) In(net *sim.Network) float32 {
	if w.From == BiasInput {
		return net.Bias(w.Layer, w.To)
	}
	return net.Weight(w.Layer, w.From, w.To)
}

// Input returns what the weight multiplies in a trace.
func (w Weight) Input(trace *sim.Trace) float32 {
	switch {
	case w.From == BiasInput:
		return 1
	case w.Layer == 0:
		return trace.Inputs[w.From]
	}
	return trace.Layers[w.Layer-1].Outputs[w.From]
}

// targets returns what each output should give for a label.
func (e *engine) targets(label float32) []float32 {
	config := e.net.Config()
	targets := make([]float32, config.Sizes[len(config.Sizes)-1])
	for neuron := range targets {
		targets[neuron] = config.Output.Target(label, neuron)
	}
	return targets
}

// addPull adds how hard one point pulls at each surveyed weight: truly, and under the run's rule.
func (s *survey) addPull(point int) {
	inputs, label := s.copy.samples.point(point)
	targets := s.copy.targets(label)
	truly := s.copy.net.Trace(inputs, targets, sim.Gradient)
	byRule := truly
	if rule := s.copy.setup.Settings.TrainerOptions().Rule; rule != sim.Gradient {
		byRule = s.copy.net.Trace(inputs, targets, rule)
	}
	for a, w := range s.weights {
		s.pulls[a].gradient += float64(truly.Layers[w.Layer].Deltas[w.To]) * float64(w.Input(truly))
		s.pulls[a].rule += float64(byRule.Layers[w.Layer].Deltas[w.To]) * float64(w.Input(byRule))
	}
}
