package scene

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/exact"
)

// maxInput bounds what reaches the network, so that a point far outside narrow bounds stays finite.
const maxInput = 1e15

type feature struct {
	name  string
	usesY bool
	of    func(x, y float32) float32
}

var features = []feature{
	{"x", false, func(x, _ float32) float32 { return x }},
	{"y", true, func(_, y float32) float32 { return y }},
	{"x2", false, func(x, _ float32) float32 { return x * x }},
	{"y2", true, func(_, y float32) float32 { return y * y }},
	{"xy", true, func(x, y float32) float32 { return x * y }},
	{"sinx", false, func(x, _ float32) float32 { return exact.Sin(x) }},
	{"siny", true, func(_, y float32) float32 { return exact.Sin(y) }},
}

func featureNames() []string {
	names := make([]string, len(features))
	for i, f := range features {
		names[i] = f.name
	}
	return names
}

func featureNamed(name string) feature {
	return features[slices.IndexFunc(features, func(f feature) bool { return f.name == name })]
}

// Encoder turns a point's raw coordinates into the network's inputs, and a regression value to
// and from its output. Its methods allocate nothing.
type Encoder struct {
	// Names are the network's inputs: choices of `features`, or with over two columns the columns' names.
	Names []string

	axes     []Scaling
	features []feature // none where every column is an input
	value    Scaling
}

// Scaling maps v to (v-From)·Gain + To.
type Scaling struct{ From, Gain, To float32 }

var sameAxis = Scaling{Gain: 1}

func axisOnto(source data.Range, low, high float32) Scaling {
	return Scaling{float32((source.Min + source.Max) / 2), (high - low) / (source.Max - source.Min), (low + high) / 2}
}

func (a Scaling) apply(v float32) float32 {
	return min(max(float32((v-a.From)*a.Gain)+a.To, -maxInput), maxInput)
}

// Encoder returns the scene's scaling and features.
func (s *Scene) Encoder() *Encoder {
	e := &Encoder{Names: s.inputNames(), value: sameAxis}
	for _, bounds := range s.Data.Bounds {
		scaling := sameAxis
		switch s.Settings.Scale {
		case Centered:
			scaling = axisOnto(bounds, -2, 2)
		case Unit:
			scaling = axisOnto(bounds, 0.01, 0.99)
		}
		e.axes = append(e.axes, scaling)
	}
	if s.Data.Dims <= 2 {
		for _, name := range e.Names {
			e.features = append(e.features, featureNamed(name))
		}
	}
	if s.Data.Values != (data.Range{}) {
		e.value = axisOnto(s.Data.Values, -1, 1)
	}
	return e
}

func (s *Scene) inputNames() []string {
	if s.Data.Dims > 2 {
		return s.Data.Columns
	}
	return s.Settings.Features
}

// Encode writes a point's inputs to dst, which has room for one for each of Names.
func (e *Encoder) Encode(dst, raw []float32) {
	if e.features == nil {
		for i, a := range e.axes {
			dst[i] = a.apply(raw[i])
		}
		return
	}
	var y float32
	if len(e.axes) > 1 {
		y = raw[1]
	}
	e.EncodeXY(dst, raw[0], y)
}

// EncodeXY is Encode for a place on the plane. One input ignores y; with more than two,
// the others lie in the middle of their bounds.
func (e *Encoder) EncodeXY(dst []float32, x, y float32) {
	x = e.axes[0].apply(x)
	if len(e.axes) > 1 {
		y = e.axes[1].apply(y)
	}
	for i := range e.features {
		dst[i] = e.features[i].of(x, y)
	}
	if e.features == nil {
		dst[0], dst[1] = x, y
		for i := 2; i < len(e.axes); i++ {
			dst[i] = e.axes[i].To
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
	x, stepX, y = e.axes[0].apply(x), stepX*e.axes[0].Gain, e.axes[1].apply(y)
	for at := 0; at < count*stride; at += stride {
		dst[at], dst[at+1] = x, y
		x += stepX
	}
}

// Scalings returns how each column is scaled before features are computed, and how a regression value is.
func (e *Encoder) Scalings() (columns []Scaling, value Scaling) { return e.axes, e.value }

// Target returns the output that stands for a regression value.
func (e *Encoder) Target(value float32) float32 { return e.value.apply(value) }

// Value returns the regression value that an output stands for.
func (e *Encoder) Value(output float32) float32 {
	return (output-e.value.To)/e.value.Gain + e.value.From
}
