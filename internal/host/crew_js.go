package host

import (
	"syscall/js"
	"time"

	"glassnet/internal/job/crew"
)

func newCrew(bridge js.Value) *crew.Crew {
	size := bridge.Get("crewSize").Int()
	if size == 0 {
		return nil
	}
	return crew.Workers(size, func() crew.Port { return crew.PortOf(bridge.Call("openWorker")) })
}

// Crew returns the page's Web Workers, or nil where it has none.
func (b *Browser) Crew() *crew.Crew { return b.crew }

// work gives the program a slice, and ends the workers that it has long had no use for.
func (b *Browser) work([]js.Value) any {
	wait := b.program.Work()
	if b.crew == nil {
		return milliseconds(wait)
	}
	if left, pending := b.crew.Tidy(time.Now()); pending && (wait < 0 || left < wait) {
		wait = left
	}
	return milliseconds(wait)
}
