package data

import "slices"

// Added returns the set with more points at its end, each assigned by split.
func (s *Set) Added(inputs, labels []float32, split Split) *Set {
	added := *s
	added.Inputs = slices.Concat(s.Inputs, inputs)
	added.Labels = slices.Concat(s.Labels, labels)
	added.assignRest(split)
	return &added
}

// Moved returns the set with point i at another place, and with the given label.
func (s *Set) Moved(i int, inputs []float32, label float32) *Set {
	moved := *s
	moved.Inputs = slices.Clone(s.Inputs)
	copy(moved.Point(i), inputs)
	if label != s.Labels[i] {
		moved.Labels = slices.Clone(s.Labels)
		moved.Labels[i] = label
	}
	return &moved
}

// Without returns the set less the points for which erase is true.
func (s *Set) Without(erase func(i int) bool) *Set {
	rest := *s
	rest.Inputs = nil
	rest.Labels = nil
	rest.HeldOut = nil
	for i, label := range s.Labels {
		if !erase(i) {
			rest.Inputs = append(rest.Inputs, s.Point(i)...)
			rest.Labels = append(rest.Labels, label)
			rest.HeldOut = append(rest.HeldOut, s.HeldOut[i])
		}
	}
	return &rest
}

// Named returns the set with other class names, of which there must be no fewer than before.
func (s *Set) Named(classes []string) *Set {
	named := *s
	named.Classes = classes
	return &named
}

// WithoutClass returns the set less one class and its points. Later classes move up.
func (s *Set) WithoutClass(class int) *Set {
	rest := s.Without(func(i int) bool { return s.Class(i) == class })
	rest.Classes = slices.Delete(slices.Clone(s.Classes), class, class+1)
	for i, label := range rest.Labels {
		if int(label) > class {
			rest.Labels[i]--
		}
	}
	return rest
}
