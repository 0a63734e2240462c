package store

import (
	"slices"
	"strings"
)

// MostLookedAt is how many pieces of work are kept of those that were only opened or trained.
const MostLookedAt = 50

// Delete removes a piece of work for good. A window that has it open keeps it, and saves it again at the next change.
func (s *Store) Delete(id string, done func(error)) {
	delete(s.unwritten, id)
	s.Release(id)
	s.remove([]string{entryKey(id), contentKey(id)}, done)
}

// evict removes the oldest work that was only looked at, unless a window has it open.
func (s *Store) evict(done func(evicted []Entry)) {
	s.List(func(entries []Entry, err error) {
		lookedAt := slices.DeleteFunc(entries, func(entry Entry) bool { return entry.Edited })
		if err != nil || len(lookedAt) <= MostLookedAt {
			done(nil)
			return
		}
		s.shelf.Keys(claimPrefix, func(claims []string, err error) {
			var evicted []Entry
			var keys []string
			for _, entry := range lookedAt[MostLookedAt:] {
				isClaim := func(key string) bool { return strings.HasPrefix(key, claimsOf(entry.ID)) }
				if err == nil && !slices.ContainsFunc(claims, isClaim) {
					delete(s.unwritten, entry.ID)
					evicted = append(evicted, entry)
					keys = append(keys, entryKey(entry.ID), contentKey(entry.ID))
				}
			}
			s.remove(keys, func(err error) {
				if err != nil {
					evicted = nil
				}
				done(evicted)
			})
		})
	})
}

// remove removes keys, and then the attachments that no entry has any more.
func (s *Store) remove(keys []string, done func(error)) {
	s.shelf.Write(removals(keys...), func(err error) {
		if err != nil {
			done(err)
			return
		}
		s.removeUnusedAttachments(done)
	})
}

func (s *Store) removeUnusedAttachments(done func(error)) {
	s.shelf.Keys(attachmentPrefix, func(unused []string, _ error) {
		s.List(func(entries []Entry, err error) {
			for _, entry := range entries {
				for _, attachment := range entry.Attachments {
					unused = slices.DeleteFunc(unused, func(key string) bool { return key == attachment.key() })
				}
			}
			if err != nil || len(unused) == 0 {
				done(err)
				return
			}
			s.shelf.Write(removals(unused...), done)
		})
	})
}
