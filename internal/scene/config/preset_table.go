package config

import (
	"strconv"

	"glassnet/internal/data"
)

// bestOnAnyTable is how the best recipe differs for an imported table, whatever its size.
var bestOnAnyTable = Changes("scale", "standard", "activation", "relu", "rate", "0.01", "penalty", "l2")

// bestForTable returns how the best recipe differs for a table. The rules were chosen on about twenty public tables.
func bestForTable(set *data.Set) []Change {
	rows := max(set.Len(), 1)
	batch, epochs := tableSchedule(rows)
	return append(Changes(
		"layers", tableLayers(set),
		"batch", strconv.Itoa(batch),
		"decay-epochs", strconv.Itoa(epochs),
		"stop-epoch", strconv.Itoa(epochs),
		"penalty-rate", strconv.FormatFloat(tablePenalty(set)/float64(max(rows, fewRows)), 'g', 2, 64),
	), bestOnAnyTable...)
}

// The sizes at which the recipe changes, in rows.
const (
	fewRows  = 200
	someRows = 1000
	manyRows = 5000
)

// tableLayers gives a second layer to a table with the rows to fill it, and to a plane, whose classes may wind round each other.
func tableLayers(set *data.Set) string {
	const fewInputs, fewClasses = 16, 3
	switch {
	case set.Len() >= someRows:
		return "64,64"
	case set.Width() <= 2:
		return "24,24"
	case set.Width() <= fewInputs && len(set.Classes) <= fewClasses:
		return "32"
	}
	return "64"
}

// tableSchedule gives a larger table fewer epochs, as each has more steps.
func tableSchedule(rows int) (batch, epochs int) {
	switch {
	case rows < fewRows/2:
		return 8, 200
	case rows < someRows:
		return 32, 100
	case rows < manyRows:
		return 32, 50
	case rows < 5*manyRows:
		return 64, 30
	}
	return 64, 20
}

// tablePenalty returns the penalty times the rows: the more rows there are, the less the weights need holding back.
// So do few inputs, which leave little to memorise by.
func tablePenalty(set *data.Set) float64 {
	const (
		ofClasses, ofValues = 4, 12
		enoughInputs        = 10
	)
	share := min(float64(set.Width())/enoughInputs, 1)
	if set.Regression() {
		// The loss grows with the values' variance, and the penalty must keep in step.
		return ofValues * share * valuesVariance(set)
	}
	return ofClasses * share
}

// valuesVariance returns that of the training values, as the network sees them.
func valuesVariance(set *data.Set) float64 {
	var count, sum, squares float64
	half := float64(set.Values.Max-set.Values.Min) / 2
	for i, value := range set.Labels {
		if !set.HeldOut[i] && half > 0 {
			scaled := float64(value-set.Values.Min) / half
			count++
			sum += scaled
			squares += float64(scaled * scaled) // The conversions keep a compiler from fusing a product with a sum.
		}
	}
	if count == 0 {
		return 0
	}
	mean := sum / count
	return min(max(squares/count-float64(mean*mean), 0), 1)
}
