package run

import (
	"math"

	"glassnet/internal/scene"
)

// Position is a moment of training.
type Position = scene.Position

// Never comes after every position that a run can reach.
var Never = Position{Epoch: math.MaxInt}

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

// ToHundredths cuts a [Run.Time] down to its hundredths. It never rounds up, to an epoch that has not ended.
func ToHundredths(time float64) float64 { return math.Floor(100*time) / 100 }

// Time returns how far training has come, in epochs and their fractions.
func (r *Run) Time() float64 {
	at := r.Position()
	return float64(at.Epoch) + float64(at.Place)/float64(max(r.TrainingSize(), at.Place+1))
}
