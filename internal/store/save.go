package store

import (
	"slices"
	"time"
)

// Save stores work, and returns the id that it has from now on: its own if this window has claimed that, and else a
// new one. Work that was edited once stays edited. The write has begun when Save returns, which matters to a page
// that is going away.
//
// New work may evict the oldest that was only looked at, which done is told of.
func (s *Store) Save(work Work, done func(evicted []Entry, err error)) (id string) {
	held, isClaimed := s.claims[work.ID]
	if !isClaimed {
		work.ID = newID()
		held = &claim{}
		s.claims[work.ID] = held
	}
	work.Edited = work.Edited || held.entry.Edited
	held.entry = work.Entry
	s.unwritten[work.ID] = &work

	var changes []Change
	if !held.stored {
		changes = append(changes, s.claimChange(work.ID))
	}
	// The entry comes last, so that a crash leaves none without content.
	changes = append(changes, Change{Key: contentKey(work.ID), Value: work.Content}, work.change())
	s.shelf.Write(changes, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		s.writeAttachments(work.Attachments, func(err error) { s.finishSaving(&work, held, err, done) })
	})
	return work.ID
}

// Touch makes work that this window has claimed the newest. If that fails, it only keeps its place in the list.
func (s *Store) Touch(id string, now time.Time) {
	held, isClaimed := s.claims[id]
	if _, waits := s.unwritten[id]; isClaimed && !waits {
		held.entry.Saved = now
		s.shelf.Write([]Change{held.entry.change()}, func(error) {})
	}
}

func (s *Store) finishSaving(work *Work, held *claim, err error, done func([]Entry, error)) {
	if err == nil && s.unwritten[work.ID] == work {
		delete(s.unwritten, work.ID)
	}
	if err != nil || held.stored {
		done(nil, err)
		return
	}
	held.stored = true
	s.evict(func(evicted []Entry) { done(evicted, nil) })
}

// writeAttachments writes those that the shelf lacks. It follows their entry, so no other window takes them for unused.
func (s *Store) writeAttachments(attachments []Attachment, done func(error)) {
	if len(attachments) == 0 {
		done(nil)
		return
	}
	s.shelf.Keys(attachmentPrefix, func(stored []string, err error) {
		var changes []Change
		for _, attachment := range attachments {
			if attachment.Content != nil && !slices.Contains(stored, attachment.key()) {
				changes = append(changes, Change{Key: attachment.key(), Value: attachment.Content})
			}
		}
		if err != nil || len(changes) == 0 {
			done(err)
			return
		}
		s.shelf.Write(changes, done)
	})
}
