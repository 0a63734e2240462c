package present

import (
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/gallery"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

// stage is the value of `show` that stands for the plane, or for the pad where the data is images.
const stage = "plane"

// choosesPanels is false of a list, and in a lesson, where each step says itself what it shows.
func (p *Presenter) choosesPanels() bool {
	work := p.env.Work
	isList := work.Activity() == workspace.Lessons || work.Activity() == workspace.Gallery && gallery.Of(work) == nil
	return p.env.Player == nil && !isList
}

// panels returns the presenter's choice, checked against the scene. It has a picture, and the view that was last opened.
func (p *Presenter) panels() []string {
	state := p.state
	if state.panelsOf != p.env.Work {
		state.panelsOf = p.env.Work
		state.panels = p.firstPanels()
		state.chosen = false
	}
	open := p.openView()
	if open != nil && !slices.Contains(state.panels, open.Show) {
		state.panels = append(state.panels, open.Show)
	}
	if !slices.ContainsFunc(state.panels, p.isPicture) {
		state.panels = append(state.panels, stage)
	}
	return state.panels
}

// firstPanels are those that the scene names, or else the plane with the open view, and without the settings.
func (p *Presenter) firstPanels() []string {
	if named := slices.Clone(p.env.Lab.View().Show); len(named) > 0 {
		if slices.Contains(named, "pad") {
			named = append(named, stage)
		}
		return named
	}
	beside := []string{stage, "tools", "controls"}
	if p.env.Data().HasImages() && p.env.Work.DigitsPlace() == workspace.TryPlace {
		beside = []string{stage}
	}
	switch open := p.openView(); {
	case open == nil:
		return append(beside, "network")
	case open.Room == panel.WithoutThePlane:
		return []string{"controls"}
	case open.Room > panel.BesideIfWide:
		return nil // It needs all the room.
	}
	return beside
}

// openView returns the view that the user has opened, or nil if there is none that can be shown.
func (p *Presenter) openView() *panel.View {
	for _, view := range panel.Views() {
		if view.Name == p.env.Work.View() && p.canShow(view) {
			return view
		}
	}
	return nil
}

func (p *Presenter) canShow(view *panel.View) bool {
	return view.Needs(p.env.Data()) && !p.env.Hides(p.env.Text.Join("view-", view.Name))
}

// isPicture reports whether a value of `show` puts something on the screen that is worth looking at alone.
func (p *Presenter) isPicture(show string) bool {
	return show == stage || p.viewFor(show) != nil
}

// viewFor returns the first view that a value of `show` brings, or nil.
func (p *Presenter) viewFor(show string) *panel.View {
	for _, view := range panel.Views() {
		if view.Show == show && p.canShow(view) {
			return view
		}
	}
	return nil
}

// flip shows a panel, or takes it off the screen.
func (p *Presenter) flip(show string) {
	p.state.chosen = true
	p.state.panels = widget.Flipped(p.state.panels, show)
	isShown := slices.Contains(p.state.panels, show)
	if open := p.openView(); open != nil && open.Show == show && !isShown {
		p.env.Work.SetView("")
	}
	if view := p.viewFor(show); view != nil && isShown {
		view.Open(p.env)
	}
}

// panelList is the popover in which the panels are chosen.
type panelList struct {
	presenter *Presenter
	anchor    paint.Rect
}

func (l panelList) Layout() bool {
	const (
		width   = 340
		columns = 2
	)
	p := l.presenter
	env := p.env
	c := env.UI
	if !c.Presenting {
		return false
	}
	popover, open := c.BeginPopover("present-panels-dialog", env.Words.Get("button.present-panels"), l.anchor, width)
	popover.Content = popover.Content.Inset(space.Large, 0)
	var row paint.Rect
	column := 0
	for _, option := range env.Options(scene.Lookup("show")) {
		if !p.offers(option.Value) {
			continue
		}
		if column == 0 {
			row = popover.Content.CutTop(c.RowHeight(), 0)
		}
		l.checkbox(option, row.Column(column, columns, 0))
		column = (column + 1) % columns
	}
	c.EndDialog(popover)
	return open
}

// offers reports whether a value of `show` means anything for the data.
func (p *Presenter) offers(show string) bool {
	return p.isPicture(show) || show == "controls" || show == "tools" && p.env.Data().OnPlane()
}

func (l panelList) checkbox(option ui.Option, r paint.Rect) {
	env := l.presenter.env
	show := option.Value
	if show == stage && env.Data().HasImages() {
		option.Label = env.ChoiceLabel(scene.Lookup("show"), "pad")
		option.Help = env.ChoiceHelp(scene.Lookup("show"), "pad")
	}
	if env.UI.Checkbox(env.UI.ID("present-show-", show), option.Label, option.Help, env.Shows(show), r) {
		l.presenter.flip(show)
	}
}
