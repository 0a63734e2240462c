package digits

import (
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/sim"
)

// examRows is how many images are read in one step.
const examRows = 16

// FirstTest returns the index of a set's first test image.
func FirstTest(set *data.Set) int { return len(set.Images.Train) / data.ImagePixels }

// ExamJob has a model read all of a set's test images, round after round as the model learns.
// Its zero value has nothing to do, until Follow gives it a model.
type ExamJob struct {
	// Rounds counts the complete rounds.
	Rounds int
	// Epoch is the model's in the last complete round.
	Epoch float64

	model   snapshot
	set     *data.Set
	images  *sim.Dataset // its test images, at the levels of the snapshot; nil where it has none
	answers []uint8      // of the last complete round
	draft   []uint8      // of the present one
}

var _ job.Job = (*ExamJob)(nil)

// Follow begins a round where one is due: at once for another network or set, and after the present round
// for weights that have changed. It is meant to be called before every Advance.
func (e *ExamJob) Follow(m *Model, set *data.Set) {
	if set != e.set || !e.model.isOf(m) {
		e.takeImages(set)
		e.answers = e.answers[:0]
		e.beginRound(m)
	} else if e.imagesLeft() == 0 && e.model.isBehind(m) {
		e.beginRound(m)
	}
}

func (e *ExamJob) takeImages(set *data.Set) {
	e.set = set
	e.images = nil
	if set != nil && set.Len() > FirstTest(set) {
		e.images = sim.NewByteDataset(set.Images.Test, set.Labels[FirstTest(set):], &e.model.levels)
	}
}

func (e *ExamJob) beginRound(m *Model) {
	e.model.take(m, examRows)
	e.draft = e.draft[:0]
}

func (e *ExamJob) imagesLeft() int {
	if e.images == nil {
		return 0
	}
	return e.images.Len() - len(e.draft)
}

// AnswersFor returns the digit given to each of a set's test images in the last complete round, if there was one.
func (e *ExamJob) AnswersFor(set *data.Set) []uint8 {
	if set != e.set {
		return nil
	}
	return e.answers
}

// Advance reads more images, and reports whether the round is complete.
func (e *ExamJob) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, e.step) }

func (e *ExamJob) step() (done bool) {
	rows := min(examRows, e.imagesLeft())
	if rows == 0 {
		return true
	}
	pass := e.model.pass
	pass.RunPoints(e.images, len(e.draft), 1, rows)
	for row := range rows {
		e.draft = append(e.draft, uint8(pass.Class(row)))
	}
	if e.imagesLeft() > 0 {
		return false
	}
	e.answers = append(e.answers[:0], e.draft...)
	e.Epoch = e.model.epoch
	e.Rounds++
	return true
}

// Progress returns the share of the round that is done.
func (e *ExamJob) Progress() float32 {
	if e.imagesLeft() == 0 {
		return 1
	}
	return float32(len(e.draft)) / float32(len(e.draft)+e.imagesLeft())
}

// Cancel forgets the model and its answers.
func (e *ExamJob) Cancel() { *e = ExamJob{Rounds: e.Rounds} }
