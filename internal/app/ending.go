package app

import (
	"glassnet/internal/app/desk"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
)

// endingNews says why training has paused by itself, for as long as the run on the screen stands there.
type endingNews struct {
	news error // nil while there is none
	run  *run.Run
	at   run.Position
}

func (e *endingNews) tell(message *desk.Message, r *run.Run) {
	message.Retract(e.news)
	*e = endingNews{news: r.Ending(), run: r, at: r.Position()}
	message.Add(e.news)
}

func (e *endingNews) retractIfPast(message *desk.Message, l *lab.Lab) {
	if e.news == nil {
		return
	}
	if l.Playing() || l.Run() != e.run || l.Run().Position() != e.at {
		message.Retract(e.news)
		*e = endingNews{}
	}
}
