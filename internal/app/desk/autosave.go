package desk

import (
	"slices"
	"time"

	"glassnet/internal/store"
	"glassnet/internal/words"
)

const (
	// editGap is the least time between saves, which only a run of edits has to wait for.
	editGap = 250 * time.Millisecond
	// What is no edit is saved once it has waited so long, unless the work is playing.
	lookingDelay  = 400 * time.Millisecond
	trainingDelay = 5 * time.Second
	// saveShare is the most of the time that saving large work may take: one part in so many.
	saveShare     = 20
	crewSaveShare = 4 // The screen does not wait for the crew.
)

// schedule says when the present work is saved next.
type schedule struct {
	// changed is when the work was first seen to differ from the last save, or zero.
	changed time.Time
	// rested is when the last save has left the user enough time.
	rested time.Time
}

func (s *schedule) due(p *piece, now time.Time) time.Time {
	if s.changed.IsZero() {
		s.changed = now
	}
	var delay time.Duration
	switch {
	case p.id == "" || p.sentEdits != p.work.Edits():
	case p.work.Lab().Playing():
		delay = trainingDelay
	default:
		delay = lookingDelay
	}
	if due := s.changed.Add(delay); due.After(s.rested) {
		return due
	}
	return s.rested
}

// Autosave saves the present work if that is due. Otherwise it returns how long is left, if anything is waiting.
func (d *Desk) Autosave() (left time.Duration, pending bool) {
	if d.store == nil || d.awaited > 0 {
		return 0, false
	}
	if p := d.present; p.unsent() && p.writes == 0 && p.draft == nil {
		now := d.Clock()
		left = d.schedule.due(p, now).Sub(now)
		if left <= 0 {
			p.saveSoon(d)
		}
	}
	if followDrafts(d) {
		return 0, true
	}
	d.updatePlace()
	return left, left > 0
}

// Flush saves now whatever has changed.
func (d *Desk) Flush() {
	for _, p := range slices.Clone(d.drafted) {
		d.save(p)
	}
	d.save(d.present)
	d.updatePlace()
}

// Close saves, and leaves all the work to other windows.
func (d *Desk) Close() {
	d.Flush()
	if d.store != nil {
		d.store.ReleaseAll()
	}
}

// Saved reports whether the store holds what is on the screen.
func (d *Desk) Saved() bool { return d.present.stored == d.present.work.Revision() }

// SaveFailure says why the last save failed, or is nil.
func (d *Desk) SaveFailure() error { return d.saveFailure }

// save does not wait for the crew, since the page may be about to go.
func (d *Desk) save(p *piece) {
	if d.store != nil && p.unsent() {
		dr := p.newDraft(d)
		dr.content = p.work.Encode()
		p.send(d, dr)
	}
	p.endDraft(d)
}

// send gives a finished draft to the store.
func (p *piece) send(d *Desk, dr *draft) {
	began, revision := dr.began, dr.revision
	work := store.Work{Entry: p.entry(), Content: dr.content}
	work.Saved = dr.stamp
	if p == d.present {
		work.Saved = d.stamp()
	}
	p.sent = revision
	p.sentEdits = dr.edits
	p.writes++
	p.id = d.store.Save(work, func(evicted []store.Entry, err error) {
		p.writes--
		if err == nil {
			p.stored = revision
		}
		d.noteSaving(err)
		for _, entry := range evicted {
			d.Message.Add(words.Errorf("autosave.evicted", Title(entry), store.MostLookedAt))
		}
	})
	share := saveShare * d.Clock().Sub(began)
	if dr.batch != nil {
		share = crewSaveShare * d.Clock().Sub(began)
	}
	if p == d.present {
		d.schedule = schedule{rested: began.Add(max(editGap, share))}
	}
	if work.Edited {
		d.host.Announce("keep")
	}
}

// stamp returns the time for an entry. It is later than any before, however coarse the clock.
func (d *Desk) stamp() time.Time {
	d.lastStamp = d.lastStamp.Add(time.Microsecond)
	if now := d.Clock(); now.After(d.lastStamp) {
		d.lastStamp = now
	}
	return d.lastStamp
}

// noteSaving says once that the autosave has stopped working, and once that it works again.
func (d *Desk) noteSaving(err error) {
	switch {
	case err != nil && d.saveFailure == nil:
		d.Message.Insist(err)
	case err == nil && d.saveFailure != nil:
		d.Message.Withdraw(d.saveFailure)
	}
	d.saveFailure = err
}
