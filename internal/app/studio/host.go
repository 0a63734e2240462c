// Package studio runs the app with no user and no display, for its pictures alone.
package studio

import (
	"io"

	"glassnet/assets"
	"glassnet/internal/job/crew"
	"glassnet/internal/paint"
	"glassnet/internal/store"
	"glassnet/internal/unzip"
)

// Host is a desk.Host that keeps nothing, and fetches from the files that are compiled in.
type Host struct {
	face    paint.Face
	files   map[string][]byte
	fetches []func()
}

// NewHost returns one that several apps can use in turn.
func NewHost() *Host {
	return &Host{face: paint.NewOutlineFace(assets.FontChinese), files: map[string][]byte{}}
}

// Fallback implements desk.Host.
func (h *Host) Fallback() paint.Face { return h.face }

// Address implements desk.Host. There is no site.
func (*Host) Address() string { return "" }

// PickFile implements desk.Host. Nobody picks one.
func (*Host) PickFile() {}

// SaveFile implements desk.Host. Nobody asks for one.
func (*Host) SaveFile(string, []byte) {}

// Copy implements desk.Host. There is no clipboard.
func (*Host) Copy(string) {}

// Announce implements desk.Host. There is no page.
func (*Host) Announce(string) {}

// Store implements desk.Host. Nothing is kept.
func (*Host) Store() *store.Store { return nil }

// Crew implements desk.Host. All work is done in slices.
func (*Host) Crew() *crew.Crew { return nil }

// SetPlace implements desk.Host. There is no history.
func (*Host) SetPlace(string, bool) {}

// AddPlace implements desk.Host.
func (*Host) AddPlace() {}

// Fetch implements desk.Host. The file comes with [Host.FinishFetches].
func (h *Host) Fetch(name string, into io.Writer, done func(error)) {
	h.fetches = append(h.fetches, func() {
		var err error
		if h.files[name] == nil {
			h.files[name], err = unzip.File(assets.Fetched, name)
		}
		if err == nil {
			_, err = into.Write(h.files[name])
		}
		done(err)
	})
}

// FinishFetches delivers the files that have been asked for, and reports whether there were any.
func (h *Host) FinishFetches() (some bool) {
	for len(h.fetches) > 0 {
		fetch := h.fetches[0]
		h.fetches = h.fetches[1:]
		fetch()
		some = true
	}
	return some
}
