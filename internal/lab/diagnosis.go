package lab

import (
	"math"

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
	Neurons []Neuron // those concerned, if any

	sentence string // a key of the string table
	remedy   *remedy
}

// Sentence says the finding in one calm sentence.
func (f Finding) Sentence() string { return words.Get(f.sentence) }

// RemedyLabel says what [Finding.Remedy] does, short enough for a button.
func (f Finding) RemedyLabel() string { return words.Get(f.remedy.label) }

// Remedy returns the command that helps, which is one undo step.
func (f Finding) Remedy() Command { return f.remedy }

// doctor keeps the last diagnosis, and the room to make the next.
type doctor struct {
	findings []Finding
	neurons  []Neuron
	activity [][]activity // by layer and neuron

	setup, metrics int // the revisions last diagnosed
	trained        int
}

// Diagnosis returns what is wrong with the run, the likeliest cause first, or that it has converged.
// A healthy run that is still learning has no findings. Nothing is worked out unless this is called.
func (l *Lab) Diagnosis() []Finding {
	d := &l.doctor
	// During training a fresh look is taken only once it is cheap beside the training since the last.
	worthwhile := l.pace.mode == paused || l.trained < d.trained || l.trained-d.trained >= 8*l.examinedPoints()
	if d.setup != l.revisions.Settings || d.metrics != l.revisions.Metrics && worthwhile {
		return l.diagnose()
	}
	return d.findings
}

// Shares of the loss that a constant answer would have, which the network has got rid of.
const (
	goodSkill = 0.7
	fairSkill = 0.5
)

func (l *Lab) diagnose() []Finding {
	d := &l.doctor
	d.setup, d.metrics, d.trained = l.revisions.Settings, l.revisions.Metrics, l.trained
	d.findings, d.neurons = d.findings[:0], d.neurons[:0]
	if l.Diverged() {
		d.report(Diverged, "diagnosis.diverged", restartGently)
		return d.findings
	}
	train := l.Metrics().Train
	if !train.HasLoss {
		return d.findings
	}
	baseline := l.samples.baseline()
	if baseline == 0 {
		return d.findings // With one class or one value there is nothing to tell apart.
	}
	skill, trend := 1-train.Loss/baseline, l.trend()
	l.findNoGradient()
	l.findSymmetry()
	if len(d.findings) == 0 {
		l.examine()
		l.findDead(skill >= goodSkill, trend.flat(shortWait))
		l.findSaturated(skill >= goodSkill)
	}
	if l.isLinear() && !l.rateTooLow() && trend.flat(shortWait) && (train.HasAccuracy && train.Accuracy < 0.95 || !train.HasAccuracy && skill < goodSkill) {
		d.report(Linear, "diagnosis.linear", bend)
	}
	if l.overfits(baseline) {
		d.report(Overfitting, "diagnosis.overfitting", penalise)
	}
	switch {
	case len(d.findings) > 0:
	case trend.flat(longWait) && skill < fairSkill:
		l.reportStall()
	case trend.flat(longWait) || skill > 0.995 && l.Position() != Position{}:
		d.report(Converged, "diagnosis.converged", stop)
	}
	return d.findings
}

// report adds a finding, about the neurons noted since the one before.
func (d *doctor) report(code Code, sentence string, remedy *remedy) {
	first := 0
	for _, earlier := range d.findings {
		first += len(earlier.Neurons)
	}
	d.findings = append(d.findings, Finding{code, d.neurons[first:len(d.neurons):len(d.neurons)], sentence, remedy})
}

func (l *Lab) isLinear() bool {
	return l.settings.Activation == sim.Linear || len(l.settings.Layers) == 0
}

func (l *Lab) rateTooLow() bool { return l.settings.Rate < usualRate(l.settings.Optimizer)/30 }

func (l *Lab) rateTooHigh() bool { return l.settings.Rate > usualRate(l.settings.Optimizer)*5 }

func (l *Lab) penalised() bool {
	return l.settings.Penalty != sim.NoPenalty && l.settings.PenaltyRate >= 0.01
}

func (l *Lab) reportStall() {
	switch d := &l.doctor; {
	case l.penalised():
		d.report(Stalled, "diagnosis.stalled.penalty", dropPenalty)
	case l.rateTooLow():
		d.report(Stalled, "diagnosis.stalled.low-rate", useUsualRate)
	case l.rateTooHigh():
		d.report(Stalled, "diagnosis.stalled.high-rate", restartGently)
	default:
		d.report(Stalled, "diagnosis.stalled", useBest)
	}
}

// overfits reports whether the held-out points do much worse than the rest, and worse than they once did.
func (l *Lab) overfits(baseline float64) bool {
	const fewestTestPoints = 10
	train, test := l.Metrics().Train, l.Metrics().Test
	if !test.HasLoss || l.Data().Len()-l.TrainingSize() < fewestTestPoints || test.Loss < 2*train.Loss || test.Loss < 0.3*baseline {
		return false
	}
	if train.HasAccuracy && train.Accuracy-test.Accuracy < 0.12 {
		return false
	}
	best := math.Inf(1)
	for _, moment := range l.Past() {
		if moment.Test.HasLoss {
			best = min(best, moment.Test.Loss)
		}
	}
	openedTrained := l.Past()[0].At.Epoch > 0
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

func (l *Lab) trend() trend {
	past := l.Past()
	first := len(past) - 1
	for first > 0 && past[first].Change == "" {
		first--
	}
	t := trend{epochs: l.Time() - past[first].Time, earlier: math.Inf(1), later: l.Metrics().Train.Loss}
	t.steps = t.epochs * math.Ceil(float64(l.TrainingSize())/float64(l.settings.Batch))
	for _, moment := range past[first:] {
		switch {
		case !moment.Train.HasLoss:
		case moment.Time-past[first].Time <= t.epochs/2:
			t.earlier = min(t.earlier, moment.Train.Loss)
		default:
			t.later = min(t.later, moment.Train.Loss)
		}
	}
	return t
}
