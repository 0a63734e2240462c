package app

import (
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// embedState is what a figure in someone else's page has beyond the playground.
type embedState struct {
	// original is the figure as its author made it.
	original *scene.Scene
	link     string
}

// withAttributes returns the scene with the settings that an element names, or as it was if one is wrong.
func withAttributes(s *scene.Scene, attributes map[string]string) (*scene.Scene, error) {
	var changes []scene.Change
	for _, setting := range append([]*scene.Setting{scene.Preset}, scene.Table...) {
		if value, given := attributes[setting.Name]; given {
			if value == "" && setting.Kind == scene.KindBool {
				value = "true"
			} else if setting.Name == "lang" {
				value = words.Match(value).String() // Any element may have HTML's own lang.
			}
			changes = append(changes, scene.Change{Name: setting.Name, Value: value})
		}
	}
	changed, err := s.Override(changes...)
	if err != nil {
		return s, err
	}
	return changed, nil
}

// reset starts training again. In an embed "reset" brings back the author's figure, and "restart" does that.
func (a *App) reset(id string) {
	if !a.embedded || id == "restart" {
		a.apply(lab.Reset{})
		return
	}
	if a.player() != nil {
		a.beginStep(a.course.step)
		return
	}
	playing := a.lab.Playing()
	a.apply(lab.Load{Scene: a.figure.original})
	a.closeInspector()
	if playing {
		a.apply(lab.Play{})
	}
}

func (a *App) embedButtons(row *paint.Rect) {
	c := &a.ui
	if a.shows("controls") && row.W >= 480 {
		a.buttonRow(row, "step", "restart")
	}
	b := a.iconButton("restore", ui.IconReset, ui.Outlined)
	if b.ID = "reset"; c.Button(b, paint.Around(row.CutLeft(c.RowHeight(), 0).Center(), c.RowHeight(), c.RowHeight())) {
		a.reset(b.ID)
	}
}

func (a *App) fullLinkButton(short bool) ui.Button {
	b := a.button("open-full")
	if b.Style = ui.Quiet; short {
		b.Icon = ui.IconOut
	}
	return b
}

func (a *App) fullLinkRoom(row *paint.Rect) paint.Rect {
	r := row.CutRight(a.ui.ButtonWidth(a.fullLinkButton(row.W < 360)), 2)
	return r.Inset(0, (r.H-a.ui.RowHeight())/2)
}

// fullLink leads to the playground. Its address is made only when it is about to be followed.
func (a *App) fullLink(r paint.Rect) {
	b := a.fullLinkButton(r.W <= r.H)
	if kind := a.ui.Aimed(b.ID).Kind; a.figure.link == "" || kind == ui.PointerDown || kind == ui.Focus {
		s := a.linked()
		s.Settings.View.Show, s.Settings.View.Hide, s.Settings.View.Autoplay = nil, nil, true
		var err error
		if a.figure.link, err = s.Link(a.host.Address()); err != nil {
			a.figure.link = a.host.Address()
			if kind != ui.None {
				a.Report(err.Error(), true)
			}
		}
	}
	b.Address = a.figure.link
	a.ui.Button(b, r)
}
