package lab

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Point is a labelled place on the plane. With one input, X is the input and, in regression, Y the
// value. With more than two, the other inputs of a new point lie in the middle of their bounds.
type Point struct {
	X, Y  float32
	Class int     // unless in regression
	Value float32 // in regression on two or more inputs
}

// AddPoints adds points at the end. Like every edit of points, it makes generated ones `data=points`.
type AddPoints []Point

func (c AddPoints) apply(l *Lab) error {
	set := l.Data()
	if set.Len()+len(c) > data.MaxPoints {
		return words.Errorf("lab.too-many-points", data.MaxPoints)
	}
	var inputs, labels []float32
	for _, p := range c {
		if err := checkPlace(p.X, p.Y, p.Value); err != nil {
			return err
		}
		label := p.Value
		if !set.Regression() {
			if err := checkClass(set, p.Class); err != nil {
				return err
			}
			label = float32(p.Class)
		}
		place := make([]float32, set.Dims)
		for i, bounds := range set.Bounds {
			place[i] = (bounds.Min + bounds.Max) / 2
		}
		labels = append(labels, put(set, place, label, p.X, p.Y))
		inputs = append(inputs, place...)
	}
	if len(c) > 0 {
		own := l.Scene().WithPoints(set)
		l.edit(own.WithPoints(set.Added(inputs, labels, own.Split())), setupOnly)
	}
	return nil
}

// put moves a point to a place on the plane, and returns its label there.
func put(set *data.Set, inputs []float32, label, x, y float32) float32 {
	copy(inputs, []float32{x, y})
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
	set := l.Data()
	if err := checkPoint(set, c.Index); err != nil {
		return err
	}
	if err := checkPlace(c.X, c.Y); err != nil {
		return err
	}
	inputs := slices.Clone(set.Point(c.Index))
	label := put(set, inputs, set.Labels[c.Index], c.X, c.Y)
	if label != set.Labels[c.Index] || !slices.Equal(inputs, set.Point(c.Index)) {
		l.editPoints(set.Moved(c.Index, inputs, label))
	}
	return nil
}

// ErasePoints removes the points with these indices. Later points move up.
type ErasePoints []int

func (c ErasePoints) apply(l *Lab) error {
	set := l.Data()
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
	if set := l.Data(); set.Len() > 0 {
		next := l.Scene().WithPoints(set.Without(func(int) bool { return true })).Restarted()
		pinned := l.race.pinned
		if pinned != nil {
			pinned = pinned.WithPoints(next.Data)
		}
		l.restart(next, everything, pinned)
	}
	return nil
}

func (l *Lab) editPoints(set *data.Set) { l.edit(l.Scene().WithPoints(set), setupOnly) }

// AddClass adds a class at the end. With no name it gets the next free letter.
type AddClass struct{ Name string }

func (c AddClass) apply(l *Lab) error {
	set := l.Data()
	if set.Regression() {
		return words.Errorf("lab.no-classes")
	}
	if len(set.Classes) == data.MaxClasses {
		return words.Errorf("lab.too-many-classes", data.MaxClasses)
	}
	name := strings.TrimSpace(c.Name)
	if name == "" {
		name = set.FreeClassName()
	}
	if err := scene.CheckClassName(name, set.Classes); err != nil {
		return err
	}
	origins := append(indices(len(set.Classes)), -1)
	l.edit(l.Scene().WithClasses(set.Named(append(slices.Clip(set.Classes), name)), origins), everything)
	return nil
}

// RenameClass gives a class another name.
type RenameClass struct {
	Class int
	Name  string
}

func (c RenameClass) apply(l *Lab) error {
	set, name := l.Data(), strings.TrimSpace(c.Name)
	if err := checkClass(set, c.Class); err != nil || name == set.Classes[c.Class] {
		return err
	}
	if err := scene.CheckClassName(name, set.Classes); err != nil {
		return err
	}
	names := slices.Clone(set.Classes)
	names[c.Class] = name
	l.editPoints(set.Named(names))
	return nil
}

// RemoveClass removes a class with its points. Later classes move up.
type RemoveClass struct{ Class int }

func (c RemoveClass) apply(l *Lab) error {
	set := l.Data()
	if err := checkClass(set, c.Class); err != nil {
		return err
	}
	if len(set.Classes) == 1 {
		return words.Errorf("lab.last-class")
	}
	origins := slices.Delete(indices(len(set.Classes)), c.Class, c.Class+1)
	l.edit(l.Scene().WithClasses(set.WithoutClass(c.Class), origins), everything)
	return nil
}

func indices(length int) []int {
	all := make([]int, length)
	for i := range all {
		all[i] = i
	}
	return all
}

func checkPlace(coordinates ...float32) error {
	if !scene.InRange(coordinates...) {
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

func checkClass(set *data.Set, class int) error {
	if class < 0 || class >= len(set.Classes) {
		return words.Errorf("lab.no-such-class", class)
	}
	return nil
}
