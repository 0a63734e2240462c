package data

import (
	"math"
	"slices"
)

// An image is square, with a byte for each pixel: 0 for paper and 255 for ink.
const (
	ImageSide   = 28
	ImagePixels = ImageSide * ImageSide
)

// Digits are the names of the classes of a set of images, unless it has its own.
var Digits = []string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}

// Images are the inputs of a set of pictures, which would take four times the room as numbers.
type Images struct {
	// Name is that of the user's file, and empty for MNIST.
	Name        string
	Train, Test []byte
	// Drawn says that the user has drawn them.
	Drawn bool

	all *Set // the set that these are the first training images of, or nil
}

// NewImageSet returns a set of the training images and then the test images, with the index of its class for each.
// The classes are the digits, until [Set.Named] gives it others.
func NewImageSet(images Images, labels []byte) *Set {
	s := &Set{
		Dims:    ImagePixels,
		Images:  &images,
		Classes: Digits,
		Columns: defaultColumns(ImagePixels),
		Bounds:  slices.Repeat([]Range{{Min: 0, Max: math.MaxUint8}}, ImagePixels),
		Labels:  make([]float32, len(labels)),
		HeldOut: make([]bool, len(labels)),
	}
	for i, label := range labels {
		s.Labels[i] = float32(label)
		s.HeldOut[i] = i*ImagePixels >= len(images.Train)
	}
	return s
}

// HasDigits reports whether the points are images from a file, whose classes are the ten digits.
func (s *Set) HasDigits() bool { return s.HasImages() && !s.Drawn() && slices.Equal(s.Classes, Digits) }

// AllImages returns the set that [Set.FirstImages] has cut this one from, or else this one.
func (s *Set) AllImages() *Set {
	if s.HasImages() && s.Images.all != nil {
		return s.Images.all
	}
	return s
}

// FirstImages returns [Set.AllImages] with only so many of its training images, or with all for 0.
// Drawings are never cut, as a scene must hold them all.
func (s *Set) FirstImages(count int) *Set {
	all := s.AllImages()
	training := len(all.Images.Train) / ImagePixels
	if count == 0 || count >= training || s.Drawn() {
		return all
	}
	if len(s.Images.Train) == count*ImagePixels {
		return s
	}
	cut := *all
	cut.Images = &Images{Name: all.Images.Name, Train: all.Images.Train[:count*ImagePixels], Test: all.Images.Test, all: all}
	cut.Labels = slices.Concat(all.Labels[:count], all.Labels[training:])
	cut.HeldOut = slices.Concat(all.HeldOut[:count], all.HeldOut[training:])
	return &cut
}

// Image returns the pixels of image i, which must not be changed.
func (s *Set) Image(i int) []byte {
	if at := i*ImagePixels - len(s.Images.Train); at >= 0 {
		return s.Images.Test[at:][:ImagePixels]
	}
	return s.Images.Train[i*ImagePixels:][:ImagePixels]
}

// TestImages returns a set of images without its training images.
func (s *Set) TestImages() *Set {
	first := len(s.Images.Train) / ImagePixels
	test := *s
	test.Images = &Images{Name: s.Images.Name, Test: s.Images.Test}
	test.Labels = s.Labels[first:]
	test.HeldOut = s.HeldOut[first:]
	return &test
}
