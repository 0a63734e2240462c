package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

var notANumber = float32(math.NaN())

// bench is a 3-5-2 network in the middle of an epoch, with a cut and an optimizer's memory, and a pass that has run.
type bench struct {
	experiment
	pass *Pass
}

func newBench() bench {
	net := must(New(Config{Sizes: []int{3, 5, 2}, Bias: true}))
	net.Initialize(Normal, 1)
	net.SetCut(0, 1, 1, true)
	b := bench{experiment: experiment{net: net, data: setOf(3, 0, 1, 1, 0, 1)}, pass: net.NewPass(3)}
	b.trainer = must(NewTrainer(net, Options{Optimizer: Adam, Rate: 0.1, Batch: 2, Shuffle: true}))
	b.trainer.Train(b.data, 1)
	copy(b.pass.Input(1), []float32{1, 2, 3})
	b.pass.Run(2)
	return b
}

// setOf returns a point for each label.
func setOf(inputs int, labels ...float32) *Dataset {
	set := NewDataset(inputs)
	for i, label := range labels {
		set.Add(slices.Repeat([]float32{float32(i)}, inputs), label)
	}
	return set
}

// contents is all that a bench holds, padding included, now and after one more epoch.
func (b bench) contents() string {
	var text string
	for range 2 {
		var state State
		b.trainer.State(&state)
		text += fmt.Sprintln(b.net.all, b.net.cuts.all, b.net.cutCount, state, *b.data, b.pass.batch, b.pass.Class(1))
		b.trainer.Epochs(b.data, 1)
	}
	return text
}

func panicOf(call func()) (message any) {
	defer func() { message = recover() }()
	call()
	return nil
}

func networkOf(bias bool, sizes ...int) *Network { return must(New(Config{Sizes: sizes, Bias: bias})) }

func numbers(count int) []float32 { return slices.Repeat([]float32{1}, count) }

func traceOf(net *Network) *Trace {
	return net.Trace(numbers(net.inputCount()), numbers(net.outputCount()), Gradient)
}

// mistakes has a wrong call for each message.
var mistakes = map[string]func(b bench){
	"Predict got 2 inputs, and needs 3": func(b bench) {
		b.net.Predict(numbers(3)[:2])
	},
	"Predict got 4 inputs, and needs 3": func(b bench) {
		b.net.Predict(numbers(4))
	},
	"SetParameters got 0 numbers, and needs 32": func(b bench) {
		b.net.SetParameters(nil)
	},
	"SetParameters got 31 numbers, and needs 32": func(b bench) {
		b.net.SetParameters(numbers(31))
	},
	"SetParameters got 33 numbers, and needs 32": func(b bench) {
		b.net.SetParameters(numbers(33))
	},
	"Weight got layer 2, but there are 2, counted from 0": func(b bench) {
		b.net.Weight(2, 0, 0)
	},
	"Weight got input 3, but there are 3, counted from 0": func(b bench) {
		b.net.Weight(0, 3, 0)
	},
	"SetWeight got input 3, but there are 3, counted from 0": func(b bench) {
		b.net.SetWeight(0, 3, 0, 1)
	},
	"SetWeight got neuron 2, but there are 2, counted from 0": func(b bench) {
		b.net.SetWeight(1, 0, 2, 1)
	},
	"SetWeight got neuron -1, but there are 5, counted from 0": func(b bench) {
		b.net.SetWeight(0, 1, -1, 1)
	},
	"WeightsFrom got input 5, but there are 5, counted from 0": func(b bench) {
		b.net.WeightsFrom(1, 5)
	},
	"Bias got neuron 5, but there are 5, counted from 0": func(b bench) {
		b.net.Bias(0, 5)
	},
	"SetBias got neuron 2, but there are 2, counted from 0": func(b bench) {
		b.net.SetBias(1, 2, 1)
	},
	"SetBias got layer -1, but there are 2, counted from 0": func(b bench) {
		b.net.SetBias(-1, 0, 1)
	},
	"IsCut got input -1, but there are 3, counted from 0": func(b bench) {
		b.net.IsCut(0, -1, 0)
	},
	"SetCut got input 3, but there are 3, counted from 0": func(b bench) {
		b.net.SetCut(0, 3, 0, true)
	},
	"CopyFrom got a network of the sizes [3 4 2], and needs [3 5 2]": func(b bench) {
		b.net.CopyFrom(networkOf(true, 3, 4, 2))
	},
	"CopyFrom got 25 weights and biases, and needs 32": func(b bench) {
		b.net.CopyFrom(networkOf(false, 3, 5, 2))
	},
	"Trace got 4 inputs, and needs 3": func(b bench) {
		b.net.Trace(numbers(4), numbers(2), Gradient)
	},
	"Trace got 1 targets, and needs 2": func(b bench) {
		b.net.Trace(numbers(3), numbers(1), Gradient)
	},
	"Descend got a Trace that no network made": func(b bench) {
		b.net.Descend(&Trace{}, 1)
	},
	"Descend got a network of the sizes [3 9 2], and needs [3 5 2]": func(b bench) {
		b.net.Descend(traceOf(networkOf(true, 3, 9, 2)), 1)
	},

	"NewPass got -1 rows, and needs 0 or more": func(b bench) {
		b.net.NewPass(-1)
	},
	"Input got row 3, but there are 3, counted from 0": func(b bench) {
		b.pass.Input(3)
	},
	"Run got 4 rows, and the pass has room for 0 to 3": func(b bench) {
		b.pass.Run(4)
	},
	"Run got -1 rows, and the pass has room for 0 to 3": func(b bench) {
		b.pass.Run(-1)
	},
	"Sums got layer 2, but there are 2, counted from 0": func(b bench) {
		b.pass.Sums(2)
	},
	"Outputs got layer -1, but there are 2, counted from 0": func(b bench) {
		b.pass.Outputs(-1)
	},
	"Class got row 2, but there are 2, counted from 0": func(b bench) {
		b.pass.Class(2)
	},
	"Loss got row 2, but there are 2, counted from 0": func(b bench) {
		b.pass.Loss(2, 0)
	},
	"SendBack got 3 deltas, and needs 2": func(b bench) {
		b.pass.SendBack(numbers(3), Gradient)
	},
	"SendBack got row 0, but there are 0, counted from 0": func(b bench) {
		b.net.NewPass(1).SendBack(numbers(2), Gradient)
	},
	"Loss got the label 2 for row 1, but there are 2 classes, counted from 0": func(b bench) {
		b.pass.Loss(1, 2)
	},

	"NewDataset got 0 inputs, and needs 1 or more": func(bench) {
		NewDataset(0)
	},
	"Add got 2 inputs, and needs 3": func(b bench) {
		b.data.Add(numbers(2), 0)
	},
	"Add got 4 inputs, and needs 3": func(b bench) {
		b.data.Add(numbers(4), 0)
	},
	"Point got point 5, but there are 5, counted from 0": func(b bench) {
		b.data.Point(5)
	},
	"NewByteDataset got no levels, and needs 256": func(bench) {
		NewByteDataset(make([]byte, 6), numbers(2), nil)
	},
	"NewByteDataset got 7 bytes and 2 labels, and needs the same number of bytes, 1 or more, for each label": func(bench) {
		NewByteDataset(make([]byte, 7), numbers(2), &[256]float32{})
	},
	"Add cannot extend a set of bytes, which keeps its 2 points": func(bench) {
		NewByteDataset(make([]byte, 6), numbers(2), &[256]float32{}).Add(numbers(3), 0)
	},

	"Train got 2 inputs for each point, and needs 3": func(b bench) {
		b.trainer.Train(setOf(2, 0), 1)
	},
	"Epochs got 4 inputs for each point, and needs 3": func(b bench) {
		b.trainer.Epochs(setOf(4), 1)
	},
	"Gather got 2 inputs for each point, and needs 3": func(b bench) {
		b.trainer.Gather(setOf(2, 0))
	},
	"Train got the label 2 for point 4, but there are 2 classes, counted from 0": func(b bench) {
		b.trainer.Train(setOf(3, 0, 1, 0, 1, 2), 1)
	},
	"Epochs got the label -1 for point 0, but there are 2 classes, counted from 0": func(b bench) {
		b.trainer.Epochs(setOf(3, -1, 1, 0, 1), 2)
	},
	"Gather got the label 0.5 for point 1, but there are 2 classes, counted from 0": func(b bench) {
		b.trainer.Gather(setOf(3, 1, 0.5))
	},
	"Train got the label 9 for point 1, but there are 2 classes, counted from 0": func(b bench) {
		b.trainer.Train(NewByteDataset(make([]byte, 6), []float32{0, 9}, &[256]float32{}), 1)
	},
	"SetState got 31 numbers in Velocity, and needs 32": func(b bench) {
		b.trainer.SetState(&State{Velocity: numbers(31)})
	},
	"SetState got 33 numbers in Squares, and needs 32": func(b bench) {
		b.trainer.SetState(&State{Velocity: numbers(32), Squares: numbers(33)})
	},
	"SetState got Epoch 1, Place -1 and Steps 0, and needs 0 or more of each": func(b bench) {
		b.trainer.SetState(&State{Epoch: 1, Place: -1})
	},

	"Target got neuron 1, but there are 1, counted from 0": func(bench) {
		TanhOutput.Target(0, 1)
	},
	"Target got neuron -1, and needs 0 or more": func(bench) {
		Softmax.Target(0, -1)
	},
	"Target got the label 0.5, and needs a class, counted from 0": func(bench) {
		Softmax.Target(0.5, 0)
	},
	"Target got the label 2, but there are 2 classes, counted from 0": func(bench) {
		TanhOutput.Target(2, 0)
	},
	"Target got the label NaN, and needs a finite value": func(bench) {
		LinearOutput.Target(notANumber, 0)
	},

	"Target got sim.Output(4), which is none of the 4 choices": func(bench) {
		Output(4).Target(0, 0)
	},
	"Apply got sim.Activation(7), which is none of the 7 choices": func(bench) {
		Activation(7).Apply(1)
	},
	"Slope got sim.Activation(-1), which is none of the 7 choices": func(bench) {
		Activation(-1).Slope(1)
	},
	"Initialize got sim.Init(7), which is none of the 7 choices": func(b bench) {
		b.net.Initialize(7, 1)
	},
	"Trace got sim.Rule(3), which is none of the 3 choices": func(b bench) {
		b.net.Trace(numbers(3), numbers(2), 3)
	},
	"SendBack got sim.Rule(3), which is none of the 3 choices": func(b bench) {
		b.pass.SendBack(numbers(2), 3)
	},
}

func TestAMistakeFailsAtOnceWithItsNumbersAndChangesNothing(t *testing.T) {
	untouched := newBench().contents()
	for message, mistake := range mistakes {
		b := newBench()
		if got := panicOf(func() { mistake(b) }); got != "sim: "+message {
			t.Errorf("got the panic %v, want: %s", got, message)
		}
		if b.contents() != untouched {
			t.Errorf("%s: something has changed", message)
		}
	}
}

func TestEachOutputTakesItsOwnLabelsAndNoOthers(t *testing.T) {
	infinite := float32(math.Inf(1))
	for _, c := range []struct {
		output       Output
		neurons      int
		right, wrong []float32
	}{
		{output: Softmax, neurons: 3, right: []float32{0, 1, 2}, wrong: []float32{-1, 3, 1.5, 1e30, notANumber}},
		{output: SigmoidOutput, neurons: 2, right: []float32{0, 1}, wrong: []float32{-1, 2, 0.99, infinite}},
		{output: TanhOutput, neurons: 1, right: []float32{0, 1}, wrong: []float32{-1, 2, 0.5}},
		{output: LinearOutput, neurons: 1, right: []float32{-7, 0.5, 1e20}, wrong: []float32{infinite, -infinite, notANumber}},
	} {
		net := must(New(Config{Sizes: []int{1, c.neurons}, Output: c.output}))
		pass := net.NewPass(1)
		pass.Run(1)
		trainer := must(NewTrainer(net, Options{Rate: 0.1, Batch: 1}))
		for _, label := range slices.Concat(c.right, c.wrong) {
			inTraining := panicOf(func() { trainer.Epochs(setOf(1, 0, label, 0), 1) })
			inLoss := panicOf(func() { pass.Loss(0, label) })
			if right := slices.Contains(c.right, label); right != (inTraining == nil) || right != (inLoss == nil) {
				t.Errorf("%v, label %v: training gave %v, and Loss %v", c.output, label, inTraining, inLoss)
			}
		}
	}
}

func TestAppendingToWhatIsHandedOutChangesNothing(t *testing.T) {
	b := newBench()
	inputs, _ := b.data.Point(0)
	for _, handedOut := range [][]float32{inputs, b.net.WeightsFrom(0, 0), b.pass.Input(0)} {
		_ = append(handedOut, 9)
	}
	if b.contents() != newBench().contents() {
		t.Error("something has changed")
	}
}

func TestABatchBeginsAgainWhenTheSetChangesAfterGather(t *testing.T) {
	large := setOf(3, slices.Repeat([]float32{0, 1}, 400)...)
	for _, other := range []*Dataset{setOf(3, 1, 0, 1), setOf(3, slices.Repeat([]float32{1, 1}, 400)...)} {
		var results [2][]float32
		for gathers := range results {
			net := networkOf(true, 3, 2)
			trainer := must(NewTrainer(net, Options{Rate: 0.1, Batch: 1000}))
			for range gathers {
				trainer.Gather(large)
			}
			trainer.Train(other, 1)
			results[gathers] = net.AppendParameters(nil)
		}
		if !sameBits(results[0], results[1]) {
			t.Errorf("%d points give %v after Gather, and %v without", other.Len(), results[1], results[0])
		}
	}
}
