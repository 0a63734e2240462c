// Package layers draws how much each layer of a run learns: a plot over the epochs, and a table of the present.
package layers

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/figure"
	"glassnet/internal/figure/curves"
	"glassnet/internal/lab/gradients"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// Measure is one of a layer's two sizes.
type Measure int

// The measures.
const (
	Gradient Measure = iota
	Step
)

// Of returns the measure's part of a size.
func (m Measure) Of(size gradients.Size) float64 {
	if m == Step {
		return size.Step
	}
	return size.Gradient
}

// Title names the measure.
func (m Measure) Title(scratch *paint.Scratch) string {
	if m == Step {
		return scratch.Language.Get("gradients.step")
	}
	return scratch.Language.Get("gradients.gradient")
}

// Name names one of so many layers.
func Name(scratch *paint.Scratch, layer, count int) string {
	if layer == count-1 {
		return scratch.Language.Get("microscope.column.output")
	}
	return scratch.Words("microscope.column.hidden", scratch.Int(layer+1))
}

// Color goes from warm at the first of so many layers to cool at the last.
func Color(theme *paint.Theme, layer, count int) paint.Color {
	stops := [...]paint.Color{theme.Danger, theme.Positive, theme.Accent, theme.Negative}
	if layer == count-1 {
		return stops[len(stops)-1]
	}
	place := float32(layer) / float32(count-1) * float32(len(stops)-1)
	before := int(place)
	return stops[before].Mix(stops[before+1], place-float32(before))
}

// SizeText writes a size to two digits, with an exponent where it is tiny or huge.
func SizeText(scratch *paint.Scratch, size float64) string {
	const digits, smallestPlain, largestPlain = 2, 1e-3, 100
	switch {
	case math.IsNaN(size):
		return "–"
	case size != 0 && size < smallestPlain || size >= largestPlain:
		mantissa, power, _ := strings.Cut(scratch.Scientific(float32(size), digits-1), "e")
		exponent, _ := strconv.Atoi(power) // Without its leading zero it looks like the plot's ticks.
		return scratch.Join(mantissa, "e", scratch.Fixed(float32(exponent), 0))
	}
	return scratch.Short(float32(size), digits)
}

// Lines gives a plot a line for each layer, on a logarithmic scale.
type Lines struct{ filled plotKey }

// leastPowers keeps layers that differ by a little from looking far apart.
const leastPowers = 3

type plotKey struct {
	changes  int
	measure  Measure
	theme    *paint.Theme
	language words.Language
}

// Follow brings a plot up to date with a tracker that has a survey.
func (l *Lines) Follow(p *curves.Plot, pen figure.Pen, tracker *gradients.Tracker, measure Measure) {
	key := plotKey{changes: tracker.Changes(), measure: measure, theme: pen.Theme, language: pen.Scratch.Language}
	if key == l.filled {
		return
	}
	l.filled = key
	p.Scale = curves.Logarithmic
	p.LeastPowers = leastPowers
	count := len(tracker.Survey().Layers)
	p.Lines = slices.Grow(p.Lines[:0], count)[:count]
	for layer := range p.Lines {
		line := &p.Lines[layer]
		line.Name = strings.Clone(Name(pen.Scratch, layer, count))
		line.Color = Color(pen.Theme, layer, count)
		line.Points = line.Points[:0]
		for sample := range tracker.Samples {
			line.Add(sample.Time, valueIn(sample, measure, layer, count))
		}
	}
	p.Changed()
}

// valueIn returns a present layer's value in a sample, whose network may have had other layers. It is NaN where that
// had no such layer.
func valueIn(sample gradients.Sample, measure Measure, layer, count int) float64 {
	last := len(sample.Sizes) - 1
	if layer == count-1 {
		layer = last
	} else if layer >= last {
		return math.NaN()
	}
	if layer < 0 {
		return math.NaN()
	}
	return measure.Of(sample.Sizes[layer])
}

// Sentence says how the gradient gets to the first layer.
func Sentence(scratch *paint.Scratch, survey *gradients.Survey) string {
	flow, share := survey.Flow()
	key := flowKeys[flow]
	switch flow {
	case gradients.Starved, gradients.Compensated:
		return scratch.Words(key, timesText(scratch, 1/share))
	case gradients.Even, gradients.Swelling:
		return scratch.Words(key, timesText(scratch, share))
	case gradients.Still, gradients.Blocked:
		if layer, found := survey.DeadLayer(); found {
			return scratch.Words("gradients.flow.dead-layer", scratch.Count(layer+1))
		}
	}
	return scratch.Language.Get(key)
}

var flowKeys = map[gradients.Flow]string{
	gradients.Even:        "gradients.flow.even",
	gradients.OneLayer:    "gradients.flow.one-layer",
	gradients.Overflowed:  "gradients.flow.overflowed",
	gradients.Still:       "gradients.flow.still",
	gradients.Blocked:     "gradients.flow.blocked",
	gradients.Starved:     "gradients.flow.starved",
	gradients.Compensated: "gradients.flow.compensated",
	gradients.Swelling:    "gradients.flow.swelling",
}

// timesText writes a ratio to two digits, which is all that a few batches can tell.
func timesText(scratch *paint.Scratch, ratio float64) string {
	const smallestWhole, largestWhole = 10, 1e9
	if ratio < smallestWhole || ratio >= largestWhole {
		return SizeText(scratch, ratio)
	}
	unit := math.Pow10(int(math.Log10(ratio)) - 1)
	return scratch.Count(int(math.Round(ratio/unit) * unit))
}
