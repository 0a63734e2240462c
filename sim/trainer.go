package sim

import (
	"fmt"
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
	// Dropout is the chance, from 0 to below 1, that a hidden neuron is left out for a point. The others' outputs are
	// divided by 1-Dropout. Which are left out depends only on Seed, the epoch and the point's place in it.
	Dropout float32
	// FixedBiases keeps the biases at their values.
	FixedBiases bool
}

func (o Options) validate() error {
	switch {
	case !known(o.Rule) || !known(o.Optimizer) || !known(o.Penalty):
		return fmt.Errorf("sim: unknown Rule, Optimizer or Penalty: %v, %v, %v", o.Rule, o.Optimizer, o.Penalty)
	case o.Rate <= 0 || !isFinite(o.Rate):
		return fmt.Errorf("sim: Rate is %v, and must be finite and above 0", o.Rate)
	case o.Batch < 1:
		return fmt.Errorf("sim: Batch is %d, and must be 1 or more", o.Batch)
	case o.PenaltyRate < 0 || !isFinite(o.PenaltyRate):
		return fmt.Errorf("sim: PenaltyRate is %v, and must be finite and 0 or more", o.PenaltyRate)
	case o.Dropout < 0 || o.Dropout >= 1 || !isFinite(o.Dropout):
		return fmt.Errorf("sim: Dropout is %v, and must be from 0 to below 1", o.Dropout)
	case o.DecayEpochs < 0:
		return fmt.Errorf("sim: DecayEpochs is %d, and must be 0 or more", o.DecayEpochs)
	}
	return nil
}

const (
	// chunk is the most points that go through the network at once. A larger batch takes several turns.
	chunk = 256
	// decayBlock is how many batches share a decaying rate.
	decayBlock = 64
	// decayFloor is the part of the rate that is left when the decay is over.
	decayFloor = 0.01
)

// Trainer trains one network. Its results never depend on how training is divided among calls.
type Trainer struct {
	net     *Network
	options Options

	epoch, place, steps          int
	gradients, velocity, squares parameters
	zeros                        []float32
	corrections                  corrections
	gathered                     gathered

	pass       *Pass
	dropouts   []dropout
	labels     kernel.Matrix
	nextInputs kernel.Matrix // of the following point, where a plan overlaps
	fullPlan   plan          // for full batches, and full chunks of them
	shortPlan  plan          // for what is left over

	varied   *varied // nil where points are learnt as they are
	order    []int32
	orderFor orderKey
}

// gathered says how many points of the next batch are in the gradients already, and of which set at what size.
type gathered struct {
	points int
	set    *Dataset
	size   int
}

// orderKey is all that an order of points depends on.
type orderKey struct {
	epoch, size int
	seed        uint64
	shuffled    bool
}

// NewTrainer returns a trainer at the start of epoch 0.
func NewTrainer(net *Network, options Options) (*Trainer, error) {
	sizes := net.config.Sizes
	t := &Trainer{
		net:        net,
		gradients:  newParameters(sizes),
		velocity:   newParameters(sizes),
		squares:    newParameters(sizes),
		zeros:      make([]float32, len(net.all)),
		nextInputs: kernel.NewMatrix(1, net.inputCount()),
	}
	if err := t.SetOptions(options); err != nil {
		return nil, err
	}
	return t, nil
}

// SetOptions changes how training goes on. Another Optimizer starts with an empty memory.
// After an error nothing has changed.
func (t *Trainer) SetOptions(options Options) error {
	if err := options.validate(); err != nil {
		return err
	}
	if options.Optimizer != t.options.Optimizer {
		t.SetState(&State{Epoch: t.epoch, Place: t.place})
	}
	otherDropout := options.Dropout != t.options.Dropout
	t.options = options
	t.forgetGathered()
	if rows := min(options.Batch, chunk); t.pass == nil || t.pass.room < rows || otherDropout {
		t.pass = t.net.newLearningPass(rows)
		t.dropouts = newDropouts(t.pass, options.Dropout)
		t.labels = kernel.NewMatrix(rows, 1)
		t.fullPlan = newPlan(t.pass)
		t.shortPlan = newPlan(t.pass)
	}
	return nil
}

// Position returns how many epochs are finished, and how many points of the next have been trained on.
func (t *Trainer) Position() (epoch, place int) { return t.epoch, t.place }

// Rate returns the learning rate of the next batch, with any decay.
func (t *Trainer) Rate(data *Dataset) float32 {
	if t.options.DecayEpochs == 0 {
		return t.options.Rate
	}
	size := max(data.Len(), 1)
	blockStart := t.place - t.place%t.pointsPerRate(size)
	epochs := float32(t.epoch) + float32(blockStart)/float32(size)
	elapsed := min(epochs/float32(t.options.DecayEpochs), 1)
	height := float32((1 + exact.Cos(float32(math.Pi*elapsed))) / 2)
	return t.options.Rate * (decayFloor + float32((1-decayFloor)*height))
}

// pointsPerRate returns how many points of a set share a decaying rate.
func (t *Trainer) pointsPerRate(size int) int { return decayBlock * min(t.options.Batch, size) }

// Order returns the indices of the points in the order of the present epoch. It must not be changed,
// and holds until the next call of any method. It allocates only for a set larger than any before.
func (t *Trainer) Order(data *Dataset) []int32 {
	t.putInOrder(data.Len())
	return t.order
}

func (t *Trainer) putInOrder(size int) {
	key := orderKey{size: size}
	if t.options.Shuffle {
		key = orderKey{epoch: t.epoch, size: size, seed: t.options.Seed, shuffled: true}
	}
	if key == t.orderFor {
		return
	}
	t.orderFor = key
	t.order = slices.Grow(t.order[:0], size)[:size]
	if key.shuffled {
		source := stream(key.seed, uint64(key.epoch))
		source.shuffle(t.order)
		return
	}
	for i := range t.order {
		t.order[i] = int32(i)
	}
}

// Epochs trains until so many more epochs have ended. An empty set trains nothing. It panics as Train does.
func (t *Trainer) Epochs(data *Dataset, epochs int) {
	t.net.checkData("Epochs", data)
	if data.Len() == 0 {
		return
	}
	for range epochs {
		t.train(data, math.MaxInt)
	}
}

// Train takes up to so many steps, each on one batch, but stops at the end of the epoch. It returns how
// many points it took that Gather had not. The set may differ from call to call; if it has shrunk to before the
// present place, the epoch just ends. It panics if any point's inputs or label do not fit the network.
func (t *Trainer) Train(data *Dataset, batches int) (points int) {
	t.net.checkData("Train", data)
	if data.Len() == 0 || batches < 1 {
		return 0
	}
	return t.train(data, batches)
}

func (t *Trainer) train(data *Dataset, batches int) (points int) {
	size := data.Len()
	t.takeUp(data)
	start := t.place + t.gathered.points
	for batches > 0 && t.place < size {
		batches -= t.takeSteps(data, batches)
	}
	points = t.place - start
	if t.place >= size {
		t.epoch++
		t.place = 0
	}
	return points
}

// takeSteps takes as many steps as one program can, up to the most wanted, and returns their number.
func (t *Trainer) takeSteps(data *Dataset, most int) (steps int) {
	batch := t.nextBatch(data)
	if batch <= chunk {
		steps = min(most, t.stepsAlike(data.Len(), batch))
		t.run(data, portion{rows: batch, batch: batch, endsBatch: true}, steps)
	} else {
		steps = 1
		for batch-t.gathered.points > chunk {
			t.gatherChunk(data)
		}
		t.run(data, portion{rows: batch - t.gathered.points, batch: batch, endsBatch: true}, 1)
		t.gathered = gathered{}
	}
	t.place += steps * batch
	if t.options.Optimizer == Adam {
		t.steps += steps
	}
	return steps
}

// nextBatch returns how many points the next batch has.
func (t *Trainer) nextBatch(data *Dataset) int { return min(t.options.Batch, data.Len()-t.place) }

// stepsAlike returns how many of the coming steps have a batch of this size, and the same rate.
func (t *Trainer) stepsAlike(size, batch int) int {
	fullBatches := (size - t.place) / batch
	if t.options.DecayEpochs == 0 {
		return fullBatches
	}
	block := t.pointsPerRate(size)
	leftInBlock := block - t.place%block
	return min(fullBatches, (leftInBlock+batch-1)/batch)
}

// Gather works out the gradients of the next few hundred points of a batch that is larger than that, and
// returns how many it took, or 0 once Train has little left to do for the step. It only spreads the work
// over several calls, between which the weights must not change. With another set, or one that has grown,
// the batch begins again. It panics as Train does.
func (t *Trainer) Gather(data *Dataset) (points int) {
	t.net.checkData("Gather", data)
	t.takeUp(data)
	if t.nextBatch(data)-t.gathered.points <= chunk {
		return 0
	}
	t.gatherChunk(data)
	return chunk
}

func (t *Trainer) gatherChunk(data *Dataset) {
	t.run(data, portion{rows: chunk, batch: t.nextBatch(data)}, 1)
	t.gathered = gathered{points: t.gathered.points + chunk, set: data, size: data.Len()}
}

// takeUp makes ready to train on a set, which may not be the one of the call before.
func (t *Trainer) takeUp(data *Dataset) {
	if t.gathered.set != data || t.gathered.size != data.Len() {
		t.forgetGathered()
	}
	t.putInOrder(data.Len())
}

// forgetGathered drops the work of Gather.
func (t *Trainer) forgetGathered() {
	if t.gathered.points > 0 {
		t.gathered = gathered{}
		clear(t.gradients.all)
	}
}
