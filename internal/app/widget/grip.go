package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// GripHint tells a finger the one rule: where anything can scroll a swipe does, unless it starts on a connection or
// a ball that was first tapped or held.
type GripHint struct {
	ready bool
}

// Layout cuts a line off the top of a figure's room, where the rule applies. The line has the words of key, and
// those of key.ready once the next swipe would drag.
func (h *GripHint) Layout(env *panel.Env, id, key string, room *paint.Rect) {
	c := env.UI
	if !env.Display.Coarse || !c.CanScroll() || env.Hides("weight") {
		return
	}
	color := c.Theme.Muted
	if h.ready {
		key = env.Text.Join(key, ".ready")
		color = c.Theme.Accent
	}
	c.Label(id, env.Words.Get(key), room.CutTop(space.SmallLine, 0), ui.Small, paint.Center, color)
}

// SetReady says whether the next swipe would drag. That is known only after the figure has had its input.
func (h *GripHint) SetReady(env *panel.Env, ready bool) {
	env.WantFrame(ready != h.ready)
	h.ready = ready
}
