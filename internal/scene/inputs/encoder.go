// Package inputs turns a point into what a network takes: it fills gaps, scales numbers, gives each text an input of its
// own, and works out the features.
package inputs

import (
	"cmp"
	"slices"

	"glassnet/internal/data"
)

// Encoder turns a point's raw cells into the network's inputs, and a regression value to
// and from its output. Encoding allocates nothing.
type Encoder struct {
	// Names are the network's inputs: choices of `features`, or else the columns' names, as in "Mass" and "Island = Dream".
	Names []string
	// KeyRange is what a regression's colour key spans: a table's labels, or else the values of the outputs -1 and 1.
	KeyRange data.Range

	set      *data.Set
	columns  []Column
	features []feature // none where every column is an input
	value    Scaling

	// The plane shows two columns, and keeps the others as they are in the inputs of one row.
	across, up int
	through    []float32
}

// Column is how one of a point's cells becomes inputs.
type Column struct {
	// First is the place of the column's first input, and Width how many it has.
	First, Width int
	// Text says that the cell chooses the one input that is 1. The others are 0, whatever the scale.
	Text    bool
	Fill    float32 // the cell that stands for a gap
	Scaling Scaling
}

// NewEncoder returns an encoder with a scaling for each column, which columns of text ignore.
// With no features, every column is an input.
func NewEncoder(set *data.Set, scalings []Scaling, features []string) *Encoder {
	e := &Encoder{Names: features, set: set, value: unscaled}
	first := 0
	for i, scaling := range scalings {
		described := set.Column(i)
		column := Column{First: first, Width: described.Width(), Text: described.IsText(), Fill: described.Fill(), Scaling: scaling}
		if column.Text {
			column.Scaling = unscaled
		}
		e.columns = append(e.columns, column)
		first += column.Width
	}
	if features == nil {
		e.Names = inputNames(set)
	}
	for _, name := range features {
		e.features = append(e.features, featureNamed(name))
	}
	if set.Values != (data.Range{}) {
		e.value = scalingOnto(set.Values, -1, 1)
	}
	e.KeyRange = e.keyRange()
	return e.Through(0, min(1, set.Dims-1), set.Typical())
}

func (e *Encoder) keyRange() data.Range {
	full := data.Range{Min: e.Value(-1), Max: e.Value(1)}
	set := e.set
	if set.Table == nil || !set.Regression() || set.Len() == 0 {
		return full
	}
	labels := data.Range{Min: slices.Min(set.Labels), Max: slices.Max(set.Labels)}
	if labels.Min == labels.Max {
		return full
	}
	return labels
}

func inputNames(set *data.Set) []string {
	var names []string
	for column, name := range set.Columns {
		values := set.Column(column).Values
		if values == nil {
			names = append(names, name)
		}
		for _, value := range values {
			names = append(names, name+" = "+cmp.Or(value, "?"))
		}
	}
	return names
}

// Through returns an encoder whose plane shows two other columns, and keeps the rest as they are in a point.
// Where across and up are the same column, y is ignored. A new encoder shows the first two, through [data.Set.Typical].
func (e *Encoder) Through(across, up int, point []float32) *Encoder {
	sliced := *e
	sliced.across = across
	sliced.up = up
	sliced.through = make([]float32, e.set.Width())
	sliced.encodeCells(sliced.through, point)
	return &sliced
}

// Encode writes a point's inputs to dst, which has room for one for each of Names.
func (e *Encoder) Encode(dst, point []float32) {
	if e.features == nil {
		e.encodeCells(dst, point)
		return
	}
	var scaled [2]float32
	e.encodeCells(scaled[:], point)
	e.applyFeatures(dst, scaled)
}

func (e *Encoder) encodeCells(dst, point []float32) {
	for i := range e.columns {
		e.columns[i].Encode(dst, point[i])
	}
}

// Encode writes the inputs that a cell gives into their places among a point's inputs.
func (c *Column) Encode(dst []float32, cell float32) {
	if data.IsGap(cell) {
		cell = c.Fill
	}
	if !c.Text {
		dst[c.First] = c.Scaling.apply(cell)
		return
	}
	clear(dst[c.First:][:c.Width])
	if cell != data.Unseen {
		dst[c.First+int(cell)] = 1
	}
}

func (e *Encoder) applyFeatures(dst []float32, scaled [2]float32) {
	for i := range e.features {
		dst[i] = e.features[i].of(scaled[0], scaled[1])
	}
}

// EncodeXY is Encode for a place on the plane. Along an axis of text, a place is the nearest value.
func (e *Encoder) EncodeXY(dst []float32, x, y float32) {
	if e.features == nil {
		e.encodePlace(dst, x, y)
		return
	}
	var scaled [2]float32
	e.encodePlace(scaled[:], x, y)
	e.applyFeatures(dst, scaled)
}

func (e *Encoder) encodePlace(dst []float32, x, y float32) {
	copy(dst, e.through)
	e.columns[e.up].Encode(dst, e.set.Nearest(e.up, y))
	e.columns[e.across].Encode(dst, e.set.Nearest(e.across, x))
}

// EncodeRow is EncodeXY for count places evenly spaced along x, whose inputs lie stride apart in dst.
func (e *Encoder) EncodeRow(dst []float32, stride, count int, x, stepX, y float32) {
	if len(e.features) != 2 || e.Names[0] != "x" || e.Names[1] != "y" || e.across != 0 || e.up != 1 {
		for i := range count {
			e.EncodeXY(dst[i*stride:], x+float32(i)*stepX, y)
		}
		return
	}
	// The usual features need only a step along a line, which matters at ten thousand places a frame.
	x = e.columns[0].Scaling.apply(x)
	y = e.columns[1].Scaling.apply(y)
	stepX *= e.columns[0].Scaling.Gain
	for at := 0; at < count*stride; at += stride {
		dst[at] = x
		dst[at+1] = y
		x += stepX
	}
}

// Columns returns how each cell is encoded, before any features are computed. They must not be changed.
func (e *Encoder) Columns() []Column { return e.columns }

// ColumnOf returns the column from which an input comes, or -1 where the inputs are features.
func (e *Encoder) ColumnOf(input int) int {
	if e.features != nil {
		return -1
	}
	return slices.IndexFunc(e.columns, func(c Column) bool { return input < c.First+c.Width })
}

// ValueScaling returns how a regression value becomes the output that stands for it.
func (e *Encoder) ValueScaling() Scaling { return e.value }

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
		levels[b] = e.columns[0].Scaling.apply(float32(b))
	}
	return &levels
}
