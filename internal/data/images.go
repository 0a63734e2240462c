package data

import (
	"math"
	"slices"
	"strconv"
)

// An image is square, with a byte for each pixel: 0 for paper and 255 for ink.
const (
	ImageSide   = 28
	ImagePixels = ImageSide * ImageSide
)

const digitClasses = 10

// Images are the inputs of a set of pictures, which would take four times the room as numbers.
type Images struct {
	// Name is that of the user's file, and empty for MNIST.
	Name        string
	Train, Test []byte
}

// NewImageSet returns a set of the training images and then the test images, with a label from 0 to 9 for each.
func NewImageSet(images Images, labels []byte) *Set {
	s := &Set{
		Dims:    ImagePixels,
		Images:  &images,
		Columns: defaultColumns(ImagePixels),
		Bounds:  slices.Repeat([]Range{{Min: 0, Max: math.MaxUint8}}, ImagePixels),
		Labels:  make([]float32, len(labels)),
		HeldOut: make([]bool, len(labels)),
	}
	for digit := range digitClasses {
		s.Classes = append(s.Classes, strconv.Itoa(digit))
	}
	for i, label := range labels {
		s.Labels[i] = float32(label)
		s.HeldOut[i] = i*ImagePixels >= len(images.Train)
	}
	return s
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
