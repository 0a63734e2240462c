package scene

import (
	"math"
	"slices"
	"strings"

	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
	"glassnet/sim"
)

const maxCount = min(maxSeed, math.MaxInt) // of epochs and steps

var fileKeys = slices.Concat(pointsfile.Keys, []string{
	"glassnet", "settings", "network", "start", "draw", "epoch", "place", "steps", "velocity", "squares", "workspace",
})

// Decode reads a scene file. The warnings name the keys that it passed over.
func Decode(content []byte) (s *Scene, warnings []error, err error) {
	file, err := openFile(content)
	if err != nil {
		return nil, nil, err
	}
	changes, err := readChanges(file.Get("settings"))
	if err != nil {
		return nil, nil, err
	}
	s, given, err := readSetup(file, changes)
	if err != nil {
		return nil, nil, err
	}
	if err := s.readRun(file, given["layers"]); err != nil {
		return nil, nil, err
	}
	s.Workspace = file.Get("workspace").Raw
	for _, member := range file.Members {
		if !slices.Contains(fileKeys, usertext.Key(member.Name)) {
			warnings = append(warnings, ignoredKey(member.Name))
		}
	}
	return s, warnings, nil
}

func ignoredKey(name string) error { return words.Errorf("scene.ignored-key", usertext.Quote(name)) }

// openFile checks a file's size, syntax and version.
func openFile(content []byte) (jsonnode.Object, error) {
	if len(content) > MaxFileBytes {
		return jsonnode.Object{}, words.Errorf("scene.too-large", MaxFileBytes>>20)
	}
	document, err := jsonnode.Parse(withoutByteOrderMark(content), "")
	if err != nil {
		return jsonnode.Object{}, err
	}
	file, err := document.Object()
	version := file.Get("glassnet")
	if err != nil || !version.Given() {
		return jsonnode.Object{}, words.Errorf("scene.not-a-scene")
	}
	if number, err := version.Whole(Version); err != nil || number != Version {
		return jsonnode.Object{}, words.Errorf("scene.version", usertext.Quote(string(version.Raw)), Version)
	}
	return file, nil
}

// ChangesFromJSON reads an object of settings, as it stands under "settings" in a scene file.
func ChangesFromJSON(content []byte) ([]Change, error) {
	settings, err := jsonnode.Parse(content, "settings")
	if err != nil {
		return nil, err
	}
	return readChanges(settings)
}

func readChanges(settings jsonnode.Node) ([]Change, error) {
	if !settings.Given() {
		return nil, nil
	}
	object, err := settings.Object()
	if err != nil {
		return nil, err
	}
	changes := make([]Change, len(object.Members))
	for i, member := range object.Members {
		changes[i] = Change{Name: member.Name, Value: settingText(member.Value)}
	}
	return changes, nil
}

// settingText spells a JSON value as a setting's text. What has no such spelling stays JSON, in angle brackets,
// for the setting to refuse in its own words.
func settingText(node jsonnode.Node) string {
	if !node.Given() {
		return "<null>"
	}
	if text, err := node.Text(); err == nil {
		return text
	}
	if texts, err := listTexts(node); err == nil {
		return strings.Join(texts, ", ") // Without the space, [1,5] would pass for a number with a decimal comma.
	}
	return "<" + string(node.Raw[:min(len(node.Raw), usertext.MaxQuoted)]) + ">"
}

func listTexts(node jsonnode.Node) ([]string, error) {
	items, err := node.List(usertext.MaxListItems)
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, item := range items {
		text, err := item.Text()
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}

// readSetup reads the settings and the points. It also returns the names of the settings that the file gives.
func readSetup(file jsonnode.Object, changes []Change) (s *Scene, given map[string]bool, err error) {
	if file.Get("points").Given() {
		// Points win over what `data` says.
		changes = append(changes, Change{Name: "data", Value: OwnPoints})
	}
	s = &Scene{Settings: Defaults()}
	given, err = s.Settings.apply(changes)
	if err != nil {
		return nil, nil, err
	}
	if s.Settings.Data != OwnPoints {
		blank := &Scene{Settings: Defaults()}
		s, err = blank.withSettings(changes)
		return s, given, err
	}
	labels := pointsfile.EitherLabels
	if s.Settings.Output == sim.LinearOutput {
		labels = pointsfile.ValueLabels
	} else if given["output"] {
		labels = pointsfile.ClassLabels
	}
	s.Data, err = pointsfile.Read(file, labels, s.Split())
	if err != nil {
		return nil, nil, err
	}
	return s, given, s.resolveConflicts(given)
}
