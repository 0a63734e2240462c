package history

import (
	"slices"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/scene/losses"
	"glassnet/internal/scene/weights"
	"glassnet/internal/words"
)

// replayStepWork is counted as in package run.
const replayStepWork = 2_000_000

// Replay trains a scene again from its journal's start, making each edit on the way. It uses nothing else of the scene,
// so reaching the scene's weights proves that the journal gives them.
type Replay struct {
	original *scene.Scene
	journal  scene.Journal // its Edits are those to be made
	goal     run.Position
	toEnd    bool

	run     *run.Run // nil once cancelled
	applied int
	done    bool
}

var _ job.Job = (*Replay)(nil)

// NewReplay begins a replay of the whole journal. A scene of digits must have been given its images.
func NewReplay(s *scene.Scene) (*Replay, error) {
	journal := s.Journal()
	if s.Data.HasImages() && s.Data.Len() == 0 && journal.Start.Position() != s.Position() {
		if journal.Images != "" {
			return nil, words.Errorf("replay.needs-own-images", journal.Images)
		}
		return nil, words.Errorf("replay.needs-images")
	}
	return &Replay{original: s, journal: journal, goal: s.Position(), toEnd: true, run: run.New(journal.Start)}, nil
}

// NewReplayTo begins a replay that ends when so many epochs have, before any edit made there.
func NewReplayTo(s *scene.Scene, epoch int) (*Replay, error) {
	r, err := NewReplay(s)
	if err != nil {
		return nil, err
	}
	start, goal := r.journal.Start.Position(), run.Position{Epoch: epoch}
	if goal.Before(start) || r.goal.Before(goal) {
		first := start.Epoch
		if start.Place > 0 {
			first++
		}
		return nil, words.Errorf("replay.no-such-epoch", epoch, first, r.goal.Epoch)
	}
	if later := slices.IndexFunc(r.journal.Edits, func(edit *scene.Edit) bool { return !edit.At.Before(goal) }); later >= 0 {
		r.journal.Edits = r.journal.Edits[:later]
	}
	r.goal = goal
	r.toEnd = false
	return r, nil
}

// Advance works for about as long as the budget, and reports whether the replay has ended.
func (r *Replay) Advance(budget time.Duration) (done bool) {
	r.done = r.done || job.Repeat(budget, r.step)
	return r.done
}

func (r *Replay) step() (done bool) {
	if due := editsUpTo(&r.journal, r.run.Position()); r.applied < due {
		r.run.Change(edited(r.run.Scene(), r.journal.Edits[r.applied:due]))
		r.applied = due
	}
	if !r.run.Position().Before(r.goal) || r.run.Stopped() || r.run.TrainingSize() == 0 {
		return true
	}
	stop := r.goal
	if r.applied < len(r.journal.Edits) {
		stop = r.journal.Edits[r.applied].At
	}
	r.run.Train(r.run.PointsIn(replayStepWork), stop)
	if !r.run.Position().Before(stop) {
		r.run.CheckFinite()
	}
	return false
}

// Progress returns the share that is done.
func (r *Replay) Progress() float32 {
	if r.done {
		return 1
	}
	first := float64(r.journal.Start.Progress.Epoch)
	last := float64(r.goal.Epoch)
	if r.goal.Place > 0 {
		last++
	}
	return float32(min((r.run.Time()-first)/max(last-first, 1), 1))
}

// Cancel ends the replay with no result.
func (r *Replay) Cancel() { *r = Replay{done: true} }

// Scene returns where the replay has got to, with the original's view and its journal so far. It is nil once cancelled.
func (r *Replay) Scene() *scene.Scene {
	if r.run == nil {
		return nil
	}
	s := r.run.Scene()
	s.Settings.View = r.original.Settings.View
	journal := r.journal
	journal.Edits = slices.Clip(journal.Edits[:r.applied])
	journal.Losses = slices.DeleteFunc(slices.Clone(journal.Losses), func(point losses.Point) bool {
		return !positionOf(point).Before(s.Position())
	})
	return s.WithJournal(journal)
}

// Err says why a replay that has ended does not prove the scene, or returns nil if it does.
// One that was to end early need only have reached its epoch.
func (r *Replay) Err() error {
	switch {
	case r.run == nil || !r.done:
		return words.Errorf("replay.unfinished")
	case r.journal.Replaced:
		return words.Errorf("replay.replaced")
	case r.run.Position() != r.goal:
		return words.Errorf("replay.stopped", r.run.Epoch(), r.goal.Epoch)
	case r.toEnd && !weights.Equal(r.run.Scene().Network, r.original.Network):
		return words.Errorf("replay.other-weights")
	}
	return nil
}
