package run

import (
	"math"
	"slices"

	"glassnet/internal/scene"
	"glassnet/internal/scene/best"
	"glassnet/internal/words"
	"glassnet/sim"
)

// bestEpoch is a [best.Record] with its weights in one row, whose memory is used again. They are empty for none.
type bestEpoch struct {
	epoch   int
	loss    float32
	waited  int
	weights []float32
}

func bestEpochOf(s *scene.Scene) bestEpoch {
	record := s.Progress.Best
	return bestEpoch{epoch: record.Epoch, loss: record.Loss, waited: record.Waited, weights: s.Flatten(record.Network)}
}

func (b *bestEpoch) exists() bool { return len(b.weights) > 0 }

func (b *bestEpoch) copyFrom(source *bestEpoch) {
	weights := append(slices.Grow(b.weights[:0], cap(source.weights)), source.weights...)
	*b = *source
	b.weights = weights
}

func (b *bestEpoch) record(s *scene.Scene) best.Record {
	return best.Record{Epoch: b.epoch, Loss: b.loss, Waited: b.waited, Network: s.Unflatten(b.weights)}
}

// ValidationSize returns how many points are set aside to judge by.
func (r *Run) ValidationSize() int { return len(r.samples.validating) }

// TestSize returns how many points are held out.
func (r *Run) TestSize() int { return r.Data().Len() - r.TrainingSize() - r.ValidationSize() }

// Validates reports whether point i is set aside to judge by.
func (r *Run) Validates(i int) bool { return r.samples.validates(i) }

// Trains reports whether point i is trained on.
func (r *Run) Trains(i int) bool { return !r.Data().HeldOut[i] && !r.Validates(i) }

// BestEpoch returns the epoch after which the validation loss was lowest, if any has been judged.
func (r *Run) BestEpoch() (epoch int, ok bool) {
	if !r.best.exists() || r.ValidationSize() == 0 {
		return 0, false
	}
	return r.best.epoch, true
}

// OutOfPatience reports whether the best weights have just come back. [Run.Train] returns there, and can go on.
func (r *Run) OutOfPatience() bool {
	epoch, ok := r.BestEpoch()
	at := r.Position()
	// Nothing else begins the count anew after the best epoch.
	return ok && r.best.waited == 0 && at.Epoch > epoch && at.Place == 0
}

// Ending says why training pauses just here by itself, or returns nil if it does not. It allocates.
func (r *Run) Ending() error {
	stop := r.Settings().StopEpoch
	switch {
	case r.OutOfPatience():
		return words.Errorf("lab.stopped-early", r.Epoch(), r.best.epoch)
	case stop > 0 && r.Position() == Position{Epoch: stop}:
		return words.Errorf("lab.stopped-as-set", stop)
	}
	return nil
}

// StopAhead returns where `stop-epoch` pauses the run, which is [Never] once it has come so far.
func (r *Run) StopAhead() Position {
	if stop := r.Settings().StopEpoch; stop > r.Epoch() {
		return Position{Epoch: stop}
	}
	return Never
}

// judge follows the end of an epoch. It reports whether patience has run out.
func (b *bestEpoch) judge(r *Run) (stopped bool) {
	if r.ValidationSize() == 0 {
		return false
	}
	var judged tally
	for next := 0; next < r.ValidationSize(); {
		next = judged.addValidation(r, Span{From: next, To: r.ValidationSize(), Stride: 1})
	}
	loss := float32(judged.loss / float64(judged.points))
	toBeat := float32(math.Inf(1))
	if b.exists() {
		toBeat = b.loss
	}
	if loss < toBeat {
		*b = bestEpoch{epoch: r.Epoch(), loss: loss, weights: r.net.AppendParameters(b.weights[:0])}
		return false
	}
	if !b.exists() {
		return false
	}
	b.waited++
	patience := r.Settings().Patience
	// A run that has overflowed is left to the guard, which may look only now and then.
	if patience == 0 || b.waited < patience || !r.trainer.Finite() {
		return false
	}
	r.net.SetParameters(b.weights)
	r.trainer.SetState(&sim.State{Epoch: r.Epoch()})
	b.waited = 0
	return true
}

// addValidation scores the first points of a span of the validation points, and returns the next point.
func (t *tally) addValidation(r *Run, span Span) (next int) {
	rows := min((span.To-span.From+span.Stride-1)/span.Stride, scoreRows)
	r.pass.RunPoints(r.samples.validationSet(), span.From, span.Stride, rows)
	for row := range rows {
		label := r.samples.label(r.samples.validating[span.From+row*span.Stride])
		t.loss += float64(r.pass.Loss(row, label))
		t.points++
		if r.pass.Class(row) == int(label) {
			t.right++
		}
	}
	return span.From + rows*span.Stride
}
