// Package settings has the panels that hold the settings of the plane: the sidebar, and a narrow screen's tabs.
package settings

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/sim"
)

func init() {
	panel.Register(panel.View{
		Name:  "data",
		Show:  "settings",
		Needs: (*data.Set).OnPlane,
		Room:  panel.Sidebar,
		New:   func(env *panel.Env) panel.Panel { return &dataTab{env: env} },
	})
	panel.Register(panel.View{
		Name:  "learning",
		Show:  "settings",
		Needs: (*data.Set).OnPlane,
		Room:  panel.Sidebar,
		New:   func(env *panel.Env) panel.Panel { return learningTab{env} },
	})
}

// Sidebar has the settings that are used most, and a button for the rest.
type Sidebar struct {
	env     *panel.Env
	chooser dataChooser
}

// NewSidebar returns the sidebar of a lab.
func NewSidebar(env *panel.Env) *Sidebar { return &Sidebar{env: env} }

// Layout fills a card.
func (s *Sidebar) Layout(card paint.Rect) {
	env := s.env
	scroll := widget.Scrolling(env, "sidebar", card.Inset(0, space.Line), space.Padding, space.Roomy)
	area := &scroll.Content
	s.chooser.layout(env, area)
	if env.Data().Table == nil {
		widget.Settings(env, area, "noise")
	}
	widget.Settings(env, area, "test")
	widget.Section(env, area, "section.network")
	widget.Settings(env, area, "activation", "output", "features", "init")
	widget.Section(env, area, "section.learning")
	widget.Settings(env, area, "rate", "batch", "optimizer", "rule")
	widget.Section(env, area, "section.memorising")
	widget.Settings(env, area, "penalty")
	if env.Settings().Penalty != sim.NoPenalty {
		widget.Settings(env, area, "penalty-rate")
	}
	widget.Settings(env, area, "dropout", "validation")
	if env.Settings().Validation > 0 {
		widget.Settings(env, area, "patience")
	}
	if env.UI.Button(env.StyledButton("more-settings", ui.Linked), widget.LinkRow(env, area, space.Medium)) {
		env.Frame.ShowDialog(moreSettings{env: env, anchor: paint.Rect{X: card.X, Y: card.Bottom() + space.Small}})
	}
	env.UI.EndScroll(scroll)
}

// moreSettings holds those that the sidebar leaves out.
type moreSettings struct {
	env    *panel.Env
	anchor paint.Rect
}

func (m moreSettings) Layout() bool {
	const width = 256
	env := m.env
	popover, open := env.UI.BeginPopover("more-dialog", env.Words.Get("button.more-settings"), m.anchor, width)
	popover.Content = popover.Content.Inset(space.Roomy, space.Medium)
	area := &popover.Content
	widget.Settings(env, area, "preset", "layers", "samples", "seed", "draw", "scale", "decay-epochs", "stop-epoch")
	widget.Settings(env, area, "penalty-rate", "patience", "bias", "learn-bias", "shuffle")
	widget.Section(env, area, "section.view")
	widget.Settings(env, area, "theme", "test-points", "hard-regions", "swap-colours")
	env.UI.EndDialog(popover)
	return open
}

type dataTab struct {
	env     *panel.Env
	chooser dataChooser
}

func (t *dataTab) Layout(r paint.Rect) {
	scroll := widget.Scrolling(t.env, "data-tab", r, space.Gap, space.Medium)
	t.chooser.layout(t.env, &scroll.Content)
	widget.Settings(t.env, &scroll.Content, "noise", "test", "samples", "features", "scale", "seed")
	widget.Settings(t.env, &scroll.Content, "test-points", "hard-regions", "swap-colours")
	t.env.UI.EndScroll(scroll)
}

type learningTab struct{ env *panel.Env }

func (t learningTab) Layout(r paint.Rect) {
	scroll := widget.Scrolling(t.env, "learning-tab", r, space.Gap, space.Medium)
	area := &scroll.Content
	widget.Settings(t.env, area, "rate", "batch", "optimizer", "rule", "decay-epochs", "stop-epoch", "shuffle", "preset")
	widget.Section(t.env, area, "section.memorising")
	widget.Settings(t.env, area, "penalty", "penalty-rate", "dropout", "validation", "patience")
	widget.Section(t.env, area, "section.network")
	widget.Settings(t.env, area, "layers", "activation", "output", "init", "draw", "bias", "learn-bias")
	t.env.UI.EndScroll(scroll)
}
