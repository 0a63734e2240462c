package sim

import (
	"slices"

	"glassnet/sim/internal/kernel"
)

// Dataset is a list of points to learn from. Each has inputs and a label: its class's index, or for
// [LinearOutput] its value. A [Trainer] checks the labels, since only a network says which are right.
type Dataset struct {
	width int
	// Both have spare room at the end, since the kernels read whole vectors.
	inputs, labels []float32
	labelSurvey    labelSurvey
	// A set of bytes has levels, and its inputs are only room for one point.
	bytes  []byte
	levels *[256]float32

	// masks tell which inputs are not zero, point by point, in a set of numbers that is wide enough to skip the others.
	masks []uint64
	// nonZeros is how many inputs were not zero, among so many counted.
	nonZeros, counted int64
}

// NewDataset returns an empty set for points with so many inputs. It panics unless that is 1 or more.
func NewDataset(inputs int) *Dataset {
	if inputs < 1 {
		fail("NewDataset got %d inputs, and needs 1 or more", inputs)
	}
	return &Dataset{width: inputs}
}

// NewByteDataset returns a set whose inputs are kept as bytes, such as the pixels of images, point after point.
// A byte b stands for the input levels[b]. Nothing is copied, and a label that is changed later goes unchecked.
// It panics unless there are levels, labels, and the same number of bytes for each label.
func NewByteDataset(bytes []byte, labels []float32, levels *[256]float32) *Dataset {
	if len(labels) == 0 || len(bytes) == 0 || len(bytes)%len(labels) != 0 {
		fail("NewByteDataset got %d bytes and %d labels, and needs the same number of bytes, 1 or more, for each label",
			len(bytes), len(labels))
	}
	if levels == nil {
		fail("NewByteDataset got no levels, and needs 256")
	}
	width := len(bytes) / len(labels)
	d := &Dataset{width: width, inputs: make([]float32, width), labels: labels, bytes: bytes, levels: levels}
	for _, label := range labels {
		d.labelSurvey.add(label)
	}
	d.sampleInk()
	return d
}

func (d *Dataset) holdsBytes() bool { return d.levels != nil }

// Grow makes room for so many more points, so that adding them takes no more memory than they need.
// It panics on a negative number, and on a set of bytes.
func (d *Dataset) Grow(points int) {
	if points < 0 || d.holdsBytes() {
		fail("Grow got %d points, and needs 0 or more and a set of numbers", points)
	}
	d.inputs = slices.Grow(d.inputs, points*d.width+kernel.Lanes)
	d.labels = slices.Grow(d.labels, points+kernel.Lanes)
}

// Add copies a point to the end of the set. It panics on the wrong number of inputs, and on a set of bytes.
func (d *Dataset) Add(inputs []float32, label float32) {
	if d.holdsBytes() {
		fail("Add cannot extend a set of bytes, which keeps its %d points", d.Len())
	}
	checkLength("Add", "inputs", len(inputs), d.width)
	d.inputs = slices.Grow(d.inputs, d.width+kernel.Lanes)
	d.inputs = append(d.inputs, inputs...)
	d.labels = slices.Grow(d.labels, 1+kernel.Lanes)
	d.labels = append(d.labels, label)
	d.labelSurvey.add(label)
	if d.width >= fewestSparseInputs {
		d.addMasks(inputs)
	}
}

// Len returns the number of points.
func (d *Dataset) Len() int { return len(d.labels) }

// Point returns the i-th point, whose inputs must not be changed. In a set of bytes they hold until the next call.
func (d *Dataset) Point(i int) (inputs []float32, label float32) {
	checkIndex("Point", "point", i, d.Len())
	if d.holdsBytes() {
		d.widen(d.inputs, i)
		return d.inputs, d.labels[i]
	}
	return slices.Clip(d.inputs[i*d.width:][:d.width]), d.labels[i]
}

// widen writes the inputs of a point that is kept as bytes. Eight at a time halves its cost in WebAssembly.
func (d *Dataset) widen(inputs []float32, point int) {
	const run = 8
	bytes := d.bytes[point*d.width:][:d.width]
	levels := d.levels
	for len(bytes) >= run {
		from := (*[run]byte)(bytes)
		to := (*[run]float32)(inputs)
		to[0] = levels[from[0]]
		to[1] = levels[from[1]]
		to[2] = levels[from[2]]
		to[3] = levels[from[3]]
		to[4] = levels[from[4]]
		to[5] = levels[from[5]]
		to[6] = levels[from[6]]
		to[7] = levels[from[7]]
		bytes = bytes[run:]
		inputs = inputs[run:]
	}
	for i, b := range bytes {
		inputs[i] = levels[b]
	}
}
