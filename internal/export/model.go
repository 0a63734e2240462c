package export

import "glassnet/internal/scene"

// model is a scene as other programs need it: an input is (raw - middle)·gain + shift, before any features.
type model struct {
	*scene.Scene
	Middles, Gains []float32
	Shift          float32
	// Features is nil where every column is an input.
	Features []string
	Value    scene.Scaling
}

// Model returns the network in the format "onnx", "numpy", "js" or "go". It takes raw inputs in each.
func Model(s *scene.Scene, format string) ([]byte, error) {
	if format == "onnx" {
		return onnx(newModel(s)), nil
	}
	return source(newModel(s), format)
}

func newModel(s *scene.Scene) model {
	encoder := s.Encoder()
	columns := encoder.Columns()
	m := model{Scene: s, Value: encoder.ValueScaling(), Shift: columns[0].Scaling.To}
	for _, column := range columns {
		m.Middles = append(m.Middles, column.Scaling.From)
		m.Gains = append(m.Gains, column.Scaling.Gain)
	}
	if s.UsesFeatures() {
		m.Features = s.Settings.Features
	}
	return m
}

func outputCount(s *scene.Scene) int { return s.Network[len(s.Network)-1].Neurons() }
