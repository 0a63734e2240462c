package lab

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
	Neuron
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
	return Walk{stage, Neuron{Layer: first}, w.ByNeuron}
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
	if next.Index += by; w.ByNeuron && next.Index >= 0 && next.Index < sizes[w.Layer+1] {
		return next
	}
	_, _, direction := w.Stage.span(sizes)
	for next.Layer += by * direction; !next.Stage.Covers(next.Layer, sizes); {
		if next.Stage += Stage(by); next.Stage < 0 || next.Stage == Stages {
			return w
		}
		first, last, _ := next.Stage.span(sizes)
		if next.Layer = first; by < 0 {
			next.Layer = last
		}
	}
	if next.Index = 0; w.ByNeuron && by < 0 {
		next.Index = sizes[next.Layer+1] - 1
	}
	return next
}

// Reached reports whether a stage has dealt with a neuron by now.
func (w Walk) Reached(stage Stage, n Neuron) bool {
	switch {
	case stage != w.Stage:
		return stage < w.Stage
	case n.Layer != w.Layer:
		return n.Layer < w.Layer == (stage == StageForward)
	}
	return !w.ByNeuron || n.Index <= w.Index
}

// Carries reports whether the present step works along a connection, and whether that is the focused neuron's.
func (w Walk) Carries(c Weight) (carries, focused bool) {
	switch w.Stage {
	case StageError:
	case StageBack:
		carries, focused = c.Layer == w.Layer+1, c.From == w.Index
	default:
		carries, focused = c.Layer == w.Layer, c.To == w.Index
	}
	return carries && (focused || !w.ByNeuron), carries && focused
}
