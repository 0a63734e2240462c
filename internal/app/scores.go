package app

import (
	"time"

	"glassnet/internal/lab/run"
)

// An embed's events carry the status. Training gets so many times as long as it took to measure before the next.
const trainingPerMeasuring = 4

// scoreRequests are the calls of the page API that wait for the status of a heavy run.
// Training halts meanwhile, and the measuring goes on between frames.
type scoreRequests struct {
	answers []func(status)
	began   time.Duration
}

func (requests *scoreRequests) waiting() bool { return len(requests.answers) > 0 }

// add answers at once where that is quick.
func (requests *scoreRequests) add(a *App, answer func(status)) {
	l := a.present().env.Lab
	if !run.IsHeavy(l.Run()) {
		answer(a.status())
		return
	}
	l.Errands().Hold(true)
	if !requests.waiting() {
		requests.began = a.now()
	}
	requests.answers = append(requests.answers, answer)
}

// work answers them once the scores and the diagnosis are there. It reports whether more is due at once.
func (requests *scoreRequests) work(a *App) (busy bool) {
	l := a.present().env.Lab
	if !requests.waiting() {
		return false
	}
	l.Errands().Hold(true)
	if !l.Run().Measured() {
		return false
	}
	if l.Diagnoser().SettleFor(l.Timeline(), workSlice) {
		l.Errands().Hold(false)
		answers, present := requests.answers, a.status()
		requests.answers = nil
		if l.Playing() {
			a.announcer.progressAt = a.now() + trainingPerMeasuring*(a.now()-requests.began)
		}
		a.layOutAgain()
		for _, answer := range answers {
			answer(present)
		}
	}
	return true
}
