package app

import (
	"slices"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// panel is one of the tabs that share the room beside or below the plane.
type panel struct {
	id string
	// show is the value of the `show` setting that brings it.
	show string
	draw func(*App, paint.Rect)
}

var panels = [...]panel{
	{"tab-network", "network", func(a *App, r paint.Rect) { a.showNetwork(r.Inset(10, 0), false) }},
	{"tab-data", "settings", (*App).dataTab},
	{"tab-learning", "settings", (*App).learningTab},
	{"tab-loss", "loss", (*App).lossTab},
	viewPanel(0), viewPanel(1), viewPanel(2), viewPanel(3), viewPanel(4),
}

func viewPanel(i int) panel {
	return panel{"tab-" + views[i].name, views[i].name, func(a *App, r paint.Rect) { a.showView(&views[i], r, false) }}
}

// shows reports whether a panel belongs on the screen.
func (a *App) shows(name string) bool {
	switch view := a.lab.View(); {
	case len(view.Show) > 0:
		return view.Shows(name) || name == "plane" && view.Shows("pad")
	case a.onDigits() && !a.embedded:
		return true
	case a.embedded:
		return name == "plane" || name == "tools" || name == "controls"
	}
	return slices.Contains([]string{"plane", "tools", "controls", "network", "settings", "loss"}, name)
}

// compactScreen puts the plane first, and the other panels in tabs: on phones, in embeds, and for `show`.
func (a *App) compactScreen(area paint.Rect) {
	const spacing = 8
	c := &a.ui
	var room [len(panels) + 1]panel
	tabs := room[:0]
	offered := panels[:]
	if a.onDigits() {
		offered = digitsPanels[:]
	}
	for _, p := range offered {
		if a.shows(p.show) {
			tabs = append(tabs, p)
		}
	}
	if a.embedded {
		area = area.Inset(spacing, spacing)
	} else {
		area = area.Inset(gap, 10)
	}

	var toolbar, plane, transport paint.Rect
	transportHeight := max(c.RowHeight()+4, 40)
	framed := a.embedded && (a.shows("controls") || !a.onDigits() && a.player() == nil)
	hasTransport := framed || a.shows("controls")
	// Under a lesson's text on a phone, there is no room for the plane above another panel.
	cramped, staged := a.player() != nil && len(tabs) > 0 && area.H < 420, a.shows("plane")
	if cramped && staged && a.onDigits() {
		tabs, staged = slices.Insert(tabs, 0, panel{"tab-pad", "pad", func(a *App, r paint.Rect) { a.showPad(r.Inset(8, 4)) }}), false
	}
	if framed || (cramped || !staged) && hasTransport {
		transport = area.CutBottom(transportHeight, spacing)
	}
	if staged {
		if a.shows("tools") && !a.onDigits() {
			toolbar.H = c.RowHeight() + spacing
		}
		below := float32(0)
		if hasTransport && transport.Empty() {
			below = transportHeight + spacing
		}
		switch sideBySide := area.W >= 500 && area.W > area.H*1.1; {
		case len(tabs) == 0:
			plane = area.CutTop(area.H-below, spacing)
		case cramped && !sideBySide:
			plane = area.CutLeft(paint.Round(area.W*(0.5+0.1*float32(count(a.shownFigure() != "")))), spacing)
		case sideBySide:
			plane = area.CutLeft(paint.Clamp(area.H-toolbar.H, min(304, area.W/2), area.W*0.56), gap)
		default:
			leastPanel := paint.Clamp(area.H*0.36, 150, 400)
			height := area.W + toolbar.H
			if a.onDigits() {
				height = 0.6*area.W + c.RowHeight() + spacing
			}
			plane = area.CutTop(min(height, area.H-below-leastPanel), spacing)
		}
		if toolbar.H > 0 {
			a.toolbar(plane.CutTop(c.RowHeight(), spacing), false)
		}
		a.showStage(plane)
		if below > 0 {
			a.compactTransport(area.CutTop(transportHeight, spacing))
		}
	}
	if len(tabs) > 0 {
		a.showTabs(area, tabs)
	}
	if !transport.Empty() {
		a.compactTransport(transport)
	}
}

func (a *App) showTabs(card paint.Rect, tabs []panel) {
	c := &a.ui
	c.Card(card)
	chosen := max(slices.IndexFunc(tabs, func(p panel) bool { return p.id == a.tab }), 0)
	if len(tabs) > 1 {
		row := card.CutTop(c.RowHeight()+8, 0).Inset(8, 0)
		row.CutTop(8, 0)
		a.tabRow(row, tabs, chosen)
	}
	tabs[chosen].draw(a, card.Inset(0, 4))
}

// tabRow offers the tabs side by side, or in a list where their names would not fit.
func (a *App) tabRow(row paint.Rect, tabs []panel, chosen int) {
	c, fit := &a.ui, true
	a.tabOptions = a.tabOptions[:0]
	for _, p := range tabs {
		label := words.Get(c.Scratch.Join("button.", p.id))
		a.tabOptions = append(a.tabOptions, ui.Option{Value: p.id, Label: label})
		fit = fit && c.Type.Width(label, ui.Strong)+8 <= row.Column(0, len(tabs), 4).W
	}
	if !fit {
		if id, changed := c.Select(ui.Select{ID: "tab", Label: words.Get("inside.view"), Value: tabs[chosen].id, Options: a.tabOptions}, row); changed {
			a.tab = id
		}
		return
	}
	for i, tab := range a.tabOptions {
		if c.Button(ui.Button{ID: tab.Value, Label: tab.Label, Toggle: true, On: i == chosen}, row.Column(i, len(tabs), 4)) {
			a.tab = tab.Value
		}
	}
}
