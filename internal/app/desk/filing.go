package desk

import (
	"slices"
	"time"

	"glassnet/internal/job/crew"
	"glassnet/internal/lab/filing"
	"glassnet/internal/workspace"
)

// filingSlice is how long the autosave may keep the screen waiting, to move a file to or from the crew.
const filingSlice = 5 * time.Millisecond

// draft is a piece of work as it was at one revision, as a file.
type draft struct {
	revision workspace.Revision
	edits    int
	began    time.Time
	// stamp is the time for its entry, should the work have left the screen before the file is written.
	stamp   time.Time
	content []byte
	// batch is writing the content, where that takes long.
	batch *crew.Batch
}

func (p *piece) newDraft(d *Desk) *draft {
	return &draft{revision: p.work.Revision(), edits: p.work.Edits(), began: d.Clock(), stamp: d.stamp()}
}

// saveSoon saves small work at once, and has the crew write large work.
func (p *piece) saveSoon(d *Desk) {
	isForCrew := d.store != nil && p.unsent() && filing.IsLong(p.work.Lab().Run()) && d.host.Crew().Expected()
	switch {
	case !isForCrew:
		d.save(p)
	case p.draft == nil || p.draft.revision != p.work.Revision():
		p.beginDraft(d)
	default:
		p.draft.stamp = d.stamp()
	}
}

func (p *piece) beginDraft(d *Desk) {
	if p.draft == nil {
		d.drafted = append(d.drafted, p)
	} else {
		p.draft.batch.Cancel()
	}
	dr := p.newDraft(d)
	orders := []filing.Order{{Scene: p.work.Scene()}}
	dr.batch = filing.Task.StartInBackground(d.host.Crew(), orders, func(_ int, content []byte) {
		dr.content = content
	})
	p.draft = dr
}

// endDraft drops the work's draft, if it has one.
func (p *piece) endDraft(d *Desk) {
	if p.draft == nil {
		return
	}
	p.draft.batch.Cancel()
	p.draft = nil
	d.drafted = slices.DeleteFunc(d.drafted, func(other *piece) bool { return other == p })
	p.releaseIfClosed(d)
}

// followDrafts stores each file that the crew has written. It reports whether more is due at once.
func followDrafts(d *Desk) (busy bool) {
	for _, p := range d.drafted {
		if p.draft.batch.Advance(filingSlice) {
			if p.draft.content != nil {
				p.send(d, p.draft)
			}
			p.endDraft(d)
			return true
		}
		busy = busy || p.draft.batch.Busy()
	}
	return busy
}
