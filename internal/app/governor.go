package app

import "time"

// While training is hungry, frames get half of the time, or while a script waits one part in rushedParts.
// However slow they are, one comes every longestWait, or every longestRushedWait.
const (
	longestWait       = 500 * time.Millisecond
	rushedParts       = 20
	longestRushedWait = 2 * time.Second
)

// governor spaces out frames so that training keeps its share of the time. What a frame costs, the
// browser's part included, shows as the time that passes between slices of training.
type governor struct {
	// hungry says that training could use all the time there is.
	hungry    bool
	framedAt  time.Duration
	stoppedAt time.Duration
	// used and lost are the time in training and out of it, since the last frame.
	used time.Duration
	lost time.Duration
	// cost is what earlier frames lost while training was hungry, fading.
	cost time.Duration
}

func (g *governor) worked(from, to time.Duration, hungry bool) {
	if g.hungry {
		g.lost += from - g.stoppedAt
	} else {
		// A rest earns no frame.
		g.framedAt = from
		g.used = 0
	}
	g.used += to - from
	g.stoppedAt = to
	g.hungry = hungry
}

func (g *governor) frame(now time.Duration) {
	if g.lost > 0 {
		g.cost = (g.cost + g.lost) / 2
	}
	g.framedAt = now
	g.used = 0
	g.lost = 0
}

func (g *governor) allowsFrame(now time.Duration, rushing bool, shortestRushedWait time.Duration) bool {
	cost := max(g.cost, g.lost)
	waited := now - g.framedAt
	switch {
	case !g.hungry:
		return true
	case rushing:
		return waited > longestRushedWait || waited > shortestRushedWait && g.used > (rushedParts-1)*cost
	}
	return waited > longestWait || g.used >= cost
}
