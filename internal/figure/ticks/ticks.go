// Package ticks chooses and writes the round numbers along an axis.
package ticks

import (
	"cmp"
	"math"

	"glassnet/internal/data"
	"glassnet/internal/paint"
)

// roundingSlack keeps a number that is a hair under a whole one from being rounded down.
const roundingSlack = 1e-6

// Ticks are round numbers within a range.
type Ticks struct {
	first, step float64
	Count       int
	texts       []string
}

// For returns no more than about most ticks, and none for a range that is empty or not finite.
func For(r data.Range, most float32) Ticks {
	leastStep := float64(r.Max-r.Min) / float64(max(most, 1))
	if leastStep <= 0 || math.IsNaN(leastStep) || math.IsInf(leastStep, 0) {
		return Ticks{}
	}
	step := roundStep(leastStep)
	first := math.Ceil(float64(r.Min)/step) * step
	steps := math.Floor((float64(r.Max)-first)/step + roundingSlack)
	return Ticks{first: first, step: step, Count: int(steps) + 1}
}

// Along is [For] on an axis that may be one of texts, which lie at 0, 1, 2 and so on.
func Along(r data.Range, most float32, texts []string) Ticks {
	if texts == nil {
		return For(r, most)
	}
	first := max(math.Ceil(float64(r.Min)), 0)
	last := min(math.Floor(float64(r.Max)), float64(len(texts)-1))
	step := max(math.Ceil(float64((r.Max-r.Min)/max(most, 1))), 1)
	return Ticks{first: first, step: step, Count: int(math.Floor((last-first)/step)) + 1, texts: texts}
}

// roundStep rounds up to 1, 2 or 5 times a power of ten.
func roundStep(least float64) float64 {
	const nearEnough = 0.999
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range [...]float64{1, 2, 5} {
		if power*factor >= least*nearEnough {
			return power * factor
		}
	}
	return power * 10
}

// At returns the i-th, counting from the lowest.
func (t Ticks) At(i int) float32 { return float32(t.first + float64(i)*t.step) }

// Label has as many digits as it takes to tell a tick from the next.
func (t Ticks) Label(s *paint.Scratch, i int) string {
	const huge, large, tiny = 1e7, 1e4, 1e-5
	if t.texts != nil {
		return cmp.Or(t.texts[int(t.At(i))], "?")
	}
	size := math.Abs(t.first) + t.step*float64(t.Count)
	if size >= huge || t.step < tiny {
		return s.Scientific(t.At(i), int(math.Log10(size/t.step)+1))
	}
	if t.step >= 1 && size >= large {
		return s.Amount(t.At(i))
	}
	decimals := -int(math.Floor(math.Log10(t.step) + roundingSlack))
	return s.Fixed(t.At(i), max(0, decimals))
}
