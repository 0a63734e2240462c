package sim

import (
	"errors"
	"math"
	"slices"

	"glassnet/internal/exact"
	"glassnet/sim/internal/kernel"
)

// Options say how a Trainer learns.
type Options struct {
	Rule      Rule
	Optimizer Optimizer
	Rate      float32
	// DecayEpochs, if above 0, lets the rate fall along a cosine to a hundredth over so many epochs.
	DecayEpochs int
	// Batch is how many points are averaged for a step. Above the set's size it means all of it.
	Batch int
	// Shuffle visits the points in an order that depends only on Seed, the epoch and the set's size.
	Shuffle     bool
	Seed        uint64
	Penalty     Penalty
	PenaltyRate float32
}

const (
	// chunk is the most points that go through the network at once. A larger batch takes several turns.
	chunk = 256
	// decayBlock is how many batches share a decaying rate.
	decayBlock = 64
)

// Trainer trains one network. Its results never depend on how training is divided among calls.
type Trainer struct {
	net     *Network
	options Options

	epoch, place, steps          int
	gradients, velocity, squares parameters
	zeros                        []float32
	corrections                  corrections

	// gathered is how many points of the next batch are in gradients already.
	gathered int

	pass   *Pass
	labels kernel.Matrix
	next   kernel.Matrix // the following point's inputs, where a plan overlaps
	// One program is for full batches, and one for an epoch's short last one.
	plans [2]plan

	order    []int32
	orderFor orderKey
}

type orderKey struct {
	epoch, size int
	seed        uint64
	shuffled    bool
}

// plan is a program, with all that it was made from.
type plan struct {
	program, opening kernel.Program
	key              planKey
}

type planKey struct {
	inputs, labels *float32
	order          *int32
	options        Options
	// The program is for rows points of a batch, and takes the step if they are its last.
	rows, batch       int
	last, cuts, bytes bool
	rate              float32
}

// NewTrainer returns a trainer at the start of epoch 0.
func NewTrainer(net *Network, options Options) (*Trainer, error) {
	sizes := net.config.Sizes
	t := &Trainer{
		net: net, gradients: newParameters(sizes), velocity: newParameters(sizes), squares: newParameters(sizes),
		zeros: make([]float32, len(net.all)), next: kernel.NewMatrix(1, sizes[0]),
	}
	if err := t.SetOptions(options); err != nil {
		return nil, err
	}
	return t, nil
}

// SetOptions changes how training goes on. Another Optimizer starts with an empty memory.
func (t *Trainer) SetOptions(options Options) error {
	switch {
	case !known(options.Rule) || !known(options.Optimizer) || !known(options.Penalty):
		return errors.New("sim: unknown Rule, Optimizer or Penalty")
	case !(options.Rate > 0) || options.Batch < 1:
		return errors.New("sim: Rate must be above 0, and Batch 1 or more")
	case !(options.PenaltyRate >= 0) || options.DecayEpochs < 0:
		return errors.New("sim: PenaltyRate and DecayEpochs cannot be negative")
	}
	if options.Optimizer != t.options.Optimizer {
		t.SetState(&State{Epoch: t.epoch, Place: t.place})
	}
	t.options = options
	t.forgetGathered()
	if rows := min(options.Batch, chunk); t.pass == nil || t.pass.room < rows {
		t.pass, t.labels = t.net.NewPass(rows).withWayBack(), kernel.NewMatrix(rows, 1)
		for i := range t.plans {
			t.pass.begin(&t.plans[i].program, 0)
			t.plans[i].opening.Reset(1)
			t.plans[i].key = planKey{}
		}
	}
	return nil
}

// Position returns how many epochs are finished, and how many points of the next have been trained on.
func (t *Trainer) Position() (epoch, place int) { return t.epoch, t.place }

// Rate returns the learning rate of the next batch, with any decay.
func (t *Trainer) Rate(data *Dataset) float32 {
	o := &t.options
	if o.DecayEpochs == 0 {
		return o.Rate
	}
	size := max(data.Len(), 1)
	block := decayBlock * min(o.Batch, size)
	elapsed := (float32(t.epoch) + float32(t.place/block*block)/float32(size)) / float32(o.DecayEpochs)
	height := float32((1 + exact.Cos(float32(math.Pi*min(elapsed, 1)))) / 2)
	return o.Rate * (0.01 + float32(0.99*height))
}

// Order returns the indices of the points in the order of the present epoch. It must not be changed,
// and holds until the next call of any method. It allocates only for a set larger than any before.
func (t *Trainer) Order(data *Dataset) []int32 {
	key := orderKey{size: data.Len()}
	if t.options.Shuffle {
		key = orderKey{t.epoch, data.Len(), t.options.Seed, true}
	}
	if key != t.orderFor {
		t.orderFor, t.order = key, slices.Grow(t.order[:0], key.size)[:key.size]
		if source := stream(key.seed, uint64(key.epoch)); key.shuffled {
			source.shuffle(t.order)
		} else {
			for i := range t.order {
				t.order[i] = int32(i)
			}
		}
	}
	return t.order
}

// Epochs trains until so many more epochs have ended. An empty set trains nothing.
func (t *Trainer) Epochs(data *Dataset, epochs int) {
	for end := t.epoch + epochs; t.epoch < end && data.Len() > 0; {
		t.Train(data, math.MaxInt)
	}
}

// Train takes up to so many steps, each on one batch, but stops at the end of the epoch. It returns how
// many points it took that Gather had not. The set may differ from call to call; if it has shrunk to before the
// present place, the epoch just ends. It panics if the points do not fit the network's inputs.
func (t *Trainer) Train(data *Dataset, batches int) (points int) {
	size := data.Len()
	if data.width != t.net.config.Sizes[0] {
		panic("sim: the points have the wrong number of inputs")
	}
	if size == 0 || batches < 1 {
		return 0
	}
	start := t.place + t.gathered
	for t.Order(data); batches > 0 && t.place < size; {
		batch := min(t.options.Batch, size-t.place)
		count := min(batches, (size-t.place)/batch)
		if t.options.DecayEpochs > 0 {
			block := decayBlock * min(t.options.Batch, size)
			count = min(count, (block-t.place%block+batch-1)/batch)
		}
		if batch <= chunk {
			t.run(data, batch, batch, true, count)
		} else {
			count = 1
			for t.Gather(data) > 0 {
				continue
			}
			t.run(data, batch-t.gathered, batch, true, 1)
		}
		t.place, t.gathered = t.place+batch*count, 0
		if batches -= count; t.options.Optimizer == Adam {
			t.steps += count
		}
	}
	points = t.place - start
	if t.place >= size {
		t.epoch, t.place = t.epoch+1, 0
	}
	return points
}

// Gather works out the gradients of the next few hundred points of a batch that is larger than that, and
// returns how many it took, or 0 once Train has little left to do for the step. It only spreads the work
// over several calls, between which neither the weights nor the set may change.
func (t *Trainer) Gather(data *Dataset) (points int) {
	batch := min(t.options.Batch, data.Len()-t.place)
	if batch-t.gathered <= chunk {
		return 0
	}
	t.Order(data)
	t.run(data, chunk, batch, false, 1)
	t.gathered += chunk
	return chunk
}

// forgetGathered drops the work of Gather.
func (t *Trainer) forgetGathered() {
	if t.gathered > 0 {
		t.gathered = 0
		clear(t.gradients.all)
	}
}

// run trains on the next rows of a batch so many times over, preparing the program where it has changed.
func (t *Trainer) run(data *Dataset, rows, batch int, last bool, times int) {
	key := planKey{&data.inputs[0], &data.labels[0], &t.order[0], t.options, rows, batch, last, t.net.cutCount > 0, data.levels != nil, t.Rate(data)}
	plan := &t.plans[0]
	if rows < min(t.options.Batch, chunk) {
		plan = &t.plans[1]
	}
	if plan.key != key {
		plan.key = key
		t.prepare(&plan.program, data, key)
		if key.overlaps() {
			plan.program.Overlap(&plan.opening, t.next)
		}
	}
	if data.levels == nil {
		plan.program.Run(times, t.place+t.gathered)
		return
	}
	t.runBytes(plan, data, t.order[t.place+t.gathered:][:times*rows], rows)
}

func (t *Trainer) prepare(p *kernel.Program, data *Dataset, key planKey) {
	net, batch := t.net, t.pass.batch
	t.pass.begin(p, key.rows)
	labels := t.labels.Top(key.rows)
	if data.levels == nil {
		p.Gather(batch[0].inputs, data.inputs[:cap(data.inputs)], t.order[:cap(t.order)])
		p.Gather(labels, data.labels[:cap(data.labels)], t.order[:cap(t.order)])
	}
	net.feedforward(p, batch)
	net.outputErrors(p, batch, labels)
	net.backpropagate(p, batch, t.options.Rule)
	if t.options.Optimizer == SGD && t.options.Penalty != L2 && key.rows == key.batch {
		net.descend(p, batch, &net.parameters, key.rate/float32(key.batch))
	} else {
		net.descend(p, batch, &t.gradients, -1/float32(key.batch))
		if key.last {
			t.optimize(p, key.rate)
		}
	}
	if key.last {
		t.constrain(p, key.rate)
	}
}
