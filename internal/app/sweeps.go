package app

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/job/crew"
	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/internal/words"
)

// progressSteps is how often in a sweep its progress is worth a frame.
const progressSteps = 200

// sweeper trains the present work's sweep, whichever view is open, and answers the page's calls of sweep.
type sweeper struct {
	// batch is nil unless a sweep is being trained.
	batch    *crew.Batch
	training *sweep.Sweep
	// calls wait in turn. The first one's sweep is the work's, once it has begun.
	calls []*sweepCall
}

type sweepCall struct {
	sweep  *sweep.Sweep
	begun  bool
	answer func(result any, err error)
}

func (a *App) callSweep(argument string, answer func(any, error)) {
	source := a.desk.Present().Lab().Run().Setup()
	plan, err := sweep.ReadRequest([]byte(argument), source)
	if err != nil {
		answer(nil, err)
		return
	}
	s, err := sweep.New(source, plan)
	if err != nil {
		answer(nil, err)
		return
	}
	a.desk.Library.Retry()
	a.sweeper.calls = append(a.sweeper.calls, &sweepCall{sweep: s, answer: answer})
}

// needsImages reports whether a sweep is waiting for its images.
func (sw *sweeper) needsImages(env *panel.Env) bool {
	s := sw.due(env)
	return s != nil && s.LacksImages()
}

// due returns the sweep that should be trained now, or nil.
func (sw *sweeper) due(env *panel.Env) *sweep.Sweep {
	experiments := env.Work.Experiments()
	if s := experiments.Sweep(); s != nil && experiments.Wanted && s.Running() {
		return s
	}
	return nil
}

// work reports whether there is more to do at once. If not, the crew wakes the host when there is.
func (sw *sweeper) work(env *panel.Env, budget time.Duration) (busy bool) {
	if len(sw.calls) > 0 && !sw.calls[0].begun {
		sw.calls[0].begun = true
		env.Work.Experiments().SetSweep(sw.calls[0].sweep)
		env.Frame.Repaint()
	}
	due := sw.due(env)
	if sw.training != due {
		sw.stop()
	}
	if due != nil && sw.batch == nil {
		busy = sw.begin(env, due)
	} else if due != nil {
		busy = sw.advance(env, budget)
	}
	return sw.answer(env) || busy
}

func (sw *sweeper) stop() {
	if sw.batch != nil {
		sw.batch.Cancel()
	}
	sw.batch = nil
	sw.training = nil
}

func (sw *sweeper) begin(env *panel.Env, s *sweep.Sweep) (begun bool) {
	if s.LacksImages() && env.Settings().Data == scene.Digits {
		s.UseImages(env.Data())
	}
	if s.LacksImages() {
		return false
	}
	env.Frame.Repaint() // The screen may still say that the runs wait for their images.
	detail := sweep.Scores
	if len(sw.calls) > 0 && sw.calls[0].sweep == s {
		detail = sweep.Statuses
	}
	sw.training = s
	sw.batch = s.Train(env.Host.Crew(), detail)
	return true
}

func (sw *sweeper) advance(env *panel.Env, budget time.Duration) (busy bool) {
	s := sw.training
	revision, step := s.Revision(), int(s.Progress()*progressSteps)
	ended := sw.batch.Advance(budget)
	if err := sw.batch.Err(); err != nil {
		env.Desk.Message.Refuse(err)
		s.Stop()
	}
	if s.Revision() != revision || int(s.Progress()*progressSteps) != step {
		env.Frame.Repaint()
	}
	if ended {
		sw.stop()
		return true // The user may have asked for more of its runs meanwhile.
	}
	return sw.batch.Busy()
}

// answer answers the first call if its sweep has ended, or never will, and reports whether it did.
func (sw *sweeper) answer(env *panel.Env) (answered bool) {
	if len(sw.calls) == 0 {
		return false
	}
	call := sw.calls[0]
	var refusal error
	switch s := call.sweep; {
	case s.Complete():
	case s != sw.due(env):
		refusal = words.Errorf("runs.stopped")
	case s.LacksImages() && env.Desk.Library.ImagesFailed():
		refusal = env.Desk.Library.Failure()
	case s.LacksImages() && !env.Work.Images().WantsMNIST():
		refusal = words.Errorf("digits.no-images")
	default:
		return false
	}
	sw.calls = sw.calls[1:] // The answer may bring another call.
	if refusal != nil {
		call.answer(nil, refusal)
	} else {
		call.answer(call.sweep.Report(env.Words), nil)
	}
	return true
}
