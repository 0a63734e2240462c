package scene

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"

	"glassnet/internal/words"
)

const maxCount = min(maxSeed, math.MaxInt) // of epochs and steps

var fileKeys = []string{
	"glassnet", "settings", "classes", "columns", "label", "bounds", "value-bounds", "points", "held-out",
	"network", "start", "draw", "epoch", "place", "steps", "velocity", "squares",
}

// Decode reads a scene file. The warnings name the keys that it passed over.
func Decode(content []byte) (s *Scene, warnings []string, err error) {
	file, err := openFile(content)
	if err != nil {
		return nil, nil, err
	}
	for _, m := range file.members {
		if !slices.Contains(fileKeys, plainName(m.name)) {
			warnings = append(warnings, words.Format("scene.ignored-key", quote(m.name)))
		}
	}
	changes, err := readChanges(file.get("settings"))
	if err != nil {
		return nil, nil, err
	}
	s, given, err := readSetup(file, changes)
	if err == nil {
		err = s.readRun(file, given["layers"])
	}
	if err != nil {
		return nil, nil, err
	}
	return s, warnings, nil
}

func openFile(content []byte) (object, error) {
	if len(content) > MaxFileBytes {
		return object{}, words.Errorf("scene.too-large", MaxFileBytes>>20)
	}
	content = withoutMark(content)
	if !json.Valid(content) {
		return object{}, syntaxError(content)
	}
	file, err := node{raw: bytes.TrimSpace(content)}.object()
	version := file.get("glassnet")
	if err != nil || !version.given() {
		return object{}, words.Errorf("scene.not-a-scene")
	}
	if number, err := version.whole(Version); err != nil || number != Version {
		return object{}, words.Errorf("scene.version", quote(string(version.raw)), Version)
	}
	return file, nil
}

func syntaxError(content []byte) error {
	var syntax *json.SyntaxError
	if !errors.As(json.Unmarshal(content, new(any)), &syntax) || int(syntax.Offset) >= len(content) {
		return words.Errorf("scene.cut-short")
	}
	before := content[:max(syntax.Offset-1, 0)]
	return words.Errorf("scene.syntax", 1+bytes.Count(before, []byte("\n")), len(before)-bytes.LastIndexByte(before, '\n'))
}

// ChangesFromJSON reads an object of settings, as it stands under "settings" in a scene file.
func ChangesFromJSON(content []byte) ([]Change, error) {
	if !json.Valid(content) {
		return nil, syntaxError(content)
	}
	return readChanges(node{"settings", bytes.TrimSpace(content)})
}

func readChanges(settings node) ([]Change, error) {
	if !settings.given() {
		return nil, nil
	}
	o, err := settings.object()
	if err != nil {
		return nil, err
	}
	changes := make([]Change, len(o.members))
	for i, m := range o.members {
		changes[i] = Change{m.name, settingText(m.node)}
	}
	return changes, nil
}

// settingText spells a JSON value as a setting's text. What has no such spelling stays JSON,
// for the setting to refuse in its own words.
func settingText(n node) string {
	if !n.given() {
		return "<null>"
	}
	if text, err := n.text(); err == nil {
		return text
	}
	items, err := n.list(maxListItems)
	texts := make([]string, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		texts[i], err = items[i].text()
	}
	if err != nil {
		return "<" + string(n.raw[:min(len(n.raw), maxQuoted)]) + ">"
	}
	return strings.Join(texts, ",")
}

// readSetup reads the settings and the points.
func readSetup(file object, changes []Change) (s *Scene, given map[string]bool, err error) {
	s = &Scene{Settings: Defaults()}
	if file.get("points").given() {
		if _, err := s.Settings.apply(changes); err != nil {
			return nil, nil, err
		}
		s.Settings, changes = Defaults(), append(changes, Change{"data", OwnPoints})
	}
	if given, err = s.Settings.apply(changes); err != nil {
		return nil, nil, err
	}
	if s.Settings.Data != OwnPoints {
		s, err = (&Scene{Settings: Defaults()}).resettled(changes)
		return s, given, err
	}
	if err := s.readData(file, given["output"]); err != nil {
		return nil, nil, err
	}
	return s, given, s.settle(given)
}

// readRun reads the weights and how far they were trained.
func (s *Scene) readRun(file object, layersGiven bool) (err error) {
	for _, count := range []struct {
		key   string
		value *int
		limit int
	}{
		{"draw", &s.Draw, maxWhole - 1}, {"epoch", &s.Progress.Epoch, maxCount},
		{"place", &s.Progress.Place, maxWhole}, {"steps", &s.Progress.Steps, maxCount},
	} {
		if *count.value, err = file.get(count.key).whole(count.limit); err != nil {
			return err
		}
	}
	for _, part := range []struct {
		key    string
		layers *[]Layer
	}{
		{"network", &s.Network}, {"start", &s.Start}, {"velocity", &s.Progress.Velocity}, {"squares", &s.Progress.Squares},
	} {
		n := file.get(part.key)
		if part.key == "start" && string(n.raw) == drawnStart {
			continue
		}
		_, widest := s.Settings.LayerLimits()
		if *part.layers, err = readLayers(n, widest); err != nil {
			return err
		}
		if *part.layers == nil {
			continue
		}
		if shape := shapeOf(*part.layers); !layersGiven {
			s.Settings.Layers, layersGiven = append([]int(nil), shape[1:len(shape)-1]...), true
			if err := s.Settings.settleLayers(true); err != nil {
				return err
			}
		}
		if err := s.checkFit(n, *part.layers); err != nil {
			return err
		}
	}
	return s.completeRun(file)
}

func (s *Scene) checkFit(n node, layers []Layer) error {
	spell := func(shape []int) string {
		return strings.ReplaceAll(string(appendList(nil, shape, appendInt)), ",", "-")
	}
	if shape := shapeOf(layers); !slices.Equal(shape, s.Shape()) {
		return words.Errorf("scene.misfit", n.path, spell(shape), spell(s.Shape()))
	}
	if !s.Settings.Bias && hasBias(layers) {
		return words.Errorf("scene.unwanted-bias", n.path)
	}
	return nil
}

// completeRun fills in the weights that the file left out.
func (s *Scene) completeRun(file object) error {
	for _, layer := range s.Progress.Squares {
		if slices.Min(layer.Weights) < 0 || slices.Min(layer.Bias) < 0 {
			return file.get("squares").want("want.not-negative")
		}
	}
	if s.Start == nil && string(file.get("start").raw) != drawnStart {
		s.Start = slices.Clone(s.Network)
	}
	if s.Start == nil {
		s.Start = s.drawn(s.Settings.Init)
	}
	if s.Network == nil {
		s.Network = slices.Clone(s.Start)
	}
	for l := range s.Start {
		s.Start[l].Cut = nil
	}
	return nil
}
