package table

import "glassnet/internal/data"

// spanOf returns the least and the greatest of every so-many-th number.
func spanOf(numbers []float32, stride int) data.Range {
	span := data.Range{Min: numbers[0], Max: numbers[0]}
	for i := 0; i < len(numbers); i += stride {
		span.Min = min(span.Min, numbers[i])
		span.Max = max(span.Max, numbers[i])
	}
	return span
}

// withMargin returns bounds that keep the outermost points off the plane's edge.
func withMargin(span data.Range) data.Range {
	const (
		shareOfSpread = 0.06
		// shareOfSize is the least that float32 does not round away.
		shareOfSize = 1e-6
	)
	size := max(span.Max, -span.Min)
	spread := span.Max - span.Min
	margin := max(spread*shareOfSpread, size*shareOfSize, 1/data.MaxMagnitude)
	if spread == 0 {
		margin = max(size/2, 1)
	}
	return data.Range{Min: span.Min - margin, Max: span.Max + margin}
}

// isCoarse reports whether the numbers differ so little, for their size, that float32 blurs them.
func isCoarse(span data.Range) bool {
	const (
		leastSpread       = 1e-4 // as a share of the size
		largestExactWhole = 1 << 24
	)
	size := max(span.Max, -span.Min)
	spread := span.Max - span.Min
	if spread == 0 {
		return size > largestExactWhole
	}
	return spread < size*leastSpread
}
