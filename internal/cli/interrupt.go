package cli

import (
	"time"

	"glassnet/internal/lab"
	"glassnet/internal/words"
)

// patienceAfterInterrupt is how long someone who has pressed Ctrl-C is kept waiting for the scores.
const patienceAfterInterrupt = 300 * time.Millisecond

// measureBriefly pauses a lab, and reports whether its scores and its diagnosis could be had in that time.
func measureBriefly(l *lab.Lab) bool {
	deadline := time.Now().Add(patienceAfterInterrupt)
	_ = l.Apply(lab.Pause{}) // It refuses nothing.
	l.Work(time.Now(), patienceAfterInterrupt)
	return l.Run().Measured() && l.Diagnoser().SettleFor(l.Timeline(), time.Until(deadline))
}

// printUnmeasuredStatus is printStatus with no scores, since the last that were measured are those of other weights.
func (s Streams) printUnmeasuredStatus(l *lab.Lab, asJSON bool) error {
	s.say(words.Errorf("cli.train.unmeasured"))
	if asJSON {
		return s.printJSON(lab.UnmeasuredStatus(l))
	}
	return s.printLines(s.Language.Format("cli.train.epoch", l.Run().Epoch()))
}
