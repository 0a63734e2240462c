package app

import (
	"time"

	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// narrationInterval spaces out what a screen reader hears of training.
const narrationInterval = 15 * time.Second

// narrator says how training is going: when it stops, and now and then while it goes on.
type narrator struct {
	text    []byte
	at      time.Duration
	weights int
}

func (a *App) narrate() {
	c, n, revision := &a.ui, &a.narrator, a.lab.Revisions().Weights
	paused := !a.lab.Playing()
	if a.lab.Epoch() > 0 && (paused || revision != n.weights && c.Now-n.at >= narrationInterval) {
		metrics := a.lab.Metrics()
		key := [2]string{"spoken.training", "spoken.paused"}[count(paused)]
		n.text = words.Append(n.text[:0], key, c.Scratch.Int(a.lab.Epoch()), a.scoreText(metrics.Train), a.scoreText(metrics.Test))
		n.at, n.weights = c.Now, revision
	}
	c.Add(ui.Node{ID: "progress", Role: ui.RoleStatus, Label: c.Scratch.Bytes(n.text)})
}
