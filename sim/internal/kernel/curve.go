package kernel

import "glassnet/internal/exact"

// Curve is an activation function.
type Curve int

// The curves, in the order of sim.Activation. Curves is their number.
const (
	Tanh Curve = iota
	Sigmoid
	ReLU
	LeakyReLU
	Sine
	Linear
	Threshold
	Curves
)

// Leak is LeakyReLU's slope below zero.
const Leak = 0.01

// Apply returns the curve's height at z.
func (f Curve) Apply(z float32) float32 {
	switch f {
	case Tanh:
		return exact.Tanh(z)
	case Sigmoid:
		return exact.Sigmoid(z)
	case ReLU:
		return ifPositive(z, z, 0)
	case LeakyReLU:
		return ifPositive(z, z, float32(z*Leak))
	case Sine:
		return exact.Sin(z)
	case Threshold:
		return ifPositive(z, 1, 0)
	default:
		return z
	}
}

// Slope returns the curve's slope at z, where it has the given height.
func (f Curve) Slope(z, height float32) float32 {
	switch f {
	case Tanh:
		return 1 - float32(height*height)
	case Sigmoid:
		return float32(height * (1 - height))
	case ReLU:
		return ifPositive(z, 1, 0)
	case LeakyReLU:
		return ifPositive(z, 1, Leak)
	case Sine:
		return exact.Cos(z)
	case Threshold:
		return 0
	default:
		return 1
	}
}

func ifPositive(z, then, otherwise float32) float32 {
	if z > 0 {
		return then
	}
	return otherwise
}
