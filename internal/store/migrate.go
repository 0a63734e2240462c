package store

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The first release kept each scene under "work-MILLISECONDS-RANDOM", and a folder added an extension to its keys.
const (
	formerWorkPrefix  = "work-"
	formerPreferences = "preferences"
	formerExtension   = ".glassnet.json"
)

// Load must be answered before the store is used. It reads the preferences, and moves in what the first release
// saved, with the summaries that summarise gives. Whatever cannot be moved stays where it was for the next time, and
// can be opened meanwhile.
func (s *Store) Load(summarise func(content []byte) Summary, done func()) {
	s.ReadPreferences(func() {
		if s.former == nil {
			done()
			return
		}
		s.former.Read("", func(values map[string][]byte, _ error) {
			s.migrate(slices.Sorted(maps.Keys(values)), values, summarise, done)
		})
	})
}

// migrate moves these keys of the former shelf, one by one, so that a shelf that fills up takes as many as it can.
func (s *Store) migrate(keys []string, values map[string][]byte, summarise func([]byte) Summary, done func()) {
	if len(keys) == 0 {
		done()
		return
	}
	key := keys[0]
	next := func() { s.migrate(keys[1:], values, summarise, done) }
	moved := func(err error) {
		if err != nil {
			next()
			return
		}
		s.former.Write(removals(key), func(error) { next() })
	}
	switch name := strings.TrimSuffix(key, formerExtension); {
	case name == formerPreferences && s.preferences == nil:
		s.SavePreferences(values[key], moved)
	case strings.HasPrefix(name, formerWorkPrefix):
		s.adopt(formerWork(name, values[key], summarise), moved)
	default:
		next()
	}
}

// formerWork counts as edited, since the first release did not tell.
func formerWork(name string, content []byte, summarise func([]byte) Summary) *Work {
	id := strings.TrimPrefix(name, formerWorkPrefix)
	stamp, _, _ := strings.Cut(id, "-")
	milliseconds, _ := strconv.ParseInt(stamp, 10, 64) // Without a time it is listed last.
	entry := Entry{ID: id, Summary: summarise(content), Saved: time.UnixMilli(milliseconds), Edited: true}
	return &Work{Entry: entry, Content: content}
}

// adopt writes work under its own id, unless an earlier move got that far.
func (s *Store) adopt(work *Work, done func(error)) {
	s.readEntry(work.ID, func(_ Entry, err error) {
		if err == nil {
			done(nil)
			return
		}
		s.shelf.Write([]Change{{Key: contentKey(work.ID), Value: work.Content}, work.change()}, func(err error) {
			if err != nil {
				s.unwritten[work.ID] = work
			}
			done(err)
		})
	})
}
