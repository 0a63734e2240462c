package crew

import (
	"time"

	"glassnet/internal/job"
)

// noHands leave all the work to the caller.
type noHands struct{}

func (noHands) ready() bool           { return false }
func (noHands) expected() bool        { return false }
func (noHands) hire(*definition) hand { return nil }

// ownHand works in slices, on the thread that asks for its news.
type ownHand struct {
	task    *definition
	orders  []any
	present job.Job // nil between orders
	news    []news
}

func (h *ownHand) give(order any) { h.orders = append(h.orders, order) }

func (h *ownHand) next(budget time.Duration) (news, bool) {
	if len(h.news) == 0 {
		h.work(budget)
	}
	if len(h.news) == 0 {
		return news{}, false
	}
	return takeFirst(&h.news), true
}

func (h *ownHand) work(budget time.Duration) {
	if h.present == nil && len(h.orders) > 0 {
		h.present = h.task.begin(takeFirst(&h.orders), func(result any) {
			h.news = append(h.news, news{kind: gotResult, result: result})
		})
	}
	if h.present != nil && h.present.Advance(budget) {
		h.present = nil
		h.news = append(h.news, news{kind: orderDone})
	}
}

func (h *ownHand) needsTime() bool { return h.present != nil || len(h.orders) > 0 || len(h.news) > 0 }

func (h *ownHand) progress() float32 {
	if h.present == nil {
		return 0
	}
	return h.present.Progress()
}

func (h *ownHand) dismiss() {
	if h.present != nil {
		h.present.Cancel()
	}
	*h = ownHand{task: h.task}
}

// takeFirst takes the first item out of a queue, which then does not keep it alive.
func takeFirst[Item any](queue *[]Item) Item {
	first := (*queue)[0]
	clear((*queue)[:1])
	*queue = (*queue)[1:]
	return first
}
