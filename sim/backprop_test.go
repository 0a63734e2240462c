package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// everyKind has a small network for each activation and output, with and without biases.
func everyKind() (configs []Config) {
	for activation := range Activation(len(activationNames)) {
		for output := range Output(len(outputNames)) {
			sizes := []int{3, 9, 5, 3}
			if output.hasOneNeuron() {
				sizes = []int{3, 9, 5, 1}
			}
			for _, bias := range []bool{false, true} {
				configs = append(configs, Config{Sizes: sizes, Activation: activation, Output: output, Bias: bias})
			}
		}
	}
	return configs
}

func TestAStepFollowsTheFiniteDifferenceGradient(t *testing.T) {
	for i, config := range everyKind() {
		net := must(New(config))
		net.Initialize(Uniform, uint64(i))
		data := randomSet(rand.New(rand.NewPCG(uint64(i), 2)), config, 5)
		before := widened(net.AppendParameters(nil))
		gradient := referenceGradient(config, before, data)
		must(NewTrainer(net, Options{Rate: 1, Batch: data.Len()})).Epochs(data, 1)

		for index, after := range net.AppendParameters(nil) {
			if got := before[index] - float64(after); math.Abs(got-gradient[index]) > 5e-6 {
				t.Fatalf("%+v: parameter %d has the gradient %v, and finite differences give %v", config, index, got, gradient[index])
			}
		}
		if max(slices.Max(gradient), -slices.Min(gradient)) < 1e-3 {
			t.Fatalf("%+v: every gradient is next to zero, which proves nothing", config)
		}
	}
}

func TestSendBackGivesTheFiniteDifferenceSlopeAtTheInputs(t *testing.T) {
	for i, config := range everyKind() {
		net := must(New(config))
		net.Initialize(He, uint64(i))
		inputs, _ := randomPoint(rand.New(rand.NewPCG(uint64(i), 4)), config)
		deltas := []float32{1, -0.5, 0.25}[:net.outputCount()]
		parameters := widened(net.AppendParameters(nil))
		weightedSums := func(inputs []float64) (total float64) {
			for j, sum := range referenceSums(config, parameters, inputs) {
				total += float64(deltas[j]) * sum
			}
			return total
		}
		want := finiteDifferences(weightedSums, widened(inputs))

		pass := net.NewPass(6)
		copy(pass.Input(0), inputs)
		pass.Run(6)
		got := pass.SendBack(deltas, Gradient)
		if !slices.EqualFunc(got, want, func(a float32, b float64) bool { return math.Abs(float64(a)-b) < 1e-5 }) {
			t.Errorf("%+v: got %v, and finite differences give %v", config, got, want)
		}
		if config.Activation != Step && max(slices.Max(want), -slices.Min(want)) < 1e-3 {
			t.Errorf("%+v: every slope is next to zero, which proves nothing", config)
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
		rule := e.trainer.options.Rule
		byHand := e.net.Clone()
		trace := byHand.Trace(inputs, targets, rule)
		loss := e.net.single.Loss(0, label)
		byHand.Descend(trace, 0.1)
		must(NewTrainer(e.net, Options{Rule: rule, Rate: 0.1, Batch: 1})).Train(e.data, 1)
		sameStep := slices.Equal(byHand.AppendParameters(nil), e.net.AppendParameters(nil))
		return sameStep && math.Abs(float64(trace.Loss-loss)) <= 1e-6*float64(loss)
	})
}

func TestTrainingAndInferenceAllocateNothing(t *testing.T) {
	forSeeds(t, 60, func(seed uint64) bool {
		e := randomExperiment(seed)
		inputs, label := e.data.Point(0)
		deltas := make([]float32, e.net.outputCount())
		pass := e.net.NewPass(9)
		return testing.AllocsPerRun(2, func() {
			e.trainer.Epochs(e.data, 1)
			e.net.Predict(inputs)
			pass.Run(9)
			pass.Run(4)
			pass.Loss(3, label)
			pass.SendBack(deltas, e.trainer.options.Rule)
			e.net.SetWeight(0, 0, 0, e.net.config.Activation.Apply(e.net.config.Output.Target(label, 0)))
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
