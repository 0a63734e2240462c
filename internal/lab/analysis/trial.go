package analysis

import (
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// How long a trial trains. Work is counted as [run.Run.Cost] does.
const (
	// It takes so many steps, and so many points if that is more,
	trialSteps  = 5000
	trialPoints = 50_000
	// or if it is patient so many times that,
	patience = 4
	// but does no more than this work,
	usualTrialWork = 60_000_000
	// unless that would leave it fewer than these points.
	fewestTrialPoints = 2000
	// A network for which even those are too much gets no trial.
	mostTrialWork = 2_000_000_000
	// Nor does a change that would encode more than so many numbers anew, since that cannot be sliced.
	mostEncodedNumbers = 1_000_000
)

// A trial is scored three times toward its end, a tenth of it apart, so that one lucky step does not decide.
const (
	trialParts       = 10
	scoredParts      = 3
	mostScoredPoints = 1000
)

// trial tries a remedy on a copy of a run. Its steps are all short, and the same whenever they are taken.
type trial struct {
	remedy  Remedy
	patient bool
	label   remedyLabel
	done    bool
	fit     fit // once it is done
	points  int // how many it trains on

	original *run.Run
	scene    *scene.Scene // the copy is to go on from
	copy     *run.Run
	opened   bool

	part      int // the tenth that is being trained or scored
	trained   int
	nextScore int // the next point to score in this part
	tally     fitTally
}

func (t *trial) step() {
	switch {
	case t.scene == nil:
		t.applyRemedy()
	case t.copy == nil:
		t.copy = t.original.Copy()
	case !t.opened:
		t.open()
	case run.EncodeSome(t.copy):
	case t.copy.Diverged():
		t.finish(noFit)
	case t.trained < t.points*(t.part+1)/trialParts:
		left := t.points*(t.part+1)/trialParts - t.trained
		// An epoch may end with no points, if some were erased.
		t.trained += max(t.copy.Train(min(left, t.copy.PointsIn(run.InstantWork)), run.Never), 1)
	case t.part >= trialParts-scoredParts && t.nextScore < t.copy.Data().Len():
		t.scoreSome()
	case t.part < trialParts-1:
		t.part++
		t.nextScore = 0
	default:
		t.finish(t.tally.mean(t.copy))
	}
}

func (t *trial) applyRemedy() {
	if t.original.Cost() > mostTrialWork/fewestTrialPoints {
		t.finish(noFit)
		return
	}
	before := t.original.Scene()
	after, label, err := t.remedy.on(before)
	if err != nil || encodesTooMuch(before, after) {
		t.finish(noFit) // A setting has passed its limit, so this is no remedy.
		return
	}
	after.Settings.Patience = 0 // A trial asks what training can reach, so it never goes back.
	t.scene = after
	t.label = label
}

func encodesTooMuch(before, after *scene.Scene) bool {
	sameInputs := before.Settings.Scale == after.Settings.Scale && len(before.Settings.Features) == len(after.Settings.Features)
	return !sameInputs && len(after.Data.Inputs) > mostEncodedNumbers
}

func (t *trial) open() {
	t.copy.Open(t.scene)
	t.opened = true
	batch := min(t.scene.Settings.Batch, t.copy.TrainingSize())
	wanted := max(trialSteps*batch, trialPoints)
	if t.patient {
		wanted *= patience
	}
	t.points = max(min(wanted, usualTrialWork/t.copy.Cost()), fewestTrialPoints)
}

func (t *trial) scoreSome() {
	stride := sampleStride(t.copy.Data().Len(), mostScoredPoints)
	end := min(t.nextScore+stride*t.copy.PointsIn(run.InstantWork), t.copy.Data().Len())
	t.copy.Score(run.Span{From: t.nextScore, To: end, Stride: stride}, func(verdict run.Verdict) {
		t.tally.addVerdict(t.copy, verdict)
	})
	t.nextScore = end
}

// finish keeps the result, and lets go of the copy.
func (t *trial) finish(result fit) {
	*t = trial{remedy: t.remedy, patient: t.patient, label: t.label, done: true, fit: result, points: t.points}
}

func (t *trial) finished() bool    { return t.done }
func (t *trial) progress() float32 { return float32(t.part) / trialParts }

// sampleStride returns how far apart to pick points, so as to have at most so many. Classes often take turns,
// so it has no small factor.
func sampleStride(points, most int) int {
	stride := max((points+most-1)/most, 1)
	for stride%2 == 0 || stride%3 == 0 || stride%5 == 0 {
		stride++
	}
	return stride
}
