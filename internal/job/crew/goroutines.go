package crew

import (
	"sync/atomic"
	"time"
)

// Goroutines returns a crew of so many goroutines, which call wake whenever a batch has news.
// With a nil wake, as on the command line, [Batch.Advance] waits for news until its budget is spent.
func Goroutines(size int, wake func()) *Crew {
	c := &Crew{size: size}
	if wake == nil {
		c.signal = make(chan struct{}, 1)
		wake = func() {
			select {
			case c.signal <- struct{}{}:
			default:
			}
		}
	}
	c.hands = goroutines{wake: wake}
	return c
}

type goroutines struct{ wake func() }

func (goroutines) ready() bool { return true }

func (goroutines) expected() bool { return true }

func (g goroutines) hire(task *definition) hand {
	h := &goroutine{
		task:      task,
		wake:      g.wake,
		orders:    make(chan any, ordersAhead),
		news:      make(chan news, resultsAhead),
		dismissed: make(chan struct{}),
	}
	go h.work()
	return h
}

type goroutine struct {
	task      *definition
	wake      func()
	orders    chan any
	news      chan news
	dismissed chan struct{}
	steps     atomic.Int32 // of progressSteps
}

func (h *goroutine) work() {
	for order := range h.orders {
		if !h.isDismissed() {
			h.carryOut(order)
		}
	}
}

func (h *goroutine) carryOut(order any) {
	present := h.task.begin(order, func(result any) { h.send(news{kind: gotResult, result: result}) })
	for !present.Advance(stint) {
		if h.isDismissed() {
			present.Cancel()
			return
		}
		steps := int32(stepsOf(present))
		if h.steps.Swap(steps) != steps {
			h.wake()
		}
	}
	h.steps.Store(0)
	h.send(news{kind: orderDone})
}

func (h *goroutine) send(n news) {
	select {
	case h.news <- n:
		h.wake()
	case <-h.dismissed:
	}
}

func (h *goroutine) isDismissed() bool {
	select {
	case <-h.dismissed:
		return true
	default:
		return false
	}
}

func (h *goroutine) give(order any) { h.orders <- order }

func (h *goroutine) next(time.Duration) (news, bool) {
	select {
	case n := <-h.news:
		return n, true
	default:
		return news{}, false
	}
}

func (h *goroutine) needsTime() bool { return len(h.news) > 0 }

func (h *goroutine) progress() float32 { return float32(h.steps.Load()) / progressSteps }

func (h *goroutine) dismiss() {
	close(h.dismissed)
	close(h.orders)
}
