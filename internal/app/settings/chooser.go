package settings

import (
	"sync"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// The grid of data sets.
const (
	tilesAcross    = 5
	tilesDown      = 2
	mostTileHeight = 56
)

// dataChooser offers the data sets by name, and as a grid of small pictures.
type dataChooser struct {
	// pictures are drawn once for a place and a theme.
	pictures paint.Layer
	drawnIn  paint.Rect
	theme    *paint.Theme
	// table takes the place of the pictures while a table is being learnt.
	table tableCard
}

// layout cuts the chooser off the top of area.
func (d *dataChooser) layout(env *panel.Env, area *paint.Rect) {
	setting := scene.Lookup("data")
	if env.Hides(setting.Name) {
		return
	}
	label, list := widget.LabelledRow(env, area)
	widget.SettingHeading(env, "section.data", setting, label)
	widget.Choice(env, setting, list)
	if env.Data().Table != nil {
		d.table.layout(env, area)
		return
	}

	height := min(area.Column(0, tilesAcross, space.Small).W, mostTileHeight)
	if env.UI.Large {
		height = max(height, env.UI.RowHeight())
	}
	grid := area.CutTop(tilesDown*height+space.Small, space.Medium)
	for i, generator := range data.Generators {
		tileButton(env, generator.Name, ui.NoIcon, tile(grid, i))
	}
	tileButton(env, scene.OwnPoints, ui.IconPlus, tile(grid, len(data.Generators)))
	if env.Painting() {
		d.drawPictures(env, grid)
	}
}

func tile(grid paint.Rect, i int) paint.Rect {
	r := grid.Column(i%tilesAcross, tilesAcross, space.Small)
	r.H = (grid.H - space.Small) / tilesDown
	r.Y += float32(i/tilesAcross) * (r.H + space.Small)
	return r
}

func tileButton(env *panel.Env, name string, icon ui.Icon, r paint.Rect) {
	setting := scene.Lookup("data")
	label := env.ChoiceLabel(setting, name)
	b := ui.Button{
		ID:     env.UI.ID("tile-", name),
		Label:  label,
		Help:   env.Text.Join(label, ": ", env.ChoiceHelp(setting, name)),
		Icon:   icon,
		Style:  ui.Tile,
		Toggle: true,
		On:     env.Settings().Data == name,
	}
	if env.UI.Button(b, r) {
		env.Set(setting.Name, name)
	}
}

func (d *dataChooser) drawPictures(env *panel.Env, grid paint.Rect) {
	if d.drawnIn != grid || d.theme != env.UI.Theme {
		d.drawnIn = grid
		d.theme = env.UI.Theme
		pen := env.Pen()
		pen.List = d.pictures.Restart(grid)
		for i, set := range thumbnails() {
			r := tile(grid, i)
			side := min(r.W, r.H) - space.Medium
			figure.Thumbnail(pen, set, widget.Centered(r, side, side))
		}
	}
	env.UI.List.Layer(&d.pictures, grid)
}

// thumbnails returns a small set from each generator.
var thumbnails = sync.OnceValue(func() []*data.Set {
	const (
		pointsOfClasses = 60
		pointsOfAMap    = 260 // Values over a plane need more points to show their shape.
	)
	var sets []*data.Set
	for _, generator := range data.Generators {
		samples := pointsOfClasses
		if generator.Classes == 0 && generator.Dims > 1 {
			samples = pointsOfAMap
		}
		sets = append(sets, generator.Generate(samples, 0, 1))
	}
	return sets
})
