package widget_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

var up = paint.Point{Y: -40}

// touch puts a finger down, lets it rest, slides it by a step and ends with an event of a kind.
func touch(u *apptest.User, from, step paint.Point, rest time.Duration, end ui.EventKind) {
	const start, moves = time.Second, 8
	u.Handle(ui.Event{Kind: ui.PointerDown, Touch: true, At: from, Time: start})
	for i := range moves {
		at := from.Add(step.Mul(float32(i+1) / moves))
		u.Handle(ui.Event{Kind: ui.PointerMove, Touch: true, At: at, Time: start + rest})
	}
	last := ui.Event{Kind: end, Touch: true, At: from.Add(step)}
	if end == ui.PointerCancel {
		last.At = paint.Point{} // as browsers give it
	}
	u.Handle(last)
	u.Wait()
}

func embed(t *testing.T, settings string) *apptest.User {
	return apptest.Launch(t, apptest.Phone, app.Start{Source: []byte("#autoplay=false&" + settings), Embedded: true})
}

func lessonStep(t *testing.T, lesson, step int) *apptest.User {
	u := apptest.Visit(t, apptest.Phone, fmt.Sprint("lesson=", lesson))
	for range step - 1 {
		u.Click("lesson-next")
	}
	u.Click("fold")
	return u
}

// connectionIn returns a place in sight on the last connection that a diagram draws there.
func connectionIn(u *apptest.User, diagram string) (at paint.Point) {
	list := u.Paint()
	for _, shape := range list.Shapes {
		if shape.Kind != paint.KindPath {
			continue
		}
		middle := list.Points[shape.From].Toward(list.Points[shape.To-1], 0.5)
		if u.Node(diagram).Visible().Contains(middle) && list.Points[shape.To-1].X-list.Points[shape.From].X > 30 {
			at = middle
		}
	}
	return at
}

func ballIn(u *apptest.User, plot string) (at paint.Point) {
	for _, shape := range u.Paint().Shapes {
		isBall := shape.Kind == paint.KindMarker && shape.Fill == u.UI().Theme.Accent
		if isBall && u.Node(plot).Visible().Contains(shape.Rect.Center()) {
			at = shape.Rect.Center()
		}
	}
	return at
}

// draggables are things that a finger can drag, where a swipe could also scroll.
var draggables = map[string]struct {
	open         func(t *testing.T) *apptest.User
	canvas, hint string
	find         func(u *apptest.User, canvas string) paint.Point
	step         paint.Point
}{
	"a figure's network": {
		open:   func(t *testing.T) *apptest.User { return embed(t, "layers=2&show=network") },
		canvas: "network", hint: "network-hint", find: connectionIn, step: up,
	},
	"lesson 7.1": {
		open:   func(t *testing.T) *apptest.User { return lessonStep(t, 7, 1) },
		canvas: "signals", hint: "signals-hint", find: connectionIn, step: up,
	},
	"lesson 7.5": {
		open:   func(t *testing.T) *apptest.User { return lessonStep(t, 7, 5) },
		canvas: "signals", hint: "signals-hint", find: connectionIn, step: up,
	},
	"lesson 8.11": {
		open:   func(t *testing.T) *apptest.User { return lessonStep(t, 8, 11) },
		canvas: "landscape", hint: "ball-hint", find: ballIn, step: paint.Point{X: 30, Y: -40},
	},
}

func TestAFingerDragsOnlyWhatItHasTappedOrHeld(t *testing.T) {
	for name, d := range draggables {
		t.Run(name+"/swiped", func(t *testing.T) {
			for _, step := range []paint.Point{{X: 50, Y: 20}, up.Mul(-1), up} {
				u := d.open(t)
				before := u.Hash()
				u.WantText(d.hint, "tap or hold it first")
				touch(u, d.find(u, d.canvas), step, 0, ui.PointerUp)
				apptest.Want(t, "the weights", u.Hash(), before)
				apptest.Want(t, "there is something to undo", u.Lab().CanUndo(), false)
			}
		})
		t.Run(name+"/held", func(t *testing.T) {
			u := d.open(t)
			before, canvas := u.Hash(), u.Node(d.canvas).Bounds
			touch(u, d.find(u, d.canvas), d.step, ui.HoldTime, ui.PointerCancel)
			apptest.Want(t, "the weights after a cancelled drag", u.Hash(), before)
			touch(u, d.find(u, d.canvas), d.step, ui.HoldTime, ui.PointerUp)
			apptest.Want(t, "the weights changed", u.Hash() != before, true)
			apptest.Want(t, "the canvas's place", u.Node(d.canvas).Bounds, canvas)
		})
		t.Run(name+"/tapped", func(t *testing.T) {
			u := d.open(t)
			before, at := u.Hash(), d.find(u, d.canvas)
			u.Drag(at)
			apptest.Want(t, "the weights after the tap", u.Hash(), before)
			u.WantText(d.hint, "Now drag")
			touch(u, at, d.step, 0, ui.PointerUp)
			apptest.Want(t, "the weights changed", u.Hash() != before, true)
			u.Do("pause", "")
			u.Handle(ui.Event{Kind: ui.Key, Text: "z", Modifiers: ui.Control})
			apptest.Want(t, "the weights after one undo", u.Hash(), before)
		})
	}
}

func TestASwipeOverAFiguresPlaneAddsNoPoint(t *testing.T) {
	u := embed(t, "data=points")
	for _, step := range []paint.Point{up, {X: 60, Y: -30}} {
		touch(u, u.At("plane", 0.5, 0.5), step, 0, ui.PointerUp)
	}
	apptest.Want(t, "points", u.Lab().Data().Len(), 0)
	u.Drag(u.At("plane", 0.5, 0.5))
	apptest.Want(t, "points after a tap", u.Lab().Data().Len(), 1)
}

// open presses the button of a view or a tool, which may have been folded into a menu.
func open(u *apptest.User, id string) {
	if view, isView := strings.CutPrefix(id, "view-"); isView {
		u.OpenView(view)
	} else if u.Has(id) {
		u.Click(id)
	} else {
		u.Click("tools", "tool-"+id)
	}
}

// state is all that a gesture might leave behind.
func state(u *apptest.User) []byte {
	text := fmt.Appendf(u.Workspace().Encode(), "undo %v, redo %v", u.Lab().CanUndo(), u.Lab().CanRedo())
	for _, n := range u.UI().Nodes() {
		text = fmt.Appendln(text, n.ID, n.Value, n.On)
	}
	return text
}

func TestACancelledGestureLeavesNoTraceOnAnyControl(t *testing.T) {
	tablet := ui.Display{Width: 1180, Height: 820, Scale: 1, Coarse: true, Still: true}
	for _, screen := range []string{
		"samples=30", "samples=30 spray", "samples=30 move", "samples=30 erase", "data=plane&samples=30",
		"samples=30 view-microscope", "samples=30 view-landscape", "samples=30 view-hidden-space",
		"lesson=1", "lesson=2", "lesson=3", "lesson=4", "lesson=5&lesson-step=2",
	} {
		t.Run(screen, func(t *testing.T) {
			settings, button, _ := strings.Cut(screen, " ")
			u := apptest.Visit(t, tablet, settings)
			u.Do("train", "3")
			if button != "" {
				open(u, button)
			}
			before := state(u)
			var ids []string
			for _, n := range u.UI().Nodes() {
				if (n.Role == ui.RoleCanvas || n.Role == ui.RoleSlider) && !n.Folded() {
					ids = append(ids, n.ID)
				}
			}
			for _, id := range ids {
				at := u.Node(id).Visible().Center()
				touch(u, at, paint.Point{X: -60, Y: 25}, ui.HoldTime, ui.PointerCancel)
				if !bytes.Equal(state(u), before) {
					t.Fatalf("a cancelled drag of %s has changed something", id)
				}
			}
		})
	}
}
