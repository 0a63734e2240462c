package history

import (
	"sort"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// journal is a run's start, and its edits in order.
type journal struct {
	start *scene.Scene
	edits []*edit
}

// edit is a change that was not training.
type edit struct {
	at    run.Position
	what  string
	after *scene.Scene
}

func newEdit(before, after *scene.Scene) *edit {
	made := &edit{at: run.Position{Epoch: after.Progress.Epoch, Place: after.Progress.Place}, what: ChangedWeights, after: after}
	if before.Data != after.Data {
		made.what = ChangedPoints
		return made
	}
	for _, setting := range before.Settings.Differences(&after.Settings) {
		if setting.Effect != scene.OnView {
			made.what = setting.Name
			break
		}
	}
	return made
}

// editsUpTo returns how many edits are not after a position.
func (j *journal) editsUpTo(at run.Position) int {
	return sort.Search(len(j.edits), func(i int) bool { return at.Before(j.edits[i].at) })
}

// lineage identifies all that has led to a position. An edit is only ever preceded by the same edits.
type lineage struct {
	start    *scene.Scene
	lastEdit *edit
}

func (j *journal) lineageAt(at run.Position) lineage {
	if count := j.editsUpTo(at); count > 0 {
		return lineage{lastEdit: j.edits[count-1]}
	}
	return lineage{start: j.start}
}
