package app

import (
	"time"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const newsTime = 4 * time.Second

// message is a note to the user. News goes away by itself; a failure stays until the next edit, or
// if it is lasting until it is dismissed.
type message struct {
	text            string
	failed, lasting bool
	expires         time.Duration
}

// Report shows a message.
func (a *App) Report(text string, failed bool) {
	a.message, a.stale = message{text: text, failed: failed, expires: a.now() + newsTime}, true
}

func (a *App) expireMessage(now time.Duration) (due time.Duration) {
	if a.message.text == "" || a.message.failed {
		return never
	}
	if now < a.message.expires {
		return a.message.expires - now
	}
	a.message, a.stale = message{}, true
	return never
}

func (a *App) noticeDivergence() {
	if diverged := a.lab.Diverged(); diverged != a.diverged {
		if a.diverged = diverged; diverged {
			a.Report(words.Get("status.diverged"), true)
		}
	}
}

// showMessage floats the message where it covers neither the plane nor its tools.
func (a *App) showMessage() {
	const padding = 14
	c, m := &a.ui, a.message
	// The node is always there, since screen readers announce only changes to a region that they know.
	status := ui.Node{ID: "message", Role: ui.RoleStatus, Label: m.text}
	if m.text == "" {
		c.Add(status)
		return
	}
	closer := float32(0)
	if m.failed {
		closer = c.RowHeight()
	}
	room := c.Screen.Inset(gap, gap)
	w, h := c.Type.Block(m.text, ui.Body, min(560, room.W)-2*padding-closer)
	r := paint.Rect{W: w + 2*padding + closer + 1, H: min(max(h+20, closer), room.H)}
	r.X, r.Y = paint.Round(room.Center().X-r.W/2), room.Bottom()-r.H
	c.Float("message-card", r)
	if m.failed {
		c.List.Ring(r, ui.CardRadius, 1.5, c.Theme.Danger)
		if c.Button(a.iconButton("dismiss", ui.IconClose, ui.Quiet), paint.Around(r.CutRight(closer, 0).Center().Sub(paint.Point{X: 4}), closer, closer)) {
			a.message = message{}
		}
	}
	status.Bounds = r.Inset(padding, max(r.H-h, 8)/2)
	c.Add(status)
	c.Type.Paragraph(&c.List, m.text, status.Bounds, ui.Body, paint.Left, c.Theme.Text)
}
