package ui

import "glassnet/internal/paint"

const (
	dialogPadding  = 16
	popoverPadding = 6
	// popoverGap lies between a popover and its anchor.
	popoverGap = 4
	// headerMargin lies above a dialog's title, and to the right of its close button.
	headerMargin = 8
	// bodyMargin lies above the content of a dialog or popover.
	bodyMargin = 6
	// footMargin lies above and below what a foot holds.
	footMargin = 12
	dimming    = 0.35

	shadowDrop, shadowBlur, shadowOpacity = 4, 14, 0.2
)

// Dialog is an open dialog or popover. Its height follows its content, which scrolls where it must.
type Dialog struct {
	Scroll
	// Foot is the room under the content, which does not scroll. See [DialogShape].
	Foot paint.Rect
	// PressedBeside says that a popover was dismissed by a press, which may have been meant for something else.
	PressedBeside bool
	padding       float32
	// expected is the content's height for which the card was sized.
	expected float32
}

// BeginPopover opens a card below or above an anchor. It reports false once the user has dismissed it.
// Like BeginDialog, it comes after all that it covers, and needs an EndDialog.
func (c *Context) BeginPopover(id, label string, anchor paint.Rect, width float32) (Dialog, bool) {
	room := c.Screen.Inset(screenMargin, screenMargin)
	height := min(c.ContentHeight(bodyID(c, id)), room.H)
	r := paint.Rect{X: anchor.X, Y: anchor.Bottom() + popoverGap, W: min(width, room.W), H: height}
	above := anchor.Y - popoverGap - height
	if r.Bottom() > room.Bottom() && above >= room.Y {
		r.Y = above
	}
	r = r.Within(room)
	open := c.overlay(id, label, r)
	popover := c.beginBody(id, r, popoverPadding)
	popover.PressedBeside = !open && c.event.Kind == PointerDown
	return popover, open
}

// BeginDialog opens a card with a title in the middle of a dimmed screen.
func (c *Context) BeginDialog(id, title string, width float32) (Dialog, bool) {
	return c.BeginGrowingDialog(id, title, width, 0)
}

// BeginGrowingDialog is BeginDialog for content whose height changes, up to tallest. The card's top stays where it
// would be with the tallest content, so that the first controls stay under the finger.
func (c *Context) BeginGrowingDialog(id, title string, width, tallest float32) (Dialog, bool) {
	return DialogShape{Width: width, Tallest: tallest}.Begin(c, id, title)
}

// DialogShape is the size that a dialog would like.
type DialogShape struct {
	Width float32
	// Tallest is as for [Context.BeginGrowingDialog].
	Tallest float32
	// Foot is the height of what stays in view under the content. With a foot, the content ends with EndScroll,
	// and the dialog with [Dialog.EndFoot].
	Foot float32
}

// ContentWidth returns the width that the content and the foot will have.
func (s DialogShape) ContentWidth(c *Context) float32 {
	return min(s.Width, c.Screen.W-2*screenMargin) - 2*dialogPadding
}

// Begin opens the dialog, as [Context.BeginDialog] does.
func (s DialogShape) Begin(c *Context, id, title string) (Dialog, bool) {
	var footHeight float32
	if s.Foot > 0 {
		footHeight = s.Foot + 2*footMargin
	}
	room := c.Screen.Inset(screenMargin, screenMargin)
	headerHeight := c.RowHeight() + headerMargin
	height := c.ContentHeight(bodyID(c, id)) + headerHeight + footHeight
	fullHeight := max(height, headerHeight+bodyMargin+s.Tallest+dialogPadding)
	r := paint.Around(room.Center(), min(s.Width, room.W), min(fullHeight, room.H))
	r.H = min(height, room.H)
	r.X, r.Y = paint.Round(r.X), paint.Round(r.Y)
	c.List.Box(c.Screen, 0, c.Theme.Shadow.Fade(dimming))
	open := c.overlay(id, title, r)

	header := r.CutTop(headerHeight, 0)
	header.CutTop(headerMargin, 0)
	header.CutLeft(dialogPadding, 0)
	header.CutRight(headerMargin, 0)
	corner := header.CutRight(header.H, 0)
	c.Heading(c.ID(id, "-title"), title, header, dialogFont)
	closer := Button{ID: c.ID(id, "-close"), Label: c.Scratch.Language.Get("ui.close"), Icon: IconClose, Style: Quiet}
	if c.Button(closer, corner) {
		open = false
	}
	foot := paint.Rect{X: r.X, Y: r.Bottom() - footHeight, W: r.W, H: footHeight}
	r.H -= footHeight
	if footHeight > 0 {
		c.List.Box(paint.Rect{X: foot.X, Y: foot.Y, W: foot.W, H: 1}, 0, c.Theme.Border)
	}
	dialog := c.beginBody(id, r, dialogPadding)
	dialog.Foot = foot.Inset(dialogPadding, footMargin)
	return dialog, open
}

// EndDialog closes a dialog or popover.
func (c *Context) EndDialog(d Dialog) {
	d.Content.CutTop(d.padding, 0)
	c.EndScroll(d.Scroll)
	d.EndFoot(c)
}

// EndFoot closes a dialog with a foot.
func (d Dialog) EndFoot(c *Context) {
	if paint.Abs(d.area.height-d.expected) > 0.5 {
		c.Animating = true // The next pass sizes the card anew.
	}
}

// Float draws a card that hovers over the screen and stops pointers, without blocking the rest.
func (c *Context) Float(id string, r paint.Rect) {
	c.Add(Node{ID: id, Role: roleSurface, Bounds: r})
	shadow := r
	shadow.Y += shadowDrop
	c.List.Shadow(shadow, CardRadius, shadowBlur, c.Theme.Shadow.Fade(shadowOpacity))
	c.Card(r)
}

// overlay blocks the screen, and draws a card on it. A press beside the card dismisses it, and so does Escape.
func (c *Context) overlay(id, label string, r paint.Rect) (open bool) {
	in := c.Add(Node{ID: id, Role: RoleDialog, Label: label, Bounds: c.Screen})
	c.Float(c.ID(id, "-card"), r)
	if c.event.Is("Escape") && !c.used && c.previous.nodes.topDialog() == id {
		c.Use()
		return false
	}
	return in.Kind != PointerDown
}

func bodyID(c *Context, dialog string) string { return c.ID(dialog, "-body") }

func (c *Context) beginBody(id string, r paint.Rect, padding float32) Dialog {
	body := bodyID(c, id)
	d := Dialog{padding: padding, expected: c.ContentHeight(body)}
	d.Scroll = c.BeginScroll(body, r)
	d.Content = d.Content.Inset(padding, bodyMargin)
	return d
}
