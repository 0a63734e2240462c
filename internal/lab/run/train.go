package run

import (
	"slices"

	"glassnet/sim"
)

// Train takes about so many points, in whole batches or part of a large one, and returns how many it took.
// It stops on reaching the goal, where patience runs out, or at the last finite weights.
func (r *Run) Train(points int, goal Position) int {
	from := r.Position()
	done := r.takeSteps(points, goal)
	if r.Position() == from {
		return done // The batch is not complete yet.
	}
	r.weightChanges++
	r.measurement.outdate(done)
	r.guard.unchecked += max(done, 1) // An epoch may end with no points, if some were erased.
	if r.cost < largeNetwork || r.guard.unchecked >= checkingGap {
		r.CheckFinite()
	}
	return done
}

func (r *Run) takeSteps(points int, goal Position) (done int) {
	if r.lacksMemory {
		r.load(&r.guard.lastFinite)
	}
	set := r.samples.trainSet()
	batch := r.Settings().Batch
	for done < points && r.Position().Before(goal) && set.Len() > 0 {
		if gathered := r.trainer.Gather(set); gathered > 0 {
			done += gathered
			continue
		}
		wanted := points - done
		at := r.Position()
		if at.Epoch == goal.Epoch {
			wanted = min(wanted, goal.Place-at.Place)
		}
		done += r.trainer.Train(set, (wanted+batch-1)/batch)
		if r.Epoch() > at.Epoch && r.best.judge(r) {
			break
		}
	}
	return done
}

// Rate returns the learning rate of the next batch, with any decay.
func (r *Run) Rate() float32 { return r.trainer.Rate(r.samples.trainSet()) }

// BatchSize returns how many points the next batch has.
func (r *Run) BatchSize() int {
	left := max(r.TrainingSize()-r.Position().Place, 0)
	return min(r.Settings().Batch, left)
}

// BatchPoint returns the index in Data of the n-th point of the next batch.
func (r *Run) BatchPoint(n int) int {
	order := r.trainer.Order(r.samples.trainSet())
	return r.samples.training[order[r.Position().Place+n]]
}

// PlaceOf returns the place of point i in the present epoch, or -1 if it is not trained on.
func (r *Run) PlaceOf(i int) int {
	return slices.IndexFunc(r.trainer.Order(r.samples.trainSet()), func(n int32) bool { return r.samples.training[n] == i })
}

// Trainer returns the live trainer, only to trace points and to ask what it drops.
func (r *Run) Trainer() *sim.Trainer { return r.trainer }

// AfterBatch returns the position that the next batch leads to.
func (r *Run) AfterBatch() Position {
	at := r.Position()
	at.Place += r.BatchSize()
	if at.Place >= r.TrainingSize() {
		return Position{Epoch: at.Epoch + 1}
	}
	return at
}
