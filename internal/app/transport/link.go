package transport

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// fullLink leads from a figure to the playground. Its address is made only when it is about to be followed.
type fullLink struct {
	env     *panel.Env
	address string
}

func (l *fullLink) button(short bool) ui.Button {
	if short {
		return l.env.IconButton("open-full", ui.IconOut, ui.Quiet)
	}
	return l.env.StyledButton("open-full", ui.Quiet)
}

func (l *fullLink) cutRoom(row *paint.Rect) paint.Rect {
	const leastForWords = 360
	c := l.env.UI
	width := c.ButtonWidth(l.button(row.W < leastForWords))
	return widget.Centered(row.CutRight(width, space.Tiny), width, c.RowHeight())
}

func (l *fullLink) layout(r paint.Rect) {
	env := l.env
	b := l.button(r.W <= r.H)
	aimed := env.UI.Aimed(b.ID).Kind
	if l.address == "" || aimed == ui.PointerDown || aimed == ui.Focus {
		var err error
		l.address, err = l.make()
		if aimed != ui.None {
			env.Desk.Message.RefuseAny(err)
		}
	}
	b.Address = l.address
	env.UI.Button(b, r)
}

// make returns the link, or with an error the bare playground's address.
func (l *fullLink) make() (string, error) {
	env := l.env
	view := env.Work.View()
	if env.Lab.View().ShowsOnly("runs") { // Any other view would be of a run that the figure does not show.
		view = "runs"
	}
	s := workspace.LinkedAt(env.Work, view)
	if env.Player == nil {
		s.Settings.View.Show = nil
		s.Settings.View.Hide = nil
	}
	link, err := s.Link(env.Host.Address())
	if err != nil {
		return env.Host.Address(), err
	}
	return link, nil
}
