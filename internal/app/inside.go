package app

import (
	"slices"

	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// view is a way of looking inside. Its name is also the value of `show` that brings it.
type view struct {
	name string
	// bar, which may be nil, stays in place while the body scrolls. Each cuts its room off the top of an area;
	// the body's is as tall as what is in sight.
	bar, body func(*App, *paint.Rect)
	// settings are offered beside it.
	settings []string
}

const (
	microscopeView = "microscope"
	landscapeView  = "landscape"
	confusionView  = "confusion"
	compareView    = "compare"
)

var views = [...]view{
	{microscopeView, (*App).microscopeBar, (*App).microscopeBody, []string{"rate", "layers", "activation", "output", "bias"}},
	{landscapeView, nil, (*App).landscapeBody, []string{"rate", "batch", "optimizer", "layers"}},
	{"hidden-space", nil, (*App).hiddenBody, []string{"data", "layers", "activation"}},
	{confusionView, nil, (*App).confusionBody, []string{"data", "noise", "layers"}},
	{compareView, nil, (*App).compareBody, []string{
		"rate", "batch", "optimizer", "rule", "penalty", "penalty-rate", "layers", "activation", "output", "features", "init", "bias",
	}},
}

// insideState says which view fills the screen, and holds what each remembers.
type insideState struct {
	open *view
	// shown is the view that the last pass drew, whether open or as a panel, and showing that of this pass.
	shown, showing string

	microscope microscopePanel
	landscape  landscapePanel
	hidden     hiddenPanel
	confusion  confusionPanel
	compare    comparePanel
}

// endInside lets go of what a view needed once it is no longer drawn, so that a closed view costs nothing.
func (a *App) endInside() {
	s := &a.inside
	if s.showing != s.shown {
		a.ui.Animating = true // The plane follows the view.
		if s.shown == landscapeView {
			_ = a.lab.Apply(lab.Survey{}) // It cannot fail.
			s.landscape.surveyed = nil
		}
	}
	s.shown, s.showing = s.showing, ""
}

func (a *App) openView(v *view) {
	a.inside.open = v
	a.closeInspector()
	if v != nil && v.name == microscopeView {
		a.pause()
	}
}

func (a *App) insideScreen(area paint.Rect) {
	c, v := &a.ui, a.inside.open
	wide := area.W >= 900 && area.H >= 480
	if wide {
		column := area.CutLeft(paint.Clamp(area.W*0.24, 272, 340), gap)
		c.Card(column)
		s := c.BeginScroll("inside-column", column.Inset(0, 1))
		s.Content = s.Content.Inset(16, 15)
		a.viewCompanions(v, &s.Content, true)
		c.EndScroll(s)
	} else {
		a.compactTransport(area.CutBottom(max(c.RowHeight(), 40), 8))
	}
	c.Card(area)
	a.viewChooser(area.CutTop(c.RowHeight()+16, 0).Inset(8+4*float32(count(wide)), 8), wide)
	c.List.Box(area.CutTop(1, 4), 0, c.Theme.Border)
	area.CutBottom(2, 0)
	a.showView(v, area, !wide)
}

// viewCompanions cuts the plane, the run's controls and a view's settings off the top of area.
func (a *App) viewCompanions(v *view, area *paint.Rect, withTransport bool) {
	if v.name != compareView {
		a.showPlane(area.CutTop(min(area.W, 420), 10))
	}
	if withTransport {
		row := area.CutTop(max(a.ui.RowHeight(), 40), 6)
		a.playButton(&row, row.H)
		a.buttonRow(&row, "step", "reset")
		a.figures(area.CutTop(42, 6), paint.Font{Size: 18, Weight: paint.Bold})
		if v.name != compareView {
			a.showLoss(area.CutTop(104, 10))
		}
	}
	a.controls(area, v.settings...)
	if v.name != microscopeView {
		a.speedControl(area)
	}
	area.CutTop(8, 0)
}

func (a *App) viewChooser(row paint.Rect, asTabs bool) {
	c, setting := &a.ui, scene.Lookup("show")
	back := a.button("leave-inside")
	closer := row.CutRight(c.ButtonWidth(back), 8)
	first := slices.Index(setting.Choices, views[0].name)
	options, chosen := a.options(setting)[first:first+len(views)], ""
	if asTabs {
		for _, option := range options {
			b := ui.Button{ID: c.Scratch.Join("view-", option.Value), Label: option.Label, Help: option.Help, Style: ui.Quiet, Toggle: true}
			if b.On = option.Value == a.inside.open.name; c.ButtonLeft(b, &row, 2) {
				chosen = option.Value
			}
		}
	} else {
		chosen, _ = c.Select(ui.Select{ID: "view", Label: words.Get("inside.view"), Value: a.inside.open.name, Options: options}, row)
	}
	for i := range views {
		if views[i].name == chosen {
			a.openView(&views[i])
		}
	}
	if c.Button(back, closer) {
		a.openView(nil)
		c.Post(ui.Event{Kind: ui.Focus, ID: "microscope", Touch: true})
	}
}

func (a *App) showView(v *view, r paint.Rect, withCompanions bool) {
	c := &a.ui
	a.inside.showing = v.name
	margin := 10 + 6*float32(count(r.W >= phoneWidth))
	if bar := r.Inset(margin, 6); v.bar != nil {
		v.bar(a, &bar)
		r.CutTop(bar.Y-r.Y, 0)
	}
	s := c.BeginScroll(c.Scratch.Join(v.name, "-view"), r)
	s.Content = s.Content.Inset(margin, 6)
	v.body(a, &s.Content)
	if withCompanions {
		s.Content.CutTop(10, 0)
		a.viewCompanions(v, &s.Content, false)
	}
	c.EndScroll(s)
}

// sideBySide cuts two rectangles off the top of area: beside each other where it is wide, and else stacked.
func sideBySide(area *paint.Rect, firstHeight, secondWidth, secondHeight float32) (first, second paint.Rect) {
	if area.W < 2.4*secondWidth {
		return area.CutTop(firstHeight, 8), area.CutTop(secondHeight, 4)
	}
	first = area.CutTop(max(firstHeight, secondHeight), 4)
	second = first.CutRight(secondWidth, 20)
	return first, second
}
