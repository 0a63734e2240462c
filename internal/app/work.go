package app

import (
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/lab"
)

const (
	// workSlice is how long training may keep input and frames waiting, and rushSlice how long while a script waits.
	workSlice = 5 * time.Millisecond
	rushSlice = 3 * workSlice
	// A panel's job gets a whole slice where nothing is training, and else a short one.
	shortSlice = workSlice / 3

	progressInterval = 500 * time.Millisecond

	// never is the wait of an app that has nothing to do until something happens.
	never = time.Duration(-1)
)

// sooner returns the shorter of two waits.
func sooner(a, b time.Duration) time.Duration {
	if a == never || b != never && b < a {
		return b
	}
	return a
}

// Work does a slice of all that goes on between frames: downloads, training, and the jobs of what is on the screen.
// It returns how long the next slice can wait, which is less than 0 if nothing is due.
func (a *App) Work() time.Duration {
	a.findJobs()
	s := a.present()
	a.desk.Library.Supply(s.env.Work, s.env.NeedsImages() || len(a.trainings) > 0 || a.sweeper.needsImages(s.env))
	a.beginTrainings()
	wait := never
	if !a.hidden || len(a.trainings) > 0 || a.scoreRequests.waiting() {
		wait = a.train(s.env.Lab)
		a.answerTrainings()
	}
	if a.scoreRequests.work(a) {
		wait = 0
	}
	if s.workOnJobs(!a.hidden) {
		wait = 0
	}
	if a.sweeper.work(s.env, workSlice) {
		wait = 0
	}
	if s.env.Lab.Errands().GiveWay(s.dialogIsBusy || a.host.Crew().Awaited()) {
		wait = 0
	}
	if left, pending := a.desk.Autosave(); pending {
		wait = sooner(wait, left)
	}
	if left, pending := a.desk.Message.Expire(); pending {
		wait = sooner(wait, left)
	}
	return sooner(wait, a.announcer.announce(a.host, s.env.Lab, a.now()))
}

// findJobs lays out work that has come without an event, as it does from the store. Its first frame would find
// its jobs too, but a frame makes no slice due.
func (a *App) findJobs() {
	if !a.present().laidOut && a.Ready() && a.Stale() {
		a.layOutAgain()
	}
}

func (a *App) train(l *lab.Lab) (wait time.Duration) {
	wasPlaying := l.Playing()
	visited := len(l.Visited())
	endings := l.Revisions().Endings
	slice := workSlice
	if l.Rushing() {
		slice = rushSlice
	}
	began := a.now()
	wait, idle := l.Work(time.Now(), slice)
	if idle {
		wait = never
	}
	a.governor.worked(began, a.now(), wait == 0 && l.Playing())
	// Drawings are learnt again after each one, which is no news. Nor is the end of a run that a figure does not show.
	if l.Revisions().Endings != endings && !l.Data().Drawn() && !l.View().ShowsOnly("runs") {
		a.endingNews.tell(&a.desk.Message, l.Run())
	}
	a.endingNews.retractIfPast(&a.desk.Message, l)
	if l.Playing() != wasPlaying || len(l.Visited()) != visited {
		a.stale = true
	}
	return wait
}

// announcer tells a page of edits at once, and of training now and then.
type announcer struct {
	// carriesStatus says that the page passes the status on with each event, as an embed does.
	carriesStatus bool

	lab        *lab.Lab
	edits      int
	weights    int
	progressAt time.Duration
}

// announce returns how long it is until it has more to tell.
func (an *announcer) announce(host desk.Host, l *lab.Lab, now time.Duration) (wait time.Duration) {
	revisions := l.Revisions()
	replaced := an.lab != nil && an.lab != l
	if replaced || revisions.Edits != an.edits {
		host.Announce("change")
	}
	an.lab = l
	an.edits = revisions.Edits
	if revisions.Weights == an.weights {
		return never
	}
	if left := an.progressAt + progressInterval - now; left > 0 {
		return left
	}
	// The status would wait for the diagnosis in one go, so that is done here first, in slices.
	if an.carriesStatus {
		l.Diagnoser().Follow(l.Timeline(), l.Playing())
		if !l.Diagnoser().Advance(shortSlice) {
			return 0
		}
	}
	an.weights = revisions.Weights
	an.progressAt = now
	host.Announce("progress")
	return never
}
