package analysis

import (
	"slices"

	"glassnet/internal/lab/run"
)

// experiment is a piece of evidence that takes some work to get.
type experiment interface {
	step()
	finished() bool
	progress() float32
}

// evidence holds the experiments on one setup of a run. Those that decide a code begin at its starting weights, so
// their results do not depend on when they are made, and hold until the next edit.
//
// Asking for one that is not finished gives no result, and makes it the wanted one, unless another is already.
type evidence struct {
	run    *run.Run
	wanted experiment

	trials     map[*proposal]*trial
	neighbours *neighbourCheck
	gradients  *gradientCheck
}

// has reports whether an experiment is finished.
func (e *evidence) has(x experiment) bool {
	if !x.finished() && e.wanted == nil {
		e.wanted = x
	}
	return x.finished()
}

// trialOf returns a proposal's finished trial, or nil.
func (e *evidence) trialOf(p *proposal) *trial {
	if e.trials[p] == nil {
		if e.wanted != nil {
			return nil // The wanted one may make this one needless.
		}
		if e.trials == nil {
			e.trials = map[*proposal]*trial{}
		}
		e.trials[p] = e.newTrial(p)
	}
	if !e.has(e.trials[p]) {
		return nil
	}
	return e.trials[p]
}

// inapplicable stands for the trial of a proposal that would change nothing.
var inapplicable = &trial{done: true, fit: noFit}

// newTrial shares the trial of another proposal that comes to the same.
func (e *evidence) newTrial(p *proposal) *trial {
	remedy, applies := p.remedyFor(e.run.Setup())
	if !applies {
		return inapplicable
	}
	for _, other := range e.trials {
		sameRemedy := other.remedy.Then == remedy.Then && slices.Equal(other.remedy.Changes, remedy.Changes)
		if sameRemedy && other.patient == p.patient && other != inapplicable {
			return other
		}
	}
	return &trial{remedy: remedy, patient: p.patient, original: e.run}
}

// fitOf returns how well a proposal did, or noFit while that is not known.
func (e *evidence) fitOf(p *proposal) fit {
	if tried := e.trialOf(p); tried != nil {
		return tried.fit
	}
	return noFit
}

// firstThatHelps returns the trial of the first proposal that clears a bar, or nil.
func (e *evidence) firstThatHelps(helps criterion, bar fit, proposals ...*proposal) *trial {
	for _, p := range proposals {
		tried := e.trialOf(p)
		if tried == nil || e.wanted != nil {
			return nil // The bar, or an earlier proposal, is not known yet.
		}
		if helps(tried.fit, bar, e.run.BaselineLoss()) {
			return tried
		}
	}
	return nil
}

func (e *evidence) gradientVanishes() bool {
	if e.gradients == nil {
		e.gradients = &gradientCheck{run: e.run}
	}
	return e.has(e.gradients) && e.gradients.vanishes()
}

func (e *evidence) noiseExplains(f fit) bool {
	if e.neighbours == nil {
		e.neighbours = newNeighbourCheck(e.run)
	}
	return e.has(e.neighbours) && e.neighbours.explains(f)
}
