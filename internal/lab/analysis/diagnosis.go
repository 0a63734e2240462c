package analysis

import (
	"math"
	"slices"

	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/sim"
)

// Code names a finding about a run.
type Code string

// The codes, in the order in which they are reported.
const (
	Diverged    Code = "diverged"
	NoGradient  Code = "no-gradient"
	Symmetric   Code = "symmetric"
	DeadNeurons Code = "dead-neurons"
	Saturated   Code = "saturated"
	Linear      Code = "linear"
	Overfitting Code = "overfitting"
	Stalled     Code = "stalled"
	Converged   Code = "converged"
)

// Finding says why a run is not learning, or that it has finished.
type Finding struct {
	Code    Code
	Neurons []run.Neuron // those concerned, if any

	sentence string // a key of the string table
	advice   *advice
	settings *scene.Settings // those of the run
}

// Sentence says the finding in one calm sentence.
func (f Finding) Sentence(language words.Language) string { return language.Get(f.sentence) }

// RemedyLabel says what [Finding.Remedy] does, short enough for a button.
func (f Finding) RemedyLabel(language words.Language) string { return language.Get(f.advice.label) }

// Remedy returns what helps. It allocates.
func (f Finding) Remedy() Remedy {
	return Remedy{Changes: f.advice.changes(f.settings), Then: f.advice.then}
}

// Diagnose returns what is wrong with a run, the likeliest cause first, or that it has converged.
// A healthy run that is still learning has no findings. It goes by the run's latest metrics.
func Diagnose(timeline *history.Timeline) []Finding { return new(Diagnoser).diagnose(timeline) }

// Diagnoser keeps the last diagnosis, and the room to make the next. Its zero value is ready.
type Diagnoser struct {
	run      *run.Run
	past     []history.Moment
	findings []Finding
	neurons  []run.Neuron
	activity [][]activity // by layer and neuron

	// What was last diagnosed.
	setup         *scene.Scene
	metricChanges int
	time          float64
}

// Findings is [Diagnose] for a screen that asks in every frame. It allocates nothing, and while the run is
// playing takes a fresh look only once that is cheap beside the training since the last.
func (d *Diagnoser) Findings(timeline *history.Timeline, playing bool) []Finding {
	const trainedPerExamined = 8
	r := timeline.Run()
	trained := math.Abs(r.Time()-d.time) * float64(r.TrainingSize())
	worthwhile := !playing || trained >= float64(trainedPerExamined*examinedPoints(r))
	if d.run != r || d.setup != r.Setup() || d.metricChanges != r.MetricChanges() && worthwhile {
		return d.diagnose(timeline)
	}
	return d.findings
}

// Shares of the loss that a constant answer would have, which the network has got rid of.
const (
	goodSkill = 0.7
	fairSkill = 0.5
)

func (d *Diagnoser) diagnose(timeline *history.Timeline) []Finding {
	d.run = timeline.Run()
	d.past = timeline.Past()
	d.setup = d.run.Setup()
	d.metricChanges = d.run.MetricChanges()
	d.time = d.run.Time()
	d.findings, d.neurons = d.findings[:0], d.neurons[:0]
	if d.run.Diverged() {
		d.report(Diverged, "diagnosis.diverged", restartGently)
		return d.findings
	}
	train := d.run.Metrics().Train
	if !train.HasLoss {
		return d.findings
	}
	baseline := d.run.BaselineLoss()
	if baseline == 0 {
		return d.findings // With one class or one value there is nothing to tell apart.
	}
	skill, trend := 1-train.Loss/baseline, d.trend()
	d.findNoGradient()
	d.findSymmetry()
	if len(d.findings) == 0 {
		d.examine()
		d.findDead(skill >= goodSkill, trend.flat(shortWait))
		d.findSaturated(skill >= goodSkill)
	}
	if d.isLinear() && !d.rateTooLow() && trend.flat(shortWait) && (train.HasAccuracy && train.Accuracy < 0.95 || !train.HasAccuracy && skill < goodSkill) {
		d.report(Linear, "diagnosis.linear", bend)
	}
	if d.overfits(baseline) {
		d.report(Overfitting, "diagnosis.overfitting", penalise)
	}
	switch {
	case len(d.findings) > 0:
	case trend.flat(longWait) && skill < fairSkill:
		d.reportStall()
	case trend.flat(longWait) || skill > 0.995 && d.run.Position() != run.Position{}:
		d.report(Converged, "diagnosis.converged", stop)
	}
	return d.findings
}

// report adds a finding, about the neurons noted since the one before.
func (d *Diagnoser) report(code Code, sentence string, advice *advice) {
	first := 0
	for _, earlier := range d.findings {
		first += len(earlier.Neurons)
	}
	d.findings = append(d.findings, Finding{
		Code: code, Neurons: slices.Clip(d.neurons[first:]), sentence: sentence, advice: advice, settings: d.run.Settings(),
	})
}

func (d *Diagnoser) isLinear() bool {
	return d.run.Settings().Activation == sim.Linear || len(d.run.Settings().Layers) == 0
}

func (d *Diagnoser) rateTooLow() bool {
	return d.run.Settings().Rate < usualRate(d.run.Settings().Optimizer)/30
}

func (d *Diagnoser) rateTooHigh() bool {
	return d.run.Settings().Rate > usualRate(d.run.Settings().Optimizer)*5
}

func (d *Diagnoser) penalised() bool {
	return d.run.Settings().Penalty != sim.NoPenalty && d.run.Settings().PenaltyRate >= 0.01
}

func (d *Diagnoser) reportStall() {
	switch {
	case d.penalised():
		d.report(Stalled, "diagnosis.stalled.penalty", dropPenalty)
	case d.rateTooLow():
		d.report(Stalled, "diagnosis.stalled.low-rate", useUsualRate)
	case d.rateTooHigh():
		d.report(Stalled, "diagnosis.stalled.high-rate", restartGently)
	default:
		d.report(Stalled, "diagnosis.stalled", useBest)
	}
}

// overfits reports whether the held-out points do much worse than the rest, and worse than they once did.
func (d *Diagnoser) overfits(baseline float64) bool {
	const fewestTestPoints = 10
	train, test := d.run.Metrics().Train, d.run.Metrics().Test
	if !test.HasLoss || d.run.Data().Len()-d.run.TrainingSize() < fewestTestPoints || test.Loss < 2*train.Loss || test.Loss < 0.3*baseline {
		return false
	}
	if train.HasAccuracy && train.Accuracy-test.Accuracy < 0.12 {
		return false
	}
	best := math.Inf(1)
	for _, moment := range d.past {
		if moment.Metrics.Test.HasLoss {
			best = min(best, moment.Metrics.Test.Loss)
		}
	}
	openedTrained := d.past[0].At.Epoch > 0
	return openedTrained || test.Loss > 1.25*best
}

// trend compares the later half of the training since the last change with the earlier half.
type trend struct {
	epochs, steps  float64
	earlier, later float64 // the lowest loss in each half
}

// wait is how much training a verdict needs.
type wait struct{ epochs, steps, fall float64 }

var (
	shortWait = wait{epochs: 8, steps: 200, fall: 0.02}
	longWait  = wait{epochs: 40, steps: 1000, fall: 0.01}
)

func (t trend) flat(w wait) bool {
	return t.epochs >= w.epochs && t.steps >= w.steps && t.later > t.earlier*(1-w.fall)
}

func (d *Diagnoser) trend() trend {
	past := d.past
	first := len(past) - 1
	for first > 0 && past[first].Change == "" {
		first--
	}
	t := trend{epochs: d.run.Time() - past[first].Time, earlier: math.Inf(1), later: d.run.Metrics().Train.Loss}
	t.steps = t.epochs * math.Ceil(float64(d.run.TrainingSize())/float64(d.run.Settings().Batch))
	for _, moment := range past[first:] {
		switch {
		case !moment.Metrics.Train.HasLoss:
		case moment.Time-past[first].Time <= t.epochs/2:
			t.earlier = min(t.earlier, moment.Metrics.Train.Loss)
		default:
			t.later = min(t.later, moment.Metrics.Train.Loss)
		}
	}
	return t
}
