package lab

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/words"
)

// Point is a labelled place on the plane. With one input, X is the input and, in regression, Y the
// value. With more than two, X and Y are of the view's columns, and a new point lies in the view's slice.
type Point struct {
	X, Y  float32
	Class int     // unless in regression
	Value float32 // in regression on two or more inputs
}

// AddPoints adds points at the end. Like every edit of points, it makes generated ones `data=points`.
type AddPoints []Point

func (c AddPoints) apply(l *Lab) error {
	set, err := l.editablePoints()
	if err != nil {
		return err
	}
	if set.Len()+len(c) > data.MaxPoints {
		return words.Errorf("lab.too-many-points", data.MaxPoints)
	}
	cut := slicing.Of(set, l.Run().Encoder(), l.View())
	var inputs, labels []float32
	for _, p := range c {
		if err := checkNumbers(p.X, p.Y, p.Value); err != nil {
			return err
		}
		label := p.Value
		if !set.Regression() {
			if err := checkClass(set, p.Class); err != nil {
				return err
			}
			label = float32(p.Class)
		}
		place := slices.Clone(cut.Cells)
		labels = append(labels, put(set, cut.Columns, place, label, p.X, p.Y))
		inputs = append(inputs, place...)
	}
	if len(c) > 0 {
		own := l.present().WithPoints(set)
		l.edit(own.WithPoints(set.Added(inputs, labels, own.Split())), pointsStep)
	}
	return nil
}

// put moves a point to a place on the plane, and returns its label there.
func put(set *data.Set, columns slicing.Columns, inputs []float32, label, x, y float32) float32 {
	columns.Put(set, inputs, x, y)
	if set.IsCurve() {
		return y
	}
	return label
}

// MovePoint puts a point at another place on the plane.
type MovePoint struct {
	Index int
	X, Y  float32
}

func (c MovePoint) apply(l *Lab) error {
	set, err := l.editablePoints()
	if err != nil {
		return err
	}
	if err := checkPoint(set, c.Index); err != nil {
		return err
	}
	if err := checkNumbers(c.X, c.Y); err != nil {
		return err
	}
	inputs := slices.Clone(set.Point(c.Index))
	label := put(set, slicing.ColumnsOf(set, l.View()), inputs, set.Labels[c.Index], c.X, c.Y)
	if label != set.Labels[c.Index] || !slices.Equal(inputs, set.Point(c.Index)) {
		l.editPoints(set.Moved(c.Index, inputs, label))
	}
	return nil
}

// ErasePoints removes the points with these indices. Later points move up.
type ErasePoints []int

func (c ErasePoints) apply(l *Lab) error {
	set, err := l.editablePoints()
	if err != nil {
		return err
	}
	erased := make([]bool, set.Len())
	for _, index := range c {
		if err := checkPoint(set, index); err != nil {
			return err
		}
		erased[index] = true
	}
	if len(c) > 0 {
		l.editPoints(set.Without(func(i int) bool { return erased[i] }))
	}
	return nil
}

// ClearPoints removes every point, and keeps the classes. The network starts again, because what
// it had learnt would only stand in the way of the next points.
type ClearPoints struct{}

func (ClearPoints) apply(l *Lab) error {
	set, err := l.editablePoints()
	if err != nil || set.Len() == 0 {
		return err
	}
	empty := set.Without(func(int) bool { return true })
	pinned := l.comparison.pinned
	// The timeline may have gone back to fewer classes than the pinned run has. The pin then moves to the new scene.
	if pinned != nil && sameTask(pinned, l.Run().Setup()) {
		pinned = pinned.WithPoints(empty)
	}
	l.restart(l.present().WithPoints(empty).Restarted(), pinned, runStep)
	return nil
}

func (l *Lab) editablePoints() (*data.Set, error) {
	if !l.Data().Editable() {
		return nil, words.Errorf("lab.images")
	}
	return l.Data(), nil
}

func (l *Lab) editPoints(set *data.Set) { l.edit(l.present().WithPoints(set), pointsStep) }

func checkNumbers(numbers ...float32) error {
	if !data.InRange(numbers...) {
		return words.Errorf("lab.bad-number", data.MaxMagnitude)
	}
	return nil
}

func checkPoint(set *data.Set, index int) error {
	if index < 0 || index >= set.Len() {
		return words.Errorf("lab.no-such-point", index)
	}
	return nil
}
