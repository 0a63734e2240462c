package scene

import "glassnet/internal/scene/inputs"

// Encoder turns a point's raw cells into the network's inputs.
type Encoder = inputs.Encoder

// Scaling is how an [Encoder] scales one column.
type Scaling = inputs.Scaling

// Encoder returns the scene's filling of gaps, its scaling and its features.
func (s *Scene) Encoder() *Encoder {
	if !s.UsesFeatures() {
		return inputs.NewEncoder(s.Data, scalingsOf(s), nil)
	}
	return inputs.NewEncoder(s.Data, scalingsOf(s), s.Settings.Features)
}

func scalingsOf(s *Scene) []Scaling {
	switch s.Settings.Scale {
	case Centered:
		return inputs.Onto(s.Data, -2, 2)
	case Unit:
		return inputs.Onto(s.Data, 0.01, 0.99)
	case ZeroOne:
		return inputs.Onto(s.Data, 0, 1)
	case Standard:
		return inputs.Standard(s.Data)
	}
	return inputs.Unscaled(s.Data)
}

// UsesFeatures reports whether `features` chooses the network's inputs. With over two columns, or any of text,
// each column gives its own.
func (s *Scene) UsesFeatures() bool { return s.Data.Dims <= 2 && !s.Data.HasText() }

func (s *Scene) inputCount() int {
	if s.UsesFeatures() {
		return len(s.Settings.Features)
	}
	return s.Data.Width()
}
