package history

import (
	"slices"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

const momentBytes = 112

// Bookmark is a timeline as it once was: its present, its past and any future.
type Bookmark struct {
	state     run.State
	metrics   run.Metrics
	journal   scene.Journal
	curve     curve
	snapshots *snapshots // shared with the timeline, which goes on changing them
}

// Bookmark returns what [Timeline.Return] needs to bring the present back.
func (t *Timeline) Bookmark() *Bookmark {
	t.run.CheckFinite()
	b := &Bookmark{metrics: t.run.Metrics(), journal: t.journal, curve: t.curve, snapshots: t.snapshots}
	b.curve.moments = slices.Clone(t.curve.moments)
	t.run.Save(&b.state)
	return b
}

// Return makes the timeline what it was at a bookmark.
func (t *Timeline) Return(b *Bookmark) {
	t.run.Restore(&b.state, b.metrics)
	t.journal = b.journal
	t.journal.Edits = slices.Clip(b.journal.Edits)
	t.applied = editsUpTo(&t.journal, t.run.Position())
	t.curve = b.curve
	t.curve.moments = slices.Clone(b.curve.moments)
	t.snapshots = b.snapshots
	t.dropStraySnapshots()
}

// Follows reports whether the present came from a bookmark's by training and edits alone.
func (t *Timeline) Follows(b *Bookmark) bool {
	at := b.state.Position()
	count := editsUpTo(&b.journal, at)
	if t.journal.Start != b.journal.Start || t.run.Position().Before(at) || t.applied < count {
		return false
	}
	return count == 0 || t.journal.Edits[count-1] == b.journal.Edits[count-1]
}

// Merged returns a bookmark's scene with all the edits since then made at once, and none of the training between them.
// It is nil unless the timeline follows the bookmark by two edits or more.
func (t *Timeline) Merged(b *Bookmark) *scene.Scene {
	count := editsUpTo(&b.journal, b.state.Position())
	if !t.Follows(b) || t.applied-count < 2 {
		return nil
	}
	return edited(b.state.Scene(), t.journal.Edits[count:t.applied])
}

// Timeline returns a new timeline that is as the bookmarked one was.
func (b *Bookmark) Timeline() *Timeline {
	t := &Timeline{run: run.New(b.state.Setup())}
	t.Return(b)
	return t
}

// BytesBeyond estimates the memory that the bookmark keeps alive and another, which may be nil, does not.
func (b *Bookmark) BytesBeyond(other *Bookmark) int {
	setup := b.state.Setup()
	total := b.state.Bytes() + weightBytes(setup) + len(b.curve.moments)*momentBytes
	if other == nil || other.state.Setup().Data != setup.Data {
		total += setup.Data.Bytes()
	}
	if other == nil || other.snapshots != b.snapshots {
		total += b.snapshots.bytes()
	}
	return total
}
