package lab

import (
	"slices"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// activity is what a neuron did over the points examined.
type activity struct{ active, flat int }

// examinedPoints is how many training points the neurons are tried on: fewer in a large network.
func (r *Run) examinedPoints() int {
	return min(r.TrainingSize(), max(instantWork/r.cost, 32), 300)
}

// examine counts, for each neuron, the points at which it fires and those at which its curve is flat.
func (l *Lab) examine() {
	d, layers := &l.doctor, l.setup.Network
	d.activity = slices.Grow(d.activity[:0], len(layers))[:len(layers)]
	for k, layer := range layers {
		d.activity[k] = slices.Grow(d.activity[k][:0], layer.Neurons())[:layer.Neurons()]
		clear(d.activity[k])
	}
	points := l.examinedPoints()
	for n := range points {
		l.feed(l.samples.training[n*l.TrainingSize()/points])
		for k := range layers {
			curve := l.settings.Activation
			if k == len(layers)-1 {
				curve = outputCurve(l.settings.Output)
			}
			for j, output := range l.outputsOf(k) {
				d.activity[k][j].active += count(output > 0)
				d.activity[k][j].flat += count(isFlat(curve, output))
			}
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
func (l *Lab) note(layers int, concerned func(Neuron) bool) (most, least float64) {
	least = 1
	for k, layer := range l.setup.Network[:layers] {
		before := len(l.doctor.neurons)
		for j := range layer.Neurons() {
			if concerned(Neuron{k, j}) {
				l.doctor.neurons = append(l.doctor.neurons, Neuron{k, j})
			}
		}
		share := float64(len(l.doctor.neurons)-before) / float64(layer.Neurons())
		most, least = max(most, share), min(least, share)
	}
	return most, min(least, most)
}

func (l *Lab) hiddenLayers() int { return len(l.settings.Layers) }

func (l *Lab) findNoGradient() {
	d := &l.doctor
	if l.hiddenLayers() == 0 {
		return
	}
	if l.settings.Activation == sim.Step {
		l.note(l.hiddenLayers(), func(Neuron) bool { return true })
		d.report(NoGradient, "diagnosis.no-gradient.step", useTanh)
		return
	}
	if l.settings.Activation == sim.Sigmoid && !l.penalised() {
		return // It gives a half even with zero weights, so the weights after it do move.
	}
	before := len(d.neurons)
	if most, _ := l.note(l.hiddenLayers(), l.isUnconnected); most < 1 {
		d.neurons = d.neurons[:before]
	} else if l.penalised() {
		d.report(NoGradient, "diagnosis.no-gradient.zero", dropPenalty)
	} else {
		d.report(NoGradient, "diagnosis.no-gradient.zero", drawNormal)
	}
}

func (l *Lab) isUnconnected(n Neuron) bool {
	for from := range l.setup.Network[n.Layer].Inputs {
		if l.weight(Weight{n.Layer, from, n.Index}) != 0 {
			return false
		}
	}
	for to := range l.setup.Network[n.Layer+1].Neurons() {
		if l.weight(Weight{n.Layer + 1, n.Index, to}) != 0 {
			return false
		}
	}
	return true
}

func (l *Lab) findSymmetry() {
	most, _ := l.note(l.hiddenLayers(), func(n Neuron) bool {
		if l.settings.Penalty != sim.NoPenalty && l.settings.Init != sim.Zero && l.isUnconnected(n) {
			return false // The penalty has pruned it.
		}
		for other := range l.setup.Network[n.Layer].Neurons() {
			if other != n.Index && l.areTwins(n, other) {
				return true
			}
		}
		return false
	})
	if most > 0 {
		l.doctor.report(Symmetric, "diagnosis.symmetric", drawNormal)
	}
}

// areTwins reports whether two neurons have the same weights in and out, and so the same future.
func (l *Lab) areTwins(n Neuron, other int) bool {
	for from := l.setup.Network[n.Layer].Inputs - 1; from >= BiasInput; from-- {
		if l.weight(Weight{n.Layer, from, n.Index}) != l.weight(Weight{n.Layer, from, other}) {
			return false
		}
	}
	for to := range l.setup.Network[n.Layer+1].Neurons() {
		if l.weight(Weight{n.Layer + 1, n.Index, to}) != l.weight(Weight{n.Layer + 1, other, to}) {
			return false
		}
	}
	return true
}

// findDead lets a few dead neurons pass, as healthy ReLU networks have some.
func (l *Lab) findDead(learnt, flat bool) {
	d := &l.doctor
	if l.settings.Activation != sim.ReLU {
		return
	}
	before := len(d.neurons)
	most, least := l.note(l.hiddenLayers(), func(n Neuron) bool { return d.activity[n.Layer][n.Index].active == 0 })
	if most == 1 || least >= 0.5 || most >= 0.5 && flat && !learnt {
		d.report(DeadNeurons, "diagnosis.dead-neurons", leak)
	} else {
		d.neurons = d.neurons[:before]
	}
}

// findSaturated lets saturation pass in a network that has learnt: being sure of itself is its job.
func (l *Lab) findSaturated(learnt bool) {
	d := &l.doctor
	before := len(d.neurons)
	most, _ := l.note(l.hiddenLayers()+1, func(n Neuron) bool {
		return float64(d.activity[n.Layer][n.Index].flat) >= 0.7*float64(l.examinedPoints())
	})
	switch {
	case most < 0.6 || learnt && l.settings.Init != sim.Large:
		d.neurons = d.neurons[:before]
	case l.Data().Images != nil && l.settings.Scale != scene.Unit:
		d.report(Saturated, "diagnosis.saturated", useBest) // Hundreds of pixels far from zero swamp any weights.
	case l.settings.Scale == scene.Unscaled && l.settings.Init != sim.Large && !l.rateTooHigh():
		d.report(Saturated, "diagnosis.saturated", centre)
	default:
		d.report(Saturated, "diagnosis.saturated", drawNormal)
	}
}
