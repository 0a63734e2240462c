package lab

import (
	"glassnet/internal/scene"
	"glassnet/internal/scene/weights"
)

// edit goes on with the same run, changed, as an undo step.
func (l *Lab) edit(next *scene.Scene, kind stepKind) {
	l.remember(kind)
	l.change(next)
}

func (l *Lab) change(next *scene.Scene) {
	l.noteEdit()
	before := l.Run().Setup()
	l.timeline.Change(next)
	l.comparison.shareEdit(before, next)
	if l.pace.hasGoal() && l.Run().TrainingSize() == 0 {
		l.pace.stop()
	}
}

// restart begins another run, as an undo step, against the pinned scene if that is not nil.
func (l *Lab) restart(next, pinned *scene.Scene, kind stepKind) {
	l.remember(kind)
	if before := l.Run().Scene(); before.HasOwnWeights() && !weights.Equal(before.Network, next.Network) {
		l.revisions.Discards++
	}
	l.open(next, pinned)
}

func (l *Lab) open(next, pinned *scene.Scene) {
	l.pace.dropGoal()
	l.throughput = throughput{sliceWork: minSliceWork}
	l.timeline.Open(next)
	l.comparison = newComparison(pinned, next)
}

func (l *Lab) setView(view scene.View) {
	next := l.settings
	next.View = view
	if len(l.settings.Differences(&next)) == 0 {
		return
	}
	if view.Speed != l.View().Speed {
		l.pace.credit = 0
	}
	l.settings.View = view
	l.revisions.Settings++
	l.revisions.Document++
}
