package ui

import (
	"testing"
	"time"

	"glassnet/internal/paint"
)

var (
	upward    = paint.Point{Y: -50}
	downward  = paint.Point{Y: 50}
	rightward = paint.Point{X: 50}
)

func TestAButtonIsPressedOnlyByAPressThatBeginsAndEndsOnIt(t *testing.T) {
	var pressed string
	b := newBench(t, func(c *Context) {
		for i, button := range []Button{{ID: "a"}, {ID: "b"}, {ID: "off", Disabled: true}, {ID: "under"}} {
			if c.Button(button, row(i)) {
				pressed += button.ID
			}
		}
		c.Float("card", row(3))
	})
	b.swipe(b.middle("a"), b.middle("b").Sub(b.middle("a")))
	b.click("off")
	b.click("under")
	b.point(PointerDown, b.middle("a"))
	b.point(PointerCancel, b.middle("a"))
	b.point(PointerUp, b.middle("a"))
	b.send(Event{Kind: PointerDown, At: b.middle("a"), Secondary: true})
	b.send(Event{Kind: PointerUp, At: b.middle("a"), Secondary: true})
	want(t, "pressed", pressed, "")
	b.click("b")
	want(t, "pressed", pressed, "b")
	want(t, "the button under the card is covered", b.Covered("under"), true)
	want(t, "another is covered", b.Covered("b"), false)
}

// panel is a scroll area with a slider, a surface to draw on and a guarded canvas, whose left half can be dragged.
type panel struct {
	*bench
	height, value float32
	tapped        bool
	// dragged is how many moves the canvases got while Dragging, and last is their last event.
	dragged int
	last    Input
	gripped bool
}

func newPanel(t *testing.T, height float32) *panel {
	p := &panel{height: height}
	p.bench = newBench(t, p.layout)
	p.touch = true
	return p
}

func (p *panel) layout(c *Context) {
	area := c.BeginScroll("panel", paint.Rect{W: 400, H: 300})
	content := area.Content.CutTop(p.height, 0)
	content.CutTop(100, 0)
	p.value, _ = c.Slider(Slider{ID: "slider", Value: p.value, Stops: []float32{0, 1, 2, 3, 4}}, content.CutTop(40, 0))
	p.note(c, c.Add(Node{ID: "pad", Role: RoleCanvas, Holds: true, Bounds: content.CutTop(40, 0)}))
	in := c.Add(Node{ID: "diagram", Role: RoleCanvas, Guarded: true, Bounds: content.CutTop(100, 0)})
	if in.Kind == PointerDown && in.At.X < 200 {
		c.Draggable(p.tapped)
	}
	p.note(c, in)
	p.gripped = in.Gripped
	c.EndScroll(area)
}

func (p *panel) note(c *Context, in Input) {
	if in.Kind == PointerMove && c.Dragging() {
		p.dragged++
	}
	if in.Kind != None {
		p.last = in
	}
}

func (p *panel) offset() float32 { return p.scrolls.byID["panel"].offset }

var onConnection, onNothing = paint.Point{X: 100, Y: 230}, paint.Point{X: 300, Y: 230}

func TestASwipeScrollsUnlessItStartsOnSomethingTappedOrHeld(t *testing.T) {
	for name, c := range map[string]struct {
		from, step             paint.Point
		tapped, mouse, allFits bool
		guest                  bool
		rest                   time.Duration
		drags                  bool
	}{
		"a plain swipe":             {from: onConnection, step: upward},
		"a sideways swipe":          {from: onConnection, step: rightward},
		"a short rest":              {from: onConnection, step: upward, rest: HoldTime / 2},
		"a hold beside it":          {from: onNothing, step: upward, rest: HoldTime},
		"nothing but the post":      {from: onConnection, step: upward, allFits: true, guest: true},
		"a hold":                    {from: onConnection, step: upward, rest: HoldTime, drags: true},
		"a tap before":              {from: onConnection, step: upward, tapped: true, drags: true},
		"a tap before, in an embed": {from: onConnection, step: upward, tapped: true, guest: true, drags: true},
		"a mouse":                   {from: onConnection, step: upward, mouse: true, drags: true},
		"nothing to scroll":         {from: onConnection, step: upward, allFits: true, drags: true},
		"a surface to draw on":      {from: paint.Point{X: 100, Y: 160}, step: upward, drags: true},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPanel(t, 600)
			if c.allFits {
				p = newPanel(t, 300)
			}
			p.tapped = c.tapped
			p.touch = !c.mouse
			p.Guest = c.guest
			p.point(PointerDown, c.from)
			p.Now += c.rest
			used := p.slide(c.step)
			p.point(PointerUp, p.Pointer())
			if c.drags {
				want(t, "moves that dragged", p.dragged, 5)
				want(t, "moves kept from the page", used, 5)
				want(t, "offset", p.offset(), 0)
				want(t, "cancellations", p.cancellations, 0)
				return
			}
			want(t, "moves that dragged", p.dragged, 0)
			want(t, "the canvas's last event", p.last.Kind, PointerCancel)
			want(t, "cancellations", p.cancellations, 1)
			if !c.allFits {
				want(t, "offset", p.offset(), -c.step.Y)
			}
		})
	}
}

func TestARestingFingerShowsItsGrip(t *testing.T) {
	p := newPanel(t, 600)
	p.point(PointerDown, onConnection)
	want(t, "gripped at once", p.gripped, false)
	want(t, "waits for another frame", p.Animating, true)
	p.Now += HoldTime
	p.send(Event{})
	want(t, "gripped", p.gripped, true)
	want(t, "waits for another frame", p.Animating, false)
}

func TestASwipeThatArrivesLateIsNoHold(t *testing.T) {
	p := newPanel(t, 600)
	p.send(Event{Kind: PointerDown, At: onConnection, Touch: true, Time: time.Hour})
	p.Now += 3 * HoldTime
	p.send(Event{Kind: PointerMove, At: onConnection.Add(upward), Touch: true, Time: time.Hour + HoldTime/10})
	want(t, "offset", p.offset(), 50)
}

func TestACancelledPressEndsWhereItLastWas(t *testing.T) {
	p := newPanel(t, 600)
	p.tapped = true
	p.point(PointerDown, onConnection)
	p.slide(upward)
	p.point(PointerCancel, paint.Point{})
	want(t, "the last event", p.last.Event, Event{Kind: PointerCancel, Touch: true, At: onConnection.Add(upward)})
	want(t, "the pointer", p.Pointer(), onConnection.Add(upward))
	want(t, "cancellations", p.cancellations, 1)
	want(t, "holding", p.Holding(), false)

	p.swipe(onNothing, upward)
	p.point(PointerDown, onNothing.Add(upward))
	p.slide(upward)
	p.point(PointerCancel, paint.Point{})
	want(t, "the offset after a cancelled scroll", p.offset(), 100)
}

func TestAStrayFingerDoesNotCancelAnothersDrag(t *testing.T) {
	p := newPanel(t, 600)
	p.point(PointerDown, p.middle("pad"))
	p.send(Event{Kind: PointerDown, Pointer: 2, At: onNothing, Touch: true})
	p.send(Event{Kind: PointerCancel, Pointer: 2, Touch: true})
	want(t, "cancellations", p.cancellations, 0)
	p.point(PointerCancel, paint.Point{})
	want(t, "cancellations", p.cancellations, 1)
}

func TestASliderTakesSidewaysSwipesAndTapsAlone(t *testing.T) {
	p := newPanel(t, 600)
	p.swipe(p.middle("slider"), upward)
	want(t, "after a swipe up", p.value, 0)
	want(t, "offset", p.offset(), 50)
	p.click("slider")
	want(t, "after a tap", p.value, 2)
	p.swipe(p.middle("slider"), paint.Point{X: 400, Y: 20})
	want(t, "after a swipe past its end", p.value, 4)
	p.point(PointerDown, p.middle("slider"))
	p.slide(rightward)
	want(t, "during a drag", p.value, 3)
	p.point(PointerCancel, paint.Point{})
	want(t, "once that is cancelled", p.value, 4)
	want(t, "offset", p.offset(), 50)
}

func TestAnEmbedsPanelFollowsTheFingerAndHandsOverAtItsEnds(t *testing.T) {
	p := newPanel(t, 380)
	p.Guest = true
	start := paint.Point{X: 300, Y: 200}
	for _, step := range []struct {
		swipe  paint.Point
		used   int
		offset float32
	}{
		{swipe: downward, used: 0, offset: 0},
		{swipe: upward, used: 5, offset: 50},
		{swipe: upward, used: 3, offset: 80},
		{swipe: upward, used: 0, offset: 80},
		{swipe: downward, used: 5, offset: 30},
	} {
		want(t, "moves kept from the post", p.swipe(start, step.swipe), step.used)
		want(t, "offset", p.offset(), step.offset)
	}
}

func TestTheWheelZoomsOrScrollsOrIsLeftToThePost(t *testing.T) {
	zooms := 0
	b := newBench(t, func(c *Context) {
		area := c.BeginScroll("panel", c.Screen)
		if c.Add(Node{ID: "plane", Role: RoleCanvas, Zooms: true, Bounds: area.Content.CutTop(430, 0)}).Kind == Wheel {
			zooms++
		}
		c.EndScroll(area)
	})
	turn := Event{Kind: Wheel, At: b.middle("plane"), Delta: downward}
	b.send(turn)
	want(t, "zooms", zooms, 1)
	b.Guest = true
	want(t, "used to scroll", b.send(turn), true)
	want(t, "used at the end", b.send(turn), false)
	want(t, "the plane's top", b.node("plane").Bounds.Y, -30)
	turn.Modifiers = Control
	b.send(turn)
	want(t, "zooms", zooms, 2)
}

func TestNestedAreasScrollInTurnAndRevealTheFocus(t *testing.T) {
	b := newBench(t, func(c *Context) {
		outer := c.BeginScroll("outer", c.Screen)
		outer.Content.CutTop(350, 0)
		inner := c.BeginScroll("inner", outer.Content.CutTop(200, 300))
		inner.Content.CutTop(220, 0)
		c.Button(Button{ID: "deep"}, inner.Content.CutTop(30, 10))
		c.EndScroll(inner)
		c.EndScroll(outer)
	})
	want(t, "its area", b.node("deep").ScrollArea(), "inner")
	want(t, "out of sight", b.node("deep").Visible().Empty(), true)
	b.keys("Tab")
	want(t, "what is visible", b.node("deep").Visible(), b.node("deep").Bounds)

	b.ForgetScrolls()
	b.send(Event{})
	turn := Event{Kind: Wheel, At: paint.Point{X: 9, Y: 390}, Delta: paint.Point{Y: 60}}
	b.send(turn)
	want(t, "the inner area's top", b.node("inner").Bounds.Y, 350)
	b.send(turn)
	want(t, "its top once it is at its end", b.node("inner").Bounds.Y, 290)
}

func TestAStillMouseKeepsItsPlaceInTheWindowWhenTheZoomChanges(t *testing.T) {
	b := newBench(t, func(c *Context) {
		c.Button(Button{ID: "near"}, paint.Rect{W: 100, H: 100})
		c.Button(Button{ID: "far"}, paint.Rect{X: 100, Y: 100, W: 100, H: 100})
	})
	b.point(PointerMove, b.middle("far"))
	b.SetZoom(2)
	b.send(Event{})
	if b.pointers.hot != "near" {
		t.Errorf("the mouse is over %q", b.pointers.hot)
	}
}
