package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// referenceLoss is feedforward in float64, written apart from the kernels. It takes AppendParameters' order.
func referenceLoss(config Config, parameters []float64, inputs []float32, label float32) (loss float64) {
	sigmoid := func(z float64) float64 { return 1 / (1 + math.Exp(-z)) }
	same := func(z float64) float64 { return z }
	curves := []func(float64) float64{
		Tanh: math.Tanh, Sigmoid: sigmoid, Sine: math.Sin, Linear: same,
		ReLU: func(z float64) float64 { return max(z, 0) }, LeakyReLU: func(z float64) float64 { return max(z, z/100) },
		Step: func(z float64) float64 { return math.Ceil(min(max(z, 0), 1)) },
	}
	var signal []float64
	for _, input := range inputs {
		signal = append(signal, float64(input))
	}
	for l, width := range config.Sizes[1:] {
		curve := curves[config.Activation]
		if l == len(config.Sizes)-2 {
			curve = []func(float64) float64{Softmax: math.Exp, SigmoidOutput: sigmoid, TanhOutput: math.Tanh, LinearOutput: same}[config.Output]
		}
		next := make([]float64, width)
		for j := range next {
			for i, input := range signal {
				next[j] += input * parameters[j*len(signal)+i]
			}
		}
		parameters = parameters[width*len(signal):]
		for j := range next {
			if config.Bias {
				next[j], parameters = next[j]+parameters[0], parameters[1:]
			}
			next[j] = curve(next[j])
		}
		signal = next
	}
	var total float64
	for j, o := range signal {
		total, loss = total+o, loss+math.Pow(float64(config.Output.Target(label, j))-o, 2)/2
	}
	if config.Output == Softmax {
		return -math.Log(signal[int(label)] / total)
	}
	return loss
}

func TestAStepFollowsTheFiniteDifferenceGradient(t *testing.T) {
	for i := range 7 * 4 * 2 {
		config := Config{Sizes: []int{3, 9, 5, 3}, Activation: Activation(i % 7), Output: Output(i / 7 % 4), Bias: i >= 28}
		if config.Output == TanhOutput || config.Output == LinearOutput {
			config.Sizes[3] = 1
		}
		r, net, data := rand.New(rand.NewPCG(uint64(i), 2)), must(New(config)), NewDataset(3)
		net.Initialize(Uniform, uint64(i))
		for range 5 {
			data.Add(randomPoint(r, config))
		}
		var before []float64
		for _, w := range net.AppendParameters(nil) {
			before = append(before, float64(w))
		}
		meanLoss := func(index int, nudge float64) (mean float64) {
			nudged := slices.Clone(before)
			nudged[index] += nudge
			for p := range data.Len() {
				inputs, label := data.Point(p)
				mean += referenceLoss(config, nudged, inputs, label) / float64(data.Len())
			}
			return mean
		}
		must(NewTrainer(net, Options{Rate: 1, Batch: data.Len()})).Epochs(data, 1)

		const nudge = 1e-6
		var steepest float64
		for index, after := range net.AppendParameters(nil) {
			got, want := before[index]-float64(after), (meanLoss(index, nudge)-meanLoss(index, -nudge))/(2*nudge)
			if steepest = max(steepest, math.Abs(want)); math.Abs(got-want) > 5e-6 {
				t.Fatalf("%+v: parameter %d has the gradient %v, and finite differences give %v", config, index, got, want)
			}
		}
		if steepest < 1e-3 {
			t.Fatalf("%+v: every gradient is next to zero, which proves nothing", config)
		}
	}
}

func TestATraceTakesTheTrainersStepAndKnowsItsLoss(t *testing.T) {
	forSeeds(t, 100, func(seed uint64) bool {
		e := randomExperiment(seed)
		inputs, label := e.data.Point(0)
		var targets []float32
		for neuron := range e.net.Predict(inputs) {
			targets = append(targets, e.net.config.Output.Target(label, neuron))
		}
		rule, byHand := e.trainer.options.Rule, e.net.Clone()
		trace := byHand.Trace(inputs, targets, rule)
		loss := e.net.single.Loss(0, label)
		byHand.Descend(trace, 0.1)
		must(NewTrainer(e.net, Options{Rule: rule, Rate: 0.1, Batch: 1})).Train(e.data, 1)
		return slices.Equal(byHand.AppendParameters(nil), e.net.AppendParameters(nil)) && math.Abs(float64(trace.Loss-loss)) <= 1e-6*float64(loss)
	})
}

func TestTrainingAndInferenceAllocateNothing(t *testing.T) {
	forSeeds(t, 60, func(seed uint64) bool {
		e := randomExperiment(seed)
		inputs, _ := e.data.Point(0)
		pass := e.net.NewPass(9)
		return testing.AllocsPerRun(2, func() {
			e.trainer.Epochs(e.data, 1)
			e.net.Predict(inputs)
			pass.Run(9)
			pass.Run(4)
		}) == 0
	})
}

func TestACutConnectionStaysAtZero(t *testing.T) {
	forSeeds(t, 60, func(seed uint64) bool {
		e := randomExperiment(seed)
		e.net.SetCut(0, 0, 0, true)
		e.net.SetWeight(0, 0, 0, 3)
		e.trainer.Epochs(e.data, 2)
		return e.net.IsCut(0, 0, 0) && e.net.Weight(0, 0, 0) == 0
	})
}
