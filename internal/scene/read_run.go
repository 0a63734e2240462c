package scene

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/weights"
	"glassnet/internal/words"
)

// readRun reads the weights and how far they were trained. Unless `layers` was given, the first weights set it.
func (s *Scene) readRun(file jsonnode.Object, layersGiven bool) error {
	if err := s.readCounts(file); err != nil {
		return err
	}
	startIsSeeded := string(file.Get("start").Raw) == seededStart
	parts := []struct {
		key    string
		layers *[]Layer
	}{
		{key: "network", layers: &s.Network},
		{key: "start", layers: &s.Start},
		{key: "velocity", layers: &s.Progress.Velocity},
		{key: "squares", layers: &s.Progress.Squares},
	}
	for _, part := range parts {
		if part.key == "start" && startIsSeeded {
			continue
		}
		layers, err := s.readLayers(file.Get(part.key), layersGiven)
		if err != nil {
			return err
		}
		if layers != nil {
			*part.layers = layers
			layersGiven = true
		}
	}
	for _, layer := range s.Progress.Squares {
		if slices.Min(layer.Weights) < 0 || slices.Min(layer.Bias) < 0 {
			return file.Get("squares").Want("want.not-negative")
		}
	}
	s.fillInWeights(startIsSeeded)
	return nil
}

func (s *Scene) readCounts(file jsonnode.Object) error {
	counts := []struct {
		key   string
		value *int
		limit int
	}{
		{key: "draw", value: &s.Draw, limit: maxWhole - 1},
		{key: "epoch", value: &s.Progress.Epoch, limit: maxCount},
		{key: "place", value: &s.Progress.Place, limit: maxWhole},
		{key: "steps", value: &s.Progress.Steps, limit: maxCount},
	}
	for _, count := range counts {
		value, err := file.Get(count.key).Whole(count.limit)
		if err != nil {
			return err
		}
		*count.value = value
	}
	return nil
}

// readLayers reads layers that must fit the scene, or returns nil where there are none.
func (s *Scene) readLayers(node jsonnode.Node, layersGiven bool) ([]Layer, error) {
	_, maxWidth := s.Settings.LayerLimits()
	layers, err := weights.Read(node, MaxLayers+1, maxWidth) // The outputs are a layer too.
	if err != nil || layers == nil {
		return nil, err
	}
	shape := weights.Shape(layers)
	if !layersGiven {
		hidden := shape[1 : len(shape)-1]
		s.Settings.Layers = append([]int(nil), hidden...)
		if !s.Settings.layersWithinLimits() {
			return nil, s.Settings.refuseLayers()
		}
	}
	if !slices.Equal(shape, s.Shape()) {
		return nil, words.Errorf("scene.misfit", node.Path, ShapeText(shape), ShapeText(s.Shape()))
	}
	if !s.Settings.Bias && weights.HasBias(layers) {
		return nil, words.Errorf("scene.unwanted-bias", node.Path)
	}
	return layers, nil
}

// ShapeText spells a network's shape as 2-6-3.
func ShapeText(shape []int) string {
	widths := make([]string, len(shape))
	for i, width := range shape {
		widths[i] = strconv.Itoa(width)
	}
	return strings.Join(widths, "-")
}

// fillInWeights supplies those that the file left out.
func (s *Scene) fillInWeights(startIsSeeded bool) {
	if s.Start == nil && !startIsSeeded {
		s.Start = slices.Clone(s.Network)
	}
	if s.Start == nil {
		s.Start = s.seededWeights(s.Settings.Init)
	}
	if s.Network == nil {
		s.Network = slices.Clone(s.Start)
	}
	for l := range s.Start {
		s.Start[l].Cut = nil
	}
}
