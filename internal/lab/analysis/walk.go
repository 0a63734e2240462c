package analysis

import "glassnet/internal/lab/run"

// Stage is a part of one learning step.
type Stage int

// The stages, in order.
const (
	StageForward Stage = iota
	StageError
	StageBack
	StageUpdate
	Stages
)

// Walk is a place in the microscope's calculation: a stage at a layer, with one neuron in focus.
type Walk struct {
	Stage Stage
	run.Neuron
	// ByNeuron takes the neurons one at a time, where otherwise a step is a whole layer.
	ByNeuron bool
}

// span returns the first and last layer of a stage, and the direction in which it goes.
// Sizes is the number of inputs, then the width of each layer.
func (s Stage) span(sizes []int) (first, last, direction int) {
	output := len(sizes) - 2
	switch s {
	case StageForward:
		return 0, output, 1
	case StageError:
		return output, output, 1
	case StageBack:
		return output - 1, 0, -1
	}
	return output, 0, -1
}

// Covers reports whether the stage has a step at a layer.
func (s Stage) Covers(layer int, sizes []int) bool {
	first, last, direction := s.span(sizes)
	return (layer-first)*direction >= 0 && (last-layer)*direction >= 0
}

// Begin returns the start of a stage. With no hidden layer nothing is sent back, and the update comes instead.
func (w Walk) Begin(stage Stage, sizes []int) Walk {
	first, _, _ := stage.span(sizes)
	if first < 0 {
		return w.Begin(stage+1, sizes)
	}
	return Walk{Stage: stage, Neuron: run.Neuron{Layer: first}, ByNeuron: w.ByNeuron}
}

// Within returns the nearest place that a network of these sizes has.
func (w Walk) Within(sizes []int) Walk {
	if !w.Stage.Covers(w.Layer, sizes) {
		return w.Begin(w.Stage, sizes)
	}
	w.Index = min(w.Index, sizes[w.Layer+1]-1)
	return w
}

// Step returns the next place, or with -1 the one before. At either end it returns the same.
func (w Walk) Step(by int, sizes []int) Walk {
	next := w
	next.Index += by
	if w.ByNeuron && next.Index >= 0 && next.Index < sizes[w.Layer+1] {
		return next
	}
	_, _, direction := w.Stage.span(sizes)
	next.Layer += by * direction
	for !next.Stage.Covers(next.Layer, sizes) {
		next.Stage += Stage(by)
		if next.Stage < 0 || next.Stage == Stages {
			return w
		}
		first, last, _ := next.Stage.span(sizes)
		next.Layer = first
		if by < 0 {
			next.Layer = last
		}
	}
	next.Index = 0
	if w.ByNeuron && by < 0 {
		next.Index = sizes[next.Layer+1] - 1
	}
	return next
}

// Reached reports whether a stage has dealt with a neuron by now.
func (w Walk) Reached(stage Stage, n run.Neuron) bool {
	switch {
	case stage != w.Stage:
		return stage < w.Stage
	case n.Layer == w.Layer:
		return !w.ByNeuron || n.Index <= w.Index
	case stage == StageForward:
		return n.Layer < w.Layer
	}
	return n.Layer > w.Layer
}

// Carries reports whether the present step works along a connection, and whether that is the focused neuron's.
func (w Walk) Carries(c run.Weight) (carries, focused bool) {
	layer, neuron := c.Layer, c.To
	if w.Stage == StageBack {
		layer = c.Layer - 1 // The error goes to the sender.
		neuron = c.From
	}
	if w.Stage == StageError || layer != w.Layer {
		return false, false
	}
	focused = neuron == w.Index
	return focused || !w.ByNeuron, focused
}
