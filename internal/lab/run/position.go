package run

import "math"

// Position is a moment of training.
type Position struct {
	Epoch int // finished epochs
	Place int // points of the next epoch already trained on
}

// Never comes after every position that a run can reach.
var Never = Position{Epoch: math.MaxInt}

// Before reports whether p comes earlier than q.
func (p Position) Before(q Position) bool {
	return p.Epoch < q.Epoch || p.Epoch == q.Epoch && p.Place < q.Place
}

// Earlier returns whichever position comes first.
func Earlier(p, q Position) Position {
	if p.Before(q) {
		return p
	}
	return q
}

// Position returns how far training has come.
func (r *Run) Position() Position {
	epoch, place := r.trainer.Position()
	return Position{Epoch: epoch, Place: place}
}

// Epoch returns the number of finished epochs.
func (r *Run) Epoch() int { return r.Position().Epoch }

// Time returns how far training has come, in epochs and their fractions.
func (r *Run) Time() float64 {
	at := r.Position()
	return float64(at.Epoch) + float64(at.Place)/float64(max(r.TrainingSize(), at.Place+1))
}
