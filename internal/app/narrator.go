package app

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/lab/run"
	"glassnet/internal/ui"
)

// narrationInterval spaces out what a screen reader hears of training.
const narrationInterval = 15 * time.Second

// narrator says how training is going: when it stops, and now and then while it goes on.
type narrator struct {
	text    []byte
	at      time.Duration
	weights int
	playing bool // whether the run was playing in the last frame
}

func (n *narrator) narrate(env *panel.Env) {
	c := env.UI
	present := env.Run()
	weights := env.Lab.Revisions().Weights
	key := "spoken.paused"
	due := true
	if env.Lab.Playing() && !n.playing {
		n.text = n.text[:0] // The run is no longer paused.
	}
	n.playing = env.Lab.Playing()
	if n.playing {
		key = "spoken.training"
		due = weights != n.weights && c.Now-n.at >= narrationInterval
	}
	pending := run.CertaintyOf(present, n.playing) == run.Pending
	if present.Epoch() == 0 || pending && !n.playing {
		n.text = n.text[:0] // What was said was of another run, or of other weights.
	} else if due && !pending {
		metrics := present.Metrics()
		n.text = env.Words.Append(n.text[:0], key, env.Text.Int(present.Epoch()), env.ScoreText(metrics.Train), env.ScoreText(metrics.Test))
		n.at = c.Now
		n.weights = weights
	}
	c.Add(ui.Node{ID: "progress", Role: ui.RoleStatus, Label: env.Text.Bytes(n.text)})
}
