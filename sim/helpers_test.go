package sim

import (
	"math/rand/v2"
	"testing"
)

// experiment is a network, its data and its trainer, all drawn from a seed.
type experiment struct {
	net     *Network
	data    *Dataset
	trainer *Trainer
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func randomPoint(r *rand.Rand, config Config) (inputs []float32, label float32) {
	for range config.Sizes[0] {
		inputs = append(inputs, float32(r.IntN(4001)-2000)/1000)
	}
	switch config.Output {
	case LinearOutput:
		return inputs, float32(r.IntN(201)-100) / 100
	case TanhOutput:
		return inputs, float32(r.IntN(2))
	}
	return inputs, float32(r.IntN(config.Sizes[len(config.Sizes)-1]))
}

func randomSet(r *rand.Rand, config Config, points int) *Dataset {
	set := NewDataset(config.Sizes[0])
	for range points {
		set.Add(randomPoint(r, config))
	}
	return set
}

func oneOf(r *rand.Rand, choices ...int) int { return choices[r.IntN(len(choices))] }

// randomExperiment covers every choice, odd widths, cuts, and batches from one point to more than a chunk.
func randomExperiment(seed uint64) experiment {
	r := rand.New(rand.NewPCG(seed, 1))
	config := Config{Activation: Activation(r.IntN(7)), Output: Output(r.IntN(4)), Bias: r.IntN(3) > 0}
	for range 2 + r.IntN(4) {
		config.Sizes = append(config.Sizes, 1+r.IntN(oneOf(r, 4, 12, 37)))
	}
	if config.Output.hasOneNeuron() {
		config.Sizes[len(config.Sizes)-1] = 1
	}
	e := experiment{net: must(New(config))}
	e.net.Initialize(Init(r.IntN(7)), seed)
	for range r.IntN(3) {
		layer := r.IntN(e.net.Layers())
		e.net.SetCut(layer, r.IntN(config.Sizes[layer]), r.IntN(config.Sizes[layer+1]), true)
	}
	e.data = randomSet(r, config, 1+r.IntN(oneOf(r, 10, 60, 600)))
	e.trainer = must(NewTrainer(e.net, Options{
		Rule: Rule(r.IntN(3)), Optimizer: Optimizer(r.IntN(3)), Rate: 0.003, DecayEpochs: 3 * r.IntN(2),
		Batch: oneOf(r, 1, 2, 3, 7, 10, 33, 300, 1000), Shuffle: r.IntN(2) == 0, Seed: seed,
		Penalty: Penalty(r.IntN(3)), PenaltyRate: 0.01,
	}))
	return e
}

// result is the weights, or nil for a run that diverged: the bits of a NaN differ between processors.
func (e experiment) result() []float32 {
	if !e.trainer.Finite() {
		return nil
	}
	return e.net.AppendParameters(nil)
}

// someOf returns how many seeds to try. Short runs, as under an emulator, take a fifth.
func someOf(seeds uint64) uint64 {
	if testing.Short() {
		return seeds / 5
	}
	return seeds
}

func forSeeds(t *testing.T, seeds uint64, same func(seed uint64) bool) {
	t.Helper()
	for seed := range someOf(seeds) {
		if !same(seed) {
			e := randomExperiment(seed)
			t.Fatalf("seed %d: %+v %+v", seed, e.net.config, e.trainer.options)
		}
	}
}
