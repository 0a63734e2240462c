package analysis

import (
	"slices"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// activity is what a neuron did over the points examined.
type activity struct{ active, flat int }

// examinedPoints is how many training points the neurons are tried on: fewer in a large network.
func examinedPoints(r *run.Run) int {
	const fewest, most = 32, 300
	return min(r.TrainingSize(), max(run.InstantWork/r.Cost(), fewest), most)
}

func (d *Diagnoser) weight(w run.Weight) float32 { return w.In(d.run.Network()) }

// examine counts, for each neuron, the points at which it fires and those at which its curve is flat.
func (d *Diagnoser) examine() {
	layers := d.run.Setup().Network
	d.activity = slices.Grow(d.activity[:0], len(layers))[:len(layers)]
	for k, layer := range layers {
		d.activity[k] = slices.Grow(d.activity[k][:0], layer.Neurons())[:layer.Neurons()]
		clear(d.activity[k])
	}
	points := examinedPoints(d.run)
	for n := range points {
		d.run.VisitOutputs(d.run.TrainingPoints()[n*d.run.TrainingSize()/points], d.countActivity)
	}
}

func (d *Diagnoser) countActivity(layer int, outputs []float32) {
	curve := d.run.Settings().Activation
	if layer == d.hiddenLayers() {
		curve = outputCurve(d.run.Settings().Output)
	}
	for j, output := range outputs {
		if output > 0 {
			d.activity[layer][j].active++
		}
		if isFlat(curve, output) {
			d.activity[layer][j].flat++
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

// isFlat reports whether an S-curve has under a twenty-fifth of its steepest slope at this output.
func isFlat(curve sim.Activation, output float32) bool {
	switch curve {
	case sim.Tanh:
		return output < -0.98 || output > 0.98
	case sim.Sigmoid:
		return output < 0.01 || output > 0.99
	}
	return false
}

// note adds the neurons of the first so many layers for which concerned is true. It returns their
// greatest and their least share of a layer.
func (d *Diagnoser) note(layers int, concerned func(run.Neuron) bool) (most, least float64) {
	least = 1
	for k, layer := range d.run.Setup().Network[:layers] {
		before := len(d.neurons)
		for j := range layer.Neurons() {
			if concerned(run.Neuron{Layer: k, Index: j}) {
				d.neurons = append(d.neurons, run.Neuron{Layer: k, Index: j})
			}
		}
		share := float64(len(d.neurons)-before) / float64(layer.Neurons())
		most, least = max(most, share), min(least, share)
	}
	return most, min(least, most)
}

func (d *Diagnoser) hiddenLayers() int { return len(d.run.Settings().Layers) }

func (d *Diagnoser) findNoGradient() {
	if d.hiddenLayers() == 0 {
		return
	}
	if d.run.Settings().Activation == sim.Step {
		d.note(d.hiddenLayers(), func(run.Neuron) bool { return true })
		d.report(NoGradient, "diagnosis.no-gradient.step", useTanh)
		return
	}
	if d.run.Settings().Activation == sim.Sigmoid && !d.penalised() {
		return // It gives a half even with zero weights, so the weights after it do move.
	}
	before := len(d.neurons)
	if most, _ := d.note(d.hiddenLayers(), d.isUnconnected); most < 1 {
		d.neurons = d.neurons[:before]
	} else if d.penalised() {
		d.report(NoGradient, "diagnosis.no-gradient.zero", dropPenalty)
	} else {
		d.report(NoGradient, "diagnosis.no-gradient.zero", drawNormal)
	}
}

func (d *Diagnoser) isUnconnected(n run.Neuron) bool {
	for from := range d.run.Setup().Network[n.Layer].Inputs {
		if d.weight(run.Weight{Layer: n.Layer, From: from, To: n.Index}) != 0 {
			return false
		}
	}
	for to := range d.run.Setup().Network[n.Layer+1].Neurons() {
		if d.weight(run.Weight{Layer: n.Layer + 1, From: n.Index, To: to}) != 0 {
			return false
		}
	}
	return true
}

func (d *Diagnoser) findSymmetry() {
	most, _ := d.note(d.hiddenLayers(), func(n run.Neuron) bool {
		if d.run.Settings().Penalty != sim.NoPenalty && d.run.Settings().Init != sim.Zero && d.isUnconnected(n) {
			return false // The penalty has pruned it.
		}
		for other := range d.run.Setup().Network[n.Layer].Neurons() {
			if other != n.Index && d.areTwins(n, other) {
				return true
			}
		}
		return false
	})
	if most > 0 {
		d.report(Symmetric, "diagnosis.symmetric", drawNormal)
	}
}

// areTwins reports whether two neurons have the same weights in and out, and so the same future.
func (d *Diagnoser) areTwins(n run.Neuron, other int) bool {
	for from := d.run.Setup().Network[n.Layer].Inputs - 1; from >= run.BiasInput; from-- {
		if d.weight(run.Weight{Layer: n.Layer, From: from, To: n.Index}) != d.weight(run.Weight{Layer: n.Layer, From: from, To: other}) {
			return false
		}
	}
	for to := range d.run.Setup().Network[n.Layer+1].Neurons() {
		if d.weight(run.Weight{Layer: n.Layer + 1, From: n.Index, To: to}) != d.weight(run.Weight{Layer: n.Layer + 1, From: other, To: to}) {
			return false
		}
	}
	return true
}

// findDead lets a few dead neurons pass, as healthy ReLU networks have some.
func (d *Diagnoser) findDead(learnt, flat bool) {
	if d.run.Settings().Activation != sim.ReLU {
		return
	}
	before := len(d.neurons)
	most, least := d.note(d.hiddenLayers(), func(n run.Neuron) bool { return d.activity[n.Layer][n.Index].active == 0 })
	if most == 1 || least >= 0.5 || most >= 0.5 && flat && !learnt {
		d.report(DeadNeurons, "diagnosis.dead-neurons", leak)
	} else {
		d.neurons = d.neurons[:before]
	}
}

// findSaturated lets saturation pass in a network that has learnt: being sure of itself is its job.
func (d *Diagnoser) findSaturated(learnt bool) {
	before := len(d.neurons)
	most, _ := d.note(d.hiddenLayers()+1, func(n run.Neuron) bool {
		return float64(d.activity[n.Layer][n.Index].flat) >= 0.7*float64(examinedPoints(d.run))
	})
	switch {
	case most < 0.6 || learnt && d.run.Settings().Init != sim.Large:
		d.neurons = d.neurons[:before]
	case d.run.Data().HasImages() && d.run.Settings().Scale != scene.Unit:
		d.report(Saturated, "diagnosis.saturated", useBest) // Hundreds of pixels far from zero swamp any weights.
	case d.run.Settings().Scale == scene.Unscaled && d.run.Settings().Init != sim.Large && !d.rateTooHigh():
		d.report(Saturated, "diagnosis.saturated", centre)
	default:
		d.report(Saturated, "diagnosis.saturated", drawNormal)
	}
}
