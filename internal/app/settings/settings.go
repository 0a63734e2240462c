// Package settings has the panels that hold the settings of the plane: the sidebar, and a narrow screen's tabs.
package settings

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/paint"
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

// The settings that are seldom needed.
var (
	rareOfData     = widget.Group{Title: "setting.data", Settings: []string{"samples", "seed", "scale"}}
	rareOfNetwork  = widget.Group{Title: "section.network", Settings: []string{"output", "init", "layers", "draw", "bias", "learn-bias"}}
	rareOfLearning = widget.Group{Title: "section.learning", Settings: []string{"preset", "rule", "decay-epochs", "stop-epoch", "shuffle"}}
	ofThePlane     = widget.Group{Title: "section.view", Settings: []string{"test-points", "hard-regions", "swap-colours"}}
	// A narrow screen has these in its menu.
	ofTheScreen = widget.Group{Settings: []string{"theme", "text-size"}}
)

// The folds that hold them.
var (
	moreInSidebar = widget.Fold{
		ID:       "more-settings",
		Groups:   []widget.Group{rareOfNetwork, rareOfLearning, rareOfData, ofThePlane, ofTheScreen},
		Released: []string{"output", "init", "rule"},
	}
	moreOfData = widget.Fold{
		ID:       "more-settings",
		Groups:   []widget.Group{rareOfData, ofThePlane},
		Released: []string{"samples", "seed", "scale", "test-points", "hard-regions"},
	}
	moreOfLearning = widget.Fold{
		ID:       "more-settings",
		Groups:   []widget.Group{rareOfNetwork, rareOfLearning},
		Released: []string{"output", "init", "layers", "bias", "preset", "rule", "decay-epochs", "shuffle"},
	}
)

// Sidebar has the settings that are used most, and folds with the rest.
type Sidebar struct {
	env     *panel.Env
	chooser dataChooser
}

// NewSidebar returns the sidebar of a lab.
func NewSidebar(env *panel.Env) *Sidebar { return &Sidebar{env: env} }

// Layout fills a card.
func (s *Sidebar) Layout(card paint.Rect) {
	env := s.env
	scroll := widget.Scrolling(env, "sidebar", card.Inset(0, space.Line), space.Padding, space.Large)
	area := &scroll.Content
	s.chooser.layout(env, area)
	widget.Settings(env, area, "noise", "test")
	widget.SnugSection(env, area, "section.network")
	widget.Settings(env, area, "activation", "features")
	widget.SnugSection(env, area, "section.learning")
	widget.Settings(env, area, "rate", "batch", "optimizer")
	widget.Memorising.Layout(env, area)
	moreInSidebar.Layout(env, area)
	env.UI.EndScroll(scroll)
}

type dataTab struct {
	env     *panel.Env
	chooser dataChooser
}

func (t *dataTab) Layout(r paint.Rect) {
	scroll := widget.Scrolling(t.env, "data-tab", r, space.Gap, space.Medium)
	t.chooser.layout(t.env, &scroll.Content)
	widget.Settings(t.env, &scroll.Content, "noise", "test", "features")
	moreOfData.Layout(t.env, &scroll.Content)
	t.env.UI.EndScroll(scroll)
}

type learningTab struct{ env *panel.Env }

func (t learningTab) Layout(r paint.Rect) {
	scroll := widget.Scrolling(t.env, "learning-tab", r, space.Gap, space.Medium)
	area := &scroll.Content
	widget.Settings(t.env, area, "rate", "batch", "optimizer", "activation")
	widget.Memorising.Layout(t.env, area)
	moreOfLearning.Layout(t.env, area)
	t.env.UI.EndScroll(scroll)
}
