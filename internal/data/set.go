// Package data holds sets of points: how they are generated, split and edited.
package data

import "slices"

// Limits on any set.
const (
	MaxClasses = 64
	MaxPoints  = 200_000
	MaxInputs  = 1024
	// MaxFileBytes limits a table or a file of images, once unpacked.
	MaxFileBytes = 256 << 20
	// MaxMagnitude keeps a coordinate's square, and a value's loss, finite in float32.
	MaxMagnitude = 1e15
)

// Range is an interval with Min below Max.
type Range struct{ Min, Max float32 }

// PlaneRange bounds every input unless a table says otherwise.
var PlaneRange = Range{Min: -6, Max: 6}

// Set is a list of labelled points. It never changes once built: an edit returns a new Set
// that shares what it can, so undo and the timeline may keep old ones.
type Set struct {
	Dims    int       // inputs of each point
	Inputs  []float32 // point after point; see [Table] for texts and gaps
	Labels  []float32 // the class's index, or the value
	HeldOut []bool
	// Images, unless it is nil, takes the place of Inputs. Such a set is never edited.
	Images *Images

	Classes []string // names; empty for regression
	Columns []string // the inputs' names
	Label   string   // the name of what is predicted; may be empty
	Bounds  []Range  // one for each input
	// Values is the range of values that the network sees as -1..1. The zero Range leaves values as they are.
	Values Range
	// Table is nil unless the points were read from one.
	Table *Table
}

// Empty returns a set with no points, on the default bounds. With no classes it is for regression.
func Empty(dims, classes int) *Set {
	s := &Set{Dims: dims, Bounds: slices.Repeat([]Range{PlaneRange}, dims), Columns: defaultColumns(dims)}
	for range classes {
		s.Classes = append(s.Classes, s.FreeClassName())
	}
	return s
}

// Len returns the number of points.
func (s *Set) Len() int { return len(s.Labels) }

// Point returns the inputs of point i, which must not be changed.
func (s *Set) Point(i int) []float32 { return s.Inputs[i*s.Dims : (i+1)*s.Dims] }

// ClassName names a class that a network has given. A tanh output may give a second where the set has only one.
func (s *Set) ClassName(class int) string { return s.Classes[min(class, len(s.Classes)-1)] }

// Class returns the class of point i, and 0 in regression.
func (s *Set) Class(i int) int {
	if s.Regression() {
		return 0
	}
	return int(s.Labels[i])
}

// Regression reports whether the labels are values rather than classes.
func (s *Set) Regression() bool { return len(s.Classes) == 0 }

// HasImages reports whether each point is a picture.
func (s *Set) HasImages() bool { return s.Images != nil }

// OnPlane reports whether the points can be drawn on a plane.
func (s *Set) OnPlane() bool { return s.Images == nil }

// Editable reports whether points and classes can be added, moved and removed.
func (s *Set) Editable() bool { return s.Images == nil }

// IsCurve reports whether the points have one input and a value.
func (s *Set) IsCurve() bool { return s.Dims == 1 && s.Regression() }

// Counts returns the number of points in each class. Regression counts as one class.
func (s *Set) Counts() (counts [MaxClasses]int) {
	for i := range s.Labels {
		counts[s.Class(i)]++
	}
	return counts
}

// Plane returns the ranges of the two axes on which the points are drawn.
// With one input, the second axis shows the value or the class.
func (s *Set) Plane() (x, y Range) {
	switch {
	case s.Dims > 1:
		return s.Bounds[0], s.Bounds[1]
	case !s.Regression():
		return s.Bounds[0], Range{Min: -1, Max: float32(len(s.Classes))}
	case s.Values != Range{}:
		return s.Bounds[0], s.Values
	}
	return s.Bounds[0], PlaneRange
}

// Bytes returns the memory that the points take. Images are shared, and do not count.
func (s *Set) Bytes() int {
	const float32Bytes = 4
	return float32Bytes*(len(s.Inputs)+len(s.Labels)) + len(s.HeldOut)
}

// InRange reports whether all the values are numbers that a point may have. NaN is not.
func InRange(values ...float32) bool {
	for _, value := range values {
		inside := value >= -MaxMagnitude && value <= MaxMagnitude
		if !inside {
			return false
		}
	}
	return true
}
