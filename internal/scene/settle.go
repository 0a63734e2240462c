package scene

import (
	"slices"

	"glassnet/internal/words"
	"glassnet/sim"
)

// settle resolves conflicts between the settings and the points. A setting that the user has just
// given is refused by name; one that was merely left over gives way.
func (s *Scene) settle(given map[string]bool) error {
	if err := s.settleOutput(given["output"]); err != nil {
		return err
	}
	if err := s.Settings.settleLayers(given["layers"]); err != nil {
		return err
	}
	if s.Data.Dims > 1 {
		return nil
	}
	s.Settings.Features = slices.DeleteFunc(slices.Clone(s.Settings.Features),
		func(name string) bool { return featureNamed(name).usesY })
	if len(s.Settings.Features) == 0 {
		if given["features"] {
			return words.Errorf("scene.one-input")
		}
		s.Settings.Features = []string{"x"}
	}
	return nil
}

func (s *Scene) settleOutput(given bool) error {
	output, regression := s.Settings.Output, s.Data.Regression()
	var conflict error
	switch {
	case regression == (output == sim.LinearOutput):
		if classes := len(s.Data.Classes); output == sim.TanhOutput && classes > 2 {
			conflict = words.Errorf("scene.tanh-classes", classes)
		}
	case given && s.Data.Len() == 0 && s.Data.Images == nil: // An empty plane can hold either kind of point.
		var classes []string
		if regression {
			classes = []string{"A", "B"}
		}
		s.Data = s.Data.Named(classes)
	case regression:
		conflict = words.Errorf("scene.needs-linear", output)
	default:
		conflict = words.Errorf("scene.needs-classes")
	}
	if conflict == nil || given {
		return conflict
	}
	s.Settings.Output = sim.Softmax
	if regression {
		s.Settings.Output = sim.LinearOutput
	}
	return nil
}
