package sim

import (
	"slices"

	"glassnet/sim/internal/kernel"
)

// Dataset is a list of points to learn from. Each has inputs and a label: its class's index, or for
// [LinearOutput] its value.
type Dataset struct {
	width int
	// Both have spare room at the end, since the kernels read whole vectors.
	inputs, labels []float32
}

// NewDataset returns an empty set for points with so many inputs.
func NewDataset(inputs int) *Dataset { return &Dataset{width: inputs} }

// Add copies a point to the end of the set. It panics on the wrong number of inputs.
func (d *Dataset) Add(inputs []float32, label float32) {
	if len(inputs) != d.width {
		panic("sim: the point has the wrong number of inputs")
	}
	d.inputs = append(slices.Grow(d.inputs, d.width+kernel.Lanes), inputs...)
	d.labels = append(slices.Grow(d.labels, 1+kernel.Lanes), label)
}

// Len returns the number of points.
func (d *Dataset) Len() int { return len(d.labels) }

// Point returns the i-th point, whose inputs must not be changed.
func (d *Dataset) Point(i int) (inputs []float32, label float32) {
	return d.inputs[i*d.width : (i+1)*d.width], d.labels[i]
}
