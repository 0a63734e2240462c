package main

import (
	"math"

	"glassnet/internal/exact"
	"glassnet/sim/internal/kernel"
)

// These follow package exact and kernel's plain.go, operation for operation.

func (b *builder) clamp(x vec, limit float32) vec {
	return b.op(most, b.number(-limit), b.op(least, b.number(limit), x))
}

func (b *builder) size(x vec) vec { return b.op(and, x, b.bits(math.MaxInt32)) }

func (b *builder) flush(x vec, tiny float32) vec {
	x = b.keep(x)
	return b.op(unless, x, b.op(greater, b.number(tiny), b.size(x)))
}

func (b *builder) polynomial(coefficients []float32, x vec) vec {
	sum := b.number(coefficients[0])
	for _, c := range coefficients[1:] {
		sum = b.with(add, b.op(mul, sum, x), c)
	}
	return sum
}

// reduce returns x - k·high - k·low.
func (b *builder) reduce(x, k vec, high, low float32) vec {
	k = b.keep(k)
	return b.keep(b.op(sub, b.op(sub, x, b.with(mul, k, high)), b.with(mul, k, low)))
}

func (b *builder) exp(x vec) vec {
	x = b.keep(b.clamp(x, exact.ExpLimit))
	rounded := b.keep(b.with(add, b.with(mul, x, math.Log2E), exact.Rounder))
	rest := b.reduce(x, b.with(sub, rounded, exact.Rounder), exact.Ln2High, exact.Ln2Low)
	return b.op(mul, b.polynomial(exact.ExpSeries[:], rest), b.with(addBits, b.shifted(rounded, 23), 1))
}

func (b *builder) wave(x vec, phase float32) vec {
	x = b.keep(b.clamp(x, exact.SineLimit))
	rounded := b.keep(b.with(add, b.with(add, b.with(mul, x, 1/math.Pi), phase), exact.Rounder))
	rest := b.reduce(x, b.with(sub, b.with(sub, rounded, exact.Rounder), phase), exact.PiHigh, exact.PiLow)
	sine := b.op(mul, b.polynomial(exact.SineSeries[:], b.keep(b.op(mul, rest, rest))), rest)
	return b.op(xor, sine, b.shifted(rounded, 31))
}

func (b *builder) apply(f kernel.Curve, z vec) vec {
	z = b.keep(z)
	positive := func() vec { return b.with(greater, z, 0) }
	switch f {
	case kernel.Tanh:
		x := b.keep(b.clamp(z, exact.TanhLimit))
		square := b.keep(b.op(mul, x, x))
		return b.op(div, b.op(mul, b.polynomial(exact.TanhNumerator[:], square), x), b.polynomial(exact.TanhDenominator[:], square))
	case kernel.Sigmoid:
		power := b.exp(b.op(sub, b.number(0), b.clamp(z, exact.SigmoidLimit)))
		return b.op(div, b.number(1), b.with(add, power, 1))
	case kernel.ReLU:
		return b.op(and, z, positive())
	case kernel.LeakyReLU:
		return b.choose(positive(), z, b.with(mul, z, kernel.Leak))
	case kernel.Sine:
		return b.wave(z, 0)
	case kernel.Threshold:
		return b.with(and, positive(), 1)
	}
	return z
}

// slope takes the addresses of z and o, since each curve needs only one of them.
func (b *builder) slope(f kernel.Curve, sums, outputs reg) vec {
	positive := func() vec { return b.with(greater, b.vector(sums, 0), 0) }
	switch f {
	case kernel.Tanh:
		o := b.keep(b.vector(outputs, 0))
		return b.op(sub, b.number(1), b.op(mul, o, o))
	case kernel.Sigmoid:
		o := b.keep(b.vector(outputs, 0))
		return b.op(mul, o, b.op(sub, b.number(1), o))
	case kernel.ReLU:
		return b.with(and, positive(), 1)
	case kernel.LeakyReLU:
		return b.choose(positive(), b.number(1), b.number(kernel.Leak))
	case kernel.Sine:
		return b.wave(b.vector(sums, 0), 0.5)
	case kernel.Threshold:
		return b.number(0)
	}
	return b.number(1)
}
