package exact

import (
	"math"
	"testing"
)

func TestFunctionsAgreeWithTheStandardLibrary(t *testing.T) {
	for _, c := range []struct {
		name      string
		ours      func(float32) float32
		theirs    func(float64) float64
		low, high float64
	}{
		{"exp", Exp, math.Exp, -ExpLimit, ExpLimit},
		{"sigmoid", Sigmoid, func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }, -50, 50},
		{"tanh", Tanh, math.Tanh, -20, 20},
		{"sin", Sin, math.Sin, -300, 300},
		{"cos", Cos, math.Cos, -300, 300},
		{"log near 1", Log, math.Log, 1e-6, 4},
		{"log", Log, math.Log, 1, 1e30},
	} {
		const places = 100_000
		for i := range places + 1 {
			x := float32(c.low + (c.high-c.low)*float64(i)/places)
			got := float64(c.ours(x))
			want := c.theirs(float64(x))
			if !(math.Abs(got-want) <= 1.5e-6*max(1, math.Abs(want))) {
				t.Fatalf("%s(%v) = %v, want %v", c.name, x, got, want)
			}
		}
	}
}

// A diverged run is noticed by its NaN, which no function may swallow.
func TestNaNStaysNaN(t *testing.T) {
	for i, f := range []func(float32) float32{Exp, Sigmoid, Tanh, Sin, Cos, Log, Sqrt} {
		if got := f(float32(math.NaN())); !math.IsNaN(float64(got)) {
			t.Errorf("function %d gives %v", i, got)
		}
	}
}
