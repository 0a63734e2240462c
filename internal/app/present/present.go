// Package present is the screen for a lecture hall: its bar, the choice of panels, a clicker's keys, the blank screen
// and the QR code. Presenting changes nothing in the scene, so a link or a file that is made meanwhile is as ever.
package present

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/zoom"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// State is what the presenter has chosen. Whether anybody presents is the widgets' to say, as a host may end that.
type State struct {
	// size is in per cent, or 0 for the one that suits the window.
	size int
	// largest is the size that the window has room for.
	largest int
	blank   bool
	// panels are values of `show`, for one piece of work. Until they are chosen, each start takes them from the screen.
	panels   []string
	panelsOf *workspace.Workspace
	chosen   bool
}

// TextSize returns the size of the interface in per cent: the scene's own, or while presenting a larger one.
func (s *State) TextSize(env *panel.Env, window ui.Display) int {
	s.largest = min(zoom.Largest(window), int(scene.Lookup("text-size").Max))
	own := env.Lab.View().TextSize
	switch {
	case !env.UI.Presenting:
		return own
	case s.size > 0:
		return s.size
	}
	return max(sizeFor(window), own)
}

// sizeFor returns the size at which a window holds about as much as a slide does.
func sizeFor(window ui.Display) int {
	const (
		slideWidth  = 800
		slideHeight = 500
		step        = 5
	)
	room := min(window.Width/slideWidth, window.Height/slideHeight)
	return int(paint.Clamp(zoom.Usual*room, zoom.Usual, float32(scene.Lookup("text-size").Max))) / step * step
}

// Thickening returns by what share of their width the lines are thicker than the text size alone makes them.
func Thickening(c *ui.Context) float32 {
	const forProjector = 0.5
	if c.Presenting {
		return forProjector
	}
	return 0
}

// Presenter is the part of one screen that presents it.
type Presenter struct {
	env   *panel.Env
	state *State
	// hasSteps says that the last pass showed something for a clicker to step through.
	hasSteps bool
}

// New returns the presenter of a screen.
func New(env *panel.Env, state *State) *Presenter { return &Presenter{env: env, state: state} }

// Start begins to present what is on the screen.
func (p *Presenter) Start() {
	if p.env.UI.Presenting {
		return
	}
	if !p.state.chosen {
		p.state.panelsOf = nil
	}
	p.env.UI.Presenting = true
	// Otherwise a control would take the space bar and the arrows.
	p.env.UI.SetFocus("")
}

// BeginPass comes before any panel is laid out, and says which are shown.
func (p *Presenter) BeginPass() {
	p.env.Presented = nil
	if !p.env.UI.Presenting {
		p.state.blank = false
	} else if p.choosesPanels() {
		p.env.Presented = p.panels()
	}
}
