package app

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/autosave"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/unzip"
)

// memory is an autosave's store that can be made to fail.
type memory struct {
	items map[string][]byte
	full  bool
}

func (m *memory) Keys() ([]string, error)         { return slices.Collect(maps.Keys(m.items)), nil }
func (m *memory) Read(key string) ([]byte, error) { return m.items[key], nil }
func (m *memory) Remove(key string) error         { delete(m.items, key); return nil }

func (m *memory) Write(key string, content []byte) error {
	if m.full {
		return errors.New("the store is full")
	}
	m.items[key] = content
	return nil
}

type fakeHost struct {
	store  *memory
	copied string
	saved  map[string][]byte
	// fetches wait until the user does. Offline makes them fail.
	fetches []func()
	fetched []string
	offline bool
}

func (h *fakeHost) Fallback() paint.Face                 { return paint.NewOutlineFace(assets.FontChinese) }
func (h *fakeHost) Address() string                      { return "https://example.org/net/" }
func (h *fakeHost) PickFile()                            {}
func (h *fakeHost) SaveFile(name string, content []byte) { h.saved[name] = content }
func (h *fakeHost) Copy(text string)                     { h.copied = text }
func (h *fakeHost) Announce(string)                      {}

var unzipped = map[string][]byte{}

func (h *fakeHost) Fetch(name string, into io.Writer, done func(error)) {
	h.fetched = append(h.fetched, name)
	h.fetches = append(h.fetches, func() {
		err := errors.New("no connection")
		if !h.offline {
			if unzipped[name] == nil {
				unzipped[name], _ = unzip.File(assets.Fetched, name)
			}
			_, err = into.Write(unzipped[name])
		}
		done(err)
	})
}

func (h *fakeHost) Keeper() *autosave.Keeper {
	if h.store == nil {
		return nil
	}
	return &autosave.Keeper{Store: h.store}
}

// user works an app as a person would, knowing only what its semantics tree says.
type user struct {
	*App
	t     testing.TB
	host  *fakeHost
	touch bool
}

var (
	desk  = ui.Display{Width: 1280, Height: 800, Scale: 1, Still: true}
	phone = ui.Display{Width: 360, Height: 740, Scale: 2, Coarse: true, Still: true}
)

func launch(t testing.TB, display ui.Display, start Start, store *memory) *user {
	host := &fakeHost{store: store, saved: map[string][]byte{}}
	u := &user{App: New(host, start), t: t, host: host, touch: display.Coarse}
	u.SetDisplay(display)
	u.wait()
	return u
}

// visit opens a paused scene that has these settings.
func visit(t testing.TB, display ui.Display, settings string) *user {
	return launch(t, display, Start{Source: []byte("#autoplay=false&" + settings)}, nil)
}

// wait lets what has been asked for finish, short of playing.
func (u *user) wait() {
	for range 3 {
		for len(u.host.fetches) > 0 {
			fetch := u.host.fetches[0]
			u.host.fetches = u.host.fetches[1:]
			fetch()
		}
		for u.Work() == 0 && (!u.lab.Playing() || u.lab.Rushing()) {
			continue
		}
		u.Paint()
	}
}

func (u *user) call(name, argument string) (result string) {
	u.t.Helper()
	u.Call(name, argument, func(answer string, err error) {
		if result = answer; err != nil {
			u.t.Fatal(err)
		}
	})
	u.wait()
	return result
}

func (u *user) node(id string) ui.Node {
	u.t.Helper()
	var ids []string
	for _, n := range u.ui.Nodes() {
		if ids = append(ids, n.ID); n.ID == id {
			n.Label, n.Value = strings.Clone(n.Label), strings.Clone(n.Value)
			return n
		}
	}
	u.t.Fatalf("there is no %s among %v", id, ids)
	return ui.Node{}
}

func (u *user) at(id string, x, y float32) paint.Point {
	u.t.Helper()
	r := u.node(id).Bounds
	return paint.Point{X: r.X + x*r.W, Y: r.Y + y*r.H}
}

func (u *user) drag(places ...paint.Point) {
	u.Handle(ui.Event{Kind: ui.PointerDown, At: places[0], Touch: u.touch})
	for _, at := range places[1:] {
		u.Handle(ui.Event{Kind: ui.PointerMove, At: at, Touch: u.touch})
	}
	u.Handle(ui.Event{Kind: ui.PointerUp, At: places[len(places)-1], Touch: u.touch})
	u.wait()
}

func (u *user) hover(at paint.Point) {
	u.Handle(ui.Event{Kind: ui.PointerMove, At: at})
	u.wait()
}

// click scrolls each control into sight, and presses its middle.
func (u *user) click(ids ...string) {
	u.t.Helper()
	for _, id := range ids {
		u.node(id)
		u.ui.SetFocus(id)
		u.wait()
		u.drag(u.at(id, 0.5, 0.5))
	}
}

func (u *user) keys(names ...string) {
	for _, name := range names {
		u.Handle(ui.Event{Kind: ui.Key, Text: name})
		u.wait()
	}
}

func (u *user) typeInto(id, text string) {
	u.t.Helper()
	u.click(id)
	u.Handle(ui.Event{Kind: ui.Typed, Text: text})
	u.keys("Enter")
}

func (u *user) wantText(id string, parts ...string) {
	u.t.Helper()
	for _, part := range parts {
		if text := u.node(id).Label; !strings.Contains(text, part) {
			u.t.Fatalf("%s says %q, without %q", id, text, part)
		}
	}
}

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func onBothScreens(t *testing.T, test func(t *testing.T, display ui.Display)) {
	t.Run("desk", func(t *testing.T) { test(t, desk) })
	t.Run("phone", func(t *testing.T) { test(t, phone) })
}
