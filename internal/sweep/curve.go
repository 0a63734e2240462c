package sweep

import (
	"math"
	"slices"
	"sort"

	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/losses"
)

const (
	// curveParts is into how many parts a curve is divided, besides a few shorter ones at its start.
	curveParts = 48
	// maxCurvePoints is more than any curve has.
	maxCurvePoints = 200
)

// Curve is a run's scores over time, in order.
type Curve []losses.Point

// thinned keeps few of the points, but more of the early ones, where the loss changes fastest.
func thinned(points []losses.Point, end float64) Curve {
	const earlyGrowth = 0.5
	var kept Curve
	var due float64
	for _, point := range points {
		if point.Time >= due {
			kept = append(kept, point)
			due = point.Time + min(end/curveParts, point.Time*earlyGrowth)
		}
	}
	return kept
}

// At returns a measure at any time, along the straight lines between the points. Outside them it is NaN.
func (c Curve) At(measure Measure, time float64) float64 {
	after := sort.Search(len(c), func(i int) bool { return c[i].Time >= time })
	switch {
	case after == len(c):
		return math.NaN()
	case c[after].Time == time:
		return measure.At(c[after])
	case after == 0:
		return math.NaN()
	}
	from, to := c[after-1], c[after]
	share := (time - from.Time) / (to.Time - from.Time)
	return measure.At(from) + share*(measure.At(to)-measure.At(from))
}

// MarshalJSON writes the points as a journal does.
func (c Curve) MarshalJSON() ([]byte, error) {
	w := &jsonnode.Writer{}
	w.List(len(c), "", func(i int) { c[i].Write(w) })
	return w.Bytes, nil
}

// UnmarshalJSON reads what [Curve.MarshalJSON] wrote.
func (c *Curve) UnmarshalJSON(content []byte) error {
	items, err := jsonnode.Node{Path: "curve", Raw: content}.List(maxCurvePoints)
	if err != nil {
		return err
	}
	for _, item := range items {
		point, err := losses.Read(item)
		if err != nil {
			return err
		}
		*c = append(*c, point)
	}
	return nil
}

// Spread is the middle and the ends of some numbers. With no numbers all three are NaN.
type Spread struct{ Median, Low, High float64 }

// spreadOf passes over what is not a number, and reorders the rest.
func spreadOf(values []float64) Spread {
	values = slices.DeleteFunc(values, math.IsNaN)
	if len(values) == 0 {
		return Spread{Median: math.NaN(), Low: math.NaN(), High: math.NaN()}
	}
	slices.Sort(values)
	last := len(values) - 1
	return Spread{Median: (values[last/2] + values[(last+1)/2]) / 2, Low: values[0], High: values[last]}
}

// finished returns the results that a group has so far.
func (s *Sweep) finished(group int) []*Result {
	return slices.DeleteFunc(slices.Clone(s.Repeats(group)), func(result *Result) bool { return result == nil })
}

// Spread returns that of a measure, over those of a group's runs that have it.
func (s *Sweep) Spread(group int, measure Measure) Spread {
	var values []float64
	for _, result := range s.finished(group) {
		values = append(values, result.Score(measure))
	}
	return spreadOf(values)
}

// Ended returns how many of a group's runs have a result.
func (s *Sweep) Ended(group int) int { return len(s.finished(group)) }

// Diverged returns how many of a group's runs have diverged.
func (s *Sweep) Diverged(group int) int {
	count := 0
	for _, result := range s.finished(group) {
		if result.Diverged {
			count++
		}
	}
	return count
}

// Band returns the spread of a measure over time. It has the times of the group's longest run. A run that was
// stopped early keeps its last score from there on, and one that diverged drops out.
func (s *Sweep) Band(group int, measure Measure) (times []float64, spreads []Spread) {
	results := s.finished(group)
	if len(results) == 0 {
		return nil, nil
	}
	longest := slices.MaxFunc(results, func(a, b *Result) int { return a.Epoch - b.Epoch })
	for _, point := range longest.Curve {
		var values []float64
		for _, result := range results {
			if point.Time > float64(result.Epoch) && !result.Diverged {
				values = append(values, result.Score(measure))
			} else {
				values = append(values, result.Curve.At(measure, point.Time))
			}
		}
		times = append(times, point.Time)
		spreads = append(spreads, spreadOf(values))
	}
	return times, spreads
}
