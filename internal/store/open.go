package store

import (
	"errors"
	"slices"
)

// Open reads a piece of work with its attachments, and claims it unless another window has.
func (s *Store) Open(id string, done func(Work, error)) {
	// Each window writes its claim before it looks for others. So of two that open at once, one at least sees the other.
	s.shelf.Write([]Change{s.claimChange(id)}, ignoreError)
	s.shelf.Keys(claimsOf(id), func(claims []string, _ error) {
		taken := slices.ContainsFunc(claims, func(key string) bool { return key != s.claimKey(id) })
		s.read(id, func(work Work, err error) {
			if taken || err != nil {
				s.Release(id)
			} else {
				s.claims[id] = &claim{entry: work.Entry}
			}
			done(work, err)
		})
	})
}

// Release lets other windows take over a piece of work.
func (s *Store) Release(id string) {
	delete(s.claims, id)
	s.shelf.Write(removals(s.claimKey(id)), ignoreError)
}

// ReleaseAll is for a window that closes. Should it come back after all, it saves copies.
func (s *Store) ReleaseAll() {
	for id := range s.claims {
		s.Release(id)
	}
}

// ignoreError is for claims. One that is left behind only makes the next window save a copy, and a shelf that takes
// no claim takes no work either.
func ignoreError(error) {}

func (s *Store) claimKey(id string) string { return claimsOf(id) + s.window }

func (s *Store) claimChange(id string) Change {
	return Change{Key: s.claimKey(id), Value: []byte(s.window)}
}

func (s *Store) read(id string, done func(Work, error)) {
	if work, found := s.unwritten[id]; found {
		done(*work, nil)
		return
	}
	s.readEntry(id, func(entry Entry, err error) {
		if err != nil {
			done(Work{}, err)
			return
		}
		s.readOne(contentKey(id), func(content []byte, err error) {
			if err != nil {
				done(Work{}, err)
				return
			}
			s.readAttachments(entry.Attachments, func(err error) { done(Work{Entry: entry, Content: content}, err) })
		})
	})
}

// readAttachments fills in their content. Work opens even where one is missing.
func (s *Store) readAttachments(attachments []Attachment, done func(error)) {
	if len(attachments) == 0 {
		done(nil)
		return
	}
	s.readOne(attachments[0].key(), func(content []byte, err error) {
		if err != nil && !errors.Is(err, ErrMissing) {
			done(err)
			return
		}
		attachments[0].Content = content
		s.readAttachments(attachments[1:], done)
	})
}
