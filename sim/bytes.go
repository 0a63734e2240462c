package sim

import "slices"

// runBytes runs a plan on points that are kept as bytes, in this order.
func (t *Trainer) runBytes(plan *plan, data *Dataset, order []int32) {
	if plan.key.overlaps() {
		t.runOverlapped(plan, data, order)
		return
	}
	for points := range slices.Chunk(order, plan.key.rows) {
		for row, i := range points {
			data.widen(t.pass.Input(row), int(i))
			t.labels.Row(row)[0] = data.labels[i]
		}
		plan.program.Run(1, 0)
	}
}

// overlaps says whether one point's update can share a pass over the first weights with the next point's
// feedforward. With inputs as many as an image's, fetching those weights takes most of the time.
func (k *planKey) overlaps() bool {
	return k.bytes && !k.sparse && k.batch == 1 && k.options.Optimizer == SGD && k.options.Penalty == NoPenalty && !k.cuts
}

func (t *Trainer) runOverlapped(plan *plan, data *Dataset, order []int32) {
	data.widen(t.pass.Input(0), int(order[0]))
	plan.opening.Run(1, 0)
	for place, i := range order {
		if place+1 < len(order) {
			data.widen(t.nextInputs.Row(0), int(order[place+1]))
		}
		t.labels.Row(0)[0] = data.labels[i]
		plan.program.Run(1, 0)
	}
}
