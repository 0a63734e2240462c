package sim

import (
	"fmt"
	"math"
	"slices"
)

// These guard the exported calls. Each comes before anything is changed, and allocates only when it fails.

// fail panics at a mistake in the calling program.
func fail(format string, args ...any) { panic("sim: " + fmt.Sprintf(format, args...)) }

// checkLength fails unless a call was given as many things as it needs.
func checkLength(call, things string, got, want int) {
	if got != want {
		fail("%s got %d %s, and needs %d", call, got, things, want)
	}
}

// checkIndex fails unless an index names one of so many things.
func checkIndex(call, thing string, index, count int) {
	if index < 0 || index >= count {
		failIndex(call, thing, index, count)
	}
}

// failIndex is apart from checkIndex so that the compiler can inline that.
func failIndex(call, thing string, index, count int) {
	fail("%s got %s %d, but there are %d, counted from 0", call, thing, index, count)
}

func checkChoice[C Choice](call string, choice C) {
	if !known(choice) {
		fail("%s got %v, which is none of the %d choices", call, choice, len(choice.names()))
	}
}

func (n *Network) checkLayer(call string, layer int) { checkIndex(call, "layer", layer, len(n.layers)) }

func (n *Network) checkNeuron(call string, layer, neuron int) {
	n.checkLayer(call, layer)
	checkIndex(call, "neuron", neuron, n.config.Sizes[layer+1])
}

func (n *Network) checkConnection(call string, layer, from, to int) {
	n.checkNeuron(call, layer, to)
	checkIndex(call, "input", from, n.config.Sizes[layer])
}

func (n *Network) checkSizes(call string, other *Network) {
	if !slices.Equal(other.config.Sizes, n.config.Sizes) {
		fail("%s got a network of the sizes %v, and needs %v", call, other.config.Sizes, n.config.Sizes)
	}
}

// classes returns how many classes a network tells apart, unless its output is linear.
func (n *Network) classes() int {
	if n.config.Output == TanhOutput {
		return tanhClasses
	}
	return n.outputCount()
}

// takesLabel reports whether the network has a target for a label.
func (n *Network) takesLabel(label float32) bool {
	if n.config.Output == LinearOutput {
		return isFinite(label)
	}
	return isIndex(label) && label < float32(n.classes())
}

// failLabel says why the network does not take a label.
func (n *Network) failLabel(call, owner string, index int, label float32) {
	if n.config.Output == LinearOutput {
		fail("%s got the label %v for %s %d, and needs a finite value", call, label, owner, index)
	}
	fail("%s got the label %v for %s %d, but there are %d classes, counted from 0", call, label, owner, index, n.classes())
}

// checkData fails unless the network can learn from every point of a set.
func (n *Network) checkData(call string, data *Dataset) {
	checkLength(call, "inputs for each point", data.width, n.inputCount())
	// Where no label is odd, the greatest speaks for them all.
	survey := data.labelSurvey
	anyOdd := survey.anyNotIndex
	if n.config.Output == LinearOutput {
		anyOdd = survey.anyNotFinite
	}
	if !anyOdd && n.takesLabel(survey.greatest) {
		return
	}
	for point, label := range data.labels {
		if !n.takesLabel(label) {
			n.failLabel(call, "point", point, label)
		}
	}
}

// labelSurvey sums up a set's labels, so that they need not be gone through at every call.
type labelSurvey struct {
	greatest     float32
	anyNotIndex  bool
	anyNotFinite bool
}

func (s *labelSurvey) add(label float32) {
	s.greatest = max(s.greatest, label)
	if !isIndex(label) {
		s.anyNotIndex = true
	}
	if !isFinite(label) {
		s.anyNotFinite = true
	}
}

// isIndex reports whether v is a whole number, from 0 to where float32 stops holding each one.
func isIndex(v float32) bool {
	const limit = 1 << 24
	return v >= 0 && v < limit && v == float32(int32(v))
}

func isFinite(v float32) bool {
	const exponentBits = 0x7f800000 // They are all set in an infinity and in a NaN.
	return math.Float32bits(v)&exponentBits != exponentBits
}
