package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"glassnet/sim/internal/kernel"
)

// withDropout is a random experiment that leaves neurons out, and in every third keeps its biases.
func withDropout(seed uint64) experiment {
	e := randomExperiment(seed)
	options := e.trainer.options
	options.Dropout = 0.1 * float32(1+seed%9)
	options.FixedBiases = seed%3 == 0
	must(0, e.trainer.SetOptions(options))
	return e
}

// thinned returns the parameters of the network that dropout leaves for one place: what leads on from a dropped neuron
// is zero, and the rest of what leads on from a hidden one is larger.
func thinned(trainer *Trainer, place int, parameters []float64) []float64 {
	config := trainer.net.config
	all := slices.Clone(parameters)
	rest := all
	for layer, width := range config.Sizes[1:] {
		senders := config.Sizes[layer]
		for i := 0; i < width*senders && layer > 0; i++ {
			rest[i] /= 1 - float64(trainer.options.Dropout)
			if trainer.Drops(place, layer-1, i%senders) {
				rest[i] = 0
			}
		}
		rest = rest[width*senders:]
		if config.Bias {
			rest = rest[width:]
		}
	}
	return all
}

func TestAStepWithDropoutFollowsTheGradientOfTheThinnedNetworks(t *testing.T) {
	for i, config := range everyKind() {
		net := must(New(config))
		net.Initialize(Uniform, uint64(i))
		data := randomSet(rand.New(rand.NewPCG(uint64(i), 2)), config, 10)
		trainer := must(NewTrainer(net, Options{Rate: 1, Batch: 5, Dropout: 0.3, Seed: uint64(i)}))
		trainer.SetState(&State{Epoch: 3, Place: 5})
		before := widened(net.AppendParameters(nil))
		gradient := finiteDifferences(func(parameters []float64) (mean float64) {
			for place := 5; place < 10; place++ {
				inputs, label := data.Point(place)
				mean += referenceLoss(config, thinned(trainer, place, parameters), inputs, label) / 5
			}
			return mean
		}, before)
		trainer.Train(data, 1)

		for index, after := range net.AppendParameters(nil) {
			if got := before[index] - float64(after); math.Abs(got-gradient[index]) > 1e-5 {
				t.Fatalf("%+v: parameter %d has the gradient %v, and finite differences give %v", config, index, got, gradient[index])
			}
		}
	}
}

func TestDropoutLeavesOutItsShareAndOthersEachTime(t *testing.T) {
	const places, share = 4000, 0.3
	trainer := must(NewTrainer(must(New(Config{Sizes: []int{1, 2, 1, 2}})), Options{Rate: 1, Batch: 1, Dropout: share}))
	drawn := func(epoch, from, layer, neuron int) (drops []bool) {
		trainer.SetState(&State{Epoch: epoch})
		for place := range places {
			drops = append(drops, trainer.Drops(from+place, layer, neuron))
		}
		return drops
	}
	first := drawn(0, 0, 0, 0)
	for name, c := range map[string]struct {
		other []bool
		both  float64
	}{
		"itself":         {other: first, both: share},
		"its neighbour":  {other: drawn(0, 0, 0, 1), both: share * share},
		"the next layer": {other: drawn(0, 0, 1, 0), both: share * share},
		"the next place": {other: drawn(0, 1, 0, 0), both: share * share},
		"the next epoch": {other: drawn(1, 0, 0, 0), both: share * share},
		"an output":      {other: drawn(0, 0, 2, 0), both: 0},
	} {
		both := 0.0
		for place := range places {
			if first[place] && c.other[place] {
				both += 1.0 / places
			}
		}
		if math.Abs(both-c.both) > 0.02 {
			t.Errorf("a neuron is dropped together with %s at a share of %v", name, both)
		}
	}
}

func TestDropoutGivesTheSameBitsWhenDividedAndResumed(t *testing.T) {
	forSeeds(t, 60, func(seed uint64) bool {
		whole, divided := withDropout(seed), withDropout(seed)
		whole.trainer.Epochs(whole.data, 2)
		for divided.trainer.epoch < 2 {
			var state State
			divided.trainer.State(&state)
			divided.trainer = must(NewTrainer(divided.net, divided.trainer.options))
			divided.trainer.SetState(&state)
			divided.trainer.Gather(divided.data)
			divided.trainer.Train(divided.data, 17)
		}
		return sameBits(whole.result(), divided.result())
	})
}

func TestDropoutAllocatesNothing(t *testing.T) {
	forSeeds(t, 30, func(seed uint64) bool {
		e := withDropout(seed)
		return testing.AllocsPerRun(2, func() { e.trainer.Epochs(e.data, 1) }) == 0
	})
}

func TestATrainersTraceTakesItsStepWithDropout(t *testing.T) {
	forSeeds(t, 60, func(seed uint64) bool {
		e := withDropout(seed)
		options := e.trainer.options
		trainer := must(NewTrainer(e.net, Options{
			Rule: options.Rule, Rate: 0.1, Batch: 1, Dropout: options.Dropout, FixedBiases: options.FixedBiases, Seed: seed,
		}))
		place := e.data.Len() - 1
		trainer.SetState(&State{Epoch: 2, Place: place})
		inputs, label := e.data.Point(place)
		var targets []float32
		for neuron := range e.net.outputCount() {
			targets = append(targets, e.net.config.Output.Target(label, neuron))
		}
		byHand := e.net.Clone()
		byHand.Descend(trainer.Trace(inputs, targets, options.Rule, place), 0.1)
		trainer.Train(e.data, 1)
		return slices.Equal(byHand.AppendParameters(nil), e.net.AppendParameters(nil))
	})
}

func TestFixedBiasesStayEvenWithMomentum(t *testing.T) {
	for optimizer := range Optimizer(3) {
		config := Config{Sizes: []int{3, 5, 2}, Bias: true}
		net := must(New(config))
		net.Initialize(Uniform, 1)
		data := randomSet(rand.New(rand.NewPCG(1, 2)), config, 20)
		options := Options{Optimizer: optimizer, Rate: 0.1, Batch: 4}
		trainer := must(NewTrainer(net, options))
		trainer.Epochs(data, 1)
		before := slices.Clone(net.all)
		options.FixedBiases = true
		if err := trainer.SetOptions(options); err != nil {
			t.Fatal(err)
		}
		trainer.Epochs(data, 1)
		if weights := len(net.allWeights); !slices.Equal(net.all[weights:], before[weights:]) || slices.Equal(net.all, before) {
			t.Errorf("under %v the biases moved, or the weights did not", optimizer)
		}
	}
}

// Like TestTrainedBitsNeverChange, this also runs on arm64 and in a browser.
func TestTrainedBitsNeverChangeWithDropoutOnAnyKernel(t *testing.T) {
	defer kernel.Use(Kernel() != "plain")
	for _, vectors := range []bool{false, true} {
		kernel.Use(vectors)
		hash := sha256.New()
		for seed := range uint64(100) {
			e := withDropout(seed)
			e.trainer.Epochs(e.data, 2)
			must(0, binary.Write(hash, binary.LittleEndian, e.result()))
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)); got != "8a16218e4e5ce1da62e3cf5f33bd7fd8f976f8149211509bb2858a66e39a4a60" {
			t.Errorf("on the kernel %s the runs have the hash %s", Kernel(), got)
		}
	}
}

func TestDropoutOnBytesAndOnListsGivesTheDenseBits(t *testing.T) {
	forSeeds(t, 40, func(seed uint64) bool {
		dense, e := randomInked(seed), randomInked(seed)
		options := e.trainer.options
		options.Dropout = 0.4
		if seed%2 == 0 {
			e.bytes.nonZeros = e.bytes.counted                                              // So no lists are made,
			options = Options{Rate: 0.01, Batch: 1, Dropout: 0.4, FixedBiases: seed%4 == 0} // and the steps overlap.
		}
		must(0, errors.Join(dense.trainer.SetOptions(options), e.trainer.SetOptions(options)))
		e.trainer.Epochs(e.bytes, 2)
		return sameBits(e.result(), dense.denseResult())
	})
}
