package ui

import (
	"testing"
	"time"

	"glassnet/assets"
	"glassnet/internal/paint"
)

var typesetter = paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))

// bench runs a screen as the app does, and works it as a user would.
type bench struct {
	Context
	t      *testing.T
	screen func(c *Context)
	touch  bool
	// cancellations counts the passes that were Cancelled.
	cancellations int
}

func newBench(t *testing.T, screen func(c *Context)) *bench {
	b := &bench{t: t, screen: screen}
	b.Type = typesetter
	b.Theme = &paint.Light
	b.Zoom = 1
	b.Screen = paint.Rect{W: 400, H: 400}
	b.send(Event{})
	return b
}

func (b *bench) pass(e Event) (used bool) {
	b.Begin(e, true)
	b.screen(&b.Context)
	if b.Cancelled() {
		b.cancellations++
	}
	return b.End()
}

// send handles an event and all that it posts, and lays the screen out until dialogs have their size.
func (b *bench) send(e Event) (used bool) {
	used = b.pass(e)
	for range 2 {
		for posted, found := b.NextPosted(); found; posted, found = b.NextPosted() {
			b.pass(posted)
		}
		b.pass(Event{})
	}
	return used
}

func (b *bench) node(id string) Node {
	b.t.Helper()
	n := b.tree.nodes.find(id)
	if n == nil {
		b.t.Fatalf("there is no %s", id)
	}
	return *n
}

func (b *bench) middle(id string) paint.Point {
	b.t.Helper()
	return b.node(id).Bounds.Center()
}

func (b *bench) point(kind EventKind, at paint.Point) (used bool) {
	return b.send(Event{Kind: kind, At: at, Touch: b.touch})
}

func (b *bench) click(id string) {
	b.t.Helper()
	at := b.middle(id)
	b.point(PointerDown, at)
	b.point(PointerUp, at)
}

// slide moves a pointer that is down by a step, in five moves, and returns how many of them were used.
func (b *bench) slide(step paint.Point) (used int) {
	const moves = 5
	for range moves {
		b.Now += 10 * time.Millisecond
		if b.point(PointerMove, b.Pointer().Add(step.Mul(1.0/moves))) {
			used++
		}
	}
	return used
}

func (b *bench) swipe(from, step paint.Point) (used int) {
	b.point(PointerDown, from)
	used = b.slide(step)
	b.point(PointerUp, b.Pointer())
	return used
}

func (b *bench) keys(names ...string) {
	for _, name := range names {
		b.send(Event{Kind: Key, Text: name})
	}
}

func row(i int) paint.Rect { return paint.Rect{X: 10, Y: 10 + 40*float32(i), W: 200, H: 32} }

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}
