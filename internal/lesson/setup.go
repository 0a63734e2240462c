package lesson

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/assignment/audit"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/prose"
	"glassnet/internal/prose/markdown"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// stageNames are in the order of the microscope's stages.
var stageNames = []string{"forward", "error", "back", "update"}

// follow takes a directive into the step. One that is refused leaves no trace in its scene.
func (s *Step) follow(d directive) error {
	var err error
	switch {
	case d.mayRepeat():
		return s.addHelp(d)
	case d.key == "unit":
		s.Units = parseUnits(d.value)
	case d.key == scene.Preset.Name:
		err = d.allow(strings.ToLower(d.value), scene.Preset.Choices...)
	case d.isSetting():
		err = scene.Lookup(d.key).Set(&scene.Settings{}, d.value)
	case slices.Contains(sceneKeys, d.key):
		if d.value != "" && !json.Valid([]byte(d.value)) {
			err = words.Errorf("lesson.not-json", d.key)
		}
	case d.key != "scene":
		err = s.followOwnKey(d)
	}
	if err == nil {
		s.directives = append(s.directives, d)
	}
	return err
}

// addHelp takes a hint, or a paragraph of the worked answer.
func (s *Step) addHelp(d directive) error {
	if len(s.Hints)+len(s.Worked) >= maxHelp {
		return words.Errorf("lesson.too-much-help", maxHelp)
	}
	parts, found := markdown.Read(d.value)
	if found != nil {
		return found[0].Err
	}
	var text prose.Text
	for _, part := range parts {
		text = append(text, part.Text...)
	}
	if d.key == "worked" {
		s.Worked = append(s.Worked, text...)
	} else if text != nil {
		s.Hints = append(s.Hints, text)
	}
	return nil
}

// followOwnKey takes a directive that has no part in the scene.
func (s *Setup) followOwnKey(d directive) (err error) {
	value := strings.ToLower(d.value)
	names := strings.Fields(strings.ReplaceAll(value, ",", " "))
	switch d.key {
	case "goal":
		s.Goal, err = parseGoal(value)
	case "figure":
		s.Figure = Figure(value)
		if value != "" {
			err = d.allow(value, figureNames...)
		}
	case "follow":
		s.Follows, err = parseWeights(value)
	case "watch":
		s.Watch = Quantity(value)
		err = d.allow(value, string(Sum), string(Output), string(Loss))
	case "nudge":
		s.FirstNudge, err = d.nudge()
	case "stage":
		s.Stage = analysis.Stage(slices.Index(stageNames, value))
		err = d.allow(value, stageNames...)
	case "pinned":
		s.Pinned = value == "true"
		err = d.allow(value, "false", "true")
	case "continues":
		s.Continues = value == "true"
		err = d.allow(value, "false", "true")
	case "assignment", "marks", "personal", "feedback":
		err = s.followTerm(d)
	case "controls":
		s.Controls = names
		err = d.allowEach(names, controlNames())
	case "teaches":
		s.Teaches = names
		err = d.allowEach(names, controlNames())
	case "focus":
		s.Focus = Focus(value)
		err = d.allow(value, string(OnPlane), string(OnView), string(OnBoth), string(OnText))
	case "link":
		s.Links, err = parseLinks(names)
	default:
		err = words.Errorf("lesson.unknown-key", strconv.Quote(d.key), strings.Join(slices.Concat(stepKeys, sceneKeys), ", "))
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

func (d directive) nudge() (float32, error) {
	names := make([]string, len(Nudges))
	for i, nudge := range Nudges {
		names[i] = strconv.FormatFloat(float64(nudge), 'f', -1, 32)
	}
	return Nudges[max(slices.Index(names, d.value), 0)], d.allow(d.value, names...)
}

func (d directive) allowEach(values, choices []string) error {
	for _, value := range values {
		if err := d.allow(value, choices...); err != nil {
			return err
		}
	}
	return nil
}

// controlNames returns all that a step may offer.
func controlNames() []string {
	names := []string{Correct, AddLine, Script, scene.Preset.Name, "speed", audit.NewWeights, audit.Weights, audit.Tools}
	for _, setting := range scene.Table {
		if setting.Effect != scene.OnView {
			names = append(names, setting.Name)
		}
	}
	return names
}

// continued returns the scene of the step before, with this step's own settings and its view.
func (s *Setup) continued(before *scene.Scene, view scene.View) (*scene.Scene, error) {
	var changes []scene.Change
	for _, d := range s.directives {
		if d.isSetting() && !d.shared {
			changes = append(changes, scene.Change{Name: d.key, Value: d.value})
		}
	}
	next, err := before.Override(changes...)
	if err == nil {
		next.Settings.View = view
	}
	return next, err
}
