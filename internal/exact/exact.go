// Package exact has float32 functions that give the same bits on every platform, good to about 1e-6.
//
// They use only operations that IEEE 754 defines exactly, in a fixed order. Every product is wrapped in
// float32(), which forbids a fused multiply-add. The vector kernels follow them step for step.
package exact

import "math"

// Constants that the kernels' generator shares.
const (
	// Rounder, added to a number below 2²², leaves the nearest whole number in the low bits.
	Rounder = 3 << 22
	// FractionBits is how many of a float32's bits lie below its exponent, and SignBit the place of its sign.
	FractionBits = 23
	SignBit      = 31
	// CosinePhase, in half turns, makes a sine into a cosine.
	CosinePhase = 0.5

	ExpLimit  = 60 // keeps results, and their products with weights, clear of denormal numbers
	TanhLimit = 7.3
	// SigmoidLimit keeps the output far enough from zero for its products to stay normal.
	SigmoidLimit = 30
	SineLimit    = 1e5

	// ln 2 and π, each as a part with few bits, whose whole multiples are exact, and the rest.
	Ln2High = 0.693359375
	Ln2Low  = math.Ln2 - 0.693359375
	PiHigh  = 3.140625
	PiLow   = math.Pi - 3.140625
)

// Polynomials, highest power first: Taylor's for exp and sine, and a minimax fit for tanh.
var (
	ExpSeries       = [...]float32{1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 0.5, 1, 1}
	SineSeries      = [...]float32{-1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6, 1}
	TanhNumerator   = [...]float32{1.2151332e-05, 0.0030154816, 0.12984883, 1}
	TanhDenominator = [...]float32{2.6966131e-07, 0.00024792194, 0.024076826, 0.46318167, 1}
)

// Clamp returns x limited to ±limit. NaN stays NaN.
func Clamp(x, limit float32) float32 {
	if x > limit {
		return limit
	}
	if x < -limit {
		return -limit
	}
	return x
}

// polynomial follows Horner's rule.
func polynomial(coefficients []float32, x float32) float32 {
	sum := coefficients[0]
	for _, c := range coefficients[1:] {
		sum = float32(sum*x) + c
	}
	return sum
}

// Exp returns eˣ, with x limited to ±ExpLimit.
func Exp(x float32) float32 {
	// x is a whole number of times ln 2, each of which doubles the result, and a rest small enough for the series.
	x = Clamp(x, ExpLimit)
	rounded := float32(x*math.Log2E) + Rounder
	doublings := rounded - Rounder
	rest := x - float32(doublings*Ln2High) - float32(doublings*Ln2Low)
	// The low bits of rounded hold the doublings, which are added to the exponent of 1.
	powerOfTwo := math.Float32frombits(math.Float32bits(rounded)<<FractionBits + math.Float32bits(1))
	return float32(polynomial(ExpSeries[:], rest) * powerOfTwo)
}

// Sigmoid returns 1/(1+e⁻ˣ).
func Sigmoid(x float32) float32 {
	negated := 0 - Clamp(x, SigmoidLimit) // The kernels subtract, too.
	return 1 / (Exp(negated) + 1)
}

// Tanh returns the hyperbolic tangent, which never quite reaches ±1.
func Tanh(x float32) float32 {
	x = Clamp(x, TanhLimit)
	square := float32(x * x)
	numerator := float32(polynomial(TanhNumerator[:], square) * x)
	denominator := polynomial(TanhDenominator[:], square)
	return numerator / denominator
}

// Sin returns the sine, with x limited to ±SineLimit.
func Sin(x float32) float32 { return wave(x, 0) }

// Cos returns the cosine, with x limited to ±SineLimit.
func Cos(x float32) float32 { return wave(x, CosinePhase) }

// wave returns sin(x + phase·π).
func wave(x, phase float32) float32 {
	// x is a number of half turns, each of which flips the sign, and a rest small enough for the series.
	x = Clamp(x, SineLimit)
	rounded := float32(x*(1/math.Pi)) + phase + Rounder
	halfTurns := rounded - Rounder - phase
	rest := x - float32(halfTurns*PiHigh) - float32(halfTurns*PiLow)
	sine := float32(polynomial(SineSeries[:], float32(rest*rest)) * rest)
	signIfOdd := math.Float32bits(rounded) << SignBit
	return math.Float32frombits(math.Float32bits(sine) ^ signIfOdd)
}

// Sqrt returns the square root, correctly rounded.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

var logSeries = [...]float32{2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3, 2}

// Log returns the natural logarithm of a positive, normal x. NaN stays NaN.
func Log(x float32) float32 {
	// x is a mantissa between √½ and √2, doubled a whole number of times.
	bits := math.Float32bits(x)
	doublings := int32(bits-math.Float32bits(math.Sqrt2/2)) >> FractionBits
	mantissa := math.Float32frombits(bits - uint32(doublings)<<FractionBits)
	zeroOrNaN := x - x // Taking the bits apart would make a NaN into a number.
	mantissa += zeroOrNaN

	// The mantissa's logarithm is twice the inverse hyperbolic tangent of this ratio.
	ratio := (mantissa - 1) / (mantissa + 1)
	logOfMantissa := float32(polynomial(logSeries[:], float32(ratio*ratio)) * ratio)
	return logOfMantissa + float32(float32(doublings)*math.Ln2)
}
