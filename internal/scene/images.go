package scene

import (
	"encoding/base64"
	"math"
	"slices"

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

// settleLayers trims layers that are left over from other data, and refuses those that were given.
func (s *Settings) settleLayers(given bool) error {
	layers, width := s.LayerLimits()
	if len(s.Layers) <= layers && (len(s.Layers) == 0 || slices.Max(s.Layers) <= width) {
		return nil
	}
	if given {
		return Lookup("layers").refuse(s.Text("layers"))
	}
	s.Layers = slices.Clone(s.Layers[:min(len(s.Layers), layers)])
	for l := range s.Layers {
		s.Layers[l] = min(s.Layers[l], width)
	}
	return nil
}

// Levels returns the input that each value of a pixel gives.
func (e *Encoder) Levels() *[256]float32 {
	var levels [256]float32
	for b := range levels {
		levels[b] = e.axes[0].apply(float32(b))
	}
	return &levels
}

// EncodeToRun returns a scene file that is a quarter of the size, for a model that is only to be run: the
// weights of large layers are rounded to 255 levels, and the optimizer's memory is left out.
func (s *Scene) EncodeToRun() []byte { return s.lean().encode(writer{brief: true, rounded: true}) }

// EncodeLean returns a scene file without the optimizer's memory, and without weights that follow from the seed.
func (s *Scene) EncodeLean() []byte { return s.lean().encode(writer{brief: true}) }

func (s *Scene) lean() *Scene {
	lean := *s
	lean.Progress = s.Progress.Forgotten()
	return &lean
}

func (w *writer) roundedWeights(layer Layer) {
	var scales []float32
	var packed []byte
	for row := range slices.Chunk(layer.Weights, layer.Inputs) {
		scale := max(slices.Max(row), -slices.Min(row), 1e-30) / math.MaxInt8
		for _, weight := range row {
			packed = append(packed, byte(int8(math.Round(float64(weight/scale)))))
		}
		scales = append(scales, scale)
	}
	w.text(`"scales": `)
	w.numbers(scales)
	w.text(`, "int8": "`)
	w.bytes = base64.StdEncoding.AppendEncode(w.bytes, packed)
}
