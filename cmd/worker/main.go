//go:build js

// Command worker is the program of the page's Web Workers. It has the tasks, and nothing of the screens.
package main

import (
	"runtime/debug"
	"syscall/js"

	"glassnet/internal/job/crew"
)

// What the pump of web/pacing.js takes for the wait until the next call.
const (
	atOnce     = 0
	whenAwoken = -1
)

func main() {
	// WebAssembly never gives memory back.
	debug.SetGCPercent(20)
	worker := js.Global().Get("glassnetWorker")
	server := crew.NewServer(crew.PortOf(worker.Get("port")))
	worker.Call("connect", js.FuncOf(func(js.Value, []js.Value) any {
		if server.Work() {
			return atOnce
		}
		return whenAwoken
	}))
	select {}
}
