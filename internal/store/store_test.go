package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

// window is a store on a shelf that answers at once, with calls that return their answers.
type window struct {
	*Store
	t       *testing.T
	evicted []Entry
	failure error
}

var clock = time.UnixMilli(1_800_000_000_000)

func newWindow(t *testing.T, shelf Shelf) *window { return &window{Store: New(shelf, nil), t: t} }

func (w *window) save(entry Entry, content string) (id string) {
	clock = clock.Add(time.Second)
	entry.Saved = clock
	return w.Save(Work{Entry: entry, Content: []byte(content)}, func(evicted []Entry, err error) {
		w.evicted = append(w.evicted, evicted...)
		w.failure = err
	})
}

func (w *window) open(id string) (opened Work) {
	w.t.Helper()
	w.Open(id, func(work Work, err error) {
		if err != nil {
			w.t.Fatalf("opening %s: %v", id, err)
		}
		opened = work
	})
	return opened
}

func (w *window) list() (listed []Entry) {
	w.List(func(entries []Entry, _ error) { listed = entries })
	return listed
}

func (w *window) must(err error) {
	if err != nil {
		w.t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func countKeys(shelf *Memory, prefix string) (count int) {
	shelf.Keys(prefix, func(keys []string, _ error) { count = len(keys) })
	return count
}

func TestTheNextWindowGoesOnWithTheSameEntry(t *testing.T) {
	shelf := NewMemory()
	first := newWindow(t, shelf)
	id := first.save(Entry{Name: "mine", Edited: true, Summary: Summary{Epoch: 7}}, "one")
	first.ReleaseAll()

	second := newWindow(t, shelf)
	work := second.open(id)
	want(t, "what was opened", fmt.Sprint(work.Name, work.Summary.Epoch, string(work.Content)), "mine7one")
	want(t, "the id after training", second.save(Entry{ID: id}, "two"), id)
	entries := second.list()
	want(t, "entries", len(entries), 1)
	want(t, "it is still edited", entries[0].Edited, true)
}

func TestWindowsNeverOverwriteOneAnother(t *testing.T) {
	type user struct {
		*window
		id, content string
	}
	random := rand.New(rand.NewPCG(1, 2))
	shelf := NewMemory()
	users := make([]user, 4)
	for i := range users {
		users[i].window = newWindow(t, shelf)
	}
	for step := range 600 {
		u := &users[random.IntN(len(users))]
		entries := u.list()
		switch action := random.IntN(10); {
		case action < 5 || len(entries) == 0:
			u.content = fmt.Sprint(step)
			u.id = u.save(Entry{ID: u.id, Edited: true}, u.content)
		case action < 9:
			u.ReleaseAll()
			*u = user{window: u.window, id: entries[random.IntN(min(len(entries), 3))].ID}
			u.open(u.id)
		default: // It crashes.
			*u = user{window: newWindow(t, shelf)}
		}
		for _, other := range users {
			if other.content != "" {
				want(t, "what a window saved last", string(shelf.Values[contentKey(other.id)]), other.content)
			}
		}
	}
}

func TestOnlyWhatWasLookedAtIsEvictedAndNeverSilently(t *testing.T) {
	shelf := NewMemory()
	w := newWindow(t, shelf)
	edited := w.save(Entry{Edited: true}, "my points")
	named := w.save(Entry{}, "a run to keep")
	w.ReleaseAll()
	w.Rename(named, "keep", w.must)
	onScreen := newWindow(t, shelf).save(Entry{}, "trained in another window")
	var links []string
	for range MostLookedAt + 3 {
		links = append(links, w.save(Entry{}, "a link"))
		w.ReleaseAll()
	}
	var evicted []string
	for _, entry := range w.evicted {
		evicted = append(evicted, entry.ID)
	}
	want(t, "the evicted", fmt.Sprint(evicted), fmt.Sprint(links[:3]))
	want(t, "scenes on the shelf", countKeys(shelf, "scene-"), MostLookedAt+3)
	want(t, "edited work", string(w.open(edited).Content), "my points")
	want(t, "named work", w.open(named).Name, "keep")
	want(t, "open work", string(w.open(onScreen).Content), "trained in another window")
	w.Open(links[0], func(_ Work, err error) { want(t, "evicted work", err, ErrMissing) })
}

func TestAnAttachmentIsStoredOnceAndGoesWithItsLastEntry(t *testing.T) {
	shelf := NewMemory()
	w := newWindow(t, shelf)
	entry := Entry{Attachments: []Attachment{NewAttachment("images", []byte("pixels"))}}
	first := w.save(entry, "one")
	second := w.save(entry, "two")
	want(t, "attachments", countKeys(shelf, attachmentPrefix), 1)
	w.Delete(first, w.must)
	want(t, "the other's images", string(newWindow(t, shelf).open(second).Attachments[0].Content), "pixels")
	w.Delete(second, w.must)
	want(t, "keys that are left", len(shelf.Values), 0)
}

func TestAFullShelfKeepsTheLastSaveAndTheWindowKeepsTheRest(t *testing.T) {
	shelf := NewMemory()
	w := newWindow(t, shelf)
	id := w.save(Entry{Edited: true}, "stored")
	shelf.WriteError = ErrFull
	w.save(Entry{ID: id}, "newer")
	other := w.save(Entry{}, "other")
	want(t, "the failure", errors.Is(w.failure, ErrFull), true)
	want(t, "the shelf's", string(shelf.Values[contentKey(id)]), "stored")
	want(t, "this window's", string(w.open(id).Content)+" "+string(w.open(other).Content), "newer other")
	want(t, "entries", len(w.list()), 2)

	shelf.WriteError = nil
	w.save(Entry{ID: id}, "newest")
	want(t, "once there is room", string(shelf.Values[contentKey(id)]), "newest")
}

func TestWorkWithADamagedEntryStillOpens(t *testing.T) {
	shelf := NewMemory()
	w := newWindow(t, shelf)
	id := w.save(Entry{}, "whole")
	shelf.Values[entryKey(id)] = []byte(`{"name": "cut sh`)
	want(t, "it is safe from eviction", w.list()[0].Edited, true)
	want(t, "its content", string(w.open(id).Content), "whole")
}

func TestTheFirstReleasesWorkMovesInOnlyOnceItIsSafe(t *testing.T) {
	former := &Memory{Values: map[string][]byte{
		"work-001798313500717-1538fa7b":         []byte("older"),
		"work-001798313600000-00000001":         []byte("newer"),
		"damaged-work-001798313400000-00000002": []byte("{"),
		"preferences":                           []byte(`{"lang":"zh"}`),
	}}
	shelf := NewMemory()
	load := func() string {
		w := &window{Store: New(shelf, former), t: t}
		w.Load(func(content []byte) Summary { return Summary{Data: string(content)} }, func() {})
		found := []string{string(w.Preferences())}
		for _, entry := range w.list() {
			found = append(found, fmt.Sprint(entry.Summary.Data, entry.Saved.UnixMilli(), entry.Edited), string(w.open(entry.ID).Content))
		}
		w.ReleaseAll()
		return strings.Join(found, ", ")
	}
	const all = `{"lang":"zh"}, newer1798313600000 true, newer, older1798313500717 true, older`

	shelf.WriteError = ErrFull
	want(t, "with a full shelf", load(), all)
	want(t, "keys left behind", len(former.Values), 4)
	shelf.WriteError = nil
	want(t, "with room", load(), all)
	want(t, "the next time", load(), all)
	former.Keys("", func(keys []string, _ error) {
		want(t, "only what is damaged stays", slices.Equal(keys, []string{"damaged-work-001798313400000-00000002"}), true)
	})
}
