package crew

import (
	"slices"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/words"
)

// Batch is the jobs of some orders. It must be advanced until it ends, or be cancelled.
type Batch struct {
	crew    *Crew
	task    *definition
	take    func(index int, result any)
	awaited bool

	waiting     []*assignment
	posts       []*post
	done, total int
	ended       bool
	err         error
}

var _ job.Job = (*Batch)(nil)

// assignment is an order with its place in the batch.
type assignment struct {
	index    int
	order    any
	answered bool // a result has been taken
}

// post is a hand with the orders that it holds, the present one first.
type post struct {
	hand   hand
	orders []*assignment
}

// Advance hands out orders and takes the results that have come. It reports whether the batch has ended.
// Where the crew has a host to wake, it returns as soon as there is nothing to do: see [Batch.Busy].
func (b *Batch) Advance(budget time.Duration) (done bool) {
	began := time.Now()
	for !b.ended {
		b.handOut()
		for _, p := range b.posts {
			b.hear(p, budget-time.Since(began))
		}
		if b.done == b.total {
			b.Cancel()
		}
		b.handOut()
		left := budget - time.Since(began)
		if b.ended || left <= 0 {
			break
		}
		if !b.Busy() {
			if b.crew.signal == nil {
				break
			}
			b.crew.waitForNews(left)
		}
	}
	return b.ended
}

// Busy reports whether Advance has more to do at once. If not, the crew wakes its host when there is.
func (b *Batch) Busy() bool {
	if len(b.posts) == 0 {
		return !b.ended
	}
	return slices.ContainsFunc(b.posts, func(p *post) bool { return p.hand.needsTime() })
}

// handOut gives the waiting orders to the hands with the fewest, and dismisses those that are left with none.
func (b *Batch) handOut() {
	for len(b.waiting) > 0 {
		p := b.freestPost()
		if len(p.orders) >= ordersAhead {
			break
		}
		p.orders = append(p.orders, b.waiting[0])
		p.hand.give(b.waiting[0].order)
		b.waiting = b.waiting[1:]
	}
	b.posts = slices.DeleteFunc(b.posts, func(p *post) bool {
		if len(p.orders) == 0 {
			b.dismiss(p)
		}
		return len(p.orders) == 0
	})
}

// freestPost hires another hand if all have work and a core is free. A batch always gets one, so that none starves.
func (b *Batch) freestPost() *post {
	var freest *post
	for _, p := range b.posts {
		if freest == nil || len(p.orders) < len(freest.orders) {
			freest = p
		}
	}
	if freest != nil && (len(freest.orders) == 0 || b.crew.busy >= b.crew.size) {
		return freest
	}
	hired := b.crew.hands.hire(b.task)
	if hired == nil && freest != nil {
		return freest
	}
	if hired == nil {
		hired = &ownHand{task: b.task}
	}
	b.crew.busy++
	b.posts = append(b.posts, &post{hand: hired})
	return b.posts[len(b.posts)-1]
}

func (b *Batch) dismiss(p *post) {
	p.hand.dismiss()
	b.crew.busy--
}

// hear takes one piece of a hand's news, if it has any.
func (b *Batch) hear(p *post, budget time.Duration) {
	if b.ended {
		return
	}
	heard, found := p.hand.next(budget)
	if !found {
		return
	}
	present := p.orders[0]
	switch heard.kind {
	case gotResult:
		present.answered = true
		b.take(present.index, heard.result)
	case orderDone:
		p.orders = p.orders[1:]
		b.done++
	case handLost:
		b.waiting = slices.Concat(p.orders, b.waiting)
		p.orders = nil
		b.dismiss(p)
		p.hand = &ownHand{task: b.task}
		b.crew.busy++
		if present.answered {
			b.err = words.Errorf("crew.worker-lost")
			b.Cancel()
		}
	}
}

// Progress returns the share that is done.
func (b *Batch) Progress() float32 {
	if b.done == b.total {
		return 1
	}
	done := float32(b.done)
	for _, p := range b.posts {
		done += p.hand.progress()
	}
	return min(done/float32(b.total), 1)
}

// Cancel ends all the jobs. No more results are taken. It may be called while one is being taken.
func (b *Batch) Cancel() {
	if b.ended {
		return
	}
	b.ended = true
	for _, p := range b.posts {
		b.dismiss(p)
	}
	b.posts = nil
	b.waiting = nil
	if b.awaited {
		b.crew.awaited--
	}
}

// Err says why the batch has ended before its jobs did: a Web Worker was lost, as when memory runs out, after some
// of an order's results had been taken. Before the first, the order is just carried out elsewhere.
func (b *Batch) Err() error { return b.err }
