// Package store keeps workspaces at rest, as bytes that it does not read, on a shelf that several windows share.
//
// A window claims each piece of work that it has open, and writes only over what it has claimed. Work that another
// window claimed first is saved as a copy. So no window ever overwrites another's work.
//
// A store is used from one thread, and answers there by callback, at once or later.
package store

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"glassnet/internal/words"
)

// ErrMissing is the answer for work that has been deleted or evicted.
var ErrMissing = words.Errorf("autosave.missing")

// Store is one window's use of a shelf.
type Store struct {
	shelf, former Shelf
	window        string
	preferences   []byte
	// claims has the work that this window may overwrite, by id.
	claims map[string]*claim
	// unwritten has the work that the shelf has not taken, or not yet. It can be listed and opened all the same.
	unwritten map[string]*Work
}

// claim is what a window knows of work that it has claimed.
type claim struct {
	// entry is as it was last read or saved.
	entry Entry
	// stored says that the shelf has this claim, and that room has been made for the work.
	stored bool
}

// New returns a store. The shelf former, which may be nil, is where the first release kept its autosave.
func New(shelf, former Shelf) *Store {
	return &Store{shelf: shelf, former: former, window: newID(), claims: map[string]*claim{}, unwritten: map[string]*Work{}}
}

func newID() string {
	const length = 16 // 80 random bits
	return strings.ToLower(rand.Text()[:length])
}

// Preferences returns those that were last read or saved.
func (s *Store) Preferences() []byte { return s.preferences }

// ReadPreferences brings in what another window may have saved. Where that fails, they stay as they were.
func (s *Store) ReadPreferences(done func()) {
	s.shelf.Read(preferencesKey, func(values map[string][]byte, _ error) {
		if stored, found := values[preferencesKey]; found {
			s.preferences = stored
		}
		done()
	})
}

// SavePreferences replaces them.
func (s *Store) SavePreferences(content []byte, done func(error)) {
	s.preferences = content
	s.shelf.Write([]Change{{Key: preferencesKey, Value: content}}, done)
}

// List gives the entries, newest first. With an error, they are only those that wait in memory.
func (s *Store) List(done func([]Entry, error)) {
	s.shelf.Read(entryPrefix, func(values map[string][]byte, err error) {
		entries := map[string]Entry{}
		for key, value := range values {
			id := strings.TrimSuffix(strings.TrimPrefix(key, entryPrefix), entrySuffix)
			entries[id] = decodeEntry(id, value)
		}
		for id, work := range s.unwritten {
			entries[id] = work.Entry
		}
		newestFirst := func(a, b Entry) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.ID, b.ID)) }
		done(slices.SortedFunc(maps.Values(entries), newestFirst), err)
	})
}

// decodeEntry takes a damaged entry for edited work, so that its content is still listed, and never evicted.
func decodeEntry(id string, value []byte) Entry {
	entry := Entry{ID: id}
	if json.Unmarshal(value, &entry) != nil {
		return Entry{ID: id, Edited: true}
	}
	return entry
}

func (e Entry) change() Change {
	value, _ := json.Marshal(e) // The picture is JSON, and the rest always encodes.
	return Change{Key: entryKey(e.ID), Value: value}
}

// Rename gives a name to work that this window does not have open.
func (s *Store) Rename(id, name string, done func(error)) {
	if work, found := s.unwritten[id]; found {
		work.Name, work.Edited = name, true
	}
	s.readEntry(id, func(entry Entry, err error) {
		if err != nil {
			done(err)
			return
		}
		// Whoever names a piece of work means to keep it.
		entry.Name, entry.Edited = name, true
		s.shelf.Write([]Change{entry.change()}, done)
	})
}

func (s *Store) readEntry(id string, done func(Entry, error)) {
	s.readOne(entryKey(id), func(value []byte, err error) { done(decodeEntry(id, value), err) })
}

func (s *Store) readOne(key string, done func([]byte, error)) {
	s.shelf.Read(key, func(values map[string][]byte, err error) {
		value, found := values[key]
		if err == nil && !found {
			err = ErrMissing
		}
		done(value, err)
	})
}
