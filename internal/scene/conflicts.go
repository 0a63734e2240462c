package scene

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/inputs"
	"glassnet/internal/words"
	"glassnet/sim"
)

// resolveConflicts makes the settings agree with the points. A setting that the user has just
// given is refused by name; one that was merely left over gives way.
func (s draft) resolveConflicts(given map[string]bool) error {
	if err := s.resolveOutput(given["output"]); err != nil {
		return err
	}
	if err := s.Settings.ResolveLayers(given["layers"]); err != nil {
		return err
	}
	if err := s.resolvePatience(given["patience"]); err != nil {
		return err
	}
	return s.resolveFeatures(given["features"])
}

// fitSettingsToData lets every setting give way that does not suit the points.
func (s *Scene) fitSettingsToData() {
	_ = draft{s}.resolveConflicts(nil) // Only a setting that was given can be refused.
}

func (s draft) resolveOutput(given bool) error {
	wantsValues := s.Settings.Output == sim.LinearOutput
	// An empty plane can hold either kind of point.
	if given && wantsValues != s.Data.Regression() && s.Data.Len() == 0 && s.Data.Editable() {
		var classes []string
		if !wantsValues {
			classes = data.Empty(s.Data.Dims, 2).Classes
		}
		s.Data = s.Data.Named(classes)
	}
	conflict := s.outputConflict()
	if conflict == nil || given {
		return conflict
	}
	s.Settings.Output = sim.Softmax
	if s.Data.Regression() {
		s.Settings.Output = sim.LinearOutput
	}
	return nil
}

// outputConflict says why the output layer cannot give the points' labels, or returns nil.
func (s draft) outputConflict() error {
	switch output := s.Settings.Output; {
	case s.Data.Regression() && output != sim.LinearOutput:
		return words.Errorf("scene.needs-linear", s.Settings.Text("output"))
	case !s.Data.Regression() && output == sim.LinearOutput:
		return words.Errorf("scene.needs-classes")
	case output == sim.TanhOutput && len(s.Data.Classes) > 2:
		return words.Errorf("scene.tanh-classes", len(s.Data.Classes))
	case output == sim.TanhOutput && s.Data.HasImages():
		return words.Errorf("scene.tanh-images")
	}
	return nil
}

// resolveFeatures drops those that need a second input, where the points have only one.
func (s draft) resolveFeatures(given bool) error {
	if s.Data.Dims > 1 {
		return nil
	}
	s.Settings.Features = slices.DeleteFunc(slices.Clone(s.Settings.Features), inputs.UsesY)
	if len(s.Settings.Features) > 0 {
		return nil
	}
	if given {
		return words.Errorf("scene.one-input")
	}
	s.Settings.Features = []string{"x"}
	return nil
}
