package job

import "time"

// Once returns work that cannot be divided as a job of one step. It is meant for a thread that is not the screen's.
func Once(work func()) Job { return &once{work: work} }

type once struct{ work func() } // nil when it has ended

func (o *once) Advance(time.Duration) (done bool) {
	if work := o.work; work != nil {
		o.work = nil
		work()
	}
	return true
}

func (o *once) Progress() float32 {
	if o.work == nil {
		return 1
	}
	return 0
}

func (o *once) Cancel() { o.work = nil }
