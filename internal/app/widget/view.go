package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// OpenView is a view's area that scrolls.
type OpenView struct {
	env    *panel.Env
	scroll ui.Scroll
}

// ViewMargin returns the room at a view's sides.
func ViewMargin(r paint.Rect) float32 {
	const leastWide = 600
	if r.W >= leastWide {
		return space.Padding
	}
	return space.Roomy
}

// BeginView opens a view's area that scrolls. Lay out by cutting from the top of area, which is as tall as what is
// in sight, and then pass what is left to End.
func BeginView(env *panel.Env, name string, r paint.Rect) (area paint.Rect, view OpenView) {
	scroll := Scrolling(env, env.UI.ID(name, "-view"), r, ViewMargin(r), space.Medium)
	return scroll.Content, OpenView{env: env, scroll: scroll}
}

// End lets the frame put below the view what that has taken the room of, and closes the area.
func (v OpenView) End(rest paint.Rect) {
	v.scroll.Content = v.env.Frame.BelowView(rest)
	v.env.UI.EndScroll(v.scroll)
}

// InnerFocusRing shows the focus inside a figure that reaches to the edge of what scrolls.
func InnerFocusRing(env *panel.Env, in ui.Input, r paint.Rect) {
	const inset = 3
	env.UI.FocusRing(in, r.Inset(inset, inset), ui.Radius)
}
