package store

import (
	"maps"
	"slices"
	"strings"

	"glassnet/internal/words"
)

// Shelf keeps bytes under keys: it is the browser's database, or a folder. Several windows may share one.
//
// Its calls take effect in the order in which they are made. Each answers once, at once or later, on the thread
// that the store is used from.
type Shelf interface {
	// Keys lists the keys that have a prefix.
	Keys(prefix string, done func([]string, error))
	// Read gives the values of the keys that have a prefix.
	Read(prefix string, done func(map[string][]byte, error))
	// Write makes the changes in turn, and stops at the first that fails. No value is ever left half written.
	Write(changes []Change, done func(error))
}

// Change gives a key a value, or removes it if the value is nil.
type Change struct {
	Key   string
	Value []byte
}

func removals(keys ...string) []Change {
	changes := make([]Change, len(keys))
	for i, key := range keys {
		changes[i] = Change{Key: key}
	}
	return changes
}

// A shelf fails with one of these.
var (
	ErrFull    = words.Errorf("autosave.full")
	ErrBlocked = words.Errorf("autosave.blocked")
)

// Memory is a shelf for tests, which answers at once.
type Memory struct {
	Values map[string][]byte
	// WriteError, while it is set, is the answer to every write.
	WriteError error
}

// NewMemory returns an empty shelf.
func NewMemory() *Memory { return &Memory{Values: map[string][]byte{}} }

// Keys implements Shelf.
func (m *Memory) Keys(prefix string, done func([]string, error)) {
	m.Read(prefix, func(values map[string][]byte, err error) { done(slices.Sorted(maps.Keys(values)), err) })
}

// Read implements Shelf.
func (m *Memory) Read(prefix string, done func(map[string][]byte, error)) {
	values := maps.Clone(m.Values)
	maps.DeleteFunc(values, func(key string, _ []byte) bool { return !strings.HasPrefix(key, prefix) })
	done(values, nil)
}

// Write implements Shelf.
func (m *Memory) Write(changes []Change, done func(error)) {
	if m.WriteError != nil {
		done(m.WriteError)
		return
	}
	for _, change := range changes {
		if change.Value == nil {
			delete(m.Values, change.Key)
		} else {
			m.Values[change.Key] = change.Value
		}
	}
	done(nil)
}
