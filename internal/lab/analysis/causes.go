package analysis

import "glassnet/sim"

// This file names the cause of a poor fit. A symptom only raises a suspicion. The claim is made if putting that one
// thing right clearly helps a copy of the run, when trying again without the change does not.

// A rate is suspected from so many times the usual one.
const (
	highRate = 3
	lowRate  = 0.2
)

// deepLayers is how many hidden layers it takes for a gradient to vanish.
const deepLayers = 3

// bar is what a trial has to beat: the run itself, and a trial that changes nothing.
func (d *Diagnoser) bar() fit { return d.symptoms.trend.usual.better(d.evidence.fitOf(startAgain)) }

// claim returns a finding if one of the proposals helps, and else none.
func (d *Diagnoser) claim(finding Finding, proposals ...*proposal) Finding {
	finding.helped = d.evidence.firstThatHelps(learnsMore, d.bar(), proposals...)
	if finding.helped == nil {
		return Finding{}
	}
	return finding
}

// causeFinders are asked in this order, until one finds something. The plainest explanations come first.
var causeFinders = [...]func(*Diagnoser) Finding{
	(*Diagnoser).findRateTooLow,
	(*Diagnoser).findPenaltyTooStrong,
	(*Diagnoser).findDropoutTooStrong,
	(*Diagnoser).findBrokenShares,
	(*Diagnoser).findInputsTooLarge,
	(*Diagnoser).findDeadNeurons,
	(*Diagnoser).findVanishing,
	(*Diagnoser).findJitter,
	(*Diagnoser).findLimit,
}

func (d *Diagnoser) findCause() Finding {
	if !d.symptoms.sluggish() || d.isOnCourse() {
		return Finding{}
	}
	for _, find := range causeFinders {
		if cause := find(d); cause.Code != "" {
			return cause
		}
	}
	return Finding{}
}

// isOnCourse reports whether these settings fit the points in a trial, and the run has not had that long yet.
func (d *Diagnoser) isOnCourse() bool {
	unchanged := d.evidence.trialOf(startAgain)
	return unchanged != nil && d.symptoms.skillOf(unchanged.fit) >= goodSkill && !d.hasOutlasted(unchanged)
}

// isOnAPlateau reports whether these settings go on to do clearly better, in a trial that is longer than the run has been.
func (d *Diagnoser) isOnAPlateau() bool {
	longer := d.evidence.firstThatHelps(learnsMore, d.symptoms.trend.usual, persist)
	return longer != nil && !d.hasOutlasted(longer)
}

func (d *Diagnoser) hasOutlasted(t *trial) bool { return d.symptoms.trend.points >= float64(t.points) }

var rateTooHigh = Finding{Code: RateTooHigh, sentence: "diagnosis.rate-too-high"}

func (d *Diagnoser) findRateTooHigh() Finding {
	s := &d.symptoms
	if s.timesUsualRate() < highRate || !s.wrecked() && !s.sluggish() {
		return Finding{}
	}
	return d.claim(rateTooHigh, lowerRate, farLowerRate)
}

// findJitter is for a rate that is too high only for these points or this batch.
func (d *Diagnoser) findJitter() Finding {
	s := &d.symptoms
	if !s.trend.slow(longWait) || !s.trend.jitters() {
		return Finding{}
	}
	return d.claim(rateTooHigh, lowerRate, farLowerRate)
}

func (d *Diagnoser) findRateTooLow() Finding {
	if d.symptoms.timesUsualRate() > lowRate {
		return Finding{}
	}
	return d.claim(Finding{Code: RateTooLow, sentence: "diagnosis.rate-too-low"}, higherRate)
}

func (d *Diagnoser) findPenaltyTooStrong() Finding {
	if !d.symptoms.penalised() || !d.symptoms.trend.slow(longWait) {
		return Finding{}
	}
	return d.claim(Finding{Code: Stalled, sentence: "diagnosis.stalled.penalty"}, dropPenalty)
}

func (d *Diagnoser) findDropoutTooStrong() Finding {
	if d.symptoms.settings.Dropout == 0 || !d.symptoms.trend.slow(longWait) {
		return Finding{}
	}
	return d.claim(Finding{Code: Stalled, sentence: "diagnosis.stalled.dropout"}, keepNeurons)
}

func (d *Diagnoser) findBrokenShares() Finding {
	if d.symptoms.settings.Rule != sim.Proportional || !d.symptoms.trend.slow(longWait) {
		return Finding{}
	}
	return d.claim(Finding{Code: Stalled, sentence: "diagnosis.stalled.rule"}, useChainRule)
}

func (d *Diagnoser) findInputsTooLarge() Finding {
	if !d.symptoms.hasManySaturated() {
		return Finding{}
	}
	return d.claim(d.saturated(), scaleInputs)
}

func (d *Diagnoser) findDeadNeurons() Finding {
	if !d.symptoms.hasManyDead() {
		return Finding{}
	}
	return d.claim(d.deadNeurons(), useLeakyReLU)
}

func (d *Diagnoser) findVanishing() Finding {
	s := &d.symptoms
	stuckAndDeep := s.skill() < fairSkill && len(s.settings.Layers) >= deepLayers
	if !stuckAndDeep || !d.evidence.gradientVanishes() {
		return Finding{}
	}
	vanishing := Finding{Code: Vanishing, sentence: "diagnosis.vanishing"}
	if s.settings.Activation == sim.Sigmoid {
		return d.claim(vanishing, useTanh)
	}
	return d.claim(vanishing, drawHe)
}

// sameSizeProposals are all that might help a network without making it larger.
var sameSizeProposals = [...]*proposal{useChainRule, useBiases, useBothAxes, scaleInputs, dropDecay, drawAgain, useAdam}

// findLimit asks what holds a run back when nothing is amiss: its training, its size, or the points themselves.
func (d *Diagnoser) findLimit() Finding {
	s := &d.symptoms
	// A linear network has only one minimum, so less waiting shows where it will end.
	if !s.trend.slow(longWait) && !isLinear(s.settings) {
		return Finding{}
	}
	if d.isOnAPlateau() {
		return Finding{}
	}
	sameSize, bar := d.bestOfTheSameSize()
	if s.skillOf(bar) < enoughSkill || isLinear(s.settings) && s.skillOf(bar) < goodSkill {
		if larger := d.evidence.firstThatHelps(answersBetter, bar, grow, growWithAdam); larger != nil {
			if isLinear(s.settings) {
				return Finding{Code: Linear, sentence: "diagnosis.linear", helped: larger}
			}
			return Finding{Code: TooSmall, sentence: "diagnosis.too-small", helped: larger}
		}
	}
	if sameSize != nil {
		return d.stallHelpedBy(sameSize)
	}
	if best := d.evidence.firstThatHelps(answersBetter, bar, bestEffort); best != nil {
		return d.stallHelpedBy(best)
	}
	return d.findNoise()
}

// bestOfTheSameSize returns the trial that helps most, or nil, and the best fit that this size is known to reach.
func (d *Diagnoser) bestOfTheSameSize() (best *trial, bar fit) {
	s := &d.symptoms
	bar = d.bar()
	// Where the same settings do better from the start, the trouble lies in what the run has been through.
	if again := d.evidence.firstThatHelps(learnsMore, s.trend.usual, startAgain); again != nil && d.hasOutlasted(again) {
		best = again
	}
	reached := bar
	for _, p := range sameSizeProposals {
		if s.skillOf(bar) >= goodSkill {
			break
		}
		if helped := d.evidence.firstThatHelps(learnsMore, bar, p); helped != nil {
			best = helped
			bar = bar.better(helped.fit)
		}
		reached.train = min(reached.train, d.evidence.fitOf(p).train)
	}
	bar.train = reached.train
	return best, bar
}

// mostChanges is how many a remedy may make, and still be named in full on a button.
const mostChanges = 4

// stallHelpedBy says nothing of a run that is only slower than it might be.
func (d *Diagnoser) stallHelpedBy(helped *trial) Finding {
	s := &d.symptoms
	unchanged := d.evidence.trialOf(startAgain)
	longPoor := s.skill() < fairSkill && unchanged != nil && d.hasOutlasted(unchanged)
	if !s.trend.flat() && !longPoor {
		return Finding{}
	}
	stall := Finding{Code: Stalled, sentence: "diagnosis.stalled"}
	if s.skill() >= fairSkill {
		stall.sentence = "diagnosis.stalled.fair" // Most has been learnt.
	}
	if len(helped.label.changes) <= mostChanges {
		stall.helped = helped
	}
	return stall
}

// findNoise needs two witnesses: a large network that does no better, and neighbours that disagree.
func (d *Diagnoser) findNoise() Finding {
	const fairAttempt = 1.1 // A trial that ends further above the run's loss was too short to show anything.
	s := &d.symptoms
	if s.run.Data().HasImages() || !s.trend.slow(longWait) {
		return Finding{}
	}
	usual := s.trend.usual
	if d.evidence.fitOf(bestEffort).train > fairAttempt*usual.train || !d.evidence.noiseExplains(usual) {
		return Finding{}
	}
	return Finding{Code: Noisy, sentence: "diagnosis.noisy"}
}
