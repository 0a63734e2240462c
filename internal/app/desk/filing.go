package desk

import (
	"time"

	"glassnet/internal/job/crew"
	"glassnet/internal/lab/filing"
	"glassnet/internal/scene"
	"glassnet/internal/workspace"
)

// filingSlice is how long the autosave may keep the screen waiting, to move a file to or from the crew.
const filingSlice = 5 * time.Millisecond

// draft is a piece of work as it was at one revision, as a file.
type draft struct {
	piece    *piece
	revision workspace.Revision
	edits    int
	began    time.Time
	content  []byte
	// batch is writing the content, where that takes long.
	batch *crew.Batch
}

func newDraft(p *piece, now time.Time) *draft {
	return &draft{piece: p, revision: p.work.Revision(), edits: p.work.Edits(), began: now}
}

// begin has a crew write the content.
func (dr *draft) begin(c *crew.Crew) {
	scenes := []*scene.Scene{dr.piece.work.Scene()}
	dr.batch = filing.Task.StartInBackground(c, scenes, func(_ int, content []byte) {
		dr.content = content
	})
}

// follow stores the file that the crew is writing, once it has come. It reports whether more is due at once.
func (dr *draft) follow(d *Desk) (busy bool) {
	if !dr.batch.Advance(filingSlice) {
		return dr.batch.Busy()
	}
	d.draft = nil
	if dr.content != nil && !dr.piece.discarded {
		dr.send(d)
	}
	return true
}
