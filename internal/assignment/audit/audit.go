package audit

import (
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab/history"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Order is one student's run of one task, as a scene file. Without a Run, the task was left as it began.
type Order struct {
	Task Task
	Run  []byte
	// Images are MNIST, or nil for a task that learns none.
	Images *data.Set
}

// Result is what an audit has found.
type Result struct {
	// Reached is where the replay has ended. It is nil where Err says why the run does not count.
	Reached *scene.Scene
	Err     error
	// Hash is that of the weights that were handed in, or "" where they are the task's own or cannot be read.
	Hash string
}

// Audit checks runs on all cores.
var Audit = crew.Define("audit", func(order Order, send func(Result)) job.Job {
	return &audit{order: order, send: send}
})

type audit struct {
	order  Order
	send   func(Result)
	hash   string
	replay *history.Replay // nil until the run has been read
}

func (a *audit) Advance(budget time.Duration) (done bool) {
	if a.replay == nil {
		if err := a.begin(); err != nil {
			a.send(Result{Err: err, Hash: a.hash})
			return true
		}
	}
	if !a.replay.Advance(budget) {
		return false
	}
	if a.replay.Err() != nil {
		a.send(Result{Err: ErrOtherWeights, Hash: a.hash})
	} else {
		a.send(Result{Reached: a.replay.Scene().Alone(), Hash: a.hash})
	}
	return true
}

func (a *audit) begin() (err error) {
	claimed := a.order.Task.Scene
	if a.order.Run != nil {
		claimed, _, err = scene.Decode(a.order.Run)
	}
	if err != nil {
		return words.Errorf("audit.unreadable", err)
	}
	if hash := claimed.WeightsSHA256(); hash != a.order.Task.Scene.WeightsSHA256() {
		a.hash = hash
	}
	checked, err := a.order.Task.Steps(claimed, a.order.Images)
	if err != nil {
		return err
	}
	a.replay, err = history.NewReplay(checked)
	return err
}

func (a *audit) Progress() float32 {
	if a.replay == nil {
		return 0
	}
	return a.replay.Progress()
}

func (a *audit) Cancel() { a.replay = nil }
