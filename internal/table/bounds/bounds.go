// Package bounds fits the plane to the cells of an imported table.
package bounds

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Fit sets each input's bounds to its cells, and warns of those that float32 blurs.
func Fit(set *data.Set) (warnings []error) {
	const half = 0.5
	for column, span := range spansOf(set) {
		if described := set.Column(column); described.IsText() {
			set.Bounds[column] = data.Range{Min: -half, Max: float32(len(described.Values)) - half}
			continue
		}
		if span.Min > span.Max { // It has nothing but gaps.
			span = data.Range{}
		}
		set.Bounds[column] = WithMargin(span)
		if isCoarse(span) {
			warnings = append(warnings, words.Errorf("table.coarse", usertext.QuoteName(set.Columns[column])))
		}
	}
	return warnings
}

// spansOf returns the least and the greatest cell of each column. A gap is neither less nor greater than anything.
func spansOf(set *data.Set) []data.Range {
	spans := slices.Repeat([]data.Range{{Min: data.MaxMagnitude, Max: -data.MaxMagnitude}}, set.Dims)
	for i := range set.Len() {
		for column, cell := range set.Point(i) {
			if cell < spans[column].Min {
				spans[column].Min = cell
			}
			if cell > spans[column].Max {
				spans[column].Max = cell
			}
		}
	}
	return spans
}

// WithMargin returns bounds that keep the outermost points off the plane's edge.
func WithMargin(span data.Range) data.Range {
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
