package app

import "time"

// governor spaces out frames so that training keeps its share of the time. What a frame costs, the
// browser's part included, shows as the time that passes between slices of training.
type governor struct {
	// hungry says that training could use all the time there is.
	hungry              bool
	framedAt, stoppedAt time.Duration
	// used and lost are the time in training and out of it, since the last frame.
	used, lost time.Duration
	// cost is what earlier frames lost while training was hungry, fading.
	cost time.Duration
}

func (g *governor) worked(from, to time.Duration, hungry bool) {
	if g.hungry {
		g.lost += from - g.stoppedAt
	} else {
		g.framedAt, g.used = from, 0 // A rest earns no frame.
	}
	g.used, g.stoppedAt, g.hungry = g.used+to-from, to, hungry
}

func (g *governor) frame(now time.Duration) {
	if g.lost > 0 {
		g.cost = (g.cost + g.lost) / 2
	}
	g.framedAt, g.used, g.lost = now, 0, 0
}

// allowsFrame gives frames half of the time, or a twentieth while a script waits for training.
func (g *governor) allowsFrame(now time.Duration, rushing bool) bool {
	cost, waited := max(g.cost, g.lost), now-g.framedAt
	switch {
	case !g.hungry:
		return true
	case rushing:
		return waited > 2*time.Second || waited > 250*time.Millisecond && g.used > 19*cost
	}
	return waited > 500*time.Millisecond || g.used >= cost
}
