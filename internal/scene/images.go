package scene

import (
	"glassnet/internal/data"
)

// Digits is the `data` of a scene that learns images. A file or link never holds them: such a scene has no
// points until [Scene.WithImages] gives it some.
const Digits = "digits"

// Limits of a network that learns images.
const (
	MaxImageLayers = 3
	MaxImageWidth  = 1024
)

var noImages = data.NewImageSet(data.Images{}, nil)

// WithImages returns the scene, whose data is [Digits], with these images to learn.
func (s *Scene) WithImages(images *data.Set) *Scene {
	next := *s
	next.Data = images
	return &next
}

// LayerLimits returns how many hidden layers there may be, and how wide.
func (s *Settings) LayerLimits() (layers, width int) {
	if s.Data == Digits {
		return MaxImageLayers, MaxImageWidth
	}
	return MaxLayers, MaxWidth
}
