package scene

// Position is a moment of training.
type Position struct {
	Epoch int // finished epochs
	Place int // points of the next epoch already trained on
}

// Before reports whether p comes earlier than q.
func (p Position) Before(q Position) bool {
	return p.Epoch < q.Epoch || p.Epoch == q.Epoch && p.Place < q.Place
}

// Position returns how far training has come.
func (s *Scene) Position() Position {
	return Position{Epoch: s.Progress.Epoch, Place: s.Progress.Place}
}
