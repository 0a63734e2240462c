package app

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/sim"
)

// settingsPanel caches what the settings' controls would otherwise make in every frame.
type settingsPanel struct {
	options    map[*scene.Setting][]ui.Option
	thumbnails []*data.Set
	tiles      paint.Layer
	tilesFor   tilesKey
	text       []byte
}

type tilesKey struct {
	area  paint.Rect
	theme *paint.Theme
}

func (a *App) sidebar(card paint.Rect) {
	c := &a.ui
	s := c.BeginScroll("sidebar", card.Inset(0, 1))
	s.Content = s.Content.Inset(16, 10)
	a.dataChooser(&s.Content)
	a.controls(&s.Content, "noise", "test")
	a.section(&s.Content, "section.network")
	a.controls(&s.Content, "activation", "output", "features", "init")
	a.section(&s.Content, "section.learning")
	a.controls(&s.Content, "rate", "batch", "optimizer", "rule", "penalty")
	if a.lab.Settings().Penalty != sim.NoPenalty {
		a.controls(&s.Content, "penalty-rate")
	}
	more := a.button("more-settings")
	more.Style = ui.Linked
	if r := s.Content.CutTop(c.RowHeight(), 6).Inset(-8, 0); c.Button(more, r) {
		a.show(moreDialog, paint.Rect{X: card.X, Y: card.Bottom() + 4})
	}
	c.EndScroll(s)
}

func (a *App) showMoreSettings() bool {
	d, open := a.ui.BeginPopover("more-dialog", words.Get("button.more-settings"), a.anchor, 256)
	d.Content = d.Content.Inset(10, 6)
	a.controls(&d.Content, "preset", "layers", "samples", "seed", "scale", "decay-epochs")
	if a.lab.Settings().Penalty == sim.NoPenalty {
		a.controls(&d.Content, "penalty-rate")
	}
	a.controls(&d.Content, "bias", "shuffle")
	a.section(&d.Content, "section.view")
	a.controls(&d.Content, "theme", "test-points", "hard-regions")
	a.ui.EndDialog(d)
	return open
}

func (a *App) dataTab(r paint.Rect) {
	s := a.ui.BeginScroll("data-tab", r)
	s.Content = s.Content.Inset(gap, 6)
	a.dataChooser(&s.Content)
	a.controls(&s.Content, "noise", "test", "samples", "features", "scale", "seed", "test-points", "hard-regions")
	a.ui.EndScroll(s)
}

func (a *App) learningTab(r paint.Rect) {
	s := a.ui.BeginScroll("learning-tab", r)
	s.Content = s.Content.Inset(gap, 6)
	a.controls(&s.Content, "rate", "batch", "optimizer", "rule", "penalty", "penalty-rate", "decay-epochs", "shuffle", "preset")
	a.section(&s.Content, "section.network")
	a.controls(&s.Content, "layers", "activation", "output", "init", "bias")
	a.ui.EndScroll(s)
}

func (a *App) section(area *paint.Rect, key string) {
	c := &a.ui
	area.CutTop(8, 0)
	c.List.Box(area.CutTop(1, 8), 0, c.Theme.Border)
	c.Heading(key, words.Get(key), area.CutTop(24, 4), ui.Heading)
}

func (a *App) controls(area *paint.Rect, names ...string) {
	for _, name := range names {
		if name == scene.Preset.Name {
			a.control(scene.Preset, area)
		} else if !a.ui.Has(name) {
			a.control(scene.Lookup(name), area)
		}
	}
}

// dataChooser offers the data sets by name, and as a grid of small pictures.
func (a *App) dataChooser(area *paint.Rect) {
	const across, spacing = 5, 4
	c, setting := &a.ui, scene.Lookup("data")
	if a.hides(setting.Name) {
		return
	}
	label, field := a.labelledRow(area)
	c.Heading("section.data", a.settingWords(setting, ""), label, ui.Heading)
	a.choice(setting, field)

	height := min(area.Column(0, across, spacing).W, 56)
	grid := area.CutTop(2*height+spacing, 6)
	tile := func(i int) paint.Rect {
		r := grid.Column(i%across, across, spacing)
		r.Y, r.H = r.Y+float32(i/across)*(height+spacing), height
		return r
	}
	for i := range len(data.Generators) + 1 {
		b := ui.Button{Style: ui.Tile, Toggle: true}
		name := scene.OwnPoints
		if i < len(data.Generators) {
			name = data.Generators[i].Name
		} else {
			b.Icon = ui.IconPlus
		}
		b.ID, b.Label, b.On = c.Scratch.Join("tile-", name), a.settingWords(setting, name), a.lab.Settings().Data == name
		b.Help = c.Scratch.Join(b.Label, ": ", a.settingHelp(setting, name))
		switch pressed := c.Button(b, tile(i)); {
		case pressed && b.On && name == scene.OwnPoints:
			a.apply(lab.ClearPoints{})
		case pressed:
			a.set(setting.Name, name)
		}
	}
	if panel, key := &a.settings, (tilesKey{grid, c.Theme}); a.painting() {
		if panel.tilesFor != key {
			panel.tilesFor = key
			pen := a.pen()
			pen.List = panel.tiles.Restart(grid)
			for i := range data.Generators {
				figure.Thumbnail(pen, panel.thumbnail(i), paint.Around(tile(i).Center(), height-6, height-6))
			}
		}
		c.List.Layer(&panel.tiles, grid)
	}
}

func (p *settingsPanel) thumbnail(i int) *data.Set {
	for len(p.thumbnails) <= i {
		generator, samples := &data.Generators[len(p.thumbnails)], 60
		if generator.Classes == 0 && generator.Dims > 1 {
			samples = 260
		}
		p.thumbnails = append(p.thumbnails, generator.Generate(samples, 0, 1))
	}
	return p.thumbnails[i]
}

func (a *App) showFeatures() bool {
	c, setting := &a.ui, scene.Lookup("features")
	d, open := c.BeginPopover("features-dialog", a.settingWords(setting, ""), a.anchor, 300)
	for _, option := range a.options(setting) {
		on := setting.Chosen(a.lab.Settings(), option.Value)
		b := ui.Button{ID: c.Scratch.Join("features-", option.Value), Label: option.Label, Help: option.Help, Toggle: true, On: on}
		if c.MenuItem(b, &d.Content) {
			chosen := slices.DeleteFunc(slices.Clone(setting.Choices), func(name string) bool {
				return setting.Chosen(a.lab.Settings(), name) == (name == option.Value)
			})
			a.set(setting.Name, strings.Join(chosen, ","))
		}
	}
	c.EndDialog(d)
	return open
}
