package host

import (
	"syscall/js"
	"time"

	"glassnet/internal/job/crew"
)

func newCrew(bridge js.Value) *crew.Crew {
	return crew.Workers(bridge.Get("crewSize").Int(), func() crew.Port { return crew.PortOf(bridge.Call("openWorker")) })
}

// Crew returns the page's Web Workers.
func (b *Browser) Crew() *crew.Crew { return b.crew }

// work gives the program a slice, and ends the workers that it has long had no use for.
func (b *Browser) work([]js.Value) any {
	wait := b.program.Work()
	if left, pending := b.crew.Tidy(time.Now()); pending && (wait < 0 || left < wait) {
		wait = left
	}
	return milliseconds(wait)
}
