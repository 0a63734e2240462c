package report

import (
	"slices"

	"glassnet/internal/data"
)

// isLopsided reports whether so many points are of one class that a good network may seldom name another.
func isLopsided(set *data.Set) bool {
	const leastShare = 0.8
	if set.Regression() {
		return false
	}
	counts := set.Counts()
	return float64(slices.Max(counts[:])) >= leastShare*float64(set.Len())
}

// belief adds up, for each class, the shares that a network gives it on its own points.
type belief struct {
	sums   [data.MaxClasses]float64
	points [data.MaxClasses]int
}

func (b *belief) add(class int, share float32) {
	b.sums[class] += float64(share)
	b.points[class]++
}

// mean counts each class that has points equally, however rare it is.
func (b *belief) mean() float64 {
	var sum, classes float64
	for class, points := range &b.points {
		if points > 0 {
			sum += b.sums[class] / float64(points)
			classes++
		}
	}
	return sum / classes
}
