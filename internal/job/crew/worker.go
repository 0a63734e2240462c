package crew

import (
	"log"
	"time"

	"glassnet/internal/job/wire"
)

// worker is the page's side of a Web Worker.
type worker struct {
	workers      *workers
	port         Port
	started      bool
	lost         bool
	restingSince time.Time
	// idlesOwed counts the idle packets to come. All before the last is about orders that were dropped.
	idlesOwed int

	task *definition
	// outbox has the bulk that is still to be sent, and all that must come after it.
	outbox []packet
	held   *wire.Table   // the bulk of the last order
	orders []*wire.Table // of those that have not ended
	steps  int           // of progressSteps

	// result is whole when no pieces of it are missing.
	result  any
	missing [][]byte
}

type packet struct {
	kind    Packet
	content []byte
}

func (w *worker) begin(task *definition) {
	w.task = task
	w.post(taskPacket, []byte(task.name))
}

func (w *worker) post(kind Packet, content []byte) {
	if len(w.outbox) == 0 && kind != bulkPacket {
		w.port.Post(kind, content)
	} else {
		w.outbox = append(w.outbox, packet{kind: kind, content: content})
	}
}

func (w *worker) give(order any) {
	message, err := wire.Encode(order, w.held)
	if err != nil {
		log.Printf("%s: %v", w.task.name, err)
		w.lose()
		return
	}
	w.held = message.Table.Bulk()
	w.orders = append(w.orders, message.Table)
	w.post(orderPacket, message.Head)
	for _, piece := range pieces(message.Bulk) {
		w.post(bulkPacket, piece)
	}
}

func (w *worker) lose() {
	w.lost = true
	w.workers.failed = true
	w.port.Close()
}

// next moves one packet each way, so it needs no budget.
func (w *worker) next(time.Duration) (news, bool) {
	w.dropStaleNews()
	if w.lost {
		return news{kind: handLost}, true
	}
	if len(w.outbox) > 0 {
		first := takeFirst(&w.outbox)
		w.port.Post(first.kind, first.content)
	}
	kind, size, found := w.port.Peek()
	if !found || w.idlesOwed > 0 {
		return news{}, false
	}
	switch kind {
	case progressPacket:
		w.steps = int(takeWhole(w.port, size)[0])
	case donePacket:
		w.port.Take(nil)
		takeFirst(&w.orders)
		w.steps = 0
		return news{kind: orderDone}, true
	case resultPacket:
		var message wire.Message
		w.result, message = wire.Decode(takeWhole(w.port, size), w.task.result, w.orders[0])
		w.missing = pieces(message.Bulk)
		return w.wholeResult()
	case bulkPacket:
		w.port.Take(takeFirst(&w.missing))
		return w.wholeResult()
	}
	return news{}, false
}

func (w *worker) wholeResult() (news, bool) {
	if len(w.missing) > 0 {
		return news{}, false
	}
	result := w.result
	w.result = nil
	w.post(takenPacket, nil)
	return news{kind: gotResult, result: result}, true
}

// dropStaleNews passes over all that is not about the present orders, and notices a loss.
func (w *worker) dropStaleNews() {
	for !w.lost {
		kind, _, found := w.port.Peek()
		switch {
		case found && kind == Lost:
			w.lose()
		case !found || w.idlesOwed == 0:
			return
		default:
			w.port.Take(nil)
			if kind == idlePacket {
				w.idlesOwed--
				w.started = true
			}
		}
	}
}

func (w *worker) needsTime() bool {
	_, _, found := w.port.Peek()
	return found || w.lost || len(w.outbox) > 0
}

func (w *worker) progress() float32 { return float32(w.steps) / progressSteps }

func (w *worker) dismiss() {
	if w.lost {
		return
	}
	if len(w.outbox) > 0 {
		// It could hear of its dismissal only after all the bulk, and would work on meanwhile.
		w.port.Close()
		return
	}
	w.port.Post(dismissPacket, nil)
	w.idlesOwed++
	w.orders = nil
	w.steps = 0
	w.result = nil
	w.missing = nil
	w.workers.rest(w)
}
