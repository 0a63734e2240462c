package lab

import (
	"glassnet/internal/data"
	"glassnet/internal/lab/history"
	"glassnet/internal/scene"
)

// Revisions are counters that rise when something changes. Compare them with those last seen.
type Revisions struct {
	Points   int // points, classes or bounds
	Weights  int // what the network computes
	Settings int // settings, the view's too, or the network's shape
	Metrics  int // metrics, predictions, history, the visited points or the comparison
	Edits    int // a command other than play, pause, step and training took effect
	Discards int // a restart threw away weights that were trained or typed, which Undo brings back
	Endings  int // training paused by itself, at `stop-epoch` or where patience ran out
	Document int // anything that Scene returns, so training too
}

// sources are the things whose changes the revisions count.
type sources struct {
	setup            *scene.Scene
	points           *data.Set
	weights, metrics int

	pinned                     *scene.Scene
	rival                      *history.Timeline
	rivalWeights, rivalMetrics int
}

// Revisions returns the present counters.
func (l *Lab) Revisions() Revisions { return l.revisions }

func (l *Lab) sources() sources {
	r := l.Run()
	now := sources{
		setup:   r.Setup(),
		points:  r.Data(),
		weights: r.WeightChanges(),
		metrics: r.MetricChanges(),
		pinned:  l.comparison.pinned,
		rival:   l.comparison.rival,
	}
	if now.rival != nil {
		now.rivalWeights = now.rival.Run().WeightChanges()
		now.rivalMetrics = now.rival.Run().MetricChanges()
	}
	return now
}

// updateRevisions brings the revisions and the settings up to date with the runs. It ends every call that changes them.
func (l *Lab) updateRevisions() {
	was, now := l.counted, l.sources()
	l.counted = now
	if now.setup != was.setup {
		view := l.settings.View
		l.settings = now.setup.Settings
		l.settings.View = view
		l.revisions.Settings++
		l.pace.visited = l.pace.visited[:0]
		l.throughput.sliceWork = minSliceWork
	}
	if now.points != was.points {
		l.revisions.Points++
	}
	if now.weights != was.weights {
		l.revisions.Weights++
		l.revisions.Document++
	}
	if now.metrics != was.metrics || now.rivalMetrics != was.rivalMetrics {
		l.revisions.Metrics++
	}
	if now.pinned != was.pinned || now.rival != was.rival || now.rivalWeights != was.rivalWeights {
		l.revisions.Metrics++
		l.revisions.Document++
	}
}
