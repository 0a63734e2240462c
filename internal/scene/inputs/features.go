package inputs

import (
	"slices"

	"glassnet/internal/exact"
)

type feature struct {
	name  string
	usesY bool
	plain bool // a coordinate as it is
	of    func(x, y float32) float32
}

var features = []feature{
	{name: "x", plain: true, of: func(x, _ float32) float32 { return x }},
	{name: "y", usesY: true, plain: true, of: func(_, y float32) float32 { return y }},
	{name: "x2", of: func(x, _ float32) float32 { return x * x }},
	{name: "y2", usesY: true, of: func(_, y float32) float32 { return y * y }},
	{name: "xy", usesY: true, of: func(x, y float32) float32 { return x * y }},
	{name: "sinx", of: func(x, _ float32) float32 { return exact.Sin(x) }},
	{name: "siny", usesY: true, of: func(_, y float32) float32 { return exact.Sin(y) }},
}

// FeatureNames returns the choices of `features`.
func FeatureNames() []string {
	names := make([]string, len(features))
	for i, f := range features {
		names[i] = f.name
	}
	return names
}

func featureNamed(name string) feature {
	return features[slices.IndexFunc(features, func(f feature) bool { return f.name == name })]
}

// UsesY reports whether a feature needs a second column.
func UsesY(name string) bool { return featureNamed(name).usesY }

// Bends reports whether a feature is a curved function of the coordinates.
func Bends(name string) bool { return !featureNamed(name).plain }
