// Package report judges a network in the terms of its table: its answer for each row, its scores beside two
// baselines, and the columns that it relies on. Values are in the label's units.
//
// A job here works on a copy of the weights, so training may go on meanwhile. It reads the run's points, and so must
// be dropped when the run gets other points or another encoder.
package report

import (
	"math"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// batchRows is how many points go through a network at once.
const batchRows = 128

// Answer is what a network makes of one point.
type Answer struct {
	// Predicted is a class's index, or a value.
	Predicted float32
	// Miss says how wrong the answer is. For a value it is the distance to the label. For a class it is how far the
	// likeliest other class is ahead of the point's own, from -1 to 1, so that mistakes lie above 0.
	Miss float32
}

// outcome reads what a network gave for the rows of its last pass.
type outcome struct {
	net     *sim.Network
	pass    *sim.Pass
	encoder *scene.Encoder
	classes int // 0 for values
}

func newOutcome(r *run.Run, net *sim.Network, rows int) outcome {
	return outcome{net: net, pass: net.NewPass(rows), encoder: r.Encoder(), classes: len(r.Data().Classes)}
}

func (o *outcome) output(row, neuron int) float32 {
	outputs, stride := o.pass.Outputs(o.net.Layers() - 1)
	return outputs[row*stride+neuron]
}

func (o *outcome) predicted(row int) float32 {
	if o.classes == 0 {
		return o.encoder.Value(o.output(row, 0))
	}
	return float32(o.pass.Class(row))
}

// share returns how much the network believes in a class, from 0 to 1.
func (o *outcome) share(row, class int) float32 {
	if o.net.Config().Output != sim.TanhOutput {
		return o.output(row, class)
	}
	// One neuron stands for two classes, with -1 and 1.
	second := (o.output(row, 0) + 1) / 2
	if class == 0 {
		return 1 - second
	}
	return second
}

func (o *outcome) answer(row int, label float32) Answer {
	predicted := o.predicted(row)
	if o.classes == 0 {
		return Answer{Predicted: predicted, Miss: float32(math.Abs(float64(predicted - label)))}
	}
	own := int(label)
	var rival float32
	for class := range o.classes {
		if class != own {
			rival = max(rival, o.share(row, class))
		}
	}
	return Answer{Predicted: predicted, Miss: rival - o.share(row, own)}
}

// Answering is the job that asks the network about every point.
type Answering struct {
	// Answers has one for each point, once the job has ended.
	Answers []Answer

	run     *run.Run
	outcome outcome
}

// NewAnswering begins it, with the run's present weights.
func NewAnswering(r *run.Run) *Answering {
	return &Answering{
		Answers: make([]Answer, 0, r.Data().Len()),
		run:     r,
		outcome: newOutcome(r, r.Network().Clone(), batchRows),
	}
}

// Advance implements [job.Job].
func (a *Answering) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, a.step) }

// Progress implements [job.Job].
func (a *Answering) Progress() float32 {
	return float32(len(a.Answers)) / float32(max(a.run.Data().Len(), 1))
}

// Cancel implements [job.Job].
func (a *Answering) Cancel() { a.Answers = nil }

func (a *Answering) step() (done bool) {
	set := a.run.Data()
	first := len(a.Answers)
	rows := min(batchRows, set.Len()-first)
	for row := range rows {
		inputs, _ := a.run.Sample(first + row)
		copy(a.outcome.pass.Input(row), inputs)
	}
	a.outcome.pass.Run(rows)
	for row := range rows {
		a.Answers = append(a.Answers, a.outcome.answer(row, set.Labels[first+row]))
	}
	return len(a.Answers) == set.Len()
}

// Predicted returns the class or the value that point i was given.
func (a *Answering) Predicted(i int) float32 { return a.Answers[i].Predicted }

// Question asks a run's live network about cells that need not be a row of its table. The zero value is ready, and
// it allocates only when the run has been given another network.
type Question struct{ outcome outcome }

// Ask returns the class or the value for the cells, of which there is one for each column.
func (q *Question) Ask(r *run.Run, cells []float32) (predicted float32) {
	if q.outcome.net != r.Network() {
		q.outcome = newOutcome(r, r.Network(), 1)
	}
	r.Encoder().Encode(q.outcome.pass.Input(0), cells)
	q.outcome.pass.Run(1)
	return q.outcome.predicted(0)
}

// Share returns how much the last answer believed in a class, from 0 to 1.
func (q *Question) Share(class int) float32 { return q.outcome.share(0, class) }
