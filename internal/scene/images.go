package scene

import (
	"glassnet/internal/data"
)

// noImages are the points of a scene of digits until [Scene.WithImages] gives it some.
var noImages = data.NewImageSet(data.Images{}, nil)

// WithImages returns the scene, whose data is [Digits], with these images to learn.
func (s *Scene) WithImages(images *data.Set) *Scene {
	next := *s
	next.Data = images
	return &next
}
