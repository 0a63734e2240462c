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
	// cost is what the frames before lost, fading.
	cost time.Duration
}

func (g *governor) worked(from, to time.Duration, hungry bool) {
	if g.hungry {
		g.lost += from - g.stoppedAt
	}
	g.used, g.stoppedAt, g.hungry = g.used+to-from, to, hungry
}

func (g *governor) frame(now time.Duration) {
	g.framedAt, g.cost, g.used, g.lost = now, (g.cost+g.lost)/2, 0, 0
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
