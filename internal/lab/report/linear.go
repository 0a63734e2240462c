package report

import (
	"math"
	"math/rand/v2"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/run"
	"glassnet/sim"
)

// How the baseline is trained. None of it follows the run's settings, so that a poor rate cannot flatter the network.
const (
	linearRate  = 0.03
	linearBatch = 64
	linearSteps = 6000
	// A wide table gets fewer steps, but no fewer than so many epochs.
	mostLinearWork     = 2e9 // counted as [run.Run.Cost] does
	fewestLinearEpochs = 5
	// Of a large table it learns a sample, with so many numbers in all.
	mostLinearNumbers = 8_000_000

	sampleStream = 0x6c696e656172
)

// Linear is the job that trains a network with no hidden layer, on the same inputs and training points as a run's:
// logistic regression for classes, and least squares for values.
type Linear struct {
	run     *run.Run
	outcome outcome
	trainer *sim.Trainer
	epochs  int

	stage linearStage
	next  int // the point that the stage takes next
	// sample has the points that it learns from, and spreads how each input lies among them.
	sample   []int
	spreads  []spread
	standard []float32
	learnt   *sim.Dataset

	predicted []float32
}

type linearStage int

const (
	measuring linearStage = iota
	gathering
	training
	predicting
	finished
)

// spread gathers one input's mean and deviation.
type spread struct {
	count, mean, squares float64
}

func (s *spread) add(input float32) {
	offset := float64(input) - s.mean
	s.count++
	s.mean += offset / s.count
	s.squares += float64(offset * (float64(input) - s.mean))
}

// NewLinear begins it.
func NewLinear(r *run.Run) *Linear {
	inputs := len(r.Encoder().Names)
	config := sim.Config{Sizes: []int{inputs, len(r.Data().Classes)}, Bias: true, Output: sim.Softmax}
	if r.Data().Regression() {
		config = sim.Config{Sizes: []int{inputs, 1}, Bias: true, Output: sim.LinearOutput}
	}
	net, err := sim.New(config)
	if err != nil {
		panic(err) // The run's own network has these inputs and outputs.
	}
	l := &Linear{
		run:      r,
		outcome:  newOutcome(r, net, batchRows),
		sample:   r.TrainingPoints(),
		spreads:  make([]spread, inputs),
		standard: make([]float32, inputs),
		learnt:   sim.NewDataset(inputs),
	}
	if most := mostLinearNumbers / inputs; len(l.sample) > most {
		l.sample = shuffled(l.sample, rand.New(rand.NewPCG(1, sampleStream)))[:most]
	}
	l.planTraining(net)
	return l
}

func (l *Linear) planTraining(net *sim.Network) {
	points := max(len(l.sample), 1)
	visits := min(float64(linearSteps*min(linearBatch, points)), mostLinearWork/float64(net.ParameterCount()))
	l.epochs = max(int(visits)/points, fewestLinearEpochs)
	options := sim.Options{Optimizer: sim.Adam, Rate: linearRate, DecayEpochs: l.epochs, Batch: linearBatch, Shuffle: true}
	if !l.run.Data().Regression() {
		// Classes that a line separates would otherwise make the weights grow for ever.
		options.Penalty = sim.L2
		options.PenaltyRate = 1 / float32(points)
	}
	trainer, err := sim.NewTrainer(net, options)
	if err != nil {
		panic(err) // These options are always allowed.
	}
	l.trainer = trainer
}

// Predicted returns the class or the value that it gives point i, once the job has ended.
func (l *Linear) Predicted(i int) float32 { return l.predicted[i] }

// Advance implements [job.Job].
func (l *Linear) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, l.step) }

// Progress implements [job.Job]. It counts only the training, which is most of the work.
func (l *Linear) Progress() float32 {
	if l.stage > training {
		return 1
	}
	epoch, _ := l.trainer.Position()
	return float32(epoch) / float32(l.epochs)
}

// Cancel implements [job.Job].
func (l *Linear) Cancel() { *l = Linear{stage: finished} }

func (l *Linear) step() (done bool) {
	var more bool
	switch l.stage {
	case measuring:
		more = l.visitSome(l.measure)
	case gathering:
		more = l.visitSome(l.gather)
	case training:
		more = l.trainSome()
	case predicting:
		more = l.predictSome()
	default:
		return true
	}
	if !more {
		l.stage++
		l.next = 0
	}
	return false
}

// visitSome passes on the next few points of the sample.
func (l *Linear) visitSome(visit func(inputs []float32, label float32)) (more bool) {
	end := min(l.next+batchRows, len(l.sample))
	for _, i := range l.sample[l.next:end] {
		visit(l.run.Sample(i))
	}
	l.next = end
	return end < len(l.sample)
}

func (l *Linear) measure(inputs []float32, _ float32) {
	for i, input := range inputs {
		l.spreads[i].add(input)
	}
}

func (l *Linear) gather(inputs []float32, label float32) {
	l.standardize(l.standard, inputs)
	l.learnt.Add(l.standard, label)
}

// standardize brings each input to mean 0 and deviation 1, with which one rate suits every table.
func (l *Linear) standardize(dst, inputs []float32) {
	for i, input := range inputs {
		s := &l.spreads[i]
		dst[i] = 0
		if s.squares > 0 {
			dst[i] = float32((float64(input) - s.mean) / math.Sqrt(s.squares/s.count))
		}
	}
}

func (l *Linear) trainSome() (more bool) {
	if epoch, _ := l.trainer.Position(); epoch >= l.epochs || l.learnt.Len() == 0 {
		l.learnt = nil
		return false
	}
	batchWork := linearBatch * l.outcome.net.ParameterCount()
	l.trainer.Train(l.learnt, max(run.InstantWork/batchWork, 1))
	return true
}

func (l *Linear) predictSome() (more bool) {
	points := l.run.Data().Len()
	rows := min(batchRows, points-l.next)
	for row := range rows {
		inputs, _ := l.run.Sample(l.next + row)
		l.standardize(l.outcome.pass.Input(row), inputs)
	}
	l.outcome.pass.Run(rows)
	for row := range rows {
		l.predicted = append(l.predicted, l.outcome.predicted(row))
	}
	l.next += rows
	return l.next < points
}
