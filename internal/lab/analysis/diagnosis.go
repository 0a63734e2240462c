package analysis

import (
	"cmp"
	"math"
	"slices"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// Diagnoser says why a run is not learning, or that it has converged. As a Job, it makes the experiments that its
// claims and remedies need, each once between two edits. A run that is learning well needs none.
// Its zero value is ready.
type Diagnoser struct {
	timeline *history.Timeline
	symptoms symptoms
	evidence evidence
	findings []Finding
	// codesKnown is false while a wanted experiment could change the codes, and not just a remedy.
	codesKnown bool

	// What was last looked at.
	setup         *scene.Scene
	metricChanges int
	time          float64
}

var _ job.Job = (*Diagnoser)(nil)

// Follow is for a screen, which calls it before Advance in every frame. While the run is playing, it takes a fresh
// look only once that is cheap beside the training since the last. It allocates only to set up an experiment.
func (d *Diagnoser) Follow(timeline *history.Timeline, playing bool) {
	const trainedPerExamined = 8
	r := timeline.Run()
	trained := math.Abs(r.Time()-d.time) * float64(r.TrainingSize())
	worthwhile := !playing || r.Diverged() || trained >= float64(trainedPerExamined*examinedPoints(r))
	edited := timeline != d.timeline || r.Setup() != d.setup
	if edited || worthwhile && r.MetricChanges() != d.metricChanges {
		d.look(timeline)
	}
}

// Findings returns what is known so far, the cause first. It holds until the next call of another method.
func (d *Diagnoser) Findings() []Finding { return d.findings }

// Settle returns the findings for the run's latest metrics, after any experiments that their codes need. They may
// lack remedies. The codes do not depend on what was asked of the Diagnoser before.
func (d *Diagnoser) Settle(timeline *history.Timeline) []Finding {
	d.look(timeline)
	for !d.codesKnown {
		d.step()
	}
	return d.findings
}

// SettleFor does some of the work of [Diagnoser.Settle], and reports whether that has nothing long left to do.
func (d *Diagnoser) SettleFor(timeline *history.Timeline, budget time.Duration) (settled bool) {
	d.Follow(timeline, false)
	return d.codesKnown || job.Repeat(budget, func() (done bool) { return d.step() || d.codesKnown })
}

// Advance works on the experiments that are wanted, and reports whether none is left.
func (d *Diagnoser) Advance(budget time.Duration) (done bool) {
	if d.evidence.wanted == nil {
		return true
	}
	if d.timeline.Run().Setup() != d.setup {
		d.look(d.timeline)
	}
	return job.Repeat(budget, d.step)
}

func (d *Diagnoser) step() (done bool) {
	if wanted := d.evidence.wanted; wanted != nil {
		wanted.step()
		if wanted.finished() {
			d.look(d.timeline)
		}
	}
	return d.evidence.wanted == nil
}

// Progress returns the share of the present experiment that is done. How many will follow depends on its result.
func (d *Diagnoser) Progress() float32 {
	if d.evidence.wanted == nil {
		return 1
	}
	return d.evidence.wanted.progress()
}

// Cancel forgets the findings and every experiment.
func (d *Diagnoser) Cancel() { *d = Diagnoser{} }

// look works the findings out anew, from the run as it is and the evidence so far.
func (d *Diagnoser) look(timeline *history.Timeline) {
	r := timeline.Run()
	if timeline != d.timeline || r.Setup() != d.setup {
		d.evidence = evidence{run: r}
	}
	d.timeline = timeline
	d.setup = r.Setup()
	d.metricChanges = r.MetricChanges()
	d.time = r.Time()
	d.symptoms.run = r
	d.symptoms.settings = r.Settings()
	d.evidence.wanted = nil
	d.findings = d.findings[:0]

	switch {
	case r.Diverged():
		d.explainDivergence()
	case r.Metrics().Train.HasLoss && r.BaselineLoss() > 0: // With one class or one value there is nothing to tell apart.
		d.symptoms.observe(timeline)
		d.explainSymptoms()
	}
	d.codesKnown = d.evidence.wanted == nil
	if len(d.findings) > 0 && d.findings[0].helped == nil {
		d.findings[0].helped = d.findRemedy(d.findings[0].Code)
	}
}

func (d *Diagnoser) report(finding Finding) { d.findings = append(d.findings, finding) }

func (d *Diagnoser) explainDivergence() {
	// A usual rate is to blame only if it fails again from the start.
	bar := noFit
	if d.symptoms.timesUsualRate() <= 1 {
		bar = d.evidence.fitOf(startAgain)
	}
	cause := rateTooHigh
	cause.helped = d.evidence.firstThatHelps(learnsMore, bar, lowerRate, farLowerRate)
	if cause.helped == nil {
		d.report(Finding{Code: Diverged, sentence: "diagnosis.diverged"})
		return
	}
	d.report(Finding{Code: Diverged, sentence: "diagnosis.diverged.rate", helped: cause.helped})
	d.report(cause)
}

func (d *Diagnoser) explainSymptoms() {
	s := &d.symptoms
	d.reportFrozenNeurons()
	if len(d.findings) == 0 && !s.fitsWell() {
		d.explainPoorFit()
	}
	if s.overfits {
		d.report(Finding{Code: Overfitting, sentence: "diagnosis.overfitting"})
	}
	if d.evidence.wanted == nil {
		d.reportEnd()
	}
}

// reportFrozenNeurons reports what the weights alone prove.
func (d *Diagnoser) reportFrozenNeurons() {
	neurons := &d.symptoms.neurons
	if neurons.stepped.share > 0 {
		d.report(Finding{Code: NoGradient, Neurons: neurons.stepped.neurons, sentence: "diagnosis.no-gradient.step"})
	} else if d.symptoms.hasZeroLayer() {
		d.report(Finding{Code: NoGradient, Neurons: neurons.unconnected.neurons, sentence: "diagnosis.no-gradient.zero"})
	}
	// Dropout treats twins differently, and so parts them.
	if neurons.twins.share > 0 && d.symptoms.settings.Dropout == 0 {
		d.report(Finding{Code: Symmetric, Neurons: neurons.twins.neurons, sentence: "diagnosis.symmetric"})
	}
}

func (d *Diagnoser) explainPoorFit() {
	s := &d.symptoms
	cause := d.findRateTooHigh()
	switch {
	case d.evidence.wanted != nil:
		return
	case cause.Code != "":
		d.report(cause)
		d.reportHarmToNeurons(cause.helped)
	case s.neurons.dead.share == 1:
		d.report(d.deadNeurons())
	case s.hasManySaturated() && s.settings.Init == sim.Large:
		d.report(d.saturated())
	case !s.overfits:
		cause = d.findCause()
		if cause.Code != "" && d.evidence.wanted == nil {
			d.report(cause)
		}
	}
}

// reportHarmToNeurons follows a rate that is too high with what it has done.
func (d *Diagnoser) reportHarmToNeurons(lowerRate *trial) {
	var harm Finding
	switch {
	case d.symptoms.hasManyDead():
		harm = d.deadNeurons()
	case d.symptoms.hasManySaturated():
		harm = d.saturated()
	default:
		return
	}
	harm.helped = lowerRate
	d.findings[0].Neurons = harm.Neurons
	d.report(harm)
}

func (d *Diagnoser) deadNeurons() Finding {
	return Finding{Code: DeadNeurons, Neurons: d.symptoms.neurons.dead.neurons, sentence: "diagnosis.dead-neurons"}
}

func (d *Diagnoser) saturated() Finding {
	return Finding{Code: Saturated, Neurons: d.symptoms.neurons.saturated.neurons, sentence: "diagnosis.saturated"}
}

// causesOfStalls are followed by Stalled, once the loss is flat and high.
var causesOfStalls = []Code{RateTooHigh, RateTooLow, Vanishing, TooSmall}

// reportEnd says how a run whose loss has stopped falling has ended.
func (d *Diagnoser) reportEnd() {
	s := &d.symptoms
	var cause Code
	if len(d.findings) > 0 {
		cause = d.findings[len(d.findings)-1].Code
	}
	stalled := s.trend.flat() && s.skill() < fairSkill && cause != Noisy
	perfect := s.skill() > perfectSkill && s.run.Position() != run.Position{}
	switch {
	case cause == "" && s.trend.flat() && !s.fitsWell() && (d.isOnCourse() || d.isOnAPlateau()):
		// It has not ended.
	case d.evidence.wanted != nil:
		// That is not known yet.
	case stalled && (cause == "" || slices.Contains(causesOfStalls, cause)):
		d.report(Finding{Code: Stalled, sentence: "diagnosis.stalled"})
	case (s.trend.flat() || perfect) && (cause == "" || cause == Noisy):
		d.report(Finding{Code: Converged, sentence: "diagnosis.converged"})
	}
}

// findRemedy is for a finding that needed no trial to be made. Its remedy must beat going on from the present weights.
func (d *Diagnoser) findRemedy(code Code) *trial {
	e := &d.evidence
	switch code {
	case Diverged:
		return e.firstThatHelps(learnsMore, noFit, useChainRule, scaleInputs, drawNormal, drawAgain, drawForTanh)
	case NoGradient, Symmetric, DeadNeurons, Saturated:
		bar := d.symptoms.trend.usual.better(e.fitOf(carryOn))
		return e.firstThatHelps(learnsMore, bar, d.proposalsForNeurons(code)...)
	case Overfitting:
		bar := d.symptoms.trend.usual.better(e.fitOf(carryOn))
		mild := e.firstThatHelps(generalisesBetter, bar, addPenalty)
		strong := e.firstThatHelps(generalisesBetter, bar.better(e.fitOf(addPenalty)), addMuchPenalty)
		return cmp.Or(strong, mild)
	}
	return nil
}

var (
	forSteps     = []*proposal{useTanh, drawForTanh}
	forDead      = []*proposal{useLeakyReLU, drawAgain, drawHe, drawForTanh}
	forPruned    = []*proposal{dropPenalty, drawNormal, drawAgain, drawForTanh}
	forBadStarts = []*proposal{drawNormal, drawAgain, drawForTanh}
)

func (d *Diagnoser) proposalsForNeurons(code Code) []*proposal {
	switch {
	case d.symptoms.settings.Activation == sim.Step:
		return forSteps
	case code == DeadNeurons:
		return forDead
	case code == NoGradient:
		return forPruned
	}
	return forBadStarts
}
