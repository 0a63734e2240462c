package scene

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/scene/best"
	"glassnet/internal/scene/config"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/weights"
	"glassnet/internal/words"
)

// maxWeightLayers counts the outputs, which are a layer too.
const maxWeightLayers = MaxLayers + 1

// readRun reads the weights and how far they were trained. Unless `layers` was given, the first weights set it.
func (s reading) readRun(file jsonnode.Object, layersGiven bool) (err error) {
	s.Settings.Draw, err = file.Get("draw").Whole(config.MaxWhole - 1)
	if err != nil {
		return err
	}
	s.Progress, err = readProgress(file)
	if err != nil {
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
	if weights.HasNegative(s.Progress.Squares) {
		return file.Get("squares").Want("want.not-negative")
	}
	s.fillInWeights(startIsSeeded)
	s.Progress.Best, err = best.Read(file.Get("best"), maxCount, func(node jsonnode.Node) ([]Layer, error) {
		return s.readLayers(node, true)
	})
	return err
}

// readProgress reads the position and the optimizer's count of steps.
func readProgress(object jsonnode.Object) (progress Progress, err error) {
	progress.Epoch, err = object.Get("epoch").Whole(maxCount)
	if err != nil {
		return Progress{}, err
	}
	progress.Place, err = object.Get("place").Whole(config.MaxWhole)
	if err != nil {
		return Progress{}, err
	}
	progress.Steps, err = object.Get("steps").Whole(maxCount)
	return progress, err
}

// readLayers reads layers that must fit the scene, or returns nil where there are none.
func (s reading) readLayers(node jsonnode.Node, layersGiven bool) ([]Layer, error) {
	_, maxWidth := s.Settings.LayerLimits()
	layers, err := weights.Read(node, maxWeightLayers, maxWidth)
	if err != nil || layers == nil {
		return nil, err
	}
	shape := weights.Shape(layers)
	if !layersGiven {
		hidden := shape[1 : len(shape)-1]
		s.Settings.Layers = append([]int(nil), hidden...)
		if err := s.Settings.ResolveLayers(true); err != nil {
			return nil, err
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
func (s reading) fillInWeights(startIsSeeded bool) {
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
