// Package slicing says how a table of many columns lies on the plane: which two are its axes, and through which row
// the background passes. The view's settings ask for that, and what the table does not have is passed over.
package slicing

import (
	"iter"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// Needed reports whether a set has more columns than a plane can show.
func Needed(set *data.Set) bool { return set.OnPlane() && set.Dims > 2 }

// Columns are those of the plane's axes. With one input both are that one, and the height is the label.
type Columns struct{ Across, Up int }

const noColumn = -1

// ColumnsOf returns those that a view names, or else the first that are worth a look.
func ColumnsOf(set *data.Set, view *scene.View) Columns {
	if !Needed(set) {
		return Columns{Up: min(1, set.Dims-1)}
	}
	c := Columns{Across: view.Across - 1, Up: view.Up - 1}
	if c.Up >= set.Dims || c.Up == c.Across {
		c.Up = noColumn
	}
	if c.Across == noColumn || c.Across >= set.Dims {
		c.Across = firstWorthALook(set, c.Up)
	}
	if c.Up == noColumn {
		c.Up = firstWorthALook(set, c.Across)
	}
	return c
}

// firstWorthALook returns the first of the columns that would make the best axis.
func firstWorthALook(set *data.Set, taken int) int {
	best := noColumn
	for column := range set.Dims {
		if column != taken && (best == noColumn || worthOf(set.Column(column)) > worthOf(set.Column(best))) {
			best = column
		}
	}
	return best
}

// worth says how well a column's points spread along an axis.
type worth int

const (
	constant worth = iota
	lumpy          // texts, a few whole numbers, or a count that is mostly 0
	skewed
	even
)

func worthOf(c *data.Column) worth {
	const (
		fewWholeNumbers = 6
		// A median within this share of the range from either end leaves most points in a corner.
		edge = 0.1
	)
	width := c.High - c.Low
	isWhole := func(number float32) bool { return number == float32(int64(number)) }
	switch {
	case width == 0:
		return constant
	case c.IsText(), c.Typical == c.Low, c.Typical == c.High:
		return lumpy
	case width <= fewWholeNumbers && isWhole(c.Low) && isWhole(c.High) && isWhole(2*c.Typical): // A median may lie halfway.
		return lumpy
	case min(c.Typical-c.Low, c.High-c.Typical) < edge*width:
		return skewed
	}
	return even
}

// Ranges returns those of the whole plane.
func (c Columns) Ranges(set *data.Set) (x, y data.Range) {
	if !Needed(set) {
		return set.Plane()
	}
	return set.Bounds[c.Across], set.Bounds[c.Up]
}

// Place returns where point i lies. Points of the same text are scattered a little, so that they can be told apart.
func (c Columns) Place(set *data.Set, i int) (x, y float32) {
	// Multiples of these lie evenly over a square. They are 2³² divided by the plastic number, and by its square.
	const acrossStep, upStep = 0xC13FA9A9, 0x91E10DA5
	x = set.Filled(i, c.Across) + scatter(set, c.Across, uint32(i)*acrossStep)
	if set.Dims == 1 {
		return x, set.Labels[i]
	}
	return x, set.Filled(i, c.Up) + scatter(set, c.Up, uint32(i)*upStep)
}

func scatter(set *data.Set, column int, turn uint32) float32 {
	const width = 0.6 // of the room that each text has
	if !set.Column(column).IsText() {
		return 0
	}
	return width * (float32(turn)/(1<<32) - 0.5)
}

// Put moves a point's cells to a place on the plane.
func (c Columns) Put(set *data.Set, cells []float32, x, y float32) {
	cells[c.Up] = set.Nearest(c.Up, y)
	cells[c.Across] = set.Nearest(c.Across, x)
}

// Stride returns how far apart the rows are that the plane draws. More would only hide one another.
func Stride(set *data.Set) int {
	const mostDrawn = 20_000
	if !Needed(set) {
		return 1
	}
	return StrideFor(set.Len(), mostDrawn)
}

// Drawn returns those rows.
func Drawn(set *data.Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		stride := Stride(set)
		for i := 0; i < set.Len() && yield(i); i += stride {
			continue
		}
	}
}

// StrideFor returns how far apart to pick rows, so as to have at most so many. Classes often take turns, so it
// has no small factor.
func StrideFor(rows, most int) int {
	stride := max((rows+most-1)/most, 1)
	for stride%2 == 0 || stride%3 == 0 || stride%5 == 0 {
		stride++
	}
	return stride
}
