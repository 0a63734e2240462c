// Package crew does jobs away from the screen's thread: on goroutines, in Web Workers, or where there is neither,
// in slices on the caller's own thread. The results are the same wherever a job is done.
//
// A [Task] names a kind of job. Starting it with some orders gives a [Batch], which is a [job.Job] itself.
// A crew and its batches are for one goroutine.
package crew

import (
	"time"

	"glassnet/internal/job"
)

// Crew is those who carry out orders. A nil Crew works in slices, inside [Batch.Advance].
type Crew struct {
	hands hands
	// size is how many hands are worth using at once, and busy how many are in use.
	size, busy int
	// awaited counts the batches that the user is waiting for.
	awaited int
	// signal is nil unless Advance may wait for news.
	signal chan struct{}
}

// hands are one way to carry out orders.
type hands interface {
	// ready reports whether a hand could begin at once, and if not sends for one.
	ready() bool
	// expected reports whether there are hands to be had.
	expected() bool
	// hire returns a hand for a task, or nil if there are none to be had.
	hire(*definition) hand
}

// hand carries out orders of one task, in the order in which it is given them.
type hand interface {
	give(order any)
	// next returns the oldest news that has not been taken. It works for about as long as the budget at most.
	next(budget time.Duration) (news, bool)
	// needsTime reports whether next has something to do at once.
	needsTime() bool
	// progress is that of the present order.
	progress() float32
	// dismiss drops all orders and news.
	dismiss()
}

// news is a result of a hand's present order, or its end.
type news struct {
	kind   newsKind
	result any
}

type newsKind int

const (
	gotResult newsKind = iota
	orderDone
	handLost
)

const (
	// ordersAhead is how many orders a hand holds, so that it need not wait for the screen between two.
	ordersAhead = 2
	// resultsAhead is how many results a hand sends before it waits for the first to be taken.
	resultsAhead = 4
	// stint is how long a hand works before it looks whether its order still stands.
	stint = 10 * time.Millisecond
	// progressSteps is how often in an order its progress is worth waking the host for.
	progressSteps = 50
)

func stepsOf(j job.Job) int { return int(j.Progress() * progressSteps) }

// Ready reports whether an order would begin at once, off the caller's thread. Asking sends for a Web Worker.
func (c *Crew) Ready() bool { return c != nil && c.hands.ready() }

// Expected reports whether orders are carried out off the caller's thread, if perhaps only after a download.
func (c *Crew) Expected() bool { return c != nil && c.hands.expected() }

// Size returns how many hands are worth using at once.
func (c *Crew) Size() int { return c.size }

// Awaited reports whether the user is waiting for a batch, so that other work should give way.
func (c *Crew) Awaited() bool { return c != nil && c.awaited > 0 }

// waitForNews waits if nothing else will wake the caller.
func (c *Crew) waitForNews(longest time.Duration) {
	if c.signal == nil {
		return
	}
	select {
	case <-c.signal:
	case <-time.After(longest):
	}
}
