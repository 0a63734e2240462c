package ui

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"glassnet/internal/paint"
	"glassnet/internal/words"
)

func TestIDsMadeOfScratchTextStayValid(t *testing.T) {
	round := 0
	var pressed string
	b := newBench(t, func(c *Context) {
		name := func(prefix string) string { return c.Scratch.Join(prefix, c.Scratch.Int(round)) }
		area := c.BeginScroll(name("area"), c.Screen)
		c.Select(Select{ID: name("select"), Value: name("value"), Options: []Option{{Value: name("value")}}}, row(0))
		strip := row(1)
		if id := c.ButtonsRight([]Button{{ID: name("button")}}, &strip, 0); id != "" {
			pressed = id
			c.Post(Event{Kind: Change, ID: name("posted"), Text: name("text")})
		}
		c.EndScroll(area)
	})
	b.pass(Event{Kind: Activate, ID: "button0"})
	posted, _ := b.NextPosted()
	kept := b.node("select0")
	option := kept.Options[0]
	for round = 1; round < 5; round++ {
		b.pass(Event{})
	}
	got := []string{kept.ID, kept.Value, kept.ScrollArea(), option.Value, pressed, posted.ID, posted.Text}
	if wanted := []string{"select0", "value0", "area0", "value0", "button0", "posted0", "text0"}; !slices.Equal(got, wanted) {
		t.Errorf("got %q, want %q", got, wanted)
	}
}

func TestTheTableOfIDsStaysSmall(t *testing.T) {
	var c Context
	for i := range 10 * idsPerGeneration {
		want(t, "the id", c.ID("point-", strconv.Itoa(i)), "point-"+strconv.Itoa(i))
	}
	if kept := len(c.ids.recent) + len(c.ids.older); kept > 2*idsPerGeneration {
		t.Errorf("it holds %d ids", kept)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	f := newForm(t)
	f.click("open")
	var mirror []byte
	want(t, "allocations", testing.AllocsPerRun(10, func() {
		f.pass(Event{})
		mirror = f.AppendMirror(mirror[:0])
	}), 0)
}

func TestTheMirrorIsJSONWhateverTheTexts(t *testing.T) {
	const awkward = "a \"quote\", a \\, a\nline, \x01 and 中文"
	b := newBench(t, func(c *Context) {
		c.Select(Select{ID: "select", Label: awkward, Options: []Option{{Value: "a", Label: awkward}, {Value: "b"}}}, row(0))
		c.Button(Button{ID: "far", FormerIDs: []string{"x", "y"}}, row(20))
	})
	b.Scratch.Language = words.Chinese
	b.click("select")
	b.keys("Escape")
	type line struct {
		Lang, Focus, ID, Label string
		Box                    [4]int
		Options                [][2]string
		FormerIDs              []string
	}
	var lines []line
	for text := range bytes.Lines(b.AppendMirror(nil)) {
		var l line
		if err := json.Unmarshal(text, &l); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		lines = append(lines, l)
	}
	want(t, "lines", len(lines), 3)
	want(t, "the header", lines[0].Lang+" "+lines[0].Focus, "zh select")
	want(t, "the label", lines[1].Label, awkward)
	want(t, "the first option", lines[1].Options[0], [2]string{"a", awkward})
	want(t, "the box", lines[1].Box, [4]int{10, 10, 200, 32})
	want(t, "the box of a node out of sight", lines[2].Box, [4]int{})
	want(t, "its former ids", slices.Equal(lines[2].FormerIDs, []string{"x", "y"}), true)
}

func TestAControlThatOnlyInheritsTheFocusShowsNoTooltip(t *testing.T) {
	const help = "Some words that explain it"
	hasSecond := true
	b := newBench(t, func(c *Context) {
		c.Button(Button{ID: "first", Help: help}, paint.Rect{W: 40, H: 40})
		if hasSecond {
			c.Button(Button{ID: "second"}, paint.Rect{X: 50, W: 40, H: 40})
		}
	})
	explained := func() bool {
		b.send(Event{})
		b.Now += tooltipDelay
		b.send(Event{})
		return slices.ContainsFunc(b.List.Shapes, func(s paint.Shape) bool { return s.Text == help })
	}
	b.ShowFocus()
	b.SetFocus("first")
	want(t, "shown where the program put the focus", explained(), false)
	b.send(Event{Kind: Focus, ID: "second"})
	b.send(Event{Kind: Focus, ID: "first"})
	want(t, "shown for the keyboard", explained(), true)
	b.SetFocus("second")
	hasSecond = false
	want(t, "shown once the second has gone", explained(), false)
	want(t, "the focus", b.focus.id, "first")
}

func TestATooltipWaitsStaysOnTheScreenAndGoesWithAPress(t *testing.T) {
	const help = "Some words that explain it"
	corner := paint.Rect{X: 368, Y: 368, W: 32, H: 32}
	b := newBench(t, func(c *Context) { c.Button(Button{ID: "button", Help: help}, corner) })
	tooltip := func() int { return slices.IndexFunc(b.List.Shapes, func(s paint.Shape) bool { return s.Text == help }) }
	b.point(PointerMove, corner.Center())
	want(t, "shown at once", tooltip() >= 0, false)
	b.Now += tooltipDelay
	b.send(Event{})
	want(t, "shown", tooltip() >= 0, true)
	if start := b.List.Shapes[tooltip()].Rect; start.X+typesetter.Width(help, Small) > 400 || start.Y > corner.Y {
		t.Errorf("it starts at %v", start)
	}
	b.click("button")
	want(t, "shown after a press", tooltip() >= 0, false)
}

func TestAControlThatReplacesAPressedOneShowsNoTooltipUntilItIsPointedAt(t *testing.T) {
	const help = "Some words that explain it"
	place := paint.Rect{W: 40, H: 40}
	id := "first"
	b := newBench(t, func(c *Context) { c.Button(Button{ID: id, Help: help}, place) })
	explained := func() bool {
		b.send(Event{})
		b.send(Event{})
		b.Now += tooltipDelay
		b.send(Event{})
		return slices.ContainsFunc(b.List.Shapes, func(s paint.Shape) bool { return s.Text == help })
	}
	b.point(PointerMove, place.Center())
	b.click("first")
	id = "second"
	want(t, "shown under the resting mouse", explained(), false)
	b.point(PointerMove, paint.Point{X: 100, Y: 100})
	b.point(PointerMove, place.Center())
	want(t, "shown once the mouse has come back", explained(), true)
}

func TestAFieldThatHasBeenFilledShowsNoTooltip(t *testing.T) {
	const help = "Some words that explain it"
	for _, text := range []Event{{Kind: Typed, Text: "1"}, {Kind: Change, ID: "field", Text: "1"}} {
		b := newBench(t, func(c *Context) { c.Field(Field{ID: "field", Help: help}, paint.Rect{W: 100, H: 40}) })
		explained := func() bool {
			b.Now += tooltipDelay
			b.send(Event{})
			return slices.ContainsFunc(b.List.Shapes, func(s paint.Shape) bool { return s.Text == help })
		}
		b.send(Event{Kind: Focus, ID: "field"})
		want(t, "shown before the text", explained(), true)
		b.send(text)
		b.keys("Enter")
		want(t, "shown after it", explained(), false)
	}
}
