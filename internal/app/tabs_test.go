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

func TestNoRowOfTabsIsEmpty(t *testing.T) {
	for _, settings := range []string{"show=plane,network,settings,loss,microscope", "show=plane,network,settings,loss,landscape,gradients,results"} {
		u := apptest.Visit(t, apptest.Phone, settings)
		u.OpenView("network")
		var bottom float32
		for _, view := range panel.Views() {
			if id := "view-" + view.Name; u.Has(id) {
				bottom = max(bottom, u.Node(id).Bounds.Bottom())
			}
		}
		apptest.Want(t, "the view begins under the tabs", u.Node("network").Bounds.Y-bottom < 20, true)
	}
}

func TestGradientsOpenInDigitsFromTheListOfMoreViews(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "data=digits&layers=4")
	u.Choose("tab", "tab-mistakes")
	u.Choose("tab", "tab-gradients")
	apptest.Want(t, "the view is shown", u.Has("gradients-sentence"), true)
}
