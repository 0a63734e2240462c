package sim

import "glassnet/sim/internal/kernel"

// portion is the points that one run of a program takes: a whole batch, or a chunk of a large one.
type portion struct {
	rows      int
	batch     int  // how many points the whole batch has
	endsBatch bool // and so the program takes the step
}

// plan is a trainer's program, with all that it was made from. It is written anew only when some of that changes.
type plan struct {
	program kernel.Program
	opening kernel.Program // runs once before a program that overlaps
	key     planKey
}

type planKey struct {
	portion
	// Where the program finds the points.
	inputs, labels *float32
	order          *int32

	options Options
	rate    float32
	cuts    bool
	bytes   bool
	sparse  bool // the first layer skips zeros
}

// newPlan makes room for a plan's steps, so that training never has to.
func newPlan(pass *Pass) plan {
	var p plan
	p.program.Reset(pass.mostSteps() + mostBands*stepsPerBand)
	p.opening.Reset(1)
	return p
}

// run trains on so many portions, one after another.
func (t *Trainer) run(data *Dataset, each portion, times int) {
	plan := t.planFor(data, each)
	first := t.place + t.gathered.points
	if t.dropouts == nil {
		t.runPlan(plan, data, first, times)
		return
	}
	for range times {
		t.drawMasks(t.dropouts, first, each.rows)
		t.runPlan(plan, data, first, 1)
		first += each.rows
	}
}

// runPlan runs a plan so many times, on the points from a place on.
func (t *Trainer) runPlan(plan *plan, data *Dataset, first, times int) {
	order := t.order[first:][:times*plan.key.rows]
	switch {
	case plan.key.bytes && t.varied != nil:
		t.runVaried(plan, data, order)
	case plan.key.sparse:
		t.runSparse(plan, data, order)
	case plan.key.bytes:
		t.runBytes(plan, data, order)
	default:
		plan.program.Run(times, first)
	}
}

func (t *Trainer) planFor(data *Dataset, each portion) *plan {
	plan := &t.fullPlan
	if each.rows < min(t.options.Batch, chunk) {
		plan = &t.shortPlan
	}
	key := planKey{
		portion: each,
		inputs:  &data.inputs[0],
		labels:  &data.labels[0],
		order:   &t.order[0],
		options: t.options,
		rate:    t.Rate(data),
		cuts:    t.net.cutCount > 0,
		bytes:   data.holdsBytes(),
		sparse:  t.net.skipsZeros(data),
	}
	if plan.key != key {
		plan.key = key
		t.writeProgram(&plan.program, data, &key)
		if key.overlaps() {
			plan.program.Overlap(&plan.opening, t.nextInputs)
		}
	}
	return plan
}

// writeProgram puts the functions of backprop.go in order.
func (t *Trainer) writeProgram(p *kernel.Program, data *Dataset, key *planKey) {
	net := t.net
	batch := t.pass.batch
	t.pass.begin(p, key.rows)
	t.pass.useDropouts(t.dropouts)
	labels := t.labels.Top(key.rows)
	if key.sparse {
		batch[0].lists = &t.pass.lists
	} else if !key.bytes {
		// The program outlives this call, and the set may grow into its spare room meanwhile.
		order := t.order[:cap(t.order)]
		p.Gather(batch[0].inputs, data.inputs[:cap(data.inputs)], order)
		p.Gather(labels, data.labels[:cap(data.labels)], order)
	}
	net.feedforward(p, batch)
	net.outputErrors(p, batch, labels)
	net.deltas(p, batch, net.lastLayer())
	net.backpropagate(p, batch, t.options.Rule)

	gradientStep := -1 / float32(key.batch)
	if !key.endsBatch {
		net.descend(p, batch, &t.gradients, gradientStep, t.options.FixedBiases)
		return
	}
	if t.options.Optimizer == Adam {
		t.corrections.advance(p)
	}
	// Plain descent on a whole batch can go straight to the weights. All else goes by way of the gradients.
	whole := key.rows == key.batch
	switch {
	case whole && t.options.Optimizer == SGD && t.options.Penalty != L2:
		net.descend(p, batch, &net.parameters, key.rate/float32(key.batch), t.options.FixedBiases)
	case whole && key.sparse:
		t.optimizeInBands(p, batch, gradientStep, key.rate)
	default:
		net.descend(p, batch, &t.gradients, gradientStep, t.options.FixedBiases)
		t.optimize(p, 0, t.learntGradients(), key.rate)
	}
	if t.options.Penalty == L1 {
		t.shrink(p, key.rate)
	}
	net.holdCuts(p)
}

// learntGradients leaves out those of fixed biases, which what the optimizer remembers would else still move.
func (t *Trainer) learntGradients() []float32 {
	if t.options.FixedBiases {
		return t.gradients.allWeights
	}
	return t.gradients.all
}
