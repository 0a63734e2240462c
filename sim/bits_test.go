package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"glassnet/sim/internal/kernel"
)

func sameBits(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) })
}

func trained(seed uint64, epochs int) experiment {
	e := randomExperiment(seed)
	e.trainer.Epochs(e.data, epochs)
	return e
}

func TestEveryKernelTrainsToThePlainBits(t *testing.T) {
	defer kernel.Use(Kernel() != "plain")
	forSeeds(t, 200, func(seed uint64) bool {
		kernel.Use(false)
		plain := trained(seed, 2).result()
		kernel.Use(true)
		return sameBits(trained(seed, 2).result(), plain)
	})
}

// hashOfRuns returns the hash of the weights of the chosen experiments, nearly all of which must stay finite.
func hashOfRuns(t *testing.T, chosen func(Options) bool) string {
	hash := sha256.New()
	diverged := 0
	for seed := range uint64(200) {
		e := randomExperiment(seed)
		if !chosen(e.trainer.options) {
			continue
		}
		e.trainer.Epochs(e.data, 2)
		if e.result() == nil {
			diverged++
		}
		if err := binary.Write(hash, binary.LittleEndian, e.result()); err != nil {
			t.Fatal(err)
		}
	}
	if diverged > 5 {
		t.Errorf("%d runs diverged, and so pin nothing", diverged)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Links and scene files rely on these bits. The test also runs on arm64 and in a browser.
func TestTrainedBitsNeverChange(t *testing.T) {
	scaledL1 := func(o Options) bool { return o.Penalty == L1 && o.Optimizer != SGD }
	others := func(o Options) bool { return !scaledL1(o) }
	if got := hashOfRuns(t, others); got != "c2c2f93f45a966357816b847f3d135e9dbfdc7c1e43e50c477fd39a64be64762" {
		t.Errorf("the runs have the hash %s", got)
	}
	if got := hashOfRuns(t, scaledL1); got != "978607e3afb84e6f4967e91f204281dc17b110adeeba562a4c799b5dc023dd32" {
		t.Errorf("the runs with L1 under momentum or Adam have the hash %s", got)
	}
}

func TestHowTrainingIsDividedChangesNothing(t *testing.T) {
	forSeeds(t, 100, func(seed uint64) bool {
		e := randomExperiment(seed)
		for turn := 0; e.trainer.epoch < 3; turn++ {
			e.trainer.Gather(e.data)
			e.trainer.Train(e.data, 1+turn%5)
		}
		return sameBits(e.result(), trained(seed, 3).result())
	})
}

func TestWeightsAndStateLetAnotherTrainerGoOn(t *testing.T) {
	forSeeds(t, 100, func(seed uint64) bool {
		first := trained(seed, 1)
		second := randomExperiment(seed)
		first.trainer.Train(first.data, 2)
		var state State
		first.trainer.State(&state)
		second.net.SetParameters(first.net.AppendParameters(nil))
		second.trainer.SetState(&state)
		second.trainer.Epochs(second.data, 3-state.Epoch)
		return sameBits(second.result(), trained(seed, 3).result())
	})
}

func TestAPassGivesEachRowWhatPredictDoes(t *testing.T) {
	forSeeds(t, 50, func(seed uint64) bool {
		e := randomExperiment(seed)
		rows := e.data.Len()
		pass := e.net.NewPass(rows)
		for row := range rows {
			inputs, _ := e.data.Point(row)
			copy(pass.Input(row), inputs)
		}
		pass.Run(rows)
		outputs, stride := pass.Outputs(e.net.Layers() - 1)
		for row := range rows {
			if want := e.net.Predict(pass.Input(row)); !sameBits(outputs[row*stride:][:len(want)], want) {
				return false
			}
		}
		return true
	})
}

func TestBytesTrainAsTheirLevelsDo(t *testing.T) {
	var levels [256]float32
	for b := range levels {
		levels[b] = float32(b-100) / 64
	}
	forSeeds(t, 300, func(seed uint64) bool {
		asBytes := randomExperiment(seed)
		asNumbers := randomExperiment(seed)
		if options := asBytes.trainer.options; seed%2 == 0 { // Few random settings overlap.
			options.Batch = 1
			options.Optimizer = SGD
			options.Penalty = NoPenalty
			must(0, errors.Join(asBytes.trainer.SetOptions(options), asNumbers.trainer.SetOptions(options)))
		}
		bytes := make([]byte, len(asNumbers.data.inputs))
		for i := range bytes {
			bytes[i] = byte(i * i / 7)
			asNumbers.data.inputs[i] = levels[bytes[i]]
		}
		set := NewByteDataset(bytes, asBytes.data.labels, &levels)
		allocations := testing.AllocsPerRun(1, func() { asBytes.trainer.Epochs(set, 1) })
		asNumbers.trainer.Epochs(asNumbers.data, 2)
		return allocations == 0 && sameBits(asBytes.result(), asNumbers.result())
	})
}
