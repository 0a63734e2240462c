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

func newModel(s *scene.Scene) model {
	columns, value := s.Encoder().Scalings()
	m := model{Scene: s, Value: value, Shift: columns[0].To}
	for _, column := range columns {
		m.Middles, m.Gains = append(m.Middles, column.From), append(m.Gains, column.Gain)
	}
	if s.Data.Dims <= 2 {
		m.Features = s.Settings.Features
	}
	return m
}
