// Package autosave keeps recent work in a store that several windows may share.
//
// Every save goes under a new key that sorts by time, and then removes its window's previous one. So no
// window ever overwrites another's work, and a save that fails leaves the last good one whole.
package autosave

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Store is the browser's storage, or a folder.
type Store interface {
	Keys() ([]string, error)
	Read(key string) ([]byte, error)
	Write(key string, content []byte) error
	Remove(key string) error
}

// Kept is how many pieces of work are kept; older ones make room for new ones.
const Kept = 20

const (
	workPrefix    = "work-"
	damagedPrefix = "damaged-"
)

// Entry is one piece of saved work.
type Entry struct {
	Key   string
	Saved time.Time
}

// Keeper saves one window's work.
type Keeper struct {
	Store Store
	// Own is the key that the next save replaces. Clearing it leaves that work in the store.
	Own string
}

// Recent lists the saved work, newest first.
func (k *Keeper) Recent() ([]Entry, error) {
	keys, err := k.Store.Keys()
	slices.Sort(keys)
	var entries []Entry
	for _, key := range slices.Backward(keys) {
		rest, isWork := strings.CutPrefix(key, workPrefix)
		stamp, _, _ := strings.Cut(rest, "-")
		if milliseconds, err := strconv.ParseInt(stamp, 10, 64); isWork && err == nil {
			entries = append(entries, Entry{key, time.UnixMilli(milliseconds)})
		}
	}
	return entries, err
}

// Save stores content as this window's work.
func (k *Keeper) Save(content []byte, now time.Time) error {
	key := fmt.Sprintf("%s%015d-%08x", workPrefix, now.UnixMilli(), rand.Uint32())
	if err := k.Store.Write(key, content); err != nil && !k.writeInPlaceOfLarge(key, content) {
		return err
	}
	previous := k.Own
	k.Own = key
	entries, err := k.Recent()
	kept := 1
	for _, entry := range entries {
		switch {
		case entry.Key == key:
		case entry.Key != previous && kept < Kept:
			kept++
		case err == nil:
			err = k.Store.Remove(entry.Key)
		}
	}
	return err
}

// writeInPlaceOfLarge lets the oldest large model make room, since a few fill a browser's storage. Where
// that does not help, nothing is lost.
func (k *Keeper) writeInPlaceOfLarge(key string, content []byte) (written bool) {
	const large = 512 << 10
	entries, _ := k.Recent() // With none, there is no room to make.
	for _, entry := range slices.Backward(entries) {
		former, _ := k.Store.Read(entry.Key)
		if len(former) < large {
			continue
		}
		if k.Store.Write(entry.Key, former) != nil || k.Store.Remove(entry.Key) != nil {
			return false // The store is blocked, and could not take it back.
		}
		if written = k.Store.Write(key, content) == nil; !written {
			_ = k.Store.Write(entry.Key, former) // It has just been there.
		}
		break
	}
	return written
}

// SetAside moves work that could not be opened to a key that is never listed or removed, and returns that key.
func (k *Keeper) SetAside(key string, content []byte) (string, error) {
	if k.Own == key {
		k.Own = ""
	}
	aside := damagedPrefix + key
	if err := k.Store.Write(aside, content); err != nil {
		return key, err
	}
	return aside, k.Store.Remove(key)
}
