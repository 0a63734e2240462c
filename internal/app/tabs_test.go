package app_test

import (
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/app/panel"
	"glassnet/internal/ui"
)

func TestEveryTabIsInPlainSight(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		for _, language := range []string{"en", "zh"} {
			u := apptest.Visit(t, display, "lang="+language)
			for _, open := range []string{"network", "microscope"} {
				u.OpenView(open)
				for _, view := range panel.Views() {
					if view.LooksInside() && view.PartOf == "" && view.Needs(u.Lab().Data()) {
						apptest.Want(t, "the whole name of "+view.Name+" is drawn", u.Draws(u.Node("view-"+view.Name).Label), true)
					}
				}
			}
		}
	})
}
