package gradients

import (
	"slices"
	"sort"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
)

// mostRetraced is the work that may go into training a past again whose states are not held, as after opening a file.
const mostRetraced = 2e10

// A long epoch has few moments, so while the samples are few each present is kept too, until they are many.
const fewSamples, manySamples = 64, 256

// Sample is the layers' sizes at one moment.
type Sample struct {
	Time  float64
	Sizes []Size // nil where there was nothing to train on

	at      run.Position
	lineage history.Lineage
}

// Tracker follows a timeline: it surveys the present, and measures each moment of the past once. Its zero value is ready.
type Tracker struct {
	timeline *history.Timeline
	meter    meter
	surveyor surveyor

	samples []Sample // in order
	present Sample
	survey  *Survey
	changes int

	past     *run.Run          // a copy, for going to the states that are held
	retracer *history.Timeline // a copy that is being trained again, or nil
	retraced Sample            // tells which past that is of
}

// Survey returns that of the present as last looked at, or nil where there is nothing to train on.
func (t *Tracker) Survey() *Survey { return t.survey }

// Changes returns a counter that rises whenever the survey or the samples change.
func (t *Tracker) Changes() int { return t.changes }

// Samples yields those up to the present as last looked at, oldest first.
func (t *Tracker) Samples(yield func(Sample) bool) {
	for _, sample := range t.samples {
		if !sample.at.Before(t.present.at) {
			break
		}
		if !yield(sample) {
			return
		}
	}
	yield(t.present)
}

// Look surveys a timeline's present, and forgets what is no longer of its past.
func (t *Tracker) Look(timeline *history.Timeline) {
	t.timeline = timeline
	t.present = t.sampleOf(timeline.Run())
	t.survey = nil
	if t.present.Sizes != nil {
		t.survey = t.surveyor.survey(timeline.Run(), t.present.Sizes)
	}
	crowded := len(t.samples) > manySamples
	t.samples = slices.DeleteFunc(t.samples, func(sample Sample) bool {
		return !t.leadsHere(sample) || crowded && !timeline.HasMoment(sample.at)
	})
	if _, found := t.find(t.present.at); !found && len(t.samples) < fewSamples {
		t.add(t.present)
	}
	t.changes++
}

func (t *Tracker) leadsHere(sample Sample) bool {
	return sample.lineage == t.timeline.LineageAt(sample.at)
}

func (t *Tracker) sampleOf(r *run.Run) Sample {
	at := r.Position()
	return Sample{Time: r.Time(), Sizes: t.meter.measure(r), at: at, lineage: t.timeline.LineageAt(at)}
}

// Advance measures the past for about as long as the budget, and reports whether all of it that can be is known.
// It needs a Look first. Only a patient call trains anything again.
func (t *Tracker) Advance(budget time.Duration, patient bool) (done bool) {
	return job.Repeat(budget, func() bool {
		return !t.measureHeldState() && (!patient || !t.retraceSome())
	})
}

// find returns the place among the samples for a position, and whether one is there.
func (t *Tracker) find(at run.Position) (index int, found bool) {
	index = sort.Search(len(t.samples), func(i int) bool { return !t.samples[i].at.Before(at) })
	return index, index < len(t.samples) && t.samples[index].at == at
}

func (t *Tracker) lacks(at run.Position) bool {
	_, found := t.find(at)
	return !found && at.Before(t.present.at)
}

func (t *Tracker) add(sample Sample) {
	index, _ := t.find(sample.at)
	t.samples = slices.Insert(t.samples, index, sample)
	t.changes++
}

// measureHeldState measures one that the timeline holds, and reports whether any was lacking.
func (t *Tracker) measureHeldState() (measured bool) {
	for state := range t.timeline.PastStates {
		if !t.lacks(state.Position()) {
			continue
		}
		if t.past == nil {
			t.past = t.timeline.Run().Copy()
		}
		t.past.Restore(state, run.Metrics{})
		t.add(t.sampleOf(t.past))
		return true
	}
	return false
}

// retraceSome trains a copy toward the first moment that is lacking, and reports whether there is one within reach.
func (t *Tracker) retraceSome() (more bool) {
	past, live := t.timeline.Past(), t.timeline.Run()
	next := slices.IndexFunc(past, func(moment history.Moment) bool { return t.lacks(moment.At) })
	work := (live.Time() - past[0].Time) * float64(live.TrainingSize()) * float64(live.Cost())
	if next < 0 || work > mostRetraced || live.TrainingSize() == 0 {
		t.retracer = nil
		return false
	}
	goal := past[next].At
	if t.retracer == nil || !t.leadsHere(t.retraced) || t.retraced.at.Before(goal) || goal.Before(t.retracer.Run().Position()) {
		t.retracer = history.New(t.timeline.Scene())
		t.retracer.Seek(goal)
		t.retraced = Sample{at: live.Position(), lineage: t.timeline.LineageAt(live.Position())}
	}
	switch r := t.retracer.Run(); {
	case r.Position() == goal:
		t.add(t.sampleOf(r))
	case goal.Before(r.Position()) || r.Stopped() || r.TrainingSize() == 0: // A journal from a file may not lead there.
		t.add(Sample{Time: past[next].Time, at: goal, lineage: t.timeline.LineageAt(goal)})
	default:
		t.retracer.Advance(r.PointsIn(run.InstantWork), goal, true)
	}
	return true
}
