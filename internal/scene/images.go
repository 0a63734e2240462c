package scene

import (
	"glassnet/internal/data"
	"glassnet/internal/data/augment"
	"glassnet/internal/scene/config"
	"glassnet/sim"
)

// Drawings is the `data` of a scene that learns the user's own drawings, and holds them.
const Drawings = config.Drawings

var (
	// noImages are the points of a scene of digits until [Scene.WithImages] gives it some.
	noImages = data.NewImageSet(data.Images{}, nil)
	// noDrawings are those of a new scene of drawings.
	noDrawings = data.NewDrawings([]string{"A", "B", "C"})
)

// WithImages returns the scene, which learns images, with as many of these to learn as `train-images` allows.
// Where they have another number of classes, the network starts anew.
func (s *Scene) WithImages(images *data.Set) *Scene {
	next := *s
	next.Data = images.FirstImages(s.Settings.TrainImages)
	if len(images.Classes) != len(s.Data.Classes) {
		next.initializeWeights()
	}
	return &next
}

// Augmentation returns how each image is changed before it is learnt, or nil if it is not.
func (s *Scene) Augmentation() sim.Variation {
	kind := s.Settings.Augment
	seed := s.Settings.Seed
	if kind == augment.None || !s.Data.HasImages() {
		return nil
	}
	return func(dst, image []byte, epoch, index int) { kind.Apply(dst, image, seed, epoch, index) }
}
