package config

import "slices"

// Limits of a network that learns images.
const (
	MaxImageLayers = 3
	MaxImageWidth  = 1024
)

// LayerLimits returns how many hidden layers there may be, and how wide.
func (s *Settings) LayerLimits() (layers, width int) {
	if s.LearnsImages() {
		return MaxImageLayers, MaxImageWidth
	}
	return MaxLayers, MaxWidth
}

// ResolveLayers refuses layers beyond the limits if they were given, and trims those that are left over from other data.
func (s *Settings) ResolveLayers(given bool) error {
	if s.LayersWithinLimits() {
		return nil
	}
	if given {
		return Lookup("layers").Refuse(s.Text("layers"))
	}
	maxLayers, maxWidth := s.LayerLimits()
	s.Layers = slices.Clone(s.Layers[:min(len(s.Layers), maxLayers)])
	for l, width := range s.Layers {
		s.Layers[l] = min(width, maxWidth)
	}
	return nil
}

// LayersWithinLimits reports whether the data allows so many layers, so wide.
func (s *Settings) LayersWithinLimits() bool {
	maxLayers, maxWidth := s.LayerLimits()
	return len(s.Layers) <= maxLayers && !slices.ContainsFunc(s.Layers, func(width int) bool { return width > maxWidth })
}
