package history

import (
	"slices"
	"sort"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// editsUpTo returns how many of a journal's edits are not after a position.
func editsUpTo(journal *scene.Journal, at run.Position) int {
	return sort.Search(len(journal.Edits), func(i int) bool { return at.Before(journal.Edits[i].At) })
}

// edited returns a scene after edits that were recorded from one with the same settings and points.
func edited(s *scene.Scene, edits []*scene.Edit) *scene.Scene {
	for _, edit := range edits {
		next, err := edit.Apply(s)
		if err != nil {
			panic(err) // A journal's edits are tried when it is read.
		}
		s = next
	}
	return s
}

// Lineage identifies all that has led to a position. An edit is only ever preceded by the same edits.
type Lineage struct {
	start    *scene.Scene
	lastEdit *scene.Edit
}

// LineageAt returns that of a position on the timeline. While it stays the same, so does the run there.
func (t *Timeline) LineageAt(at run.Position) Lineage {
	if count := editsUpTo(&t.journal, at); count > 0 {
		return Lineage{lastEdit: t.journal.Edits[count-1]}
	}
	return Lineage{start: t.journal.Start}
}

// Scene returns the present as a document, with the journal and the losses that lead to it. It allocates.
func (t *Timeline) Scene() *scene.Scene {
	s := t.run.Scene()
	journal := t.journal
	journal.Edits = slices.Clip(journal.Edits[:t.applied])
	for _, moment := range t.curve.moments {
		if moment.At.Before(s.Position()) {
			journal.Losses = append(journal.Losses, moment.lossPoint())
		}
	}
	return s.WithJournal(journal)
}

// takeJournal makes a scene's journal the past of the run, which is at that scene.
func (t *Timeline) takeJournal(journal scene.Journal) {
	t.journal = scene.Journal{Start: journal.Start, Edits: slices.Clip(journal.Edits), Images: journal.Images}
	t.applied = len(journal.Edits)
	t.snapshots = &snapshots{}
	t.curve = curve{}
	start := journal.Start.Position()
	t.curve.add(Moment{At: start, Time: float64(start.Epoch), Change: t.changeAt(start)})
	for _, point := range journal.Losses {
		t.curve.add(momentOf(point, t.changeAt(positionOf(point))))
	}
	t.curve.stride = (t.run.Epoch() - start.Epoch) / maxMoments
	t.addMoment()
}

// HasMoment reports whether the loss history has a moment at just that position.
func (t *Timeline) HasMoment(at run.Position) bool { return t.curve.at(at) != nil }

// changeAt returns the subject of the last edit at a position, or "".
func (t *Timeline) changeAt(at run.Position) string {
	if last := t.LineageAt(at).lastEdit; last != nil && last.At == at {
		return last.Subject()
	}
	return ""
}

// keepWithinLimit moves the start of a journal that has too many edits forward, to the first snapshot that will do.
func (t *Timeline) keepWithinLimit() {
	excess := t.journal.Excess()
	if excess <= 0 {
		return
	}
	for _, saved := range t.snapshots.list {
		at := saved.state.Position()
		if passed := editsUpTo(&t.journal, at); passed >= excess {
			t.journal.Start = saved.state.Scene()
			t.journal.Edits = t.journal.Edits[passed:]
			t.applied -= passed
			t.curve.cutBefore(at)
			t.dropStraySnapshots()
			return
		}
	}
}
