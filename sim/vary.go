package sim

import "slices"

// Variation writes a changed copy of a point's bytes to dst, such as an image that is shifted a little.
// For a run to repeat, the result must depend on the arguments alone.
type Variation func(dst, bytes []byte, epoch, point int)

// varied is room for a chunk of points, as the variation has changed them.
type varied struct {
	variation Variation
	points    Dataset
	inOrder   []int32
}

// Vary makes the trainer learn from a changed copy of each point that is kept as bytes, and never from the point itself.
// That is known as augmentation. Sets of numbers are left as they are, and so is every set after Vary(nil).
func (t *Trainer) Vary(variation Variation) {
	t.forgetGathered()
	t.varied = nil
	if variation == nil {
		return
	}
	width := t.net.inputCount()
	t.varied = &varied{
		variation: variation,
		points:    Dataset{width: width, bytes: make([]byte, chunk*width), labels: make([]float32, chunk)},
		inOrder:   make([]int32, chunk),
	}
	for row := range t.varied.inOrder {
		t.varied.inOrder[row] = int32(row)
	}
}

// runVaried runs a plan on changed copies of these points, in order.
func (t *Trainer) runVaried(plan *plan, data *Dataset, order []int32) {
	copies := &t.varied.points
	copies.levels = data.levels
	width := data.width
	wholePortions := chunk - chunk%plan.key.rows
	for points := range slices.Chunk(order, wholePortions) {
		for row, point := range points {
			original := data.bytes[int(point)*width:][:width]
			t.varied.variation(copies.bytes[row*width:][:width], original, t.epoch, int(point))
			copies.labels[row] = data.labels[point]
		}
		rows := t.varied.inOrder[:len(points)]
		if plan.key.sparse {
			t.runSparse(plan, copies, rows)
		} else {
			t.runBytes(plan, copies, rows)
		}
	}
}
