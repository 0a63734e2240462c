package crew

import "slices"

// Rehearsal stands in for the browser in tests: Workers(n, new(Rehearsal).Open) copies orders and results just as
// the page does. Its workers run on the caller's goroutine, whenever the page finds no packet.
type Rehearsal struct {
	// Opened and Closed count workers, and Bytes what has been sent to them.
	Opened, Closed, Bytes int
	// Failing loses every worker from now on.
	Failing bool
}

// Open starts a worker.
func (r *Rehearsal) Open() Port {
	r.Opened++
	page, worker := &queuePort{}, &queuePort{}
	page.other = worker
	worker.other = page
	return &rehearsedPort{queuePort: page, rehearsal: r, server: NewServer(worker)}
}

type queuePort struct {
	inbox []packet
	other *queuePort
}

func (p *queuePort) Post(kind Packet, content []byte) {
	p.other.inbox = append(p.other.inbox, packet{kind: kind, content: slices.Clone(content)})
}

func (p *queuePort) Peek() (kind Packet, size int, found bool) {
	if len(p.inbox) == 0 {
		return 0, 0, false
	}
	return p.inbox[0].kind, len(p.inbox[0].content), true
}

func (p *queuePort) Take(room []byte) { copy(room, takeFirst(&p.inbox).content) }

func (p *queuePort) Close() {}

// rehearsedPort is the page's end.
type rehearsedPort struct {
	*queuePort
	rehearsal *Rehearsal
	server    *Server
}

func (p *rehearsedPort) Post(kind Packet, content []byte) {
	p.rehearsal.Bytes += len(content)
	p.queuePort.Post(kind, content)
}

func (p *rehearsedPort) Peek() (kind Packet, size int, found bool) {
	if p.rehearsal.Failing {
		return Lost, 0, true
	}
	for len(p.inbox) == 0 && p.server.Work() {
		continue
	}
	return p.queuePort.Peek()
}

func (p *rehearsedPort) Close() { p.rehearsal.Closed++ }
