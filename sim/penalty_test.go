package sim

import (
	"math"
	"math/rand/v2"
	"testing"
)

// referenceOptimizer takes steps in float64, written from the rules and apart from the kernels.
type referenceOptimizer struct {
	options         Options
	steps           float64
	velocity, power map[int]float64
}

// step returns a parameter's next value. Steps must count this step already.
func (o *referenceOptimizer) step(index int, value, gradient float64, isWeight bool) float64 {
	rate := float64(o.options.Rate)
	pull := rate * float64(o.options.PenaltyRate)
	switch o.options.Optimizer {
	case SGD:
		value -= rate * gradient
	case Momentum:
		o.velocity[index] = 0.9*o.velocity[index] + gradient
		value -= rate * o.velocity[index]
		pull *= 10
	case Adam:
		o.velocity[index] = 0.9*o.velocity[index] + 0.1*gradient
		o.power[index] = 0.999*o.power[index] + 0.001*gradient*gradient
		divisor := math.Sqrt(o.power[index]/(1-math.Pow(0.999, o.steps))) + 1e-8
		value -= rate * o.velocity[index] / (1 - math.Pow(0.9, o.steps)) / divisor
		pull /= divisor
	}
	if !isWeight {
		return value
	}
	return math.Copysign(max(math.Abs(value)-pull, 0), value)
}

func TestL1FollowsAnIndependentCalculation(t *testing.T) {
	config := Config{Sizes: []int{3, 9, 2}, Bias: true}
	isWeight := func(index int) bool { return index < 3*9 || index >= 4*9 && index < 4*9+9*2 }
	for optimizer, rate := range map[Optimizer]float32{SGD: 0.2, Momentum: 0.02, Adam: 0.01} {
		net := must(New(config))
		net.Initialize(Normal, 1)
		data := randomSet(rand.New(rand.NewPCG(1, 3)), config, 12)
		options := Options{Optimizer: optimizer, Rate: rate, Batch: data.Len(), Penalty: L1, PenaltyRate: 0.02}

		const steps = 25
		want := widened(net.AppendParameters(nil))
		reference := referenceOptimizer{options: options, velocity: map[int]float64{}, power: map[int]float64{}}
		for range steps {
			reference.steps++
			for index, gradient := range referenceGradient(config, want, data) {
				want[index] = reference.step(index, want[index], gradient, isWeight(index))
			}
		}
		must(NewTrainer(net, options)).Epochs(data, steps)

		zeros := 0
		for index, got := range net.AppendParameters(nil) {
			if math.Abs(float64(got)-want[index]) > 2e-4 {
				t.Errorf("%v: parameter %d is %v, want %v", optimizer, index, got, want[index])
			}
			if got == 0 {
				zeros++
			}
		}
		if zeros == 0 {
			t.Errorf("%v: no weight has stopped at zero, so that part is untested", optimizer)
		}
	}
}

// With inputs that are orthogonal and of size 1, the minimum of loss + λΣ|w| is each true weight moved toward zero by λ.
func TestEveryOptimizerComesToRestAtTheMinimumUnderL1(t *testing.T) {
	data := NewDataset(3)
	for _, x := range [][]float32{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}} {
		data.Add(x, 0.8*x[0]-0.5*x[1]+0.1*x[2])
	}
	want := []float64{0.6, -0.3, 0}
	for _, optimizer := range []Optimizer{SGD, Momentum, Adam} {
		net := must(New(Config{Sizes: []int{3, 1}, Output: LinearOutput}))
		options := Options{Optimizer: optimizer, Rate: 0.01, Batch: 4, Penalty: L1, PenaltyRate: 0.2}
		must(NewTrainer(net, options)).Epochs(data, 3000)
		for i, got := range net.AppendParameters(nil) {
			if math.Abs(float64(got)-want[i]) > 1e-3 {
				t.Errorf("%v: weight %d is %v, want %v", optimizer, i, got, want[i])
			}
		}
	}
}
