package apptest

import (
	"errors"
	"io"
	"sync"

	"glassnet/assets"
	"glassnet/internal/job/crew"
	"glassnet/internal/paint"
	"glassnet/internal/store"
	"glassnet/internal/unzip"
)

// Host is a platform that keeps what the app hands to it.
type Host struct {
	Copied string
	Saved  map[string][]byte
	// Fetched lists the downloads that were asked for. Offline makes them fail.
	Fetched []string
	Offline bool
	// Announced lists the events that a page would hear.
	Announced []string
	// Files stand in for those of the site that have the same names.
	Files map[string][]byte

	// Shelf is where work is kept. Without one, nothing is.
	Shelf *store.Memory

	// Workers are the crew. Without them, all work is done in slices.
	Workers *crew.Crew

	// fetches wait until the user does.
	fetches []func()
}

// NewHost returns one that is online.
func NewHost() *Host { return &Host{Saved: map[string][]byte{}} }

// Fallback implements desk.Host.
func (h *Host) Fallback() paint.Face { return paint.NewOutlineFace(assets.FontChinese) }

// Crew implements desk.Host.
func (h *Host) Crew() *crew.Crew { return h.Workers }

// Address implements desk.Host.
func (h *Host) Address() string { return "https://example.org/net/" }

// PickFile implements desk.Host. The user picks none.
func (h *Host) PickFile() {}

// SaveFile implements desk.Host.
func (h *Host) SaveFile(name string, content []byte) { h.Saved[name] = content }

// Copy implements desk.Host.
func (h *Host) Copy(text string) { h.Copied = text }

// Announce implements desk.Host.
func (h *Host) Announce(event string) { h.Announced = append(h.Announced, event) }

// Store implements desk.Host.
func (h *Host) Store() *store.Store {
	if h.Shelf == nil {
		return nil
	}
	return store.New(h.Shelf, nil)
}

// SetPlace implements desk.Host. There is no history.
func (h *Host) SetPlace(string, bool) {}

// AddPlace implements desk.Host.
func (h *Host) AddPlace() {}

// Fetch implements desk.Host.
func (h *Host) Fetch(name string, into io.Writer, done func(error)) {
	h.Fetched = append(h.Fetched, name)
	h.fetches = append(h.fetches, func() {
		if h.Offline {
			done(errors.New("no connection"))
			return
		}
		content, err := h.file(name)
		if err == nil {
			_, err = into.Write(content)
		}
		done(err)
	})
}

// FinishFetches lets the downloads arrive.
func (h *Host) FinishFetches() {
	for len(h.fetches) > 0 {
		fetch := h.fetches[0]
		h.fetches = h.fetches[1:]
		fetch()
	}
}

// files has the site's files, unzipped once for all tests.
var files sync.Map

func (h *Host) file(name string) ([]byte, error) {
	if content, standsIn := h.Files[name]; standsIn {
		return content, nil
	}
	if content, known := files.Load(name); known {
		return content.([]byte), nil
	}
	content, err := unzip.File(assets.Fetched, name)
	if err == nil {
		files.Store(name, content)
	}
	return content, err
}
