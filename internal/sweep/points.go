package sweep

import (
	"math"
	"slices"

	"glassnet/internal/data"
)

// SamePoints reports whether two runs were scored on the same points, as far as their sets tell. The same rows of a
// table count as the same points, whichever of its columns are used. No stored run holds the images that it was tested on.
func SamePoints(a, b *data.Set) bool {
	switch {
	case a.HasImages() && b.HasImages() && !a.Drawn() && !b.Drawn():
		return true
	case !slices.Equal(a.HeldOut, b.HeldOut):
		return false
	case a.Label == b.Label && !sameNumbers(a.Labels, b.Labels):
		return false
	}
	return !slices.Equal(a.Columns, b.Columns) || sameNumbers(a.Inputs, b.Inputs)
}

// sameNumbers compares bits, since a gap equals no number. Sets that share their numbers are not read.
func sameNumbers(a, b []float32) bool {
	if len(a) == len(b) && len(a) > 0 && &a[0] == &b[0] {
		return true
	}
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) })
}
