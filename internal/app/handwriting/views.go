// Package handwriting has the panels of work that reads images: the pad, and the views of the network that reads it.
package handwriting

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

func init() {
	register("network", "network", func(env *panel.Env) panel.Panel { return &activations{env: env} })
	register("weights", "network", func(env *panel.Env) panel.Panel { return &weights{env: env} })
	register("backwards", "network", func(env *panel.Env) panel.Panel { return &backwards{env: env} })
	register("mistakes", "confusion", func(env *panel.Env) panel.Panel { return &mistakes{env: env} })
	panel.Register(*SettingsView)
}

func register(name, show string, create func(*panel.Env) panel.Panel) {
	panel.Register(panel.View{Name: name, Show: show, Needs: (*data.Set).HasImages, Room: panel.Beside, New: create})
}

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

// explained cuts a view's explanation off its bottom, where there is room for it, and returns the rest.
func explained(env *panel.Env, r paint.Rect, key string) paint.Rect {
	const leastHeight = 260
	c := env.UI
	r = r.Inset(space.Gap, space.Medium)
	if r.H > leastHeight {
		text := env.Words.Get(key)
		_, height := c.Type.Block(text, ui.Small, r.W)
		note := r.CutBottom(height, space.Large)
		c.Paragraph("digits-note", text, &note, 0, ui.Small, c.Theme.Muted)
	}
	return r
}
