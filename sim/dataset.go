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
	// A set of bytes has levels, and its inputs are only room for one point.
	bytes  []byte
	levels *[256]float32
}

// NewDataset returns an empty set for points with so many inputs.
func NewDataset(inputs int) *Dataset { return &Dataset{width: inputs} }

// NewByteDataset returns a set whose inputs are kept as bytes, such as the pixels of images, point after point.
// A byte b stands for the input levels[b]. Nothing is copied. It panics unless there are labels, and the same
// number of bytes for each.
func NewByteDataset(bytes []byte, labels []float32, levels *[256]float32) *Dataset {
	if len(labels) == 0 || len(bytes) == 0 || len(bytes)%len(labels) != 0 {
		panic("sim: the bytes do not divide among the labels")
	}
	width := len(bytes) / len(labels)
	return &Dataset{width, make([]float32, width), labels, bytes, levels}
}

// Add copies a point to the end of the set. It panics on the wrong number of inputs, and on a set of bytes.
func (d *Dataset) Add(inputs []float32, label float32) {
	if len(inputs) != d.width || d.levels != nil {
		panic("sim: the point has the wrong number of inputs, or the set is of bytes")
	}
	d.inputs = append(slices.Grow(d.inputs, d.width+kernel.Lanes), inputs...)
	d.labels = append(slices.Grow(d.labels, 1+kernel.Lanes), label)
}

// Len returns the number of points.
func (d *Dataset) Len() int { return len(d.labels) }

// Point returns the i-th point, whose inputs must not be changed. In a set of bytes they hold until the next call.
func (d *Dataset) Point(i int) (inputs []float32, label float32) {
	if d.levels != nil {
		d.widen(d.inputs, i)
		return d.inputs, d.labels[i]
	}
	return d.inputs[i*d.width : (i+1)*d.width], d.labels[i]
}

// widen writes the inputs of a point that is kept as bytes. Eight at a time halves its cost in WebAssembly.
func (d *Dataset) widen(inputs []float32, i int) {
	bytes, levels := d.bytes[i*d.width:][:d.width], d.levels
	for ; len(bytes) >= 8; bytes, inputs = bytes[8:], inputs[8:] {
		b, v := (*[8]byte)(bytes), (*[8]float32)(inputs)
		v[0], v[1], v[2], v[3] = levels[b[0]], levels[b[1]], levels[b[2]], levels[b[3]]
		v[4], v[5], v[6], v[7] = levels[b[4]], levels[b[5]], levels[b[6]], levels[b[7]]
	}
	for at, b := range bytes {
		inputs[at] = levels[b]
	}
}
