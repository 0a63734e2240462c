package data

import (
	"slices"
	"strings"

	"glassnet/internal/words"
)

// Limits on the user's own drawings.
const (
	FewestDrawnClasses = 2
	MostDrawnClasses   = 10
	MostDrawings       = 1000
)

// NewDrawings returns a set of drawings in these classes, with none in it yet. All drawings are trained on.
func NewDrawings(classes []string) *Set { return NewImageSet(Images{Drawn: true}, nil).Named(classes) }

// Drawn reports whether the points are the user's own drawings, which a scene holds itself.
func (s *Set) Drawn() bool { return s.Images != nil && s.Images.Drawn }

// WithDrawings returns the set with more drawings at its end, each with the index of its class.
func (s *Set) WithDrawings(pixels []byte, classes []int) (*Set, error) {
	if s.Len()+len(classes) > MostDrawings {
		return nil, words.Errorf("teach.too-many", MostDrawings)
	}
	added := *s
	added.Images = &Images{Drawn: true, Train: slices.Concat(s.Images.Train, pixels)}
	added.Labels = slices.Clone(s.Labels)
	for _, class := range classes {
		added.Labels = append(added.Labels, float32(class))
	}
	added.HeldOut = make([]bool, added.Len())
	return &added, nil
}

// WithoutDrawings returns the set less the drawings for which erase is true.
func (s *Set) WithoutDrawings(erase func(i int) bool) *Set {
	rest := *s
	rest.Images = &Images{Drawn: true}
	rest.Labels = nil
	for i, label := range s.Labels {
		if !erase(i) {
			rest.Images.Train = append(rest.Images.Train, s.Image(i)...)
			rest.Labels = append(rest.Labels, label)
		}
	}
	rest.HeldOut = make([]bool, rest.Len())
	return &rest
}

// WithDrawnClass returns the set with a class under another name, or with one more where it has no such class yet.
func (s *Set) WithDrawnClass(class int, name string) (*Set, error) {
	if class >= MostDrawnClasses {
		return nil, words.Errorf("teach.classes", FewestDrawnClasses, MostDrawnClasses)
	}
	name = strings.TrimSpace(name)
	others := slices.Delete(slices.Clone(s.Classes), class, min(class+1, len(s.Classes)))
	if err := CheckClassName(name, others); err != nil {
		return nil, err
	}
	return s.Named(slices.Insert(others, class, name)), nil
}

// WithoutDrawnClass returns the set less a class and its drawings. Later classes move up.
func (s *Set) WithoutDrawnClass(class int) (*Set, error) {
	if len(s.Classes) <= FewestDrawnClasses {
		return nil, words.Errorf("teach.classes", FewestDrawnClasses, MostDrawnClasses)
	}
	rest := s.WithoutDrawings(func(i int) bool { return s.Class(i) == class })
	rest.Classes = slices.Delete(slices.Clone(s.Classes), class, class+1)
	for i := range rest.Labels {
		if rest.Class(i) > class {
			rest.Labels[i]--
		}
	}
	return rest, nil
}
