package lesson

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/sim"
)

// sceneKeys are the keys of a scene file that a step may give, in JSON.
var sceneKeys = []string{"points", "classes", "columns", "bounds", "network"}

// newSetup follows a lesson's shared directives, and then a step's own, which win.
func newSetup(shared, own []directive) (*Setup, error) {
	s := &Setup{}
	file, settings := map[string]any{"glassnet": scene.Version}, map[string]string{"autoplay": "false", "show": "plane,controls"}
	for _, d := range slices.Concat(shared, own) {
		var err error
		switch {
		case slices.Contains(sceneKeys, d.key) && d.value == "":
			delete(file, d.key)
		case slices.Contains(sceneKeys, d.key):
			if file[d.key] = json.RawMessage(d.value); !json.Valid([]byte(d.value)) {
				err = words.Errorf("lesson.not-json", d.key)
			}
		case scene.Lookup(d.key) != nil || d.key == scene.Preset.Name:
			settings[d.key] = d.value
		default:
			err = s.follow(d)
		}
		if err != nil {
			return nil, atLine(d.line, err)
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

func (s *Setup) follow(d directive) (err error) {
	value := strings.ToLower(d.value)
	oneOf := func(value string, choices ...string) int {
		if !slices.Contains(choices, value) {
			err = words.Errorf("lesson.bad-value", d.key, strconv.Quote(value), strings.Join(choices, ", "))
		}
		return slices.Index(choices, value)
	}
	switch d.key {
	case "scene":
		s.source = []byte(d.value)
	case "goal":
		s.Goal, err = parseGoal(value)
	case "figure":
		if s.Figure = Figure(value); value != "" {
			oneOf(value, string(Slope), string(Lines), string(Neuron), string(Sketch))
		}
	case "stage":
		s.Stage = lab.Stage(oneOf(value, "forward", "error", "back", "update"))
	case "pinned":
		s.Pinned = oneOf(value, "false", "true") == 1
	case "continues":
		s.Continues = oneOf(value, "false", "true") == 1
	case "controls":
		offered := []string{Correct, AddLine, scene.Preset.Name, "speed"}
		for _, setting := range scene.Table {
			if setting.Effect != scene.OnView {
				offered = append(offered, setting.Name)
			}
		}
		s.Controls = strings.Fields(strings.ReplaceAll(value, ",", " "))
		for _, name := range s.Controls {
			oneOf(name, offered...)
		}
	default:
		err = words.Errorf("lesson.unknown-key", strconv.Quote(d.key), strings.Join(sceneKeys, ", "))
	}
	return err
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

// fits reports whether a scene's network is one that the figure can show.
func (f Figure) fits(s *scene.Scene) bool {
	return f.suits(&s.Settings, s.Shape(), s.Data.Dims)
}

func (f Figure) suits(settings *scene.Settings, shape []int, dims int) bool {
	onPlane := dims == 2 && len(settings.Features) == 2 && settings.Features[0] == "x" && settings.Features[1] == "y" && settings.Scale == scene.Unscaled && settings.Output == sim.TanhOutput
	switch f {
	case Slope:
		return onPlane && len(shape) == 2 && !settings.Bias
	case Lines:
		return onPlane && len(shape) == 3 && shape[1] <= mostLines && settings.Bias && settings.Activation == sim.Sigmoid
	case Neuron:
		return shape[0] <= mostInputs && len(shape) > 2
	case Sketch:
		return dims == 1 && settings.Output == sim.LinearOutput && len(shape) == 3
	}
	return true
}
