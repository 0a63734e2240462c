package app

import "glassnet/internal/lab/run"

// scoreRequests are the calls of the page API that wait for the status of a heavy run.
// Training halts meanwhile, and the measuring goes on between frames.
type scoreRequests []func(status)

// add answers at once where that is quick.
func (requests *scoreRequests) add(a *App, answer func(status)) {
	l := a.present().env.Lab
	if !run.IsHeavy(l.Run()) {
		answer(a.status())
		return
	}
	l.Errands().Hold(true)
	*requests = append(*requests, answer)
}

// work answers them once the scores and the diagnosis are there. It reports whether more is due at once.
func (requests *scoreRequests) work(a *App) (busy bool) {
	l := a.present().env.Lab
	if len(*requests) == 0 {
		return false
	}
	l.Errands().Hold(true)
	if !l.Run().Measured() {
		return false
	}
	if l.Diagnoser().SettleFor(l.Timeline(), workSlice) {
		l.Errands().Hold(false)
		answers, present := *requests, a.status()
		*requests = nil
		a.layOutAgain()
		for _, answer := range answers {
			answer(present)
		}
	}
	return true
}
