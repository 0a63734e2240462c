package app

import (
	"glassnet/internal/app/desk"
	"glassnet/internal/app/exhibit"
	"glassnet/internal/app/panel"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// Panel implements [panel.Frame].
func (s *screen) Panel(view *panel.View) panel.Panel { return s.panelOf(view) }

// OpenView implements [panel.Frame].
func (s *screen) OpenView() *panel.View { return s.openView }

// Exhibiting returns an app that has a scene open, and needs no display to make its figures.
func Exhibiting(host desk.Host, shown *scene.Scene, language string) *App {
	a := newApp(host, paint.NewTypesetter(host.Fallback()), panel.Embed, language)
	a.desk.Load(shown)
	return a
}

// Exhibits returns the figures that can be made of the work on the screen.
func (a *App) Exhibits() []*exhibit.Exhibit { return exhibit.All(a.present().env) }
