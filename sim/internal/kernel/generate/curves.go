package main

import (
	"math"
	"slices"

	"glassnet/internal/exact"
	"glassnet/sim/internal/kernel"
)

// These follow package exact and kernel's curve.go, operation for operation.

// formulas writes functions of one number, such as the activation functions.
type formulas struct{ *builder }

func (b formulas) clamp(x vec, limit float32) vec {
	lowest := b.number(-limit)
	capped := b.op(minimum, b.number(limit), x)
	return b.op(maximum, lowest, capped)
}

// abs clears the sign bit.
func (b formulas) abs(x vec) vec { return b.op(andNot, x, b.bits(kernel.NegativeZero)) }

func (b formulas) flush(x vec, tiny float32) vec {
	isTiny := b.op(greater, b.number(tiny), b.abs(x.borrowed()))
	return b.op(andNot, x, isTiny)
}

func (b formulas) polynomial(coefficients []float32, x vec) vec {
	sum := b.number(coefficients[0])
	for _, c := range coefficients[1:] {
		sum = b.with(add, b.op(mul, sum, x), c)
	}
	return sum
}

// reduce returns x - k·high - k·low.
func (b formulas) reduce(x, k vec, high, low float32) vec {
	k = b.keep(k)
	rest := b.op(sub, x, b.with(mul, k, high))
	rest = b.op(sub, rest, b.with(mul, k, low))
	return b.keep(rest)
}

func (b formulas) exp(x vec) vec {
	x = b.keep(b.clamp(x, exact.ExpLimit))
	rounded := b.keep(b.with(add, b.with(mul, x, math.Log2E), exact.Rounder))
	doublings := b.with(sub, rounded, exact.Rounder)
	rest := b.reduce(x, doublings, exact.Ln2High, exact.Ln2Low)
	series := b.polynomial(exact.ExpSeries[:], rest)
	powerOfTwo := b.with(addBits, b.shifted(rounded, exact.FractionBits), 1)
	return b.op(mul, series, powerOfTwo)
}

func (b formulas) wave(x vec, phase float32) vec {
	x = b.keep(b.clamp(x, exact.SineLimit))
	unrounded := b.with(add, b.with(mul, x, 1/math.Pi), phase)
	rounded := b.keep(b.with(add, unrounded, exact.Rounder))
	halfTurns := b.with(sub, b.with(sub, rounded, exact.Rounder), phase)
	rest := b.reduce(x, halfTurns, exact.PiHigh, exact.PiLow)
	square := b.keep(b.op(mul, rest, rest))
	sine := b.op(mul, b.polynomial(exact.SineSeries[:], square), rest)
	signIfOdd := b.shifted(rounded, exact.SignBit)
	return b.op(xor, sine, signIfOdd)
}

func (b formulas) tanh(z vec) vec {
	x := b.keep(b.clamp(z, exact.TanhLimit))
	square := b.keep(b.op(mul, x, x))
	numerator := b.op(mul, b.polynomial(exact.TanhNumerator[:], square), x)
	denominator := b.polynomial(exact.TanhDenominator[:], square)
	return b.op(div, numerator, denominator)
}

func (b formulas) sigmoid(z vec) vec {
	negated := b.op(sub, b.number(0), b.clamp(z, exact.SigmoidLimit))
	power := b.exp(negated)
	return b.op(div, b.number(1), b.with(add, power, 1))
}

// isPositive is a mask of the lanes above zero.
func (b formulas) isPositive(x vec) vec { return b.with(greater, x, 0) }

// heightConstants are as many of a curve's constants as the registers can hold. In WebAssembly, making one anew takes
// three instructions, which would be most of the work of tanh.
var heightConstants = map[kernel.Curve][]float32{
	kernel.Tanh:      slices.Concat([]float32{exact.TanhLimit, -exact.TanhLimit}, exact.TanhNumerator[:], exact.TanhDenominator[:]),
	kernel.Sigmoid:   slices.Concat([]float32{exact.Rounder}, exact.ExpSeries[:]),
	kernel.LeakyReLU: {kernel.Leak},
	kernel.Sine:      slices.Concat([]float32{exact.Rounder}, exact.SineSeries[:]),
}

func (b formulas) curveHeight(f kernel.Curve, z vec) vec {
	z = b.keep(z)
	switch f {
	case kernel.Tanh:
		return b.tanh(z)
	case kernel.Sigmoid:
		return b.sigmoid(z)
	case kernel.ReLU:
		return b.op(and, z, b.isPositive(z))
	case kernel.LeakyReLU:
		return b.choose(b.isPositive(z), z, b.with(mul, z, kernel.Leak))
	case kernel.Sine:
		return b.wave(z, 0)
	case kernel.Threshold:
		return b.with(and, b.isPositive(z), 1)
	default:
		return z
	}
}

// curveSlope takes the addresses of the sums and the outputs, since each curve needs only one of them.
func (b formulas) curveSlope(f kernel.Curve, sums, outputs reg) vec {
	switch f {
	case kernel.Tanh:
		height := b.keep(b.vector(outputs, 0))
		return b.op(sub, b.number(1), b.op(mul, height, height))
	case kernel.Sigmoid:
		height := b.keep(b.vector(outputs, 0))
		return b.op(mul, height, b.op(sub, b.number(1), height))
	case kernel.ReLU:
		return b.with(and, b.isPositive(b.vector(sums, 0)), 1)
	case kernel.LeakyReLU:
		return b.choose(b.isPositive(b.vector(sums, 0)), b.number(1), b.number(kernel.Leak))
	case kernel.Sine:
		return b.wave(b.vector(sums, 0), exact.CosinePhase)
	case kernel.Threshold:
		return b.number(0)
	default:
		return b.number(1)
	}
}
