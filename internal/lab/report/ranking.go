package report

import (
	"cmp"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/run"
)

// Ranking is the job that sorts the points by how wrong the network gets them.
type Ranking struct {
	// Order has every point's index, the most wrong first, once the job has ended.
	Order []int32

	answering *Answering
	// This is a merge sort, since that can stop between its rounds. Stretches of this length are in order.
	sorted int
	merged []int32
}

// NewRanking begins it, with the run's present weights.
func NewRanking(r *run.Run) *Ranking {
	points := r.Data().Len()
	ranking := &Ranking{Order: make([]int32, points), merged: make([]int32, points), answering: NewAnswering(r)}
	for i := range ranking.Order {
		ranking.Order[i] = int32(i)
	}
	return ranking
}

// Advance implements [job.Job].
func (r *Ranking) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, r.step) }

// Progress implements [job.Job].
func (r *Ranking) Progress() float32 { return r.answering.Progress() }

// Cancel implements [job.Job].
func (r *Ranking) Cancel() {
	r.answering.Cancel()
	r.Order = nil
	r.merged = nil
}

func (r *Ranking) step() (done bool) {
	if r.sorted == 0 {
		if r.answering.step() {
			r.sorted = 1
		}
		return false
	}
	points := len(r.Order)
	for start := 0; start < points; start += 2 * r.sorted {
		middle := min(start+r.sorted, points)
		end := min(middle+r.sorted, points)
		r.merge(r.merged[start:end], r.Order[start:middle], r.Order[middle:end])
	}
	r.Order, r.merged = r.merged, r.Order
	r.sorted *= 2
	return r.sorted >= points
}

// merge keeps the table's order among points that are equally wrong.
func (r *Ranking) merge(dst, earlier, later []int32) {
	answers := r.answering.Answers
	for place := range dst {
		if len(earlier) == 0 || len(later) > 0 && cmp.Less(answers[earlier[0]].Miss, answers[later[0]].Miss) {
			dst[place] = later[0]
			later = later[1:]
		} else {
			dst[place] = earlier[0]
			earlier = earlier[1:]
		}
	}
}
