package lab

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// AddClass adds a class at the end. With no name it gets the next free letter.
type AddClass struct{ Name string }

func (c AddClass) apply(l *Lab) error {
	set, err := l.editablePoints()
	if err != nil {
		return err
	}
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
	if err := data.CheckClassName(name, set.Classes); err != nil {
		return err
	}
	const newClass = -1
	origins := append(indices(len(set.Classes)), newClass)
	names := append(slices.Clip(set.Classes), name)
	l.edit(l.present().WithClasses(set.Named(names), origins), runStep)
	return nil
}

// RenameClass gives a class another name.
type RenameClass struct {
	Class int
	Name  string
}

func (c RenameClass) apply(l *Lab) error {
	set, err := l.editablePoints()
	if err != nil {
		return err
	}
	if err := checkClass(set, c.Class); err != nil {
		return err
	}
	name := strings.TrimSpace(c.Name)
	if name == set.Classes[c.Class] {
		return nil
	}
	if err := data.CheckClassName(name, set.Classes); err != nil {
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
	set, err := l.editablePoints()
	if err != nil {
		return err
	}
	if err := checkClass(set, c.Class); err != nil {
		return err
	}
	if len(set.Classes) == 1 {
		return words.Errorf("lab.last-class")
	}
	origins := slices.Delete(indices(len(set.Classes)), c.Class, c.Class+1)
	l.edit(l.present().WithClasses(set.WithoutClass(c.Class), origins), runStep)
	return nil
}

func indices(length int) []int {
	all := make([]int, length)
	for i := range all {
		all[i] = i
	}
	return all
}

func checkClass(set *data.Set, class int) error {
	if class < 0 || class >= len(set.Classes) {
		return words.Errorf("lab.no-such-class", class)
	}
	return nil
}
