package present

import (
	"slices"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// stepper has the ids of two buttons that a clicker presses.
type stepper struct {
	back, forward string
	// view is the id of what scrolls, whose rest is paged through after the last step.
	view string
	// foot is the id of what follows a step in that view. All above it is shown before the next step is taken.
	foot string
}

// isCutOff reports whether the present step goes on below the view.
func (s stepper) isCutOff(c *ui.Context) bool {
	const margin = 24
	nodes := c.Nodes()
	view := slices.IndexFunc(nodes, func(n ui.Node) bool { return n.ID == s.view })
	foot := slices.IndexFunc(nodes, func(n ui.Node) bool { return n.ID == s.foot })
	return s.foot != "" && view >= 0 && foot >= 0 && nodes[foot].Bounds.Y > nodes[view].Bounds.Bottom()+margin
}

// steppers are tried in turn, so the microscope goes to its end before a lesson's step is left.
var steppers = []stepper{
	{back: "walk-previous", forward: "walk-next", view: "microscope-view", foot: "microscope-point"},
	{back: "lesson-back", forward: "lesson-next"},
}

// Shortcuts acts on a clicker's keys. It comes last in a pass, when the screen's buttons are known.
func (p *Presenter) Shortcuts() {
	env := p.env
	c := env.UI
	// A clicker's start button is F5. A page passes it on only while presenting, to keep the browser from reloading.
	if c.Shortcut().Is("F5") && env.Can.Navigate && !env.Hides("present") {
		c.Use()
		env.Leave(p.Start)
	}
	if !c.Presenting {
		return
	}
	p.hasSteps = slices.ContainsFunc(steppers, func(s stepper) bool { return c.Has(s.forward) })
	switch key := env.Shortcut(); {
	case key.Is("Escape"):
		c.Use()
		env.Leave(p.stop)
	case key.Is("b") || key.Is("."):
		c.Use()
		p.state.blank = true
	case c.Click != 0 && !env.Frame.HasDialog():
		p.click(c.Click)
	}
}

// click goes forward for 1 and back for -1. A clicker cannot scroll, so a long text is paged through first.
func (p *Presenter) click(direction int) {
	c := p.env.UI
	if ui.TurnPage(c, "lesson-card", direction) {
		return
	}
	for _, buttons := range steppers {
		id := buttons.forward
		if direction < 0 {
			id = buttons.back
		}
		if (direction < 0 || buttons.isCutOff(c)) && ui.TurnPage(c, buttons.view, direction) {
			return
		}
		if slices.ContainsFunc(c.Nodes(), func(n ui.Node) bool { return n.ID == id && !n.Disabled }) {
			c.Post(ui.Event{Kind: ui.Activate, ID: id})
			return
		}
		if ui.TurnPage(c, buttons.view, direction) {
			return
		}
	}
	if !p.hasSteps && direction > 0 && p.canPlay() {
		p.env.TogglePlay()
	}
}

// canPlay is false beside a pad alone, where a click would put an untrained network in the ready-made one's place.
func (p *Presenter) canPlay() bool {
	env := p.env
	return p.choosesPanels() && !env.Hides("play") && (env.Data().OnPlane() || env.Shows("controls"))
}

// IsBlank reports whether the presenter has switched the picture off, to have the class look elsewhere.
func (p *Presenter) IsBlank() bool { return p.state.blank }

// LayoutBlank fills the screen with black, until any key or press.
func (p *Presenter) LayoutBlank() {
	env := p.env
	c := env.UI
	c.List.Box(c.Screen, 0, paint.RGB(0))
	c.Add(ui.Node{ID: "title", Role: ui.RoleTitle, Label: env.Words.Get("app.name")})
	label := env.Words.Get("present.blank")
	in := c.Add(ui.Node{ID: "present-blank", Role: ui.RoleButton, Label: label, Bounds: c.Screen, NoTooltip: true})
	if in.Kind == ui.Activate || c.Click != 0 || c.Shortcut().Kind == ui.Key {
		c.Use()
		c.SetFocus("")
		p.state.blank = false
	}
}
