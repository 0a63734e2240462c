package ui

import (
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// Dialog is an open dialog or popover. Its height follows its content, which scrolls where it must.
type Dialog struct {
	Scroll
	padding, expected float32
}

const screenMargin = 8

// BeginPopover opens a card below or above an anchor. It reports false once the user has dismissed it.
// Like BeginDialog, it comes after all that it covers, and needs an EndDialog.
func (c *Context) BeginPopover(id, label string, anchor paint.Rect, width float32) (Dialog, bool) {
	room := c.Screen.Inset(screenMargin, screenMargin)
	r := paint.Rect{X: anchor.X, Y: anchor.Bottom() + 4, W: min(width, room.W), H: min(c.bodyHeight(id), room.H)}
	if above := anchor.Y - 4 - r.H; r.Bottom() > room.Bottom() && above >= room.Y {
		r.Y = above
	}
	r = r.Within(room)
	open := c.overlay(id, label, r)
	return c.beginBody(id, r, 6), open
}

// BeginDialog opens a card with a title in the middle of a dimmed screen.
func (c *Context) BeginDialog(id, title string, width float32) (Dialog, bool) {
	const padding = 16
	room, header := c.Screen.Inset(screenMargin, screenMargin), c.RowHeight()+8
	r := paint.Around(room.Center(), min(width, room.W), min(c.bodyHeight(id)+header, room.H))
	r.X, r.Y = paint.Round(r.X), paint.Round(r.Y)
	c.List.Box(c.Screen, 0, c.Theme.Shadow.Fade(0.35))
	open := c.overlay(id, title, r)

	row := r.CutTop(header, 0)
	row.CutTop(8, 0)
	row.CutLeft(padding, 0)
	row.CutRight(8, 0)
	closer := row.CutRight(row.H, 0)
	c.Heading(c.Scratch.Join(id, "-title"), title, row, paint.Font{Size: 16, Weight: paint.Bold})
	if c.Button(Button{ID: c.Scratch.Join(id, "-close"), Label: words.Get("ui.close"), Icon: IconClose, Style: Quiet}, closer) {
		open = false
	}
	return c.beginBody(id, r, padding), open
}

func (c *Context) bodyHeight(id string) float32 { return c.ContentHeight(c.Scratch.Join(id, "-body")) }

func (c *Context) overlay(id, label string, r paint.Rect) (open bool) {
	in := c.Add(Node{ID: id, Role: RoleDialog, Label: label, Bounds: c.Screen})
	c.Float(c.Scratch.Join(id, "-card"), r)
	topmost := live(c.previous)
	if c.event.Is("Escape") && !c.used && len(topmost) > 0 && topmost[0].ID == id {
		c.Use()
		return false
	}
	return in.Kind != PointerDown
}

// Float draws a card that hovers over the screen and stops pointers, without blocking the rest.
func (c *Context) Float(id string, r paint.Rect) {
	c.Add(Node{ID: id, Role: roleSurface, Bounds: r})
	c.shadow(r, CardRadius)
	c.Card(r)
}

func (c *Context) shadow(r paint.Rect, radius float32) {
	r.Y += 4
	c.List.Shadow(r, radius, 14, c.Theme.Shadow.Fade(0.2))
}

func (c *Context) beginBody(id string, r paint.Rect, padding float32) Dialog {
	d := Dialog{padding: padding, expected: c.bodyHeight(id)}
	d.Scroll = c.BeginScroll(c.Scratch.Join(id, "-body"), r)
	d.Content = d.Content.Inset(padding, 6)
	return d
}

// EndDialog closes a dialog or popover.
func (c *Context) EndDialog(d Dialog) {
	d.Content.CutTop(d.padding, 0)
	c.EndScroll(d.Scroll)
	if paint.Abs(d.state.height-d.expected) > 0.5 {
		c.Animating = true
	}
}
