package sim

import (
	"math"
	"slices"
)

// This file is a network in float64, written apart from the kernels. It takes parameters in AppendParameters' order.

func referenceSigmoid(z float64) float64 { return 1 / (1 + math.Exp(-z)) }

var referenceCurves = map[Activation]func(float64) float64{
	Tanh:      math.Tanh,
	Sigmoid:   referenceSigmoid,
	ReLU:      func(z float64) float64 { return max(z, 0) },
	LeakyReLU: func(z float64) float64 { return max(z, z/100) },
	Sine:      math.Sin,
	Linear:    func(z float64) float64 { return z },
	Step:      func(z float64) float64 { return math.Ceil(min(max(z, 0), 1)) },
}

var referenceOutputCurves = map[Output]Activation{SigmoidOutput: Sigmoid, TanhOutput: Tanh, LinearOutput: Linear}

func widened(numbers []float32) []float64 {
	wide := make([]float64, len(numbers))
	for i, v := range numbers {
		wide[i] = float64(v)
	}
	return wide
}

// referenceSums returns the last layer's sums.
func referenceSums(config Config, parameters, inputs []float64) (sums []float64) {
	for _, width := range config.Sizes[1:] {
		sums = make([]float64, width)
		for j := range sums {
			for i, input := range inputs {
				sums[j] += input * parameters[j*len(inputs)+i]
			}
		}
		parameters = parameters[width*len(inputs):]
		if config.Bias {
			for j := range sums {
				sums[j] += parameters[j]
			}
			parameters = parameters[width:]
		}
		inputs = nil
		for _, sum := range sums {
			inputs = append(inputs, referenceCurves[config.Activation](sum))
		}
	}
	return sums
}

func referenceLoss(config Config, parameters []float64, inputs []float32, label float32) float64 {
	sums := referenceSums(config, parameters, widened(inputs))
	var total float64
	if config.Output == Softmax {
		for _, sum := range sums {
			total += math.Exp(sum)
		}
		return math.Log(total) - sums[int(label)]
	}
	curve := referenceCurves[referenceOutputCurves[config.Output]]
	for j, sum := range sums {
		difference := float64(config.Output.Target(label, j)) - curve(sum)
		total += difference * difference / 2
	}
	return total
}

// finiteDifferences returns a function's slope with respect to each of its arguments.
func finiteDifferences(f func([]float64) float64, at []float64) []float64 {
	const nudge = 1e-6
	slopes := make([]float64, len(at))
	for i := range at {
		nudged := slices.Clone(at)
		nudged[i] = at[i] + nudge
		above := f(nudged)
		nudged[i] = at[i] - nudge
		slopes[i] = (above - f(nudged)) / (2 * nudge)
	}
	return slopes
}

// referenceGradient returns the gradient of a set's mean loss.
func referenceGradient(config Config, parameters []float64, data *Dataset) []float64 {
	meanLoss := func(parameters []float64) (mean float64) {
		for point := range data.Len() {
			inputs, label := data.Point(point)
			mean += referenceLoss(config, parameters, inputs, label) / float64(data.Len())
		}
		return mean
	}
	return finiteDifferences(meanLoss, parameters)
}
