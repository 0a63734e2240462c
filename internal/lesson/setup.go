package lesson

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// sceneKeys are the keys of a scene file that a step may give, in JSON.
var sceneKeys = []string{"points", "classes", "columns", "bounds", "network"}

// stageNames are in the order of the microscope's stages.
var stageNames = []string{"forward", "error", "back", "update"}

// newSetup follows a step's directives. Later ones win.
func newSetup(directives []directive) (*Setup, error) {
	s := &Setup{}
	file := map[string]any{"glassnet": scene.Version}
	settings := map[string]string{"autoplay": "false", "show": "plane,controls"}
	for _, d := range directives {
		switch {
		case slices.Contains(sceneKeys, d.key) && d.value == "":
			delete(file, d.key)
		case slices.Contains(sceneKeys, d.key):
			if !json.Valid([]byte(d.value)) {
				return nil, atLine(d.line, words.Errorf("lesson.not-json", d.key))
			}
			file[d.key] = json.RawMessage(d.value)
		case scene.Lookup(d.key) != nil || d.key == scene.Preset.Name:
			settings[d.key] = d.value
		default:
			if err := s.follow(d); err != nil {
				return nil, atLine(d.line, err)
			}
		}
	}
	if s.source == nil {
		file["settings"] = settings
		s.source, _ = json.Marshal(file) // Its parts are valid.
		return s, nil
	}
	for name, value := range settings {
		s.overrides = append(s.overrides, scene.Change{Name: name, Value: value})
	}
	return s, nil
}

// follow takes a directive that is neither a setting nor a key of a scene file.
func (s *Setup) follow(d directive) (err error) {
	value := strings.ToLower(d.value)
	switch d.key {
	case "scene":
		s.source = []byte(d.value)
	case "goal":
		s.Goal, err = parseGoal(value)
	case "figure":
		s.Figure = Figure(value)
		if value != "" {
			err = d.allow(value, string(Slope), string(Lines), string(Neuron), string(Sketch))
		}
	case "stage":
		s.Stage = analysis.Stage(slices.Index(stageNames, value))
		err = d.allow(value, stageNames...)
	case "pinned":
		s.Pinned = value == "true"
		err = d.allow(value, "false", "true")
	case "continues":
		s.Continues = value == "true"
		err = d.allow(value, "false", "true")
	case "controls":
		s.Controls = strings.Fields(strings.ReplaceAll(value, ",", " "))
		for _, name := range s.Controls {
			if err := d.allow(name, controlNames()...); err != nil {
				return err
			}
		}
	default:
		err = words.Errorf("lesson.unknown-key", strconv.Quote(d.key), strings.Join(sceneKeys, ", "))
	}
	return err
}

// allow refuses a value that is not among the choices.
func (d directive) allow(value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return words.Errorf("lesson.bad-value", d.key, strconv.Quote(value), strings.Join(choices, ", "))
}

// controlNames returns all that a step may offer.
func controlNames() []string {
	names := []string{Correct, AddLine, scene.Preset.Name, "speed"}
	for _, setting := range scene.Table {
		if setting.Effect != scene.OnView {
			names = append(names, setting.Name)
		}
	}
	return names
}

// check finds what would keep a step from being played.
func (s *Step) check() error {
	opened, err := s.Scene()
	switch {
	case err != nil:
		return err
	case (s.Goal == nil) != (s.Task == nil):
		return words.Errorf("lesson.goal-and-task")
	case !s.Figure.fits(opened):
		return words.Errorf("lesson.needs." + string(s.Figure))
	case slices.Contains(s.Controls, Correct) && s.Figure != Slope, slices.Contains(s.Controls, AddLine) && s.Figure != Lines:
		return words.Errorf("lesson.control-needs-figure")
	}
	return s.Goal.check(opened)
}
