package crew

import (
	"slices"
	"time"
)

// longestRest is how long a worker is kept with nothing to do. Ending it is the only way to get its memory back.
const longestRest = 20 * time.Second

// Workers returns a crew of so many Web Workers. None is started before it is needed: then open starts one that runs
// a [Server]. The host must be woken when a packet arrives, and should then call [Crew.Tidy] too.
func Workers(size int, open func() Port) *Crew { return &Crew{size: size, hands: &workers{open: open}} }

type workers struct {
	open    func() Port
	resting []*worker
	// failed says that a worker was lost. Another would most likely be lost in the same way.
	failed bool
}

func (ws *workers) ready() bool {
	ws.hearResting()
	if len(ws.resting) == 0 && !ws.failed {
		ws.rest(ws.start())
	}
	return !ws.failed && slices.ContainsFunc(ws.resting, func(w *worker) bool { return w.started })
}

func (ws *workers) expected() bool { return !ws.failed }

func (ws *workers) start() *worker { return &worker{workers: ws, port: ws.open(), idlesOwed: 1} }

// hire prefers the worker that last did the task, which may hold its bulk already, and then any that has started.
func (ws *workers) hire(task *definition) hand {
	ws.hearResting()
	if ws.failed {
		return nil
	}
	index := slices.IndexFunc(ws.resting, func(w *worker) bool { return w.task == task })
	if index < 0 {
		index = slices.IndexFunc(ws.resting, func(w *worker) bool { return w.started })
	}
	if len(ws.resting) == 0 {
		ws.rest(ws.start())
	}
	index = max(index, 0)
	hired := ws.resting[index]
	ws.resting = slices.Delete(ws.resting, index, index+1)
	hired.begin(task)
	return hired
}

func (ws *workers) rest(w *worker) {
	w.restingSince = time.Now()
	ws.resting = append(ws.resting, w)
}

func (ws *workers) hearResting() {
	for _, w := range ws.resting {
		w.dropStaleNews()
	}
	ws.resting = slices.DeleteFunc(ws.resting, func(w *worker) bool { return w.lost })
}

// Tidy ends the Web Workers that have had nothing to do for a while. If any others rest, it returns when to call again.
func (c *Crew) Tidy(now time.Time) (wait time.Duration, pending bool) {
	ws, hasWorkers := c.hands.(*workers)
	if !hasWorkers {
		return 0, false
	}
	ws.hearResting()
	for len(ws.resting) > 0 {
		wait = ws.resting[0].restingSince.Add(longestRest).Sub(now)
		if wait > 0 {
			return wait, true
		}
		takeFirst(&ws.resting).port.Close()
	}
	return 0, false
}
