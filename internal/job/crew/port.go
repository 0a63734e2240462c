package crew

// Port is one end of the line between the page and a Web Worker. Packets arrive in the order in which they were posted.
type Port interface {
	// Post sends a copy of the content.
	Post(kind Packet, content []byte)
	// Peek describes the oldest packet that has arrived.
	Peek() (kind Packet, size int, found bool)
	// Take removes that packet, and copies as much of it as there is room for.
	Take(room []byte)
	// Close ends the worker.
	Close()
}

// Packet is the kind of a packet.
type Packet int

const (
	// Lost is the last that a page hears of a worker that has failed. web/crew.js knows its number.
	Lost Packet = iota

	// From the page.
	taskPacket    // the name of the task of the orders that follow
	orderPacket   // the head of an order
	takenPacket   // a result has been taken
	dismissPacket // drop all orders

	// From the worker.
	idlePacket     // it has started, or has dropped its orders
	resultPacket   // the head of a result
	progressPacket // one byte, which counts progressSteps
	donePacket     // the present order has ended

	// bulkPacket is a piece of what the last head has announced.
	bulkPacket
)

// pieceBytes is the most bulk in a packet, which takes about a millisecond to copy.
const pieceBytes = 1 << 20

// pieces cuts bulk into packets, in the same places at both ends.
func pieces(bulk [][]byte) (cut [][]byte) {
	for _, memory := range bulk {
		for len(memory) > 0 {
			size := min(len(memory), pieceBytes)
			cut = append(cut, memory[:size])
			memory = memory[size:]
		}
	}
	return cut
}

// takeWhole returns the content of the packet that Peek has described.
func takeWhole(port Port, size int) []byte {
	content := make([]byte, size)
	port.Take(content)
	return content
}
