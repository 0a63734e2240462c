// Package job is the one shape of work that is too long to do between two frames.
package job

import "time"

// Job is work that is done in slices. Whoever starts one owns it: nothing happens to it but through these calls.
type Job interface {
	// Advance works for about as long as the budget, and reports whether the job has ended.
	// It always gets somewhere, and no result depends on how the slices fall.
	Advance(budget time.Duration) (done bool)
	// Progress returns the share that is done, from 0 to 1.
	Progress() float32
	// Cancel ends the job, and lets go of its memory.
	Cancel()
}

// Finish does all that is left of a job.
func Finish(j Job) {
	for !j.Advance(time.Second) {
		continue
	}
}

// Repeat takes a job's steps until the last is taken or the budget is spent, and reports whether it was the last.
func Repeat(budget time.Duration, step func() (done bool)) (done bool) {
	began := time.Now()
	for !step() {
		if time.Since(began) >= budget {
			return false
		}
	}
	return true
}
