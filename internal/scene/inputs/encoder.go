// Package inputs turns a point into what a network takes: it scales the columns, and works out the features.
package inputs

import (
	"glassnet/internal/data"
)

// maxInput bounds what reaches the network, so that a point far outside narrow bounds stays finite.
const maxInput = 1e15

// Encoder turns a point's raw coordinates into the network's inputs, and a regression value to
// and from its output. Its methods allocate nothing.
type Encoder struct {
	// Names are the network's inputs: choices of `features`, or with over two columns the columns' names.
	Names []string

	columns  []Scaling
	middle   float32   // of the range that they are scaled onto
	features []feature // none where every column is an input
	value    Scaling
}

// Scaling maps v to (v-From)·Gain + To.
type Scaling struct{ From, Gain, To float32 }

var unscaled = Scaling{Gain: 1}

func scalingOnto(source data.Range, low, high float32) Scaling {
	if low == 0 {
		// Measured from the middle, the lowest value would miss zero by a rounding error, and could not be skipped.
		return Scaling{From: source.Min, Gain: high / (source.Max - source.Min)}
	}
	return Scaling{
		From: float32((source.Min + source.Max) / 2),
		Gain: (high - low) / (source.Max - source.Min),
		To:   (low + high) / 2,
	}
}

func (s Scaling) apply(v float32) float32 {
	// The conversion rounds the product, so that no compiler fuses it with the sum.
	scaled := float32((v-s.From)*s.Gain) + s.To
	return min(max(scaled, -maxInput), maxInput)
}

// NewEncoder returns an encoder that scales each column's bounds onto a range, or with the zero Range leaves it as it is.
// With no features, every column is an input.
func NewEncoder(set *data.Set, onto data.Range, features []string) *Encoder {
	e := &Encoder{Names: set.Columns, value: unscaled, middle: (onto.Min + onto.Max) / 2}
	for _, bounds := range set.Bounds {
		scaling := unscaled
		if onto != (data.Range{}) {
			scaling = scalingOnto(bounds, onto.Min, onto.Max)
		}
		e.columns = append(e.columns, scaling)
	}
	if features != nil {
		e.Names = features
	}
	for _, name := range features {
		e.features = append(e.features, featureNamed(name))
	}
	if set.Values != (data.Range{}) {
		e.value = scalingOnto(set.Values, -1, 1)
	}
	return e
}

// Encode writes a point's inputs to dst, which has room for one for each of Names.
func (e *Encoder) Encode(dst, raw []float32) {
	if e.features == nil {
		for i, column := range e.columns {
			dst[i] = column.apply(raw[i])
		}
		return
	}
	var y float32
	if len(e.columns) > 1 {
		y = raw[1]
	}
	e.EncodeXY(dst, raw[0], y)
}

// EncodeXY is Encode for a place on the plane. One input ignores y; with more than two,
// the others lie in the middle of their bounds.
func (e *Encoder) EncodeXY(dst []float32, x, y float32) {
	x = e.columns[0].apply(x)
	if len(e.columns) > 1 {
		y = e.columns[1].apply(y)
	}
	for i := range e.features {
		dst[i] = e.features[i].of(x, y)
	}
	if e.features == nil {
		dst[0] = x
		dst[1] = y
		for i := 2; i < len(e.columns); i++ {
			dst[i] = e.middle
		}
	}
}

// EncodeRow is EncodeXY for count places evenly spaced along x, whose inputs lie stride apart in dst.
func (e *Encoder) EncodeRow(dst []float32, stride, count int, x, stepX, y float32) {
	if len(e.features) != 2 || e.Names[0] != "x" || e.Names[1] != "y" {
		for i := range count {
			e.EncodeXY(dst[i*stride:], x+float32(i)*stepX, y)
		}
		return
	}
	// The usual features need only a step along a line, which matters at ten thousand places a frame.
	x = e.columns[0].apply(x)
	y = e.columns[1].apply(y)
	stepX *= e.columns[0].Gain
	for at := 0; at < count*stride; at += stride {
		dst[at] = x
		dst[at+1] = y
		x += stepX
	}
}

// Scalings returns how each column is scaled before features are computed, and how a regression value is.
func (e *Encoder) Scalings() (columns []Scaling, value Scaling) { return e.columns, e.value }

// Target returns the output that stands for a regression value.
func (e *Encoder) Target(value float32) float32 { return e.value.apply(value) }

// Value returns the regression value that an output stands for.
func (e *Encoder) Value(output float32) float32 {
	return (output-e.value.To)/e.value.Gain + e.value.From
}

// Levels returns the input that each value of a pixel gives.
func (e *Encoder) Levels() *[256]float32 {
	var levels [256]float32
	for b := range levels {
		levels[b] = e.columns[0].apply(float32(b))
	}
	return &levels
}
