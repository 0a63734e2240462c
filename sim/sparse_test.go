package sim

import (
	"math"
	"math/rand/v2"
	"testing"

	"glassnet/sim/internal/kernel"
)

// inked is an experiment on points of which most inputs are zero, with the same points as bytes.
type inked struct {
	experiment
	bytes *Dataset
}

// randomInked has the settings of randomExperiment, with a wide first layer, and blank points and inputs among the rest.
func randomInked(seed uint64) inked {
	r := rand.New(rand.NewPCG(seed, 2))
	model := randomExperiment(seed)
	config := model.net.config
	width := fewestSparseInputs + r.IntN(120)
	config.Sizes = append([]int{width, 30 + r.IntN(80)}, config.Sizes[2:]...)
	config.Sizes[len(config.Sizes)-1] = model.net.outputCount()

	e := inked{experiment: experiment{net: must(New(config)), data: NewDataset(width)}}
	e.net.Initialize(Init(r.IntN(7)), seed)
	e.net.SetCut(0, r.IntN(width), 0, r.IntN(3) == 0)
	e.trainer = must(NewTrainer(e.net, model.trainer.options))

	var levels [256]float32
	for b := 1; b < len(levels); b++ {
		levels[b] = float32(b-100) / 128
	}
	var bytes []byte
	for _, label := range model.data.labels {
		point := make([]byte, width)
		inputs := make([]float32, width)
		for range r.IntN(width / 6) {
			i := r.IntN(width)
			point[i] = byte(r.IntN(256))
			inputs[i] = levels[point[i]]
		}
		bytes = append(bytes, point...)
		e.data.Add(inputs, label)
	}
	e.bytes = NewByteDataset(bytes, e.data.labels, &levels)
	return e
}

// denseResult trains on a set that passes for one without zeros.
func (e inked) denseResult() []float32 {
	e.data.nonZeros = e.data.counted
	e.trainer.Epochs(e.data, 2)
	return e.result()
}

func TestSkippingZerosTrainsToTheDenseBits(t *testing.T) {
	defer kernel.Use(Kernel() != "plain")
	for seed := range someOf(120) {
		kernel.Use(true)
		want := randomInked(seed).denseResult()
		e := randomInked(seed)
		set := e.data
		if seed%2 == 0 {
			set = e.bytes
		}
		kernel.Use(seed%3 > 0)
		allocations := testing.AllocsPerRun(1, func() { e.trainer.Epochs(set, 1) })
		if !e.trainer.fullPlan.key.sparse && !e.trainer.shortPlan.key.sparse {
			t.Fatalf("seed %d: no zero was skipped", seed)
		}
		if allocations > 0 || !sameBits(e.result(), want) {
			t.Fatalf("seed %d: %v allocations, or other bits, with %+v %+v", seed, allocations, e.net.config, e.trainer.options)
		}
	}
}

func TestNegativeZerosTrainToTheDenseBits(t *testing.T) {
	negativeZero := math.Float32frombits(kernel.NegativeZero)
	setters := map[string]func(net *Network){
		"SetWeight": func(net *Network) {
			for from := range net.inputCount() {
				net.SetWeight(0, from, 0, negativeZero)
			}
		},
		"SetParameters": func(net *Network) {
			numbers := net.AppendParameters(nil)
			for i := range net.inputCount() {
				numbers[i] = negativeZero
			}
			net.SetParameters(numbers)
		},
	}
	for name, set := range setters {
		for seed := range uint64(20) {
			dense := randomInked(seed)
			sparse := randomInked(seed)
			for _, e := range []inked{dense, sparse} {
				must(0, e.trainer.SetOptions(Options{Rate: 0.01, Batch: 3}))
				e.trainer.Train(e.data, 1)
				set(e.net)
			}
			sparse.trainer.Epochs(sparse.data, 2)
			if !sameBits(sparse.result(), dense.denseResult()) {
				t.Fatalf("%s, seed %d: the bits differ", name, seed)
			}
		}
	}
}

func TestRunPointsGivesEachRowWhatPredictDoes(t *testing.T) {
	for seed := range someOf(30) {
		e := randomInked(seed)
		if seed%3 == 0 {
			e.net.SetBias(0, 0, math.Float32frombits(kernel.NegativeZero))
		}
		const apart = 2
		rows := (e.data.Len() + 1) / apart
		pass := e.net.NewPass(rows)
		for _, set := range []*Dataset{e.data, e.bytes} {
			pass.RunPoints(set, 0, apart, rows)
			for row := range rows {
				inputs, _ := set.Point(row * apart)
				e.net.Predict(inputs)
				for l, s := range pass.batch {
					if !sameBits(s.sums.Row(row), e.net.single.batch[l].sums.Row(0)) {
						t.Fatalf("seed %d: row %d has other sums in layer %d", seed, row, l)
					}
				}
			}
		}
	}
}

func TestZerosAreSkippedOnlyWhereTheyAreMany(t *testing.T) {
	net := must(New(Config{Sizes: []int{60, 32, 2}}))
	oneHot := NewDataset(60)
	full := NewDataset(60)
	inputs := make([]float32, 60)
	for i := range inputs {
		inputs[i] = 1
		if i == 2 {
			oneHot.Add(inputs, 0)
		}
	}
	full.Add(inputs, 0)
	blankAboveZero := NewByteDataset(make([]byte, 60), []float32{0}, &[256]float32{0.01})
	if !net.skipsZeros(oneHot) || net.skipsZeros(full) || net.skipsZeros(blankAboveZero) {
		t.Error("of these sets, only the one with three inputs in sixty should go by lists")
	}
}
