package scene

import (
	"math"
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/scene/config"
	"glassnet/internal/scene/imagesfile"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
	"glassnet/sim"
)

const maxCount = min(config.MaxSeed, math.MaxInt) // of epochs and steps

var fileKeys = slices.Concat(pointsfile.Keys, []string{
	"glassnet", "settings", "network", "start", "draw", "epoch", "place", "steps", "velocity", "squares", "best",
	imagesfile.DrawingsKey, "journal", "points-left-out", "kept-points", "pinned", "sweep", "pins", "workspace",
})

// reading is a scene that is being filled in from a file, and that nobody else holds yet.
type reading struct{ *Scene }

// Decode reads a scene file of any format up to [Version]. The warnings name the keys that it passed over,
// and say if the points or the journal are not there to be had.
func Decode(content []byte) (s *Scene, warnings []error, err error) {
	file, err := openFile(content)
	if err != nil {
		return nil, nil, err
	}
	s, warnings, err = readScene(file, nil)
	if err != nil {
		return nil, nil, err
	}
	pinnedWarnings, err := reading{s}.readPinned(file.Get("pinned"))
	if err != nil {
		return nil, nil, err
	}
	s.Workspace = slices.Clone(file.Get("workspace").Raw)
	experimentWarnings, err := reading{s}.readExperiments(file)
	if err != nil {
		return nil, nil, err
	}
	return s, slices.Concat(warnings, pinnedWarnings, experimentWarnings), nil
}

// readScene reads the keys that a pinned scene has too. For one of those, main is the scene that it is pinned to.
func readScene(file jsonnode.Object, main *Scene) (s *Scene, warnings []error, err error) {
	changes, err := readChanges(file.Get("settings"))
	if err != nil {
		return nil, nil, err
	}
	s, given, err := readSetup(file, changes, main)
	if err != nil {
		return nil, nil, err
	}
	opened := reading{s}
	if err := opened.readRun(file, given["layers"]); err != nil {
		return nil, nil, err
	}
	if main == nil {
		if err := opened.readKeptPoints(file.Get("kept-points")); err != nil {
			return nil, nil, err
		}
	}
	for _, member := range file.Members {
		if !slices.Contains(fileKeys, member.Key) {
			warnings = append(warnings, ignoredKey(member.Name))
		}
	}
	if count, _ := file.Get("points-left-out").Whole(data.MaxPoints); count > 0 && s.Data.Len() == 0 {
		warnings = append(warnings, words.Errorf("scene.points-left-out", count))
	}
	if warning := opened.readJournal(file.Get("journal")); warning != nil {
		warnings = append(warnings, warning)
	}
	if draw, given := drawAmong(changes); given && draw != s.Settings.Draw {
		s = s.WithDraw(draw)
	}
	return s, warnings, nil
}

func (s reading) readKeptPoints(node jsonnode.Node) error {
	if !node.Given() || s.Settings.Data == OwnPoints {
		return nil
	}
	object, err := node.Object()
	if err != nil {
		return err
	}
	s.KeptPoints, err = pointsfile.Read(object, pointsfile.EitherLabels, ownPointsSplit(&s.Settings))
	return err
}

func (s reading) readPinned(node jsonnode.Node) (warnings []error, err error) {
	if !node.Given() {
		return nil, nil
	}
	object, err := node.Object()
	if err != nil {
		return nil, err
	}
	s.Pinned, warnings, err = readScene(object, s.Scene)
	if err != nil {
		return nil, words.Errorf("scene.in-key", node.Path, err)
	}
	return warnings, nil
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
	number, err := version.Whole(config.MaxWhole)
	if err != nil || number < 1 {
		return jsonnode.Object{}, words.Errorf("scene.version", usertext.Quote(string(version.Raw)), Version)
	}
	if number > Version {
		return jsonnode.Object{}, words.Errorf("scene.newer", number, Version)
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
		changes[i] = Change{Name: member.Name, Value: SettingText(member.Value)}
	}
	return changes, nil
}

// SettingText spells a JSON value as a setting's text. What has no such spelling stays JSON, in angle brackets,
// for the setting to refuse in its own words.
func SettingText(node jsonnode.Node) string {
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
func readSetup(file jsonnode.Object, changes []Change, main *Scene) (s *Scene, given map[string]bool, err error) {
	if file.Get("points").Given() {
		// Points win over what `data` says.
		changes = append(changes, Change{Name: "data", Value: OwnPoints})
	}
	s = &Scene{Settings: Defaults()}
	given, err = s.Settings.Apply(changes)
	if err != nil {
		return nil, nil, err
	}
	if s.Settings.Data != OwnPoints {
		blank := &Scene{Settings: Defaults()}
		s, err = blank.withSettings(changes)
		if err == nil && s.Data.HasImages() {
			s.Data, err = imagesfile.Read(file, s.Data)
		}
		return s, given, err
	}
	if main != nil && main.Settings.Data == OwnPoints && !file.Get("points").Given() {
		s.Data = main.Data
		return s, given, draft{s}.resolveConflicts(given)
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
	return s, given, draft{s}.resolveConflicts(given)
}
