package crew

import (
	"glassnet/internal/job"
	"glassnet/internal/job/wire"
)

// Server is a Web Worker's side: it carries out the orders that come through its port.
type Server struct {
	port Port
	task *definition
	held *wire.Table // the bulk of the last order

	orders []received
	// missing are the pieces that the last order still lacks.
	missing [][]byte
	present job.Job // that of the first order, once it has begun
	steps   int     // of progressSteps, as last told
	untaken int     // results
}

type received struct {
	order any
	table *wire.Table
}

// NewServer tells the page that the worker has started.
func NewServer(port Port) *Server {
	port.Post(idlePacket, nil)
	return &Server{port: port}
}

// Work reads the packets that have arrived, and works for a stint. Unless busy, nothing is due before the next packet.
func (s *Server) Work() (busy bool) {
	for kind, size, found := s.port.Peek(); found; kind, size, found = s.port.Peek() {
		s.hear(kind, size)
	}
	if !s.canWork() {
		return false
	}
	if s.present == nil {
		s.present = s.task.begin(s.orders[0].order, s.send)
	}
	if s.present.Advance(stint) {
		s.present = nil
		s.steps = 0
		takeFirst(&s.orders)
		s.port.Post(donePacket, nil)
	} else if steps := stepsOf(s.present); steps != s.steps {
		s.steps = steps
		s.port.Post(progressPacket, []byte{byte(steps)})
	}
	return s.canWork()
}

func (s *Server) canWork() bool {
	hasWholeOrder := len(s.orders) > 1 || len(s.orders) == 1 && len(s.missing) == 0
	return hasWholeOrder && s.untaken < resultsAhead
}

func (s *Server) hear(kind Packet, size int) {
	if kind == bulkPacket {
		s.port.Take(takeFirst(&s.missing))
		return
	}
	content := takeWhole(s.port, size)
	switch kind {
	case taskPacket:
		s.task = definitions[string(content)]
		if s.task == nil {
			panic("crew: cmd/worker does not import the package of the task " + string(content))
		}
	case orderPacket:
		order, message := wire.Decode(content, s.task.order, s.held)
		s.held = message.Table.Bulk()
		s.missing = pieces(message.Bulk)
		s.orders = append(s.orders, received{order: order, table: message.Table})
	case takenPacket:
		s.untaken--
	case dismissPacket:
		if s.present != nil {
			s.present.Cancel()
		}
		*s = Server{port: s.port, held: s.held}
		s.port.Post(idlePacket, nil)
	}
}

func (s *Server) send(result any) {
	message, err := wire.Encode(result, s.orders[0].table)
	if err != nil {
		panic(err) // The page then does the work itself.
	}
	s.port.Post(resultPacket, message.Head)
	for _, piece := range pieces(message.Bulk) {
		s.port.Post(bulkPacket, piece)
	}
	s.untaken++
}
