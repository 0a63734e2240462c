package host

import (
	"bytes"
	"syscall/js"
	"time"

	"glassnet/internal/ui"
)

// mirrorInterval spaces out the DOM updates that come from training alone.
const mirrorInterval = 250 * time.Millisecond

// mirror sends the semantics tree to web/mirror.js.
type mirror struct {
	show js.Value
	// next is room for the tree, which is sent only if it differs from the last.
	next, last []byte
	sentAt     time.Time
	array      js.Value
	capacity   int
}

func (m *mirror) isDue(now time.Time) bool { return now.Sub(m.sentAt) > mirrorInterval }

func (m *mirror) makeDue() { m.sentAt = time.Time{} }

func (m *mirror) send(widgets *ui.Context) {
	m.sentAt = time.Now()
	m.next = widgets.AppendMirror(m.next[:0])
	if bytes.Equal(m.next, m.last) {
		return
	}
	if len(m.next) > m.capacity {
		m.capacity = 2 * len(m.next)
		m.array = newArray(m.capacity)
	}
	js.CopyBytesToJS(m.array, m.next)
	m.show.Invoke(m.array, len(m.next))
	m.next, m.last = m.last, m.next
}
