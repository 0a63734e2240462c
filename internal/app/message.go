package app

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// leastMessageWidth is that of the narrowest room in which a message is easy to read.
const leastMessageWidth = 300

// letMessageCover puts the message at the foot of a view's card, if that is wide enough. There it covers neither
// the plane, nor the transport, nor a remedy.
func (s *screen) letMessageCover(card paint.Rect) {
	card = card.Intersect(s.env.UI.List.Visible()) // It may be scrolled out of sight.
	if card.W >= leastMessageWidth && !card.Empty() {
		s.messageRoom = card.Inset(space.Small, space.Small)
	}
}

// clearOfHeader moves a card off the header's buttons: to their left if it fits there, and else below them.
func clearOfHeader(card, buttons paint.Rect) paint.Rect {
	if card.Intersect(buttons).Empty() {
		return card
	}
	if left := buttons.X - space.Small - card.W; left >= 0 {
		card.X = left
	} else {
		card.Y = buttons.Bottom() + space.Small
	}
	return card
}

// showMessage floats the message at the foot of a room, and leaves the header's buttons uncovered.
func showMessage(env *panel.Env, within, headerButtons paint.Rect) {
	const (
		mostWidth = 620
		padding   = 14
	)
	c := env.UI
	message := &env.Desk.Message
	// The node is always there, since screen readers announce only changes to a region that they know.
	status := ui.Node{ID: "message", Role: ui.RoleStatus, Label: message.Text(env.Words)}
	if status.Label == "" {
		c.Add(status)
		return
	}
	var room [2]ui.Button
	buttons := room[:0]
	if message.Undo != nil {
		undo := env.StyledButton("undo", ui.Primary)
		undo.ID = "message-undo"
		buttons = append(buttons, undo)
	}
	if message.Failed || message.Undo != nil {
		buttons = append(buttons, env.IconButton("dismiss", ui.IconClose, ui.Quiet))
	}
	buttonsWidth := c.ButtonsWidth(buttons, space.Tiny)

	width, height := c.Type.Block(status.Label, ui.Body, min(mostWidth, within.W)-2*padding-buttonsWidth)
	card := paint.Rect{W: width + 2*padding + buttonsWidth + 1, H: max(height+2*space.Roomy, c.RowHeight()+2*space.Small)}
	card.X = paint.Round(within.Center().X - card.W/2)
	card.Y = within.Bottom() - card.H
	card.H = min(card.H, c.Screen.H)
	card = card.Within(c.Screen)
	card = clearOfHeader(card, headerButtons).Within(c.Screen)
	c.Float("message-card", card)
	if message.Failed {
		c.List.Ring(card, ui.CardRadius, 1.5, c.Theme.Danger)
	}
	strip := widget.Centered(card, card.W-2*space.Small, c.RowHeight())
	card.CutRight(buttonsWidth, 0)
	status.Bounds = card.Inset(padding, max(card.H-height, space.Large)/2)
	c.Add(status)
	c.Type.Paragraph(&c.List, status.Label, status.Bounds, ui.Body, paint.Left, c.Theme.Text)
	switch c.ButtonsRight(buttons, &strip, space.Tiny) {
	case "message-undo":
		env.Leave(message.Undo)
		message.Dismiss()
	case "dismiss":
		message.Dismiss()
	}
}
