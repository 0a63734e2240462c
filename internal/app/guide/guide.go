// Package guide has what meets a newcomer: the welcome above the playground, and the tour that it offers.
package guide

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// Panel is the welcome or the tour, whichever is due.
type Panel struct {
	env *panel.Env
	// planeAdds reports whether a press on the plane adds a point.
	planeAdds func() bool
	// target is the id of the control that the tour last pointed at, and focused that of the last it gave the focus.
	target, focused string
	// buttons is room that each pass uses again.
	buttons []ui.Button
}

// New returns the guide of a lab.
func New(env *panel.Env, planeAdds func() bool) *Panel { return &Panel{env: env, planeAdds: planeAdds} }

// Layout cuts a strip off the top of area, if there is anything to say.
func (p *Panel) Layout(area *paint.Rect) {
	guide := &p.env.Desk.Guide
	switch {
	case p.env.UI.Presenting:
	case guide.Tour != nil:
		p.press(p.tourStrip(guide.Tour, area))
	case guide.Welcomes():
		p.press(p.welcomeStrip(area))
	}
}

func (p *Panel) press(id string) {
	env := p.env
	guide := &env.Desk.Guide
	switch id {
	case "welcome-close":
		guide.CloseWelcome()
	case "tour":
		env.Leave(guide.BeginTour)
	case "tour-next", "tour-skip":
		p.goOn(guide.Tour)
	case "tour-close", "tour-back":
		env.Leave(guide.EndTour)
	case "first-lesson":
		guide.CloseWelcome()
		env.Leave(func() { env.Desk.OpenLesson(workspace.Place{Lesson: 1, Step: 1}) })
	}
}
