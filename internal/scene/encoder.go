package scene

import (
	"glassnet/internal/data"
	"glassnet/internal/scene/inputs"
)

// Encoder turns a point's raw coordinates into the network's inputs.
type Encoder = inputs.Encoder

// Scaling is how an [Encoder] scales one column.
type Scaling = inputs.Scaling

// Encoder returns the scene's scaling and features.
func (s *Scene) Encoder() *Encoder {
	var onto data.Range
	switch s.Settings.Scale {
	case Centered:
		onto = data.Range{Min: -2, Max: 2}
	case Unit:
		onto = data.Range{Min: 0.01, Max: 0.99}
	case ZeroOne:
		onto = data.Range{Min: 0, Max: 1}
	}
	if !s.UsesFeatures() {
		return inputs.NewEncoder(s.Data, onto, nil)
	}
	return inputs.NewEncoder(s.Data, onto, s.Settings.Features)
}

// UsesFeatures reports whether `features` chooses the network's inputs. With over two columns, each column is one.
func (s *Scene) UsesFeatures() bool { return s.Data.Dims <= 2 }

func (s *Scene) inputNames() []string {
	if s.UsesFeatures() {
		return s.Settings.Features
	}
	return s.Data.Columns
}
