package widget

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/scene"
)

// Subject is the points that a job reads, as the network takes them.
type Subject struct {
	Set     *data.Set
	Encoder *scene.Encoder
	// Variant tells apart whatever else a job's owner gives it.
	Variant int
}

// SubjectOf returns that of the run on the screen.
func SubjectOf(env *panel.Env, variant int) Subject {
	return Subject{Set: env.Data(), Encoder: env.Run().Encoder(), Variant: variant}
}

// Task is what a job is wanted for. Weights is the lab's revision, or 0 where the weights do not matter.
type Task struct {
	Subject
	Weights int
}

// Latest does a job again whenever its task changes, and meanwhile keeps the last one that ended.
type Latest[J job.Job] struct {
	// Rest is how long it waits between jobs while training goes on, so as to leave that its time.
	Rest time.Duration
	// Ended did EndedTask, whose Set is nil until a job has ended.
	Ended     J
	EndedTask Task
	// EndedEpoch is that of the weights which Ended began with, for [Dated].
	EndedEpoch float64

	running      J
	runningTask  Task // its Set is nil while there is no job
	runningEpoch float64
	endedAt      time.Time
}

// Work is for [panel.Worker]. Begin makes the job.
func (l *Latest[J]) Work(env *panel.Env, budget time.Duration, task Task, begin func() J) (busy bool) {
	playing := env.Lab.Playing()
	// During training no job would ever end if each new weight began another.
	if l.runningTask.Subject != task.Subject || l.runningTask != task && !playing {
		l.Stop()
	}
	if l.runningTask.Set == nil {
		resting := playing && l.EndedTask.Subject == task.Subject && time.Since(l.endedAt) < l.Rest
		if l.EndedTask == task || resting {
			return false
		}
		l.running = begin()
		l.runningTask = task
		l.runningEpoch = env.Run().Time()
	}
	const steps = 20 // in which progress is shown
	before := int(steps * l.running.Progress())
	ended := l.running.Advance(budget)
	if ended || int(steps*l.running.Progress()) != before {
		env.Frame.Repaint()
	}
	if ended {
		l.Ended = l.running
		l.EndedTask = l.runningTask
		l.EndedEpoch = l.runningEpoch
		l.endedAt = time.Now()
		l.runningTask = Task{}
	}
	return !ended
}

// Progress returns the share of the present job that is done.
func (l *Latest[J]) Progress() float32 {
	if l.runningTask.Set == nil {
		return 0
	}
	return l.running.Progress()
}

// Stop cancels any job.
func (l *Latest[J]) Stop() {
	if l.runningTask.Set != nil {
		l.running.Cancel()
		l.runningTask = Task{}
	}
}
