package crew

import (
	"runtime"
	"syscall/js"
	"unsafe"
)

// PortOf returns the port that web/port.js has made.
func PortOf(value js.Value) Port { return jsPort{value} }

// jsPort has JavaScript copy to and from Go's memory. An array that Go had touched would live until Go's next collection.
type jsPort struct{ value js.Value }

func (p jsPort) Post(kind Packet, content []byte) {
	p.value.Call("post", int(kind), unsafe.Pointer(unsafe.SliceData(content)), len(content))
	runtime.KeepAlive(content)
}

func (p jsPort) Peek() (kind Packet, size int, found bool) {
	size = p.value.Call("size").Int()
	if size < 0 {
		return 0, 0, false
	}
	return Packet(p.value.Call("kind").Int()), size, true
}

func (p jsPort) Take(room []byte) {
	p.value.Call("take", unsafe.Pointer(unsafe.SliceData(room)), len(room))
	runtime.KeepAlive(room)
}

func (p jsPort) Close() { p.value.Call("close") }
