// Package handwriting has the panels of work that reads images: the pad, and the views of the network that reads it.
package handwriting

import (
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
)

func init() {
	hasImages := (*data.Set).HasImages
	register("network", "network", hasImages, func(env *panel.Env) panel.Panel { return &activations{env: env} })
	register("weights", "network", hasImages, func(env *panel.Env) panel.Panel { return &weights{env: env} })
	register("backwards", "network", hasImages, func(env *panel.Env) panel.Panel { return &backwards{env: env} })
	register("neurons", "neurons", hasImages, func(env *panel.Env) panel.Panel { return &neurons{env: env} })
	register("move", "move", hasImages, func(env *panel.Env) panel.Panel { return &move{env: env} })
	register("fool", "fool", hasImages, func(env *panel.Env) panel.Panel { return &fool{env: env} })
	register("mistakes", "confusion", hasTestImages, func(env *panel.Env) panel.Panel { return &mistakes{env: env} })
	register("images", "settings", hasOwnFile, func(env *panel.Env) panel.Panel { return &preview{env: env} })
	register("drawings", "drawings", (*data.Set).Drawn, func(env *panel.Env) panel.Panel { return &drawings{env: env} })
	panel.Register(*SettingsView)
}

func register(name, show string, needs func(*data.Set) bool, create func(*panel.Env) panel.Panel) {
	panel.Register(panel.View{Name: name, Show: show, Needs: needs, Room: panel.Beside, New: create})
}

// hasTestImages is also true while they are on their way.
func hasTestImages(set *data.Set) bool { return set.HasImages() && !set.Drawn() }

// SettingsView is the sidebar of a wide screen, and a tab of a narrow one.
var SettingsView = &panel.View{
	Name:  "settings",
	Show:  "settings",
	Needs: (*data.Set).HasImages,
	Room:  panel.Sidebar,
	New:   func(env *panel.Env) panel.Panel { return sidebar{env} },
}

// PadView stands where the plane would. It becomes a tab only where there is no room for it beside the others.
var PadView = &panel.View{
	Name:  "pad",
	Show:  "pad",
	Needs: (*data.Set).HasImages,
	Room:  panel.Beside,
	New:   func(env *panel.Env) panel.Panel { return &pad{env: env} },
}

// PlacesView is the bar that leads to the three places, and chooses the network. It never has a tab.
var PlacesView = &panel.View{New: func(env *panel.Env) panel.Panel { return &places{env: env} }}

// viewsAt names the views of Try it and of Teach, in the order of their tabs.
var viewsAt = map[workspace.DigitsPlace][]string{
	workspace.TryPlace:   {"network", "neurons", "move", "fool", "mistakes", "backwards"},
	workspace.TeachPlace: {"drawings", "weights", "loss", "settings"},
}

// onlyToTry are the views that Train leaves out. It has all the others that suit images.
var onlyToTry = []string{"neurons", "move", "fool"}

// BelongsTo reports whether a place has a view.
func BelongsTo(place workspace.DigitsPlace, view *panel.View) bool {
	if place == workspace.TrainPlace {
		return !slices.Contains(onlyToTry, view.Name)
	}
	return slices.Contains(viewsAt[place], view.Name)
}

// HasNoUseForPad is true of the views that are about training alone, and that have no layout of their own.
func HasNoUseForPad(view *panel.View) bool {
	return view.Room == panel.Sidebar || view.Name == "images" || view.Name == "gradients"
}

// Order puts the views of a place in the order of its tabs.
func Order(place workspace.DigitsPlace, views []*panel.View) {
	names := viewsAt[place]
	slices.SortStableFunc(views, func(a, b *panel.View) int { return slices.Index(names, a.Name) - slices.Index(names, b.Name) })
}

// explained cuts a view's explanation off its bottom, where there is room for it, and returns the rest.
func explained(env *panel.Env, r paint.Rect, text string) paint.Rect {
	const leastHeight = 260
	c := env.UI
	r = r.Inset(space.Gap, space.Medium)
	if r.H > leastHeight {
		_, height := c.Type.Block(text, ui.Small, r.W)
		note := r.CutBottom(height, space.Large)
		c.Paragraph("digits-note", text, &note, 0, ui.Small, c.Theme.Muted)
	}
	return r
}
